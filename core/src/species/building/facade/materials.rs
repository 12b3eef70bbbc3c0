//! What walls and roofs are made of.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::canvas::{Area, Canvas, jitter};
use super::colors::Colors;
use crate::content::rgb;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::species::building) enum Material {
    Brick,
    Plaster,
    Stone,
    Boards,
    Timber,
    Concrete,
    Glass,
    Metal,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::species::building) enum Covering {
    Tiles,
    Slate,
    Shingles,
    Thatch,
    Sheet,
    Felt,
}

/// Units laid in rows, such as bricks.
struct Courses {
    /// Units across the canvas, and rows up it.
    counts: [usize; 2],
    /// How far every other row is shifted, as a share of a unit.
    stagger: f32,
    joint: f32,
    /// How much the units differ in lightness.
    variety: f32,
}

impl Courses {
    fn lay(&self, canvas: &mut Canvas, color: Vec3) {
        let [across, up] = self.counts;
        let unit = canvas.size / Vec2::new(across as f32, up as f32);
        for (row, column) in (0..up).flat_map(|row| (0..=across).map(move |column| (row, column))) {
            let low = Vec2::new(column as f32 - (row % 2) as f32 * self.stagger, row as f32) * unit;
            let area = Area { low, high: low + unit, arched: false }.grown(-self.joint / 2.0);
            canvas.fill(area, color * (1.0 + self.variety * jitter(column % across, row)));
        }
    }
}

/// Level strips that overlap, each shaded by the one above.
pub(super) fn laps(canvas: &mut Canvas, count: usize, shadow: f32) {
    let height = canvas.size.y / count as f32;
    for top in (1..=count).map(|row| row as f32 * height) {
        canvas.fade(canvas.whole().rows([top - height * 0.45, top]), [1.0, shadow]);
    }
}

/// Upright ridges, lit from the left.
fn ribs(canvas: &mut Canvas, count: usize, width: f32, depth: f32) {
    let heights = [0.0, canvas.size.y];
    for rib in 0..count {
        let x = (rib as f32 + 0.5) * canvas.size.x / count as f32;
        canvas.shade(Area::new([x - width, x], heights), 1.0 + depth * 0.6);
        canvas.shade(Area::new([x, x + width], heights), 1.0 - depth);
    }
}

impl Material {
    pub fn name(self) -> &'static str {
        ["brick", "plaster", "stone", "boards", "timber", "concrete", "glass", "metal"]
            [self as usize]
    }

    /// Whether a chimney could be built of it.
    pub fn is_masonry(self) -> bool {
        matches!(self, Self::Brick | Self::Plaster | Self::Stone | Self::Concrete)
    }

    /// One bay of one storey, without a window.
    pub(super) fn paint(self, pixels: usize, size: Vec2, colors: &Colors) -> Canvas {
        let wall = colors.wall;
        let ground = match self {
            Self::Brick => wall.lerp(rgb(0xd2c8b8), 0.5),
            Self::Stone | Self::Concrete | Self::Glass => wall * 0.72,
            _ => wall,
        };
        let mut canvas = Canvas::new([pixels; 2], size, ground);
        let mut lay = |counts, stagger, joint, variety| {
            Courses { counts, stagger, joint, variety }.lay(&mut canvas, wall);
        };
        match self {
            Self::Brick => lay([10, 30], 0.5, 0.016, 0.11),
            Self::Stone => lay([4, 10], 0.5, 0.022, 0.07),
            Self::Concrete | Self::Glass => lay([2, 2], 0.0, 0.025, 0.02),
            Self::Boards => {
                lay([1, 14], 0.0, 0.0, 0.035);
                laps(&mut canvas, 14, 0.74);
            }
            Self::Metal => ribs(&mut canvas, 14, 0.06, 0.16),
            Self::Timber => timber_frame(&mut canvas, colors.trim),
            Self::Plaster => {}
        }
        canvas.mottle([14, 10], 0.018);
        canvas
    }
}

fn timber_frame(canvas: &mut Canvas, wood: Vec3) {
    let Vec2 { x: width, y: height } = canvas.size;
    for y in [0.0, 0.85, height] {
        canvas.fill(canvas.whole().rows([y - 0.09, y + 0.09]), wood);
    }
    for (edge, inwards) in [(0.0, 1.0), (width, -1.0)] {
        canvas.fill(Area::around(edge, 0.2, [0.0, height]), wood);
        canvas.beam([Vec2::new(edge, 2.1), Vec2::new(edge + inwards * 0.65, height)], 0.13, wood);
        canvas.beam([Vec2::new(edge, 0.0), Vec2::new(width / 2.0, 0.85)], 0.13, wood);
    }
}

impl Covering {
    pub(super) fn paint(self, pixels: usize, side: f32, color: Vec3) -> Canvas {
        let mut canvas = Canvas::new([pixels; 2], Vec2::splat(side), color);
        let mut lap = |counts: [usize; 2], stagger, variety| {
            canvas.shade(canvas.whole(), 0.72);
            Courses { counts, stagger, joint: 0.016, variety }.lay(&mut canvas, color * 1.06);
            laps(&mut canvas, counts[1], 0.7);
        };
        match self {
            Self::Tiles => {
                lap([12, 8], 0.0, 0.09);
                ribs(&mut canvas, 12, 0.1, 0.13);
            }
            Self::Slate => lap([9, 10], 0.5, 0.1),
            Self::Shingles => lap([13, 8], 0.4, 0.15),
            Self::Thatch => {
                canvas.mottle([64, 7], 0.13);
                laps(&mut canvas, 4, 0.86);
            }
            Self::Sheet => ribs(&mut canvas, 6, 0.04, 0.28),
            Self::Felt => canvas.mottle([48, 48], 0.05),
        }
        canvas.mottle([5, 5], 0.025);
        canvas
    }
}
