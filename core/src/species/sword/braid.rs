//! The networks of one blade. A cross keeps both parents' networks whole, and records how much say
//! each has along the length.

use serde::{Deserialize, Serialize};

use super::CROSSOVER;
use crate::cppn::{Network, Ports, Tape};
use crate::error::{Error, Result};
use crate::limits;
use crate::math::lerp;
use crate::random::Random;
use crate::settings::Breeding;

/// Beyond this many networks, a cross drops those with the least say.
const MOST_STRANDS: usize = limits::BLADE_NETWORKS;
/// The last position, and the largest share.
const FULL: f32 = 255.0;
/// The widths that a cross compares: one for each position that a strand can start at.
pub(super) const POSITIONS: usize = 256;
/// A switch nearer an end than this would leave nothing to see of one parent.
const END_MARGIN: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Braid(Vec<Strand>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Strand {
    /// Where it starts and ends, with 255 for the position 1.
    span: [u8; 2],
    /// Its say at those two places, against the other strands'.
    shares: [u8; 2],
    network: Network,
}

impl Strand {
    fn share_at(&self, position: f32) -> f32 {
        let [from, to] = self.span.map(f32::from);
        if !(from..to).contains(&position.min(FULL - 0.001)) {
            return 0.0;
        }
        lerp(self.shares[0].into(), self.shares[1].into(), (position - from) / (to - from))
    }

    fn gap_to(&self, position: f32) -> f32 {
        let [from, to] = self.span.map(f32::from);
        (from - position).max(position - to).max(0.0)
    }

    fn say(&self) -> u32 {
        let shares = u32::from(self.shares[0]) + u32::from(self.shares[1]);
        u32::from(self.span[1].saturating_sub(self.span[0])) * shares
    }
}

impl Braid {
    pub fn of(network: Network) -> Self {
        Self(vec![Strand { span: [0, 255], shares: [255; 2], network }])
    }

    pub fn networks_mut(&mut self) -> impl Iterator<Item = &mut Network> {
        self.0.iter_mut().map(|strand| &mut strand.network)
    }

    pub fn any_network_mut(&mut self, random: &mut Random) -> &mut Network {
        let index = random.below(self.0.len());
        &mut self.0[index].network
    }

    /// Each network gets an equal part of the limits, so that no cross can exceed them.
    pub fn check(&self, ports: Ports) -> Result<()> {
        let count = self.0.len();
        if count == 0 {
            return Err(Error::malformed("the blade has no network"));
        }
        if count > MOST_STRANDS {
            let message =
                format!("the blade has {count} networks, and the limit is {MOST_STRANDS}");
            return Err(Error::too_large(message));
        }
        let (nodes, links) = (limits::NODES / MOST_STRANDS, limits::LINKS / MOST_STRANDS);
        self.0.iter().try_for_each(|Strand { network, .. }| {
            if network.nodes().len() > nodes || network.links().len() > links {
                return Err(Error::too_large(format!(
                    "a network of the blade is too large: the limit is {nodes} nodes and {links} links"
                )));
            }
            network.check(ports)
        })
    }

    /// The outputs at `count` even positions from 0 to 1. `fit` brings each network's outputs into
    /// range before they mix, so a stretch of blade looks as it did in the parent.
    pub fn sample<const N: usize>(
        &self,
        ports: Ports,
        count: usize,
        fit: impl Fn(&mut [Vec<f32>; N]),
    ) -> Vec<[f32; N]> {
        let last = (count - 1).max(1) as f32;
        let along: Vec<f32> = (0..count).map(|step| step as f32 / last).collect();
        let fitted = |strand: &Strand| {
            let mut outputs = Tape::of(&strand.network, ports).outputs(&[&along]);
            fit(&mut outputs);
            outputs
        };
        let outputs: Vec<[Vec<f32>; N]> = self.0.iter().map(fitted).collect();
        let mixed = |step: usize| {
            let shares = self.shares_at(step as f32 * FULL / last);
            std::array::from_fn(|output| {
                outputs.iter().zip(shares).map(|(values, share)| values[output][step] * share).sum()
            })
        };
        (0..count).map(mixed).collect()
    }

    /// Each strand's share of 1. Where a dropped strand has left a gap, the nearest fills it.
    fn shares_at(&self, position: f32) -> [f32; MOST_STRANDS] {
        let mut shares = [0.0; MOST_STRANDS];
        for (share, strand) in shares.iter_mut().zip(&self.0) {
            *share = strand.share_at(position);
        }
        let total: f32 = shares.iter().sum();
        if total > 0.0 {
            return shares.map(|share| share / total);
        }
        let nearest = (0..self.0.len()).min_by_key(|&i| self.0[i].gap_to(position).to_bits());
        shares[nearest.expect("a checked braid has a strand")] = 1.0;
        shares
    }

    /// The first parent gives the lower positions. Each comes with its widths at all [`POSITIONS`].
    pub fn cross(
        [(lower, lower_widths), (upper, upper_widths)]: [(&Self, Vec<f32>); 2],
        random: &mut Random,
        breeding: &Breeding,
    ) -> Self {
        let mut strands = match breeding.0.text(&CROSSOVER).as_str() {
            "cross_fade" => [lower.weighted(|along| 1.0 - along), upper.weighted(|along| along)],
            "superimpose" => [lower.weighted(|_| 0.5), upper.weighted(|_| 0.5)],
            _ => {
                let point = random.pick(&closest_points(&lower_widths, &upper_widths));
                [lower.clipped(0, point), upper.clipped(point, 255)]
            }
        }
        .concat();
        while strands.len() > MOST_STRANDS {
            let least = (0..strands.len()).min_by_key(|&index| strands[index].say());
            strands.remove(least.expect("there are strands"));
        }
        if strands.is_empty() { lower.clone() } else { Self(strands) }
    }

    fn clipped(&self, from: u8, to: u8) -> Vec<Strand> {
        let clip = |strand: &Strand| {
            let span = [strand.span[0].max(from), strand.span[1].min(to)];
            (span[0] < span[1]).then(|| Strand {
                span,
                shares: just_inside(span).map(|position| strand.share_at(position).round() as u8),
                network: strand.network.clone(),
            })
        };
        self.0.iter().filter_map(clip).collect()
    }

    /// The strands, with a say that adds up to `weight` at each place from 0 to 1.
    fn weighted(&self, weight: impl Fn(f32) -> f32) -> Vec<Strand> {
        let weigh = |(index, strand): (usize, &Strand)| {
            let share = |position| self.shares_at(position)[index] * weight(position / FULL);
            let shares = just_inside(strand.span).map(|at| (share(at) * FULL).round() as u8);
            Strand { shares, ..strand.clone() }
        };
        self.0.iter().enumerate().map(weigh).collect()
    }
}

fn just_inside([from, to]: [u8; 2]) -> [f32; 2] {
    [f32::from(from) + 0.01, f32::from(to) - 0.01]
}

/// The places where two blades' widths are closer than on either side, or else the closest of all.
fn closest_points(a: &[f32], b: &[f32]) -> Vec<u8> {
    let gap = |position: usize| (a[position] - b[position]).abs();
    let inner = END_MARGIN..POSITIONS - END_MARGIN;
    let dips = inner.clone().filter(|&at| gap(at) <= gap(at - 1) && gap(at) <= gap(at + 1));
    let mut points: Vec<usize> = dips.collect();
    if points.is_empty() {
        points.extend(inner.min_by_key(|&at| gap(at).to_bits()));
    }
    points.into_iter().map(|point| point as u8).collect()
}
