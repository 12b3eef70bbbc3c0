//! How a simulated picker sees: by histograms of a picture's colours and edges. The breeder compares
//! coarse outlines and colours place by place, and knows nothing of this measure.

use std::f32::consts::PI;

use evoforge::{Genome, Image, Style};

/// Larger than pixel art, so that swords are drawn smoothly.
const SIDE: usize = 66;
const LEVELS: usize = 4;
const CELLS: usize = 3;
const DIRECTIONS: usize = 6;

pub struct Sight(Vec<f32>);

impl Sight {
    pub fn of(genome: &Genome) -> Self {
        let style = Style::new().with("size", SIDE as u32).expect("a legal size");
        let image = genome.to_image(&style);
        Self([colors(&image), edges(&image)].into_iter().flat_map(root_shares).collect())
    }

    /// Hellinger's distance, over both histograms.
    pub fn distance(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    }
}

fn root_shares(counts: Vec<f32>) -> impl Iterator<Item = f32> {
    let total = counts.iter().sum::<f32>().max(1e-6);
    counts.into_iter().map(move |count| (count / total).sqrt())
}

/// The two bins on either side of a position, with their shares.
fn bins(position: f32) -> [(usize, f32); 2] {
    [(position as usize, 1.0 - position.fract()), (position as usize + 1, position.fract())]
}

fn colors(image: &Image) -> Vec<f32> {
    let mut counts = vec![0.0; LEVELS.pow(3)];
    for pixel in image.pixels().iter().filter(|pixel| pixel.a > 0) {
        let [reds, greens, blues] =
            [pixel.r, pixel.g, pixel.b].map(|c| bins(f32::from(c) / 256.0 * (LEVELS - 1) as f32));
        for corner in 0..8 {
            let (r, g, b) = (reds[corner & 1], greens[corner >> 1 & 1], blues[corner >> 2]);
            counts[(r.0 * LEVELS + g.0) * LEVELS + b.0] += r.1 * g.1 * b.1 * f32::from(pixel.a);
        }
    }
    counts
}

fn edges(image: &Image) -> Vec<f32> {
    let light = |x: usize, y: usize| {
        let pixel = image.pixel(x as u32, y as u32);
        // Even black stands out from the clear background.
        let sum: f32 = [pixel.r, pixel.g, pixel.b, 255].map(f32::from).iter().sum();
        sum * f32::from(pixel.a)
    };
    let mut counts = vec![0.0; CELLS * CELLS * DIRECTIONS];
    for (x, y) in (1..SIDE - 1).flat_map(|y| (1..SIDE - 1).map(move |x| (x, y))) {
        let (across, down) = (light(x + 1, y) - light(x - 1, y), light(x, y + 1) - light(x, y - 1));
        let cell = y * CELLS / SIDE * CELLS + x * CELLS / SIDE;
        if across != 0.0 || down != 0.0 {
            for (direction, share) in bins((down.atan2(across) / PI + 1.0) * DIRECTIONS as f32) {
                counts[cell * DIRECTIONS + direction % DIRECTIONS] += share * across.hypot(down);
            }
        }
    }
    counts
}
