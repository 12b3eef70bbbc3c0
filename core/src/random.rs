//! The one source of randomness: PCG64, whose output is the same on every platform.

use rand::{Rng as _, RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

/// A stream of random choices.
pub struct Random(Pcg64);

#[expect(missing_docs, reason = "only our own crates see it")]
impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// A stream of its own for each `subject`, so that a game which always passes one seed does not
    /// repeat one mutation down a whole line.
    pub fn salted(seed: u64, subject: u128) -> Self {
        Self::new(mix(seed) ^ subject as u64)
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// Between `-reach` and `reach`.
    pub fn signed(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// Bell-shaped, with deviation 1 and no tail past 3.
    pub fn bell(&mut self) -> f32 {
        self.signed(1.0) + self.signed(1.0) + self.signed(1.0)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    /// From 0 up to but excluding `count`, which must not be 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of `items`, each as likely as its share of the odds.
    pub fn weighted<T: Copy>(&mut self, items: &[(T, u32)]) -> T {
        let mut roll = self.0.random_range(0..items.iter().map(|item| item.1).sum::<u32>());
        for &(item, odds) in items {
            if roll < odds {
                return item;
            }
            roll -= odds;
        }
        unreachable!("the roll is below the sum of the odds")
    }
}

/// A seed for each step of something that lasts, from the one seed that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Seeds(#[serde(with = "crate::state::seed_as_text")] pub u64);

impl Seeds {
    pub fn next(&mut self) -> u64 {
        self.0 = mix(self.0);
        self.0
    }
}

/// SplitMix64's scrambler: every bit of the result depends on every bit of `value`.
pub fn mix(value: u64) -> u64 {
    let z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}
