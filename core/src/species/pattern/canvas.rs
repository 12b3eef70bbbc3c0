//! Samples a picture row by row, and makes it tile.
//!
//! To tile, the network's outputs near an edge are blended with those just beyond the opposite edge.
//! Colours are chosen only afterwards, so shapes flow into each other instead of showing double.

use crate::compute;
use crate::content::shader::{Shader, Source};
use crate::content::{Color, Image};
use crate::math::{lerp, smoothstep};

/// The blend begins this far from the centre, where the edge is at 1.
const BLEND_START: f32 = 0.55;
const ROWS_PER_JOB: usize = 8;

/// A picture as `N` smooth channels and the way that they become colours.
pub(super) trait Canvas<const N: usize>: Sync {
    /// The channels along a row. The picture spans −1 to 1, with Y down.
    fn channels(&self, xs: &[f32], y: f32) -> [Vec<f32>; N];
    fn color(&self, channels: [f32; N]) -> Color;

    fn draw(&self, size: usize, seamless: bool) -> Image {
        let axis = Axis::new(size, seamless);
        let mut image = Image::filled(size, size, Color::CLEAR);
        let jobs = image.pixels_mut().chunks_mut(size * ROWS_PER_JOB).enumerate();
        compute::for_each(jobs, size * size, |(job, pixels)| {
            for (pixels, row) in pixels.chunks_mut(size).zip(job * ROWS_PER_JOB..) {
                let mut channels = self.channels(&axis.coordinates, axis.coordinates[row]);
                if let Ok(echo) = axis.echoes.binary_search_by_key(&row, |echo| echo.pixel) {
                    let beyond = self.channels(&axis.coordinates, axis.coordinates[size + echo]);
                    for (values, beyond) in channels.iter_mut().zip(beyond) {
                        for (value, beyond) in values.iter_mut().zip(beyond) {
                            *value = lerp(*value, beyond, axis.echoes[echo].share);
                        }
                    }
                }
                for values in &mut channels {
                    for (echo, beyond) in axis.echoes.iter().zip(size..) {
                        values[echo.pixel] = lerp(values[echo.pixel], values[beyond], echo.share);
                    }
                }
                for (column, pixel) in pixels.iter_mut().enumerate() {
                    *pixel = self.color(channels.each_ref().map(|values| values[column]));
                }
            }
        });
        image
    }
}

/// Samples the `evo_channels` and `evo_color` of `source`, framed as a picture of this size is.
pub(super) fn shader(mut source: Source, size: usize, seamless: bool) -> Shader {
    source.int("seamless", seamless.into());
    source.float("stretch", size as f32 / Axis::steps(size, seamless) as f32);
    source.float("blend_start", BLEND_START);
    source.code(include_str!("canvas.glsl"));
    Shader { source, is_bloom: false }
}

struct Axis {
    /// One for each pixel, then one for each echo.
    coordinates: Vec<f32>,
    echoes: Vec<Echo>,
}

/// A sample from beyond the opposite edge, and how much of it goes into a pixel.
struct Echo {
    pixel: usize,
    share: f32,
}

impl Axis {
    /// Picbreeder puts the end pixels on ±1. In a tile they would then repeat each other.
    fn steps(size: usize, seamless: bool) -> usize {
        if seamless { size } else { (size - 1).max(1) }
    }

    fn new(size: usize, seamless: bool) -> Self {
        let steps = Self::steps(size, seamless);
        let coordinate = |pixel: usize| (2.0 * pixel as f32 + 1.0 - size as f32) / steps as f32;
        let mut coordinates: Vec<f32> = (0..size).map(coordinate).collect();
        let mut echoes = Vec::new();
        for pixel in (0..size).filter(|&pixel| seamless && coordinate(pixel).abs() > BLEND_START) {
            let own = coordinate(pixel);
            coordinates.push(own - 2.0_f32.copysign(own));
            echoes
                .push(Echo { pixel, share: smoothstep(BLEND_START, 2.0 - BLEND_START, own.abs()) });
        }
        Self { coordinates, echoes }
    }
}
