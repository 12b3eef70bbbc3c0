//! A sword's look: a very coarse picture of it.

use glam::{Vec2, Vec3};

use super::model::Model;
use crate::math::lerp;
use crate::species::Look;
use crate::species::sword::ramp::Ramp;

const COLUMNS: usize = 16;
const ROWS: usize = 18;
/// Narrow, since a blade's width matters more than where along it a change lies.
const CELL: Vec2 = Vec2::new(0.03, 0.06);
/// About how much of the box around it a stretch of a fitting fills.
const BOX_FILLED: f32 = 0.45;
/// The empty space counts too, so a small or dark sword must change more to look different.
const BACKDROP: f32 = 42.0;

pub(super) fn look(model: &Model, length: f32, flaws: f32) -> Look {
    let middle = Vec2::new(0.0, model.blade.tip().y - length / 2.0);
    // Pixel art enlarges a dagger, and a change in one is seen accordingly.
    let zoom = lerp(length, 1.0, 0.3) / length;
    let mut cells = vec![Vec3::ZERO; COLUMNS * ROWS];
    let mut paint = |corners: [Vec2; 2], ramp: &Ramp, density: f32| {
        let centre = Vec2::new(COLUMNS as f32, ROWS as f32) / 2.0;
        let [low, high] = corners.map(|corner| (corner - middle) * zoom / CELL + centre);
        let color = ramp.at(Ramp::PLAIN).to_unit() * density;
        let overlap = |cell: usize, from: f32, to: f32| {
            (to.min(cell as f32 + 1.0) - from.max(cell as f32)).max(0.0)
        };
        for row in low.y as usize..(high.y as usize + 1).min(ROWS) {
            for column in low.x as usize..(high.x as usize + 1).min(COLUMNS) {
                let share = overlap(row, low.y, high.y) * overlap(column, low.x, high.x);
                cells[row * COLUMNS + column] += color * share;
            }
        }
    };
    for pair in model.blade.stations.windows(2) {
        let ([left, right], ramp) = (pair[0].extent(), pair[0].body.mix(&pair[0].edge, 0.3));
        paint([Vec2::new(left, pair[0].y), Vec2::new(right, pair[1].y)], &ramp, 1.0);
    }
    for fitting in &model.fittings {
        for corners in fitting.quads() {
            let low = corners.into_iter().fold(Vec2::MAX, Vec2::min);
            paint(
                [low, corners.into_iter().fold(Vec2::MIN, Vec2::max)],
                &fitting.stock.ramp,
                BOX_FILLED,
            );
        }
    }
    let cells = || cells.iter().map(|cell| cell.min(Vec3::ONE));
    let tint = |Vec3 { x: r, y: g, z: b }| {
        Vec3::new((r + g + b) / 3.0, (r - g) / 2.0, (r + g) / 4.0 - b / 2.0)
    };
    let tints = cells().filter(|cell| cell.element_sum() > 0.15).map(tint).collect();
    let shape = cells().flat_map(|cell| cell.to_array()).chain([BACKDROP]).collect();
    Look { shape, tints, flaws, ..Look::default() }
}
