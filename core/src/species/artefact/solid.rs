//! What both encodings share: from a sampled, painted solid to meshes, voxels and traits.

use super::{BODY, RESOLUTION, SURFACE};
use crate::content::{Mesh, Oklab, Traits, Voxels};
use crate::settings::{SCALE, Style};
use crate::species::Detail;

pub(super) trait Solid {
    /// The resolutions that suit a smooth and a blocky surface.
    const RESOLUTIONS: [usize; 2];

    /// At any size and place, with normals and colours but no parts.
    fn skin(&self, resolution: usize) -> Mesh;

    fn standing_skin(&self, resolution: usize, longest_side: f32) -> Mesh {
        let mut mesh = self.skin(resolution);
        mesh.stand(longest_side);
        mesh
    }

    fn cubes(&self, resolution: usize, longest_side: f32) -> Voxels;

    fn styled_mesh(&self, style: &Style, detail: Detail) -> Mesh {
        let blocky = style.0.text(&SURFACE) == "blocky";
        let most = match (detail, blocky) {
            (Detail::Full, _) => usize::MAX,
            (Detail::Low, _) => 24,
            (Detail::Collision, true) => 20,
            (Detail::Collision, false) => 16,
        };
        let resolution = resolution(style, Self::RESOLUTIONS[usize::from(blocky)]).min(most);
        let scale = style.0.number(&SCALE);
        if blocky {
            return self.cubes(resolution, scale).to_mesh(BODY);
        }
        let mut mesh = self.standing_skin(resolution, scale);
        mesh.end_part(BODY, None);
        mesh
    }

    fn styled_voxels(&self, style: &Style) -> Voxels {
        self.cubes(resolution(style, Self::RESOLUTIONS[1]), style.0.number(&SCALE))
    }

    /// Measures of the mesh in the default style, whose longest side is one metre.
    fn measured_traits(&self, main_color: Oklab) -> Traits {
        let mesh = self.styled_mesh(&Style::new(), Detail::Full);
        let [low, high] = mesh.bounds();
        // Euler's formula, for a closed surface in one piece.
        let holes = (mesh.indices.len() / 6 + 2).saturating_sub(mesh.positions.len()) / 2;
        Traits::default()
            .with_number("width", high[0] - low[0])
            .with_number("height", high[1] - low[1])
            .with_number("depth", high[2] - low[2])
            .with_number("volume", mesh.volume())
            .with_number("area", mesh.area())
            .with_number("holes", holes as f32)
            .with_label("color", main_color.name())
    }
}

fn resolution(style: &Style, usual: usize) -> usize {
    match style.0.count(&RESOLUTION) {
        0 => usual,
        chosen => chosen,
    }
}
