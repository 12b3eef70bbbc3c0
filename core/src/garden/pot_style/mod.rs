//! Ready-made pots, sized for a flower that is grown in the same style.

mod lathe;
mod planter;
mod vessels;

use glam::Vec3;

use crate::content::{Image, Mesh, Palette, rgb};
use crate::settings::{PALETTE, SCALE, Style};

/// Pictures look down this many turns, which is enough to show the soil.
const PITCH: f32 = 0.045;
/// The side of a pot's picture, as a share of its flower's, for each metre that the pot spans.
const PICTURE_SHARE: f32 = 1.1;

/// The look of a pot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PotStyle {
    /// Tapered clay with a collar, on a saucer.
    #[default]
    Terracotta,
    /// A round bowl with a blue glaze that has run.
    GlazedBowl,
    /// A square box of planks between posts.
    WoodenPlanter,
    /// A fluted urn on a plinth.
    StoneUrn,
}

impl PotStyle {
    /// Every style.
    pub const ALL: &[Self] =
        &[Self::Terracotta, Self::GlazedBowl, Self::WoodenPlanter, Self::StoneUrn];
    /// The parts of every pot's mesh, in order.
    pub const PARTS: &[&str] = &["pot", "soil"];
    /// What water multiplies the soil's sRGB colour by.
    #[doc(hidden)]
    pub const WET_SHADE: f32 = 0.45;

    /// A mesh that stands on the origin. It follows the style's `scale` and `palette`.
    pub fn to_mesh(self, style: &Style) -> Mesh {
        let mut mesh = self.build(1.0);
        let scale = style.0.number(&SCALE);
        mesh.positions.iter_mut().flatten().for_each(|value| *value *= scale);
        if let Some(palette) = Palette::new(style.0.colors(&PALETTE)) {
            palette.apply_to_mesh(&mut mesh);
        }
        mesh
    }

    /// Where a stem stands in the mesh.
    pub fn soil_point(self, style: &Style) -> [f32; 3] {
        [0.0, self.soil_height() * style.0.number(&SCALE), 0.0]
    }

    /// A picture to go behind the `plant` view of a flower in the same style, anchor on anchor.
    pub fn to_image(self, style: &Style, is_wet: bool) -> Image {
        let mesh = self.build(if is_wet { Self::WET_SHADE } else { 1.0 });
        let [low, high] = mesh.bounds().map(Vec3::from);
        let side = style.size() as f32 * (high - low).max_element() * PICTURE_SHARE;
        let soil = Vec3::Y * self.soil_height();
        let mut image = mesh.front_view((side as usize).max(4), PITCH, soil);
        if let Some(palette) = Palette::new(style.0.colors(&PALETTE)) {
            palette.apply(image.pixels_mut());
        }
        image
    }

    fn soil_height(self) -> f32 {
        match self {
            Self::Terracotta => 0.305,
            Self::GlazedBowl => 0.25,
            Self::WoodenPlanter => 0.275,
            Self::StoneUrn => 0.405,
        }
    }

    fn build(self, soil_shade: f32) -> Mesh {
        let mut mesh = Mesh::default();
        let opening = match self {
            Self::Terracotta => vessels::terracotta(&mut mesh),
            Self::GlazedBowl => vessels::glazed_bowl(&mut mesh),
            Self::WoodenPlanter => planter::build(&mut mesh),
            Self::StoneUrn => vessels::stone_urn(&mut mesh),
        };
        mesh.end_part(Self::PARTS[0], None);
        heap_soil(&mut mesh, opening, self.soil_height(), soil_shade);
        mesh.end_part(Self::PARTS[1], None);
        mesh.average_normals();
        mesh
    }
}

/// The mouth that the soil fills. Each measure reaches into the wall, so that no gap shows.
#[derive(Clone, Copy)]
enum Opening {
    Round { radius: f32 },
    Square { half_side: f32 },
}

/// A crumbly mound whose top is `height`.
fn heap_soil(mesh: &mut Mesh, opening: Opening, height: f32, shade: f32) {
    const RINGS: usize = 8;
    lathe::sweep(mesh, RINGS + 1, 32, |ring, heading| {
        let out = 1.0 - ring as f32 / RINGS as f32;
        let reach = match opening {
            Opening::Round { radius } => radius,
            Opening::Square { half_side } => half_side / heading.abs().max_element(),
        };
        let ground = heading * reach * out;
        let crumb = speckle(ground);
        let lift = 0.012 * (crumb - 0.5) * (4.0 * out * (1.0 - out)) - 0.018 * out * out;
        let color = rgb(0x6b4a34).lerp(rgb(0x98714f), crumb) * (1.0 - 0.3 * out * out);
        (ground.with_y(height + lift), color * shade)
    });
}

/// A number from 0 to 1 that differs from one millimetre to the next.
fn speckle(point: Vec3) -> f32 {
    let mix = |hash: u32, value: f32| {
        let hash = (hash ^ ((value * 1000.0) as i32).cast_unsigned()).wrapping_mul(0x9e37_79b1);
        hash ^ (hash >> 15)
    };
    (point.to_array().into_iter().fold(0x51ed_270b, mix) >> 8 & 0xff) as f32 / 255.0
}
