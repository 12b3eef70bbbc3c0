//! The bloom as a shader.
//!
//! The CPU rasterises triangles and blurs their depths, which one pass of a fragment shader cannot.
//! Instead each pixel solves for the petals over it, from a small table for each ring. The shade where
//! pieces touch follows from the distances to their edges, and the wider gloom is a coarse table.

mod heart;
mod petals;

use glam::Vec2;

use super::Botanical;
use super::fields::Fields;
use super::markings::Markings;
use crate::content::shader::{Shader, Source};
use crate::species::flower::grain::Grain;
use crate::species::flower::{plant, render};

/// Cells across the table of gloom, which makes one about as wide as the blur.
const GLOOM_SIDE: usize = 32;
/// The deviation of the close shade's blur, as a share of the picture.
const BLUR: f32 = 0.0096;
/// A picture of this size is built finely enough to take measurements from.
const MEASURED_SIZE: usize = 400;

pub(super) fn of(genes: &Botanical) -> Shader {
    let (form, fields) = (genes.form.basking(), Fields::of(&genes.network));
    let grain = Grain::of_picture(MEASURED_SIZE).unpainted();
    let gloom = render::Gloom::of(genes.head_of(&form, 1.0, grain).pieces, GLOOM_SIDE);
    let blur = BLUR / gloom.scale;

    let mut source = Source::default();
    source.float("scale", gloom.scale);
    source.float("blur", blur);
    source.color("light", render::LIGHT);
    source.code("const vec2 evo_sunward = vec2(-0.125, -0.167);\n");
    source.int("gloom_side", GLOOM_SIDE);
    source.words("gloom", &gloom.cells.iter().copied().map(gloom_word).collect::<Vec<_>>());
    petals::write(&form, &fields, &mut source);
    heart::write(&form, &genes.coloring, grain, 2.5 * blur, &mut source);
    Markings::new(&genes.coloring, &form, &fields).write_shader(&mut source);
    fields.write_shader(&genes.network, &mut source);
    let parts = [
        include_str!("skin.glsl"),
        include_str!("stack.glsl"),
        include_str!("petals.glsl"),
        include_str!("heart.glsl"),
        include_str!("paint.glsl"),
    ];
    plant::bloom_shader(source, &parts)
}

/// Ten bits of height from −0.6 to 1, above six of cover.
fn gloom_word(cell: Vec2) -> u16 {
    let height = (cell.x / cell.y.max(1e-6) + 0.6) * 640.0;
    (height.clamp(0.0, 1023.0).round() as u16) << 6 | (cell.y.clamp(0.0, 1.0) * 63.0).round() as u16
}
