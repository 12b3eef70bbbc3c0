//! A landscape's colours, as one game has them.

use evoforge::Color;
use evoforge::internal::{Oklab, Random, color_from_unit};

use super::atmosphere::vividness;
use crate::theme::Theme;

pub(super) struct Palette {
    /// Degrees. Every hue turns together, which keeps them in harmony.
    turn: f32,
    vividness: f32,
    /// The colours that the words call for.
    wanted: Vec<Oklab>,
}

impl Palette {
    pub fn new(theme: &Theme, random: &mut Random) -> Self {
        let wanted = theme.colors.iter().map(|&color| color.into()).collect();
        let vividness = vividness(theme.mood) * random.between(0.94, 1.06);
        Self { turn: random.signed(7.0), vividness, wanted }
    }

    pub fn plain(&self, hex: u32) -> Oklab {
        let color = lab(hex);
        Oklab::polar(color.lightness(), color.chroma() * self.vividness, color.hue() + self.turn)
    }

    /// Only tinged by the words, so that grass is still grass.
    pub fn ground(&self, hex: u32, zone: usize) -> Oklab {
        let color = self.plain(hex);
        self.wanted_in(zone).map_or(color, |wanted| blend(color, wanted, 0.14))
    }

    /// In the hue that the words call for, if it has a hue to speak of.
    pub fn scenery(&self, hex: u32, zone: usize) -> Oklab {
        let color = self.plain(hex);
        match self.wanted_in(zone) {
            Some(wanted) if zone > 0 && color.chroma() > 0.06 && wanted.chroma() > 0.06 => {
                let Oklab(between) = blend(color, wanted, 0.4);
                Oklab::polar(between.x, 0.5 * (color.chroma() + wanted.chroma()), wanted.hue())
            }
            Some(wanted) => blend(color, wanted, 0.15),
            None => color,
        }
    }

    /// The first zone, which stands for the landscape, is the last to get one.
    fn wanted_in(&self, zone: usize) -> Option<Oklab> {
        self.wanted.get([2, 1, 0][zone]).copied()
    }
}

pub(super) fn lab(hex: u32) -> Oklab {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::rgb(red, green, blue).into()
}

pub(super) fn color(color: Oklab) -> Color {
    color_from_unit(color.to_srgb())
}

pub(super) fn blend(from: Oklab, to: Oklab, share: f32) -> Oklab {
    Oklab(from.0 + (to.0 - from.0) * share)
}

/// As a painter has it: lights lean to yellow, and shadows to blue.
pub(super) fn lighter(color: Oklab, step: f32) -> Oklab {
    Oklab(color.0 + glam::Vec3::new(1.0, -0.02, 0.12) * step)
}

/// From 0 at `low` to 1 at `high`, easing in and out.
pub(super) fn ease(low: f32, high: f32, value: f32) -> f32 {
    let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How far each colour's lightness is from the mean, in standard deviations.
pub(super) fn tones(colors: &[Color]) -> Vec<f32> {
    let lightness: Vec<f32> = colors.iter().map(|&color| Oklab::from(color).lightness()).collect();
    let count = lightness.len().max(1) as f32;
    let mean = lightness.iter().sum::<f32>() / count;
    let variance = lightness.iter().map(|value| (value - mean) * (value - mean)).sum::<f32>();
    let deviation = (variance / count).sqrt().max(0.01);
    lightness.into_iter().map(|value| (value - mean) / deviation).collect()
}
