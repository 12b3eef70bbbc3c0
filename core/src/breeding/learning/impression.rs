//! What the model of a taste sees of a genome.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;

use crate::compute;
use crate::genome::{Fingerprint, Genome};
use crate::species::Look;

/// Directions in colour space: lightness, and four across the hues.
const AXES: [[f32; 3]; 5] =
    [[0.6, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.7, 0.7], [0.0, 0.7, -0.7]];
const QUANTILES: usize = 5;
const COLORING_WEIGHT: f32 = 1.6;

#[derive(Debug)]
pub(super) struct Impression {
    pub look: Look,
    /// How its colours spread along each axis, wherever they lie. People follow a colouring through
    /// changes of shape that a look counts as great.
    coloring: [[f32; QUANTILES]; AXES.len()],
}

impl Impression {
    pub fn of(genome: &Genome) -> Self {
        let look = genome.look();
        let colors: Vec<Vec3> = look.colors.iter().map(|color| color.0).collect();
        let colors = if look.tints.is_empty() { &colors } else { &look.tints };
        let coloring = AXES.map(|axis| {
            let mut values: Vec<f32> = colors.iter().map(|color| color.dot(axis.into())).collect();
            values.sort_unstable_by(f32::total_cmp);
            let rank = |index: usize| (2 * index + 1) * values.len() / (2 * QUANTILES);
            std::array::from_fn(|index| values.get(rank(index)).copied().unwrap_or(0.0))
        });
        Self { look, coloring }
    }

    /// The variance of the difference between a player's liking of two genomes.
    pub fn variance(&self, other: &Self) -> f32 {
        let pairs = self.coloring.as_flattened().iter().zip(other.coloring.as_flattened());
        let coloring = pairs.map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt();
        // A power between 1 and 2 makes a taste that has trends, yet is not a plane.
        let smooth = |distance: f32| distance * distance.sqrt();
        smooth(self.look.distance(&other.look)) + COLORING_WEIGHT * smooth(coloring)
    }
}

/// Those of the last step's lessons, so that each is grown once. They are no part of a breeder's state.
#[derive(Clone, Debug, Default)]
pub(in crate::breeding) struct Impressions(BTreeMap<Fingerprint, Arc<Impression>>);

impl Impressions {
    pub(super) fn of(&mut self, genomes: &[Genome]) -> Vec<Arc<Impression>> {
        let kept = |genome: &Genome| self.0.get(&genome.fingerprint()).cloned();
        let all =
            compute::map(genomes, |it| kept(it).unwrap_or_else(|| Arc::new(Impression::of(it))));
        self.0 = genomes.iter().map(Genome::fingerprint).zip(all.iter().cloned()).collect();
        all
    }
}

impl PartialEq for Impressions {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
