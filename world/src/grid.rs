//! Finds what is near a point without looking at the rest of the world.

use std::collections::HashMap;

use glam::Vec3;

use crate::Id;

/// Metres along a cell. Cells are columns, since worlds are far wider than tall.
pub(crate) const CELL: f32 = 8.0;

#[derive(Default)]
pub(crate) struct Grid(HashMap<[i32; 2], Vec<Id>>);

pub(crate) fn cell_of(point: Vec3) -> [i32; 2] {
    [point.x, point.z].map(|along| (along / CELL).floor() as i32)
}

impl Grid {
    pub fn insert(&mut self, id: Id, point: Vec3) {
        self.0.entry(cell_of(point)).or_default().push(id);
    }

    pub fn remove(&mut self, id: Id, point: Vec3) {
        let cell = cell_of(point);
        let Some(ids) = self.0.get_mut(&cell) else { return };
        ids.retain(|&other| other != id);
        if ids.is_empty() {
            self.0.remove(&cell);
        }
    }

    /// Everything within `radius`, and some more, in no order.
    pub fn around(&self, point: Vec3, radius: f32) -> Vec<Id> {
        let [low, high] = [point - radius, point + radius].map(cell_of);
        let span = |axis: usize| f64::from(high[axis]) - f64::from(low[axis]) + 1.0;
        if span(0).abs().max(1.0) * span(1).abs().max(1.0) > self.0.len() as f64 {
            return self.0.values().flatten().copied().collect();
        }
        let cells = (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |z| [x, z]));
        cells.filter_map(|cell| self.0.get(&cell)).flatten().copied().collect()
    }
}
