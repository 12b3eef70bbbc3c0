use glam::Vec3;

use crate::content::Oklab;

/// A cheap, low-resolution impression of what genes grow into. Breeding compares these.
#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    /// How much is seen in each cell of a fixed grid, and 0 for nothing. Empty if there is no outline.
    pub shape: Vec<f32>,
    /// The mean colours of fixed regions.
    pub colors: Vec<Oklab>,
    /// Where `colors` has none or holds the backdrop too: the thing's own colours in any order, each
    /// as a lightness and two opponent axes. They play no part in the distance.
    pub tints: Vec<Vec3>,
    /// What a mean colour difference of 1 adds to the distance.
    pub color_weight: f32,
    /// How much less a great colour difference counts, for genes whose steps range from faint to
    /// drastic. With 0, it counts in proportion.
    pub color_ease: f32,
    /// 0 if it is fit to offer, and more the duller or more broken it is.
    pub flaws: f32,
}

impl Look {
    /// 0 for the same look. About 0.1 is a difference seen at a glance, and strangers are around 0.6
    /// apart.
    pub fn distance(&self, other: &Self) -> f32 {
        let differing = summed([&self.shape, &other.shape], |a, b| (a - b).abs());
        let covered = summed([&self.shape, &other.shape], |a, b| if a > b { a } else { b }) + 1e-6;
        let colors = self.colors.iter().zip(&other.colors).map(|(a, b)| a.distance(*b));
        let color = colors.sum::<f32>() / self.colors.len().max(1) as f32;
        1.3 * differing / covered + color * self.color_weight / (1.0 + color * self.color_ease)
    }
}

/// Many sums side by side vectorise, and still round alike everywhere.
fn summed(lists: [&[f32]; 2], term: impl Fn(f32, f32) -> f32) -> f32 {
    let [own, others] = lists.map(<[f32]>::as_chunks::<16>);
    let mut sums = [0.0; 16];
    for (a, b) in own.0.iter().zip(others.0) {
        sums = std::array::from_fn(|lane| sums[lane] + term(a[lane], b[lane]));
    }
    sums.into_iter().chain(own.1.iter().zip(others.1).map(|(&a, &b)| term(a, b))).sum()
}

/// How far `value` lies outside the range from `low` to `high`, as a share of the range.
pub(crate) fn outside(value: f32, low: f32, high: f32) -> f32 {
    (value - value.clamp(low, high)).abs() / (high - low)
}
