//! Filters that work from the lightness around each pixel.

use super::plane::{
    self, Plane, color_of, divide, is_opaque, larger, multiply, pack, smaller, to_unit, unit,
    unpack, vectorised, with_color,
};
use super::sample::{channel, whole};
use super::{Filter, Parameter, Reach, gaussian};
use crate::content::{Color, Image};
use crate::math::exp2;

/// The deviation of a bell that falls to 1/255 one pixel beyond `radius`. That pixel shrinks with
/// the radii of a thumbnail.
fn deviation(radius: f32) -> f32 {
    0.3004 * (radius + (radius / 4.0).min(1.0))
}

#[inline(always)]
fn lightness(pixel: Color) -> f32 {
    let [r, g, b] = color_of(pack(pixel));
    plane::lightness(r, g, b)
}

/// The lightness under a narrow and under a wide bell. Clear pixels do not count.
fn detail_and_surround(image: &Image, deviations: [f32; 2]) -> [Plane; 2] {
    let mut plane = Plane::of(image, lightness);
    let alpha = (!is_opaque(image)).then(|| Plane::of(image, |pixel| to_unit(pixel.a)));
    if let Some(alpha) = &alpha {
        multiply(&mut plane.values, &alpha.values);
    }
    deviations.map(|deviation| {
        let mut blurred = plane.blurred(deviation, deviation);
        if let Some(alpha) = &alpha {
            divide(&mut blurred.values, &alpha.blurred(deviation, deviation).values);
        }
        blurred
    })
}

/// How many pixels are how light beside their surround, in hundredths of its lightness.
struct Contrasts([u32; 256]);

impl Contrasts {
    /// Also turns `surround` into the ratio of `detail` to it.
    fn count(image: &Image, detail: &Plane, surround: &mut Plane) -> Self {
        const RUN: usize = 256;
        let (mut counts, mut bins) = ([[0; 256]; 4], [0; RUN]);
        let runs = surround.values.chunks_mut(RUN).zip(detail.values.chunks(RUN));
        vectorised! {
            for ((ratios, detail), pixels) in runs.zip(image.pixels().chunks(RUN)) {
                for (((ratio, &detail), bin), &pixel) in ratios.iter_mut().zip(detail).zip(&mut bins).zip(pixels) {
                    // A flat area must not count as darker than itself through rounding.
                    let is_flat = (detail - *ratio).abs() < 0.5 / 255.0;
                    *ratio = if is_flat { 1.0 } else { smaller(detail / larger(*ratio, 1e-6), 2.0) };
                    *bin = if pack(pixel) >> 24 == 0 { 255 } else { whole(*ratio * 100.0 - 0.499) };
                }
                // With four tallies, a run of equal pixels does not wait on one counter.
                for (index, &bin) in bins[..pixels.len()].iter().enumerate() {
                    counts[index % 4][bin as usize % 256] += 1;
                }
            }
        }
        Self(std::array::from_fn(|bin| counts.iter().map(|counts| counts[bin]).sum()))
    }

    /// How far along `bins` one must go to leave only `share` of their pixels beyond.
    fn span(&self, bins: impl Iterator<Item = usize> + Clone, share: f32) -> f32 {
        let counts = bins.map(|bin| self.0[bin]);
        let (wanted, mut passed) = (counts.clone().sum::<u32>() as f32 * (1.0 - share), 0);
        let short = counts.take_while(|count| {
            passed += count;
            (passed as f32) < wanted
        });
        (short.count() + 1) as f32 / 100.0
    }
}

pub(super) const CARTOON: Filter = Filter {
    name: "cartoon",
    help: "Inks the dark side of edges, as with a black felt pen",
    parameters: &[Parameter::length("radius", 4.0, 24.0), Parameter::number("black", 0.02, 0.5)],
    // The picture as a whole sets only how strong the ink is, which is the same everywhere.
    reach: Reach::Near(|values| gaussian::reach(deviation(values[0]))),
    run: cartoon,
    call: "(plug-in-cartoon 1 image layer (max 1 (min radius 50)) black)",
};

