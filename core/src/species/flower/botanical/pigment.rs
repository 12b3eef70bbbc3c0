//! The colours that petals come in. Free channels would be green or muddy as often as not.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::rgb;
use crate::math::smoothstep;
use crate::random::Random;
use crate::species::dial::Dial;
use crate::species::flower::skin::gradient;

/// From blue through red to yellow, each as pale, vivid and deep.
const HUES: [[u32; 3]; 11] = [
    [0xb4d6ff, 0x4a8cf5, 0x2a3fb8],
    [0xcfc2ff, 0x7d5cf0, 0x44239e],
    [0xe8bffa, 0xb44be0, 0x661a8c],
    [0xffbfe3, 0xf545a8, 0x9c1260],
    [0xffbccb, 0xf5386a, 0x8f0c30],
    [0xffb0a8, 0xeb2328, 0x8c0a18],
    [0xffc6a3, 0xff5c22, 0xb81f10],
    [0xffdca0, 0xff981c, 0xe0620c],
    [0xffeea0, 0xffcb1f, 0xf5a30f],
    [0xfff29a, 0xffd91f, 0xffbd0f],
    [0xfff7b8, 0xffe838, 0xffd414],
];
const WHITE: Vec3 = rgb(0xfffdf8);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pigment {
    hue: Dial,
    /// From white through pale and vivid to deep.
    depth: Dial,
}

impl Pigment {
    pub fn random(random: &mut Random) -> Self {
        Self { hue: Dial::random(random), depth: Dial::random(random) }
    }

    pub fn mutate(&mut self, strength: f32, random: &mut Random) {
        self.hue.nudge(0.06 * strength, random);
        self.depth.nudge(0.09 * strength, random);
    }

    pub fn hue(self) -> f32 {
        self.hue.between(0.0, 1.0)
    }

    /// From 0 for white to 1 once it is vivid.
    pub fn strength(self) -> f32 {
        smoothstep(0.1, 0.55, self.depth.between(0.0, 1.0))
    }

    pub fn color(self) -> Vec3 {
        let [pale, vivid, deep] =
            [0, 1, 2].map(|shade| gradient(&HUES.map(|shades| rgb(shades[shade])), self.hue()));
        let stops = [
            WHITE,
            WHITE,
            pale,
            pale.lerp(vivid, 0.55),
            vivid,
            vivid,
            vivid,
            vivid.lerp(deep, 0.5),
            deep,
        ];
        gradient(&stops, self.depth.between(0.0, 1.0))
    }
}
