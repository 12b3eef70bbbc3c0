//! How much the player likes each genome, as a Gaussian process that is fitted to their preferences
//! by assumed density filtering. Likings are relative to that of the latest pick.

use std::sync::Arc;

use super::impression::Impression;
use crate::random::Random;

/// The variance of a player's whim in one comparison.
const WHIM: f32 = 0.005;
/// A favourite was picked for a reason, so straying from it is expected to cost this much.
const STRAYING: f32 = 0.5;
/// Tastes drawn to judge a set by.
const DRAWS: usize = 96;

pub(super) struct Belief<'a> {
    preferences: &'a [[usize; 2]],
    known: usize,
    /// Those that the preferences name, the latest pick first, and then the candidates.
    impressions: Vec<Arc<Impression>>,
    /// For each impression, its variance against each up to itself.
    variances: Vec<Vec<f32>>,
}

impl<'a> Belief<'a> {
    pub fn new(known: &[Arc<Impression>], preferences: &'a [[usize; 2]]) -> Self {
        let (impressions, variances) = (Vec::new(), Vec::new());
        let mut belief = Self { preferences, known: known.len(), impressions, variances };
        known.iter().for_each(|impression| belief.add(impression.clone()));
        belief
    }

    pub fn add(&mut self, impression: impl Into<Arc<Impression>>) {
        let new = impression.into();
        self.impressions.push(new.clone());
        self.variances.push(self.impressions.iter().map(|old| old.variance(&new)).collect());
    }

    /// Up to `count` candidates, at least `apart` in look, whose best is expected to please most. The
    /// first `given` are among them.
    pub fn best_set(
        &self,
        given: usize,
        count: usize,
        apart: f32,
        random: &mut Random,
    ) -> Vec<usize> {
        let likings = self.drawn(random);
        let look = |candidate: usize| &self.impressions[self.known + candidate].look;
        let mut open: Vec<usize> = (given..likings.len()).collect();
        let (mut chosen, mut best) = (Vec::new(), [0.0; DRAWS]);
        while chosen.len() < count {
            let gain = |&candidate: &usize| -> f32 {
                // The small term tells apart those that win in no draw.
                let gain = |(liking, best): (&f32, &f32)| (liking - best).max(0.0) + 1e-4 * liking;
                likings[candidate].iter().zip(&best).map(gain).sum()
            };
            let gains = open.iter().map(|candidate| (*candidate, gain(candidate)));
            let next = Some(chosen.len()).filter(|&next| next < given);
            let Some(next) = next.or_else(|| Some(gains.max_by(|a, b| a.1.total_cmp(&b.1))?.0))
            else {
                break;
            };
            chosen.push(next);
            best.iter_mut().zip(likings[next]).for_each(|(best, liking)| *best = best.max(liking));
            open.retain(|&other| other != next && look(other).distance(look(next)) >= apart);
        }
        chosen
    }

    /// The mean and the covariance of all likings.
    fn fitted(&self) -> (Vec<f32>, Vec<Vec<f32>>) {
        let apart = |a: usize, b: usize| self.variances[a.max(b)][a.min(b)];
        let all = || 0..self.impressions.len();
        let mut means: Vec<f32> = all().map(|a| -STRAYING * apart(a, 0)).collect();
        let row = |a| all().map(|b| (apart(a, 0) + apart(b, 0) - apart(a, b)) / 2.0).collect();
        let mut covariances: Vec<Vec<f32>> = all().map(row).collect();
        for &[picked, passed] in self.preferences {
            let pull: Vec<f32> =
                all().map(|a| covariances[picked][a] - covariances[passed][a]).collect();
            let variance = (pull[picked] - pull[passed]).max(0.0) + WHIM;
            let (shift, shrink) = truncation((means[picked] - means[passed]) / variance.sqrt());
            for ((mean, row), own) in means.iter_mut().zip(&mut covariances).zip(&pull) {
                *mean += own * shift / variance.sqrt();
                let factor = own * shrink / variance;
                row.iter_mut()
                    .zip(&pull)
                    .for_each(|(covariance, other)| *covariance -= factor * other);
            }
        }
        (means, covariances)
    }

    /// Each candidate's liking under each of the drawn tastes.
    fn drawn(&self, random: &mut Random) -> Vec<[f32; DRAWS]> {
        let (means, covariances) = self.fitted();
        // Cholesky's factor, row by row. A direction with next to no variance left is dropped.
        let (mut factor, mut noises, mut likings) =
            (Vec::<Vec<f32>>::new(), Vec::new(), Vec::new());
        for (index, covariances) in covariances.iter().enumerate().skip(self.known) {
            let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
            let mut row = Vec::new();
            for (earlier, covariance) in factor.iter().zip(&covariances[self.known..]) {
                let pivot = earlier[row.len()];
                row.push(if pivot > 0.02 {
                    (covariance - dot(&row, earlier)) / pivot
                } else {
                    0.0
                });
            }
            row.push((covariances[index] - dot(&row, &row)).max(0.0).sqrt());
            noises.push([(); DRAWS].map(|()| random.bell()));
            let mut liking = [means[index]; DRAWS];
            for (weight, noise) in row.iter().zip(&noises) {
                liking.iter_mut().zip(noise).for_each(|(liking, noise)| *liking += weight * noise);
            }
            factor.push(row);
            likings.push(liking);
        }
        likings
    }
}

/// How a normal variable with this mean and a deviation of 1 changes once it is known to be positive:
/// what its mean gains, and the share of its variance that it loses.
fn truncation(mean: f32) -> (f32, f32) {
    // The bound keeps one contradiction from undoing all else.
    let mean = mean.clamp(-4.0, 8.0);
    let density = libm::expf(-mean * mean / 2.0) * 0.398_942_3;
    let shift = density / (0.5 * libm::erfcf(-mean * std::f32::consts::FRAC_1_SQRT_2));
    (shift, (shift * (shift + mean)).clamp(0.0, 0.95))
}
