//! Soft shadows: a point is in shade by as much as it lies below the blurred surface around it.

use glam::Vec2;

use super::raster::{Raster, Triangle};
use crate::math::squash;

/// Cells across a head. Shadows are soft, so larger pictures need no more.
const CELLS: f32 = 128.0;

pub(super) struct ShadeMap {
    head_span: f32,
    /// For the line of shade where petals touch.
    close: Blurred,
    /// For the gloom between rings.
    wide: Blurred,
}

impl ShadeMap {
    pub fn new(triangles: &[Triangle], head_span: f32, size: usize) -> Self {
        let side = ((CELLS / head_span) as usize).min(size).max(2);
        let cells = Raster::new(triangles, side, 0..side).covered_depths().collect();
        let radius = |share: f32| (share * head_span * side as f32).round() as usize;
        let close = Blurred { side, cells }.blurred(radius(0.011));
        let wide = close.halved().blurred(radius(0.016));
        Self { head_span, close, wide }
    }

    /// From 0 in the open to about 1.
    pub fn at(&self, place: Vec2, depth: f32) -> f32 {
        let below = |around: Vec2| (around.x - depth * around.y).max(0.0) / self.head_span;
        0.55 * squash(110.0 * below(self.around(&self.close, place, 0.002)))
            + 0.42 * squash(26.0 * below(self.widely_around(place)))
    }

    pub fn widely_around(&self, place: Vec2) -> Vec2 {
        self.around(&self.wide, place, 0.012)
    }

    fn around(&self, map: &Blurred, place: Vec2, towards_light: f32) -> Vec2 {
        map.at(place - Vec2::new(0.6, 0.8) * (towards_light * self.head_span))
    }
}

/// Each cell holds depth times coverage, and coverage, so that the background counts for nothing.
struct Blurred {
    side: usize,
    cells: Vec<Vec2>,
}

impl Blurred {
    fn blurred(self, radius: usize) -> Self {
        (0..4).fold(self, |map, _| map.smeared_and_transposed(radius))
    }

    fn smeared_and_transposed(&self, radius: usize) -> Self {
        let (side, share) = (self.side, 1.0 / (2 * radius + 1) as f32);
        let mut cells = vec![Vec2::ZERO; side * side];
        for (y, row) in self.cells.chunks(side).enumerate() {
            let mut sum: Vec2 = row.iter().take(radius).sum();
            for x in 0..side {
                sum += row.get(x + radius).copied().unwrap_or_default();
                cells[x * side + y] = sum * share;
                sum -= x.checked_sub(radius).map_or(Vec2::ZERO, |x| row[x]);
            }
        }
        Self { side, cells }
    }

    fn halved(&self) -> Self {
        let side = (self.side / 2).max(2);
        let centre = |x: usize, y: usize| (Vec2::new(x as f32, y as f32) + 0.5) / side as f32;
        // With `flat_map` here, the optimiser converts an unset index, which Valgrind reports.
        let mut cells = Vec::with_capacity(side * side);
        for y in 0..side {
            cells.extend((0..side).map(|x| self.at(centre(x, y))));
        }
        Self { side, cells }
    }

    fn at(&self, place: Vec2) -> Vec2 {
        let within =
            |share: f32| (share * self.side as f32 - 0.5).clamp(0.0, self.side as f32 - 1.001);
        let (x, y) = (within(place.x), within(place.y));
        let (column, row) = (x as u32, y as u32);
        let across = |row: u32| {
            let first = row as usize * self.side + column as usize;
            self.cells[first].lerp(self.cells[first + 1], x - column as f32)
        };
        across(row).lerp(across(row + 1), y - row as f32)
    }
}
