use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::rgb;
use crate::random::Random;
use crate::species::dial::Dial;
use crate::species::flower::skin::gradient;

/// The genes of everything green.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::species::flower) struct Foliage {
    /// From a short plant with a large head to a tall one with a smaller head.
    pub(super) height: Dial,
    pub(super) sway: Dial,
    pub(super) leaves: Dial,
    /// From straps that rise from the ground to broad leaves along the stem.
    pub(super) breadth: Dial,
    pub(super) teeth: Dial,
    green: Dial,
}

impl Foliage {
    pub fn plain() -> Self {
        Self::of([0.5, 0.7, 0.4, 0.65, 0.0, 0.5].map(Dial::at))
    }

    pub fn random(random: &mut Random) -> Self {
        Self::of([(); 6].map(|()| Dial::random(random)))
    }

    fn of([height, sway, leaves, breadth, teeth, green]: [Dial; 6]) -> Self {
        Self { height, sway, leaves, breadth, teeth, green }
    }

    fn dials(self) -> [Dial; 6] {
        [self.height, self.sway, self.leaves, self.breadth, self.teeth, self.green]
    }

    pub fn mutate(&mut self, strength: f32, random: &mut Random) {
        let mut dials = self.dials();
        dials[random.below(6)].nudge(0.12 * strength, random);
        *self = Self::of(dials);
    }

    pub fn cross(self, other: Self, random: &mut Random) -> Self {
        Self::of(std::array::from_fn(|i| self.dials()[i].blend(other.dials()[i], random)))
    }

    pub(super) fn head_radius(&self) -> f32 {
        self.height.between(0.31, 0.27)
    }

    pub(super) fn leaf_color(&self) -> Vec3 {
        gradient(&[0x3c8f68, 0x3d9440, 0x6aa83a].map(rgb), self.green.between(0.0, 1.0))
    }

    /// For the stem, the veins and young growth.
    pub(super) fn fresh_color(&self) -> Vec3 {
        self.leaf_color().lerp(rgb(0xb5d96a), 0.4)
    }
}
