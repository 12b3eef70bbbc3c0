//! The paper's picture, with one sample in each pixel.
//!
//! Drawing layers over each other would colour most pixels several times. Instead the layers claim
//! pixels from the top one down, and each pixel is then coloured once. Pixels move in runs of eight,
//! so that the work around the network is vectorised too.

use fearless_simd::dispatch;

use super::layers::{LEAST_RADIUS, Layers, radius, unit};
use crate::compute;
use crate::content::shader::{Shader, Source};
use crate::content::{Color, Image};
use crate::settings::{PALETTE, Style};
use crate::species::flower::plant;

const RUN: usize = 8;
/// Few enough for a band's numbers to stay in the cache.
const BAND_PIXELS: usize = 4096;
const UNCLAIMED: f32 = -1.0;

type Run = [f32; RUN];

pub(super) fn draw(layers: &Layers, size: usize) -> Image {
    let coordinate = |pixel: usize| (2.0 * pixel as f32 + 1.0 - size as f32) / size as f32;
    let xs: Vec<f32> = (0..size.next_multiple_of(RUN)).map(coordinate).collect();
    let band_rows = (BAND_PIXELS / xs.len()).max(1);
    let mut image = Image::filled(size, size, Color::CLEAR);
    let bands = image.pixels_mut().chunks_mut(size * band_rows).enumerate();
    compute::for_each(bands, size * size, |(band, pixels)| {
        let ys = (band * band_rows..).take(pixels.len() / size).map(|row| -coordinate(row));
        // As in the evaluator, inlining into `dispatch!` is what enables the instruction set.
        dispatch!(compute::simd_level(), _ => {
            let mut band = Band::new(layers, &xs, ys);
            for layer in (0..layers.count).rev() {
                band.claim(layers, layer);
            }
            band.paint(layers, pixels, size);
        });
    });
    image
}

/// The same picture, with its outlines smoothed.
pub(super) fn shader(layers: &Layers, style: &Style) -> Shader {
    let mut source = Source::default();
    source.int("layers", layers.count);
    source.float("repeats", layers.repeats as f32);
    source.float("least_radius", LEAST_RADIUS);
    // A palette would turn the blend of two layers into a fringe of some third colour.
    source.float("edge_pixels", if style.0.colors(&PALETTE).is_empty() { 1.0 } else { 0.01 });
    layers.radius_tape.write_shader("outline", &mut source);
    layers.color_tape.write_shader("colors", &mut source);
    plant::bloom_shader(source, &[include_str!("picture.glsl")])
}

/// Some rows of the picture, each padded to whole runs.
struct Band {
    waves: Vec<Run>,
    /// From the centre; once a pixel is claimed, in its layer's own scale.
    radii: Vec<Run>,
    owners: Vec<Run>,
    /// The runs that the network is being asked about, its inputs for them, and its outputs.
    chosen: Vec<usize>,
    inputs: [Vec<Run>; 3],
    outputs: [Vec<Run>; 3],
}

impl Band {
    #[inline(always)]
    fn new(layers: &Layers, xs: &[f32], ys: impl Iterator<Item = f32> + Clone) -> Self {
        let runs = ys.clone().count() * xs.len() / RUN;
        let blank = || vec![[0.0; RUN]; runs];
        let (mut waves, mut radii) = (Vec::with_capacity(runs), Vec::with_capacity(runs));
        for y in ys {
            for xs in xs.as_chunks().0 {
                let (wave, radius) = polar(xs, y, layers.repeats);
                waves.push(wave);
                radii.push(radius);
            }
        }
        Self {
            waves,
            radii,
            owners: vec![[UNCLAIMED; RUN]; runs],
            chosen: Vec::with_capacity(runs),
            inputs: [blank(), blank(), blank()],
            outputs: [blank(), blank(), blank()],
        }
    }

    /// Chooses the runs in which some pixel's owner and radius are `wanted`.
    #[inline(always)]
    fn choose(&mut self, wanted: impl Fn(f32, f32) -> bool) {
        self.chosen.clear();
        for (run, (owners, radii)) in self.owners.iter().zip(&self.radii).enumerate() {
            let mut any = false;
            for i in 0..RUN {
                any |= wanted(owners[i], radii[i]);
            }
            if any {
                self.inputs[0][self.chosen.len()] = self.waves[run];
                self.chosen.push(run);
            }
        }
    }

