//! Colours that go together however long they are bred.
//!
//! Three free network outputs drift towards mud or neon. A scheme instead does what painters do: one
//! hue, turned cooler in the shadows and warmer in the lights, and an accent from across the wheel.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::dial::Dial;
use crate::content::shader::Source;
use crate::content::{Color, Oklab};
use crate::math::{cos_turns, lerp, smoothstep};
use crate::random::Random;

const YELLOW: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ColorScheme {
    hue: Dial,
    /// How far the hue turns between shadow and light.
    shift: Dial,
    vividness: Dial,
    lightness: Dial,
    accent_hue: Dial,
}

impl ColorScheme {
    pub fn random(random: &mut Random) -> Self {
        let [hue, shift, vividness, lightness, accent_hue] = [(); 5].map(|()| Dial::random(random));
        Self { hue, shift, vividness, lightness, accent_hue }
    }

    pub fn mutate(&mut self, strength: f32, random: &mut Random) {
        self.hue.turn(0.055 * strength, random);
        for dial in
            [&mut self.shift, &mut self.vividness, &mut self.lightness, &mut self.accent_hue]
        {
            dial.nudge(0.1 * strength, random);
        }
    }

    /// This scheme's main hue. The accent takes after the other's, where the two are far enough apart.
    pub fn cross(&self, other: &Self, random: &mut Random) -> Self {
        let miss = |accent_hue| {
            let accent = Self { accent_hue, ..*self }.accent_degrees();
            -cos_turns((accent - other.hue_degrees()) / 360.0)
        };
        let candidates = [(); 12].map(|()| Dial::random(random));
        let nearest = candidates.into_iter().min_by(|&a, &b| miss(a).total_cmp(&miss(b)));
        let apart = cos_turns((self.hue_degrees() - other.hue_degrees()) / 360.0) < 0.5;
        Self {
            hue: self.hue,
            shift: self.shift.blend(other.shift, random),
            vividness: self.vividness.blend(other.vividness, random),
            lightness: self.lightness.blend(other.lightness, random),
            accent_hue: nearest.filter(|_| apart).unwrap_or(other.accent_hue),
        }
    }

    fn hue_degrees(&self) -> f32 {
        self.hue.between(0.0, 358.6)
    }

    fn accent_degrees(&self) -> f32 {
        self.hue_degrees() + self.accent_hue.between(80.0, 280.0)
    }

    pub fn main_color(&self) -> Oklab {
        Color::from_unit(self.ramps().main.at(0.5)).into()
    }

    pub fn ramps(&self) -> Ramps {
        let vividness = self.vividness.between(0.0, 1.0);
        let chroma = lerp(0.085, 0.19, 1.0 - (1.0 - vividness) * (1.0 - vividness));
        let shift = self.shift.between(22.0, 62.0);
        let lift = self.lightness.between(-0.09, 0.07);
        Ramps {
            main: Ramp::new(self.hue_degrees(), shift, chroma, lift),
            accent: Ramp::new(self.accent_degrees(), 24.0, 0.16, 0.07),
        }
    }
}

/// A scheme's colours, ready to paint with.
pub(crate) struct Ramps {
    pub main: Ramp,
    pub accent: Ramp,
}

impl Ramps {
    /// sRGB channels for a `tone` from shadow (0) to light (1), with a share of the accent.
    pub fn at(&self, tone: f32, accent: f32) -> Vec3 {
        self.main.at(tone).lerp(self.accent.at(tone), accent)
    }

    /// The main ramp's stops and then the accent's.
    pub fn write_shader(&self, source: &mut Source) {
        source.int("ramp_steps", Ramp::STEPS);
        source.vectors("ramps", self.main.0.iter().chain(&self.accent.0).map(Vec3::to_array));
    }
}

/// One hue from shadow to light, as sRGB channels.
pub(crate) struct Ramp([Vec3; Self::STEPS + 1]);

impl Ramp {
    const STEPS: usize = 8;

    fn new(hue: f32, shift: f32, chroma: f32, lift: f32) -> Self {
        let from_yellow = (hue - YELLOW + 180.0).rem_euclid(360.0) - 180.0;
        // Yellow is only yellow when it is light; darker, it is olive.
        let yellowness = 1.0 - smoothstep(10.0, 110.0, from_yellow.abs());
        let middle = lerp(0.62, 0.79, yellowness) + lift * (1.0 - 0.6 * yellowness);
        // Yellows shade through orange rather than green, for the same reason.
        let away = if from_yellow > 15.0 { 1.0 } else { -1.0 };
        Self(std::array::from_fn(|step| {
            let tone = step as f32 / Self::STEPS as f32 * 2.0 - 1.0;
            let color = if tone < 0.0 {
                let turn = away * (shift + 30.0 * yellowness) * -tone;
                Oklab::polar(middle + tone * 0.3, chroma * (1.0 + 0.3 * tone), hue + turn)
            } else {
                let turn = -away * shift.min(from_yellow.abs()) * tone;
                let chroma = chroma * (1.0 - 0.55 * tone * tone);
                Oklab::polar(lerp(middle, 0.94, tone), chroma, hue + turn)
            };
            color.to_srgb()
        }))
    }

    pub fn at(&self, tone: f32) -> Vec3 {
        let position = tone.clamp(0.0, 0.9999) * Self::STEPS as f32;
        let step = position as u32;
        self.0[step as usize].lerp(self.0[step as usize + 1], position - step as f32)
    }
}
