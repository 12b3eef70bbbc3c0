//! What it means that a genome looks the same: small pictures and measures, each with a tolerance.

use std::collections::BTreeMap;

use evoforge::{Genome, Image, Mesh, Species, Style};
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Cells along a side of a [`Thumbnail`].
const SIDE: usize = 32;
const THUMBNAILS_IN_ROW: usize = 16;
/// Out of 255: how far a channel may stray in the mean of the cells that show anything.
const MEAN_TOLERANCE: f32 = 2.0;
/// Out of 255: how far a channel of any one cell may stray.
const CELL_TOLERANCE: u8 = 24;
/// How far a measure may stray, as a share of the longest side, or of the whole area or volume.
const MEASURE_TOLERANCE: f32 = 0.01;

/// The mean RGBA of each cell of a picture, with colour weighted by alpha.
#[derive(Clone)]
pub struct Thumbnail(pub Vec<[u8; 4]>);

impl Thumbnail {
    pub fn of(image: &Image) -> Self {
        let span = |cell: usize, length: u32| {
            let [start, end] = [cell, cell + 1].map(|it| it as u32 * length / SIDE as u32);
            start..end.max(start + 1)
        };
        let cell = |index: usize| {
            let (mut sums, mut count) = ([0; 4], 0);
            for y in span(index / SIDE, image.height()) {
                for x in span(index % SIDE, image.width()) {
                    let [r, g, b, a] = image.pixel(x, y).to_bytes().map(u32::from);
                    sums.iter_mut().zip([r, g, b, 255]).for_each(|(sum, it)| *sum += it * a);
                    count += 255;
                }
            }
            sums.map(|sum| ((sum + count / 2) / count) as u8)
        };
        Self((0..SIDE * SIDE).map(cell).collect())
    }

    /// The mean and the greatest difference of a cell's most changed channel.
    pub fn distance(&self, other: &Self) -> (f32, u8) {
        let shown = self.0.iter().zip(&other.0).filter(|(a, b)| a[3] > 0 || b[3] > 0);
        let gaps = shown.map(|(a, b)| (0..4).map(|it| a[it].abs_diff(b[it])).max().unwrap());
        let gaps = Vec::from_iter(gaps);
        let sum: f32 = gaps.iter().map(|&gap| f32::from(gap)).sum();
        (sum / gaps.len().max(1) as f32, gaps.into_iter().max().unwrap_or(0))
    }

    pub fn change_from(&self, stored: &Self) -> Option<String> {
        let (mean, most) = self.distance(stored);
        (mean > MEAN_TOLERANCE || most > CELL_TOLERANCE)
            .then(|| format!("its picture is off by {mean:.1} in the mean and {most} at most"))
    }

    pub fn to_sheet(all: &[Self]) -> Image {
        let [columns, rows] = [THUMBNAILS_IN_ROW, all.len().div_ceil(THUMBNAILS_IN_ROW)];
        let mut pixels = vec![[0; 4]; columns * rows * SIDE * SIDE];
        for (index, thumbnail) in all.iter().enumerate() {
            places(index).zip(&thumbnail.0).for_each(|(place, cell)| pixels[place] = *cell);
        }
        let [width, height] = [columns, rows].map(|count| (count * SIDE) as u32);
        Image::from_rgba(width, height, pixels.as_flattened()).unwrap()
    }

    pub fn in_sheet(sheet: &Image, index: usize) -> Self {
        Self(places(index).map(|place| sheet.pixels()[place].to_bytes()).collect())
    }
}

/// Where each cell of a thumbnail is among a sheet's pixels.
fn places(index: usize) -> impl Iterator<Item = usize> {
    let [left, top] = [index % THUMBNAILS_IN_ROW, index / THUMBNAILS_IN_ROW].map(|it| it * SIDE);
    (0..SIDE * SIDE).map(move |it| (top + it / SIDE) * THUMBNAILS_IN_ROW * SIDE + left + it % SIDE)
}

/// Its picture, and a view of its mesh if that shows something else.
pub fn thumbnails(genome: &Genome, style: &Style, mesh: &Mesh) -> Vec<Thumbnail> {
    let mut pictures = vec![genome.to_image(style)];
    if [Species::FLOWER, Species::SWORD].contains(&genome.species()) {
        pictures.push(mesh.to_image(128).unwrap());
    }
    pictures.iter().map(Thumbnail::of).collect()
}

#[derive(Serialize, Deserialize)]
pub struct Measures {
    bounds: [[f32; 3]; 2],
    volume: f32,
    /// Each part's area.
    parts: BTreeMap<String, f32>,
}

impl Measures {
    pub fn of(mesh: &Mesh) -> Self {
        let area = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).length() / 2.0;
        let areas = Vec::from_iter(mesh.triangles().map(|corners| area(corners.map(Vec3::from))));
        let mut parts = BTreeMap::new();
        for part in &mesh.parts {
            let own = &areas[part.indices.start / 3..part.indices.end / 3];
            *parts.entry(part.name.to_string()).or_default() += own.iter().sum::<f32>();
        }
        Self { bounds: mesh.bounds(), volume: mesh.volume(), parts }
    }

    pub fn change_from(&self, stored: &Self) -> Option<String> {
        if !self.parts.keys().eq(stored.parts.keys()) {
            return Some(format!("its parts are {:?}", self.parts.keys()));
        }
        let [low, high] = stored.bounds.map(Vec3::from);
        let (side, area) = ((high - low).max_element(), stored.parts.values().sum::<f32>());
        let corners = self.bounds.as_flattened().iter().zip(stored.bounds.as_flattened());
        let parts = self.parts.iter().zip(stored.parts.values());
        let mut measures = (corners.map(|(now, then)| ("bounds", now, then, side)))
            .chain(parts.map(|((name, now), then)| (name.as_str(), now, then, area)))
            .chain([("volume", &self.volume, &stored.volume, stored.volume)]);
        measures.find_map(|(name, now, then, whole)| {
            let is_near = (now - then).abs() <= MEASURE_TOLERANCE * whole.abs();
            (!is_near).then(|| format!("its {name} went from {then} to {now}"))
        })
    }
}