fn cartoon(image: &Image, values: &[f32]) -> Image {
    let wide = deviation(values[0]);
    let [detail, mut ratios] = detail_and_surround(image, [(wide / 2.5).min(0.6), wide]);
    let span = Contrasts::count(image, &detail, &mut ratios).span((0..100).rev(), values[1]);
    let (mut result, slope) = (image.clone(), 1.0 / (span + 0.01));
    vectorised! {
        for ((pixel, detail), ratio) in result.pixels_mut().iter_mut().zip(&detail.values).zip(&ratios.values) {
            let (old, new) = (lightness(*pixel), detail * unit(1.0 - (1.0 - ratio) * slope));
            // Hue and saturation stay as they are.
            let chroma = smaller(new, 1.0 - new) / larger(smaller(old, 1.0 - old), 1e-4);
            *pixel = with_channels(*pixel, |value| new + (value - old) * chroma);
        }
    }
    result
}

pub(super) const PHOTOCOPY: Filter = Filter {
    name: "photocopy",
    help: "Leaves toner where the picture is darker than its surround, and white paper elsewhere",
    parameters: &[
        Parameter::length("radius", 8.0, 40.0),
        Parameter::length("softness", 1.0, 4.0),
        Parameter::number("black", 0.1, 0.9),
        Parameter::number("white", 0.02, 0.4),
    ],
    reach: Reach::Near(|values| gaussian::reach(deviation(values[0]).max(toner_deviation(values)))),
    run: photocopy,
    call: "(plug-in-photocopy 1 image layer (max 1 (min radius 50)) (max 0 (- 1 (/ softness 10))) black white)",
};

fn toner_deviation(values: &[f32]) -> f32 {
    0.3004 * (values[1] + values[1].min(1.0))
}

fn photocopy(image: &Image, values: &[f32]) -> Image {
    /// A pixel with this many hundredths of its surround's lightness keeps its own.
    const KEPT: usize = 75;
    let deviations = [toner_deviation(values), deviation(values[0])];
    let [detail, mut ratios] = detail_and_surround(image, deviations);
    let contrasts = Contrasts::count(image, &detail, &mut ratios);
    let to_black = 1.0 / contrasts.span((0..KEPT).rev(), values[2]);
    let to_white = 1.0 / contrasts.span(KEPT..=200, values[3]);
    let mut result = image.clone();
    vectorised! {
        for ((pixel, detail), ratio) in result.pixels_mut().iter_mut().zip(&detail.values).zip(&ratios.values) {
            let excess = ratio - KEPT as f32 / 100.0;
            let grey = detail * unit(1.0 + excess * to_black) + (1.0 - detail) * unit(excess * to_white);
            *pixel = with_channels(*pixel, |_| grey);
        }
    }
    result
}

pub(super) const SOFT_GLOW: Filter = Filter {
    name: "soft-glow",
    help: "Makes the light parts shine",
    parameters: &[
        Parameter::length("radius", 4.0, 40.0),
        Parameter::number("brightness", 0.3, 0.9),
        Parameter::number("sharpness", 0.2, 1.0),
    ],
    reach: Reach::Near(|values| gaussian::reach(deviation(values[0]))),
    run: soft_glow,
    call: "(plug-in-softglow 1 image layer (max 1 (min radius 50)) brightness sharpness)",
};

fn soft_glow(image: &Image, values: &[f32]) -> Image {
    let (spread, brightness) = (deviation(values[0]), values[1]);
    let steepness = (2.0 + 20.0 * values[2]) * std::f32::consts::LOG2_E;
    let highlights = Plane::of(
        image,
        #[inline(always)]
        move |pixel| {
            let shine = brightness * channel(pack(pixel), 3) * (1.0 / 255.0);
            shine / (1.0 + exp2(steepness * (0.5 - lightness(pixel))))
        },
    );
    let (glow, mut result) = (highlights.blurred(spread, spread), image.clone());
    vectorised! {
        for (pixel, glow) in result.pixels_mut().iter_mut().zip(&glow.values) {
            *pixel = with_channels(*pixel, |value| value + (1.0 - value) * glow);
        }
    }
    result
}

/// `change` applied to red, green and blue, each from 0 to 1.
#[inline(always)]
fn with_channels(pixel: Color, change: impl Fn(f32) -> f32) -> Color {
    let [r, g, b] = color_of(pack(pixel));
    unpack(with_color(pack(pixel), [change(r), change(g), change(b)]))
}
