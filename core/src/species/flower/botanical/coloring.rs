use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::pigment::Pigment;
use crate::content::{Color, Oklab, rgb};
use crate::random::Random;
use crate::species::dial::Dial;
use crate::species::flower::skin::gradient;
use crate::species::look::outside;

const HEART_COLORS: [u32; 8] =
    [0xb9d444, 0xffe23d, 0xffd024, 0xffb81a, 0xf58a14, 0x8a4516, 0x4a2614, 0x35203d];

/// The genes of a head's colours, and of how the network's markings are inked.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Coloring {
    pub main: Pigment,
    pub second: Pigment,
    heart: Dial,
    /// How much of a petal takes the second colour.
    pub share: Dial,
    /// Draws the second colour to the foot or to the tip.
    pub lean: Dial,
    pub softness: Dial,
    /// From spots through nothing to veins.
    pub marks: Dial,
    /// From a pale throat through nothing to a dark eye.
    pub eye: Dial,
}

impl Coloring {
    pub fn random(random: &mut Random) -> Self {
        let [main, second] = [(); 2].map(|()| Pigment::random(random));
        let [heart, share, lean, softness, marks, eye] = [(); 6].map(|()| Dial::random(random));
        Self { main, second, heart, share, lean, softness, marks, eye }
    }

    pub fn mutate(&mut self, strength: f32, random: &mut Random) {
        if random.chance(0.3) {
            self.main.mutate(strength, random);
        }
        if random.chance(0.4) {
            self.second.mutate(1.5 * strength, random);
        }
        let Self { heart, share, lean, softness, marks, eye, .. } = self;
        for dial in [heart, share, lean, softness, marks, eye] {
            if random.chance(0.3) {
                dial.nudge(0.13 * strength, random);
            }
        }
    }

    /// This main colour, marked with the other's where the two differ.
    pub fn cross(&self, other: &Self, random: &mut Random) -> Self {
        let apart = distance(self.main.color(), other.main.color()) > 0.12;
        Self {
            main: self.main,
            second: if apart && random.chance(0.75) { other.main } else { other.second },
            heart: random.pick(&[self.heart, other.heart]),
            share: self.share.blend(other.share, random),
            lean: random.pick(&[self.lean, other.lean]),
            softness: self.softness.blend(other.softness, random),
            marks: random.pick(&[self.marks, other.marks]),
            eye: random.pick(&[self.eye, other.eye]),
        }
    }

    pub fn heart_color(&self) -> Vec3 {
        gradient(&HEART_COLORS.map(rgb), self.heart.between(0.0, 1.0))
    }

    /// From 0 to 1: how vivid the two colours are, and how far apart in hue.
    pub fn clash(&self) -> f32 {
        (self.main.hue() - self.second.hue()).abs()
            * self.main.strength().min(self.second.strength())
    }

    /// A heart that is lost among the petals, or colours that fight.
    pub fn flaws(&self) -> f32 {
        outside(distance(self.main.color(), self.heart_color()), 0.1, 2.0)
            + outside(self.clash(), 0.0, 0.45)
    }
}

fn distance(a: Vec3, b: Vec3) -> f32 {
    Oklab::from(Color::from_unit(a)).distance(Color::from_unit(b).into())
}
