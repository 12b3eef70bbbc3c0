//! A first population that leaves no kind of look far from something on show.

use super::impression::Impression;
use crate::breeding::starters;
use crate::compute;
use crate::error::Result;
use crate::genome::Genome;
use crate::settings::{Breeding, LEARNING};
use crate::species::Encoding;

/// Starters made beyond those wanted.
const SPARES: usize = 32;

/// Random starters. With `learning`, they are those that best stand for a larger sample.
pub(in crate::breeding) fn opening(
    encoding: Encoding,
    count: usize,
    seed: u64,
    breeding: &Breeding,
) -> Result<Vec<Genome>> {
    if !breeding.0.flag(&LEARNING) {
        return starters(encoding, count, seed, breeding);
    }
    let sample = starters(encoding, count + SPARES, seed, breeding)?;
    let impressions = compute::map(&sample, Impression::of);
    let row = |own: &Impression| impressions.iter().map(|other| own.variance(other)).collect();
    let apart: Vec<Vec<f32>> = impressions.iter().map(row).collect();
    let (mut nearest, mut chosen) = (vec![1e6_f32; sample.len()], Vec::new());
    while chosen.len() < count {
        let gaps = |index: usize| nearest.iter().zip(&apart[index]).map(|(a, b)| a.min(*b));
        let open = (0..sample.len()).filter(|index| !chosen.contains(index));
        let next = open.min_by(|&a, &b| gaps(a).sum::<f32>().total_cmp(&gaps(b).sum()));
        let next = next.expect("the sample is larger than the count");
        nearest = gaps(next).collect();
        chosen.push(next);
    }
    Ok(chosen.into_iter().map(|index| sample[index].clone()).collect())
}
