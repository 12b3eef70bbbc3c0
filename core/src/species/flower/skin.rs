//! The colours of a petal or a leaf.

use glam::{Vec2, Vec3};

use crate::math::{lerp, smoothstep};

/// sRGB channels over one half of a blade. X runs from the midrib to the side and Y from the foot to
/// the tip, both from 0 to 1.
pub(super) struct Skin {
    columns: usize,
    texels: Vec<Vec3>,
}

impl Skin {
    /// `paint` gives the colour at each of the places that it is handed.
    pub fn new(rows: usize, paint: impl FnOnce(&[Vec2]) -> Vec<Vec3>) -> Self {
        let columns = (rows / 2).max(2);
        let last = Vec2::new(columns as f32, rows as f32) - 1.0;
        let place = |i: usize| Vec2::new((i % columns) as f32, (i / columns) as f32) / last;
        Self { columns, texels: paint(&(0..rows * columns).map(place).collect::<Vec<_>>()) }
    }

    /// The other half, where X is negative, mirrors this one.
    pub fn at(&self, place: Vec2) -> Vec3 {
        let rows = self.texels.len() / self.columns;
        let x = place.x.abs().min(0.9999) * (self.columns - 1) as f32;
        let y = place.y.clamp(0.0, 0.9999) * (rows - 1) as f32;
        let (column, row) = (x as u32, y as u32);
        let across = |row: u32| {
            let first = row as usize * self.columns + column as usize;
            self.texels[first].lerp(self.texels[first + 1], x - column as f32)
        };
        across(row).lerp(across(row + 1), y - row as f32)
    }
}

/// The colour that lies `share` of the way along evenly spaced stops.
pub(super) fn gradient(stops: &[Vec3], share: f32) -> Vec3 {
    let position = share.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    let stop = position as usize;
    stops[stop].lerp(stops[stop + 1], position - stop as f32)
}

/// `color` in shade, where 1 is deep. Light that has passed through petals is tinted by them, so the
/// colour gets richer rather than greyer.
pub(super) fn shaded(color: Vec3, shade: f32) -> Vec3 {
    const SKY: Vec3 = Vec3::new(0.96, 0.93, 1.0);
    const AMBER: Vec3 = Vec3::new(1.14, 0.86, 0.8);
    let brightest = color.x.max(color.y).max(color.z).max(0.01);
    let luma = color.dot(Vec3::new(0.3, 0.6, 0.1));
    let hue = color / brightest;
    // Yellow darkens to olive unless it turns towards orange.
    let yellowness = smoothstep(0.0, 0.6, hue.x.min(hue.y) - hue.z) * smoothstep(0.9, 1.0, hue.x);
    let filter = hue * SKY.lerp(AMBER, yellowness) * lerp(0.42, 0.8, smoothstep(0.1, 0.8, luma));
    let once = Vec3::ONE.lerp(filter, 0.5 * shade.min(1.9));
    color * once * once
}
