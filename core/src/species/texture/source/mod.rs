//! Generated materials that tile, at any resolution.

mod courses;
mod facade;
mod masonry;
mod metal;
mod noise;
mod roof;
mod stone;
mod surface;
mod tiles;
mod wood;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub(super) use surface::{RELIEF, Surface, test_card};

use crate::content::rgb;
use crate::random::Random;
use crate::species::dial::Dial;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Material {
    Brick,
    Stone,
    Wood,
    Facade,
    Blocks,
    Tiles,
    Roof,
    Metal,
}

impl Material {
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::Brick, Self::Stone, Self::Wood, Self::Facade,
        Self::Blocks, Self::Tiles, Self::Roof, Self::Metal,
    ];

    pub fn name(self) -> &'static str {
        ["brick", "stone", "wood", "facade", "blocks", "tiles", "roof", "metal"][self as usize]
    }
}

/// A material and its variant. Each material reads the dials in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Source {
    pub material: Material,
    /// Decides each piece's own colour and place, and the stains.
    seed: u8,
    /// The bond, the motif or the shape of the pieces.
    layout: Dial,
    /// How many pieces there are.
    count: Dial,
    /// The width of the joints.
    joint: Dial,
    color: Dial,
    /// The second colour: of mortar, a motif or shutters.
    accent: Dial,
    /// How much the pieces differ.
    variety: Dial,
    wear: Dial,
}

/// The material's usual variant.
impl From<Material> for Source {
    fn from(material: Material) -> Self {
        let [layout, count, joint, color, accent, variety, wear] =
            [0.1, 0.3, 0.5, 0.35, 0.2, 0.5, 0.4].map(Dial::at);
        Self { material, seed: 0, layout, count, joint, color, accent, variety, wear }
    }
}

impl Source {
    pub fn random(random: &mut Random) -> Self {
        let (material, seed) = (random.pick(&Material::ALL), random.below(256) as u8);
        let mut source = Self { seed, ..material.into() };
        source.dials().into_iter().for_each(|dial| *dial = Dial::random(random));
        source
    }

    fn dials(&mut self) -> [&mut Dial; 7] {
        let Self { layout, count, joint, color, accent, variety, wear, .. } = self;
        [layout, count, joint, color, accent, variety, wear]
    }

    /// The material stays, so that a line of bricks is still bricks.
    pub fn mutate(&mut self, step: f32, random: &mut Random) {
        for dial in self.dials() {
            if random.chance(0.3) {
                dial.nudge(0.08 * step, random);
            }
        }
        if random.chance(0.03 * step) {
            self.seed = random.below(256) as u8;
        }
    }

    /// This one's material and layout, with a finish between the two.
    pub fn cross(mut self, mut other: Self, random: &mut Random) -> Self {
        let shared = if self.material == other.material { 2 } else { 5 };
        for (dial, others) in self.dials().into_iter().zip(other.dials()).skip(shared) {
            *dial = dial.blend(*others, random);
        }
        self
    }

    pub fn draw(self, side: usize) -> Surface {
        let mut random = Random::new(self.seed.into());
        let random = &mut random;
        match self.material {
            Material::Brick => Surface::of(&masonry::Masonry::bricks(self, random), self, side),
            Material::Stone => Surface::of(&stone::Stone::new(self, random), self, side),
            Material::Wood => Surface::of(&wood::Wood::new(self, random), self, side),
            Material::Facade => Surface::of(&facade::Facade::new(self, random), self, side),
            Material::Blocks => Surface::of(&masonry::Masonry::blocks(self, random), self, side),
            Material::Tiles => Surface::of(&tiles::Tiles::new(self, random), self, side),
            Material::Roof => Surface::of(&roof::Roof::new(self, random), self, side),
            Material::Metal => Surface::of(&metal::Metal::new(self, random), self, side),
        }
    }

    /// One piece's colour: near the source's place among `colors`, and a little lighter or darker.
    fn piece_color(self, colors: &[u32], contrast: f32, random: &mut Random) -> Vec3 {
        let variety = self.variety.between(0.35, 1.0) * contrast;
        let place = self.color.between(0.0, 1.0) + 0.05 * variety * random.bell();
        along(colors, place) * (1.0 + 0.11 * variety * random.bell())
    }

    fn accent_color(self, colors: &[u32]) -> Vec3 {
        along(colors, self.accent.between(0.0, 1.0))
    }
}

/// The colour at a share of the way through `colors`.
fn along(colors: &[u32], share: f32) -> Vec3 {
    let place = share.clamp(0.0, 0.9999) * (colors.len() - 1) as f32;
    let index = place as usize;
    rgb(colors[index]).lerp(rgb(colors[index + 1]), place - index as f32)
}
