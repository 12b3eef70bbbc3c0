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
        // Eight sums side by side vectorise, and still round alike everywhere.
        let (mut differing, mut covered) = ([0.0; 8], [0.0; 8]);
        let mut add = |a: &[f32], b: &[f32]| {
            for (lane, (&a, &b)) in a.iter().zip(b).enumerate() {
                differing[lane] += (a - b).abs();
                covered[lane] += if a > b { a } else { b };
            }
        };
        let (own, others) = (self.shape.as_chunks::<8>(), other.shape.as_chunks::<8>());
        own.0.iter().zip(others.0).for_each(|(a, b)| add(a, b));
        add(own.1, others.1);
        let (differing, covered) =
            (differing.iter().sum::<f32>(), covered.iter().sum::<f32>() + 1e-6);
        let colors = self.colors.iter().zip(&other.colors).map(|(a, b)| a.distance(*b));
        let color = colors.sum::<f32>() / self.colors.len().max(1) as f32;
        1.3 * differing / covered + color * self.color_weight / (1.0 + color * self.color_ease)
    }
}

/// How far `value` lies outside the range from `low` to `high`, as a share of the range.
pub(crate) fn outside(value: f32, low: f32, high: f32) -> f32 {
    (value - value.clamp(low, high)).abs() / (high - low)
}
