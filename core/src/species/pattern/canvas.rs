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
/// Rows of the upper half in one job, which also draws their mirror images.
const ROWS_PER_JOB: usize = 32;

/// Is shown a row's index, whether it is that row's mirror image, and its `N` smooth channels.
pub(super) type Reader<'a, const N: usize> = &'a mut dyn FnMut(usize, bool, [&[f32]; N]);

/// Where a picture is sampled. It spans −1 to 1, with Y down.
pub(super) struct Canvas {
    size: usize,
    /// Along either axis, in rising order: echoes, pixels, and echoes again. An echo is a sample from
    /// beyond the opposite edge.
    pub coordinates: Vec<f32>,
    /// How much of its echo goes into each pixel that has one, from the edge inwards.
    shares: Vec<f32>,
}

impl Canvas {
    pub fn new(size: usize, seamless: bool) -> Self {
        let steps = steps(size, seamless);
        let coordinate = |pixel: usize| (2.0 * pixel as f32 + 1.0 - size as f32) / steps as f32;
        let pixels = || (0..size).map(coordinate);
        let margin = || pixels().filter(|&own| seamless && own < -BLEND_START);
        let before = margin().rev().map(|own| -own - 2.0);
        Self {
            size,
            coordinates: before.chain(pixels()).chain(margin().map(|own| own + 2.0)).collect(),
            shares: margin().map(|own| smoothstep(BLEND_START, 2.0 - BLEND_START, -own)).collect(),
        }
    }

    /// `sample` shows a reader the rows at some Ys and at their negatives, with a value for each of
    /// the coordinates. `paint` turns channels into a row of pixels.
    pub fn draw<const N: usize>(
        &self,
        sample: impl Fn(&[f32], Reader<N>) + Sync,
        paint: impl Fn([&[f32]; N], &mut [Color]) + Sync,
    ) -> Image {
        let (size, margin) = (self.size, self.shares.len());
        let mut image = Image::filled(size, size, Color::CLEAR);
        let mut rows = image.pixels_mut().chunks_mut(size);
        let mut pairs =
            Vec::from_iter((0..size.div_ceil(2)).map(|_| [rows.next(), rows.next_back()]));
        let jobs = pairs.chunks_mut(ROWS_PER_JOB).zip((0..size).step_by(ROWS_PER_JOB));
        compute::for_each(jobs, size * size, |(pairs, first)| {
            let echo_ys = self.coordinates.iter().skip(margin + size + first).take(pairs.len());
            let echo_ys = Vec::from_iter(echo_ys.copied());
            let mut echoes = vec![[None, None]; echo_ys.len()];
            if !echo_ys.is_empty() {
                sample(&echo_ys, &mut |row, is_mirrored, channels| {
                    echoes[row][usize::from(is_mirrored)] = Some(channels.map(<[f32]>::to_vec));
                });
            }
            let ys = &self.coordinates[margin + first..][..pairs.len()];
            sample(ys, &mut |row, is_mirrored, channels| {
                let side = usize::from(is_mirrored);
                // A middle row has no mirror image.
                let Some(pixels) = &mut pairs[row][side] else { return };
                if margin == 0 {
                    return paint(channels, pixels);
                }
                let echo = echoes.get(row).and_then(|echo| echo[side].as_ref());
                let blended: [Vec<f32>; N] = std::array::from_fn(|channel| {
                    let echo = echo.map(|echo| (&echo[channel][..], self.shares[first + row]));
                    self.blended(channels[channel], echo)
                });
                paint(blended.each_ref().map(|values| &values[margin..][..size]), pixels);
            });
        });
        image
    }

    /// A row with its echo's share mixed in, if it has one, and then its pixels' echoes.
    fn blended(&self, row: &[f32], echo: Option<(&[f32], f32)>) -> Vec<f32> {
        let mut values = match echo {
            Some((echo, share)) => row.iter().zip(echo).map(|(&a, &b)| lerp(a, b, share)).collect(),
            None => row.to_vec(),
        };
        for (left, &share) in (self.shares.len()..).zip(&self.shares) {
            let right = values.len() - 1 - left;
            values[left] = lerp(values[left], values[left + self.size], share);
            values[right] = lerp(values[right], values[right - self.size], share);
        }
        values
    }
}

/// Picbreeder puts the end pixels on ±1. In a tile they would then repeat each other.
fn steps(size: usize, seamless: bool) -> usize {
    if seamless { size } else { (size - 1).max(1) }
}

/// Samples the `evo_channels` and `evo_color` of `source`, framed as a picture of this size is.
pub(super) fn shader(mut source: Source, size: usize, seamless: bool) -> Shader {
    source.int("seamless", seamless.into());
    source.float("stretch", size as f32 / steps(size, seamless) as f32);
    source.float("blend_start", BLEND_START);
    source.code(include_str!("canvas.glsl"));
    Shader { source, is_bloom: false }
}