    #[inline(always)]
    fn claim(&mut self, layers: &Layers, layer: usize) {
        let scale = layers.scale(layer);
        self.choose(|owner, radius| (owner == UNCLAIMED) & (radius <= scale));
        let count = self.chosen.len();
        self.inputs[1][..count].fill([0.0; RUN]);
        self.inputs[2][..count].fill([layer as f32; RUN]);
        let inputs = self.inputs.each_ref().map(|runs| runs[..count].as_flattened());
        layers.radius_tape.evaluate(&inputs, &mut [self.outputs[0][..count].as_flattened_mut()]);
        for output in self.outputs[0][..count].as_flattened_mut() {
            *output = radius(*output);
        }
        let stretch = 1.0 / scale;
        for (&run, edges) in self.chosen.iter().zip(&self.outputs[0]) {
            let (mut owners, mut radii) = (self.owners[run], self.radii[run]);
            for i in 0..RUN {
                let own_radius = radii[i] * stretch;
                let is_inside = (owners[i] == UNCLAIMED) & (own_radius <= edges[i]);
                owners[i] = if is_inside { layer as f32 } else { owners[i] };
                radii[i] = if is_inside { own_radius } else { radii[i] };
            }
            (self.owners[run], self.radii[run]) = (owners, radii);
        }
    }

    #[inline(always)]
    fn paint(&mut self, layers: &Layers, pixels: &mut [Color], width: usize) {
        self.choose(|owner, _| owner != UNCLAIMED);
        let count = self.chosen.len();
        for (place, &run) in self.chosen.iter().enumerate() {
            self.inputs[1][place] = self.radii[run];
            self.inputs[2][place] = self.owners[run];
        }
        let inputs = self.inputs.each_ref().map(|runs| runs[..count].as_flattened());
        let mut outputs = self.outputs.each_mut().map(|runs| runs[..count].as_flattened_mut());
        layers.color_tape.evaluate(&inputs, &mut outputs);

        let mut packed = vec![0_u32; count * RUN];
        let [red, green, blue] = outputs;
        for ((((pixel, r), g), b), owner) in
            packed.iter_mut().zip(red).zip(green).zip(blue).zip(inputs[2])
        {
            let color = byte(*r) | byte(*g) << 8 | byte(*b) << 16 | 0xff << 24;
            *pixel = if *owner == UNCLAIMED { 0 } else { color.to_le() };
        }
        let runs_in_row = width.div_ceil(RUN) as u32;
        for (&run, colors) in
            self.chosen.iter().zip(bytemuck::cast_slice(&packed).as_chunks::<RUN>().0)
        {
            let (row, x) =
                ((run as u32 / runs_in_row) as usize, (run as u32 % runs_in_row) as usize * RUN);
            let rest = &mut pixels[row * width + x..(row + 1) * width];
            match rest.first_chunk_mut() {
                Some(whole) => *whole = *colors,
                None => rest.copy_from_slice(&colors[..rest.len()]),
            }
        }
    }
}

/// sin(Pθ) and r. The angle is never needed: sin((n + 1)θ) = 2·cos θ·sin(nθ) − sin((n − 1)θ).
#[inline(always)]
fn polar(xs: &Run, y: f32, repeats: usize) -> (Run, Run) {
    let [mut radii, mut twice_cosines, mut waves, mut before] = [[0.0; RUN]; 4];
    for i in 0..RUN {
        radii[i] = (xs[i] * xs[i] + y * y).sqrt();
        let inverse = 1.0 / (radii[i] + 1e-12);
        (twice_cosines[i], waves[i]) = (2.0 * xs[i] * inverse, y * inverse);
    }
    for _ in 1..repeats {
        for i in 0..RUN {
            (before[i], waves[i]) = (waves[i], twice_cosines[i] * waves[i] - before[i]);
        }
    }
    (waves, radii)
}

/// A saturating cast is not vectorised, so this rounds by pushing the fraction out of the float.
#[inline(always)]
fn byte(output: f32) -> u32 {
    (unit(output) * 255.0 + 12_582_912.0).to_bits() & 0xff
}
