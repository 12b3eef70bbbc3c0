//! The colours in which materials really come. A dial slides along each list, so that no line can
//! breed its way to violet brick.

use glam::Vec3;

use super::{Covering, Material};
use crate::content::rgb;
use crate::species::dial::Dial;

/// sRGB channels.
#[derive(Clone, Copy)]
pub(in crate::species::building) struct Colors {
    pub wall: Vec3,
    pub roof: Vec3,
    pub trim: Vec3,
    /// Doors, shutters, awnings and shop fronts.
    pub accent: Vec3,
    pub glass: Vec3,
}

fn along(swatches: &[u32], dial: Dial) -> Vec3 {
    let position = dial.between(0.0, swatches.len() as f32 - 1.001);
    let index = position as usize;
    rgb(swatches[index]).lerp(rgb(swatches[index + 1]), position - index as f32)
}

impl Colors {
    pub fn mixed(material: Material, covering: Covering, dials: [Dial; 5]) -> Self {
        let walls: &[u32] = match material {
            Material::Brick => &[0xd8b888, 0xbc8862, 0xac6448, 0x9c4e3c, 0x84402f, 0x664740],
            Material::Plaster => &[
                0xb4c09c, 0xa8c4b8, 0xa4bcd2, 0xe4e4e0, 0xf0ece0, 0xf2e2b8, 0xe4c480, 0xe2a070,
                0xd49a8c, 0xe8c8bc,
            ],
            Material::Stone => &[0xe4d8bc, 0xd4bc90, 0xb8a68c, 0xa6a49c, 0x858a92],
            Material::Boards => &[
                0x46607a, 0x6f94ae, 0x9cb8a4, 0xece8dc, 0xe0c274, 0xb08450, 0x7c5238, 0x983c2e,
                0xa84030,
            ],
            Material::Timber => &[0xf4f2ea, 0xf2ecdc, 0xf0e2bc, 0xe4cc98, 0xe2b898],
            Material::Concrete => &[0xb89c84, 0xd6cab2, 0xeae8e2, 0xb4b8bc, 0x747c86],
            Material::Glass => &[0x78b0a8, 0x6aa8c4, 0x4880b4, 0x3c587c, 0x56606a, 0x94805e],
            Material::Metal => &[0xa4503e, 0xc0ac84, 0xccd0ce, 0x7c9c8a, 0x5a80a2, 0x56606a],
        };
        let roofs: &[u32] = match covering {
            Covering::Tiles => &[0xc0845c, 0xac6244, 0x924c3c, 0x6a4a42],
            Covering::Slate => &[0x78808c, 0x566274, 0x444a56, 0x566460],
            Covering::Shingles => &[0x9c7c58, 0x745840, 0x68625a, 0x566a52],
            Covering::Thatch => &[0xd0ae68, 0xb29054, 0x8e7850],
            Covering::Sheet => &[0x6a9a8a, 0x567470, 0x566270, 0x9298a0, 0x8a5c50, 0x9c483a],
            Covering::Felt => &[0xa8a296, 0x84868a, 0x5e6268, 0x7a6c64],
        };
        let trims: &[u32] = match material {
            Material::Timber => &[0x6c4a30, 0x4a3426, 0x5e3028],
            Material::Glass | Material::Concrete | Material::Metal => {
                &[0xeeeeea, 0xd0d2d2, 0xa8acb0, 0x565c64]
            }
            _ => &[0xf6f4ee, 0xf0e8d6, 0xe0d4ba, 0xc6beb0],
        };
        let accents =
            &[0x36486c, 0x38709a, 0x2c7672, 0x3c6c44, 0xb8882e, 0x7c4c2c, 0xa8382e, 0x70283a];
        let glass = &[0x52788a, 0x4c6c94, 0x485868];
        let lists = [walls, roofs, trims, accents, glass];
        let [wall, roof, trim, accent, glass] =
            [0, 1, 2, 3, 4].map(|at| along(lists[at], dials[at]));
        let glass = if material == Material::Glass { wall } else { glass };
        Self { wall, roof, trim, accent, glass }
    }
}
