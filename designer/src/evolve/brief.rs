//! What one level is asked to be. Levels grow, and bring in the last one's rules by turns.

use std::ops::RangeInclusive;

use super::fitness::Weights;
use crate::play::{Motion, Rule};
use crate::settings::Design;

/// The first level's size, as a share of the last one's.
const FIRST_SHARE: f32 = 0.3;
/// Cells of island for each tile of the frame, which leaves room for open space.
const CELLS_PER_TILE: f32 = 31.0;
/// Cells of island for each prize and each danger.
const CELLS_PER_ENTITY: [f32; 2] = [45.0, 70.0];

/// A type of entity, less its places.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Behaviour {
    pub motion: Motion,
    pub speed: u8,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(super) weights: Weights,
    pub(super) population: usize,
    /// The most tiles along a side.
    pub frame: usize,
    pub(super) island_cells: f32,
    pub(super) path_cells: f32,
    /// How many prizes and dangers there may be.
    pub(super) counts: [RangeInclusive<u16>; 2],
    /// None lets the ruleset evolve.
    pub(super) behaviours: Option<[Behaviour; 2]>,
}

impl Brief {
    /// The last level, whose rules are still to be found.
    pub fn last(settings: &Design) -> Self {
        Self::sized(settings, 1.0)
    }

    /// Level `index`, which has some of the `last` level's rules.
    pub fn earlier(settings: &Design, index: usize, last: &[Behaviour; 2]) -> Self {
        let levels = settings.count("levels");
        let share = FIRST_SHARE + (1.0 - FIRST_SHARE) * index as f32 / (levels - 1) as f32;
        let mut order: Vec<Rule> = last.iter().flat_map(|it| it.rules.iter().copied()).collect();
        order.sort();
        order.truncate((index + 1).max((index + 1) * order.len() / levels));
        let mut brief = Self::sized(settings, share);
        let mut behaviours = last.clone();
        for (behaviour, count) in behaviours.iter_mut().zip(&mut brief.counts) {
            behaviour.rules.retain(|rule| order.contains(rule));
            behaviour.speed = (f32::from(behaviour.speed) * (0.6 + 0.4 * share)) as u8;
            if behaviour.rules.is_empty() {
                *count = 0..=0;
            }
        }
        Self { behaviours: Some(behaviours), ..brief }
    }

    fn sized(settings: &Design, share: f32) -> Self {
        let island_cells = (settings.number("island_cells") * share).max(120.0);
        // Dangers thin out faster than the ground does, so that early levels are gentler.
        let densities = [1.4 - 0.4 * share, 0.7 + 0.3 * share];
        let counts = [0, 1].map(|index| {
            let usual = (island_cells * densities[index] / CELLS_PER_ENTITY[index]).round() as u16;
            usual.max(2) - 1..=usual + 1
        });
        Self {
            weights: Weights::of(settings),
            population: settings.count("population"),
            frame: (island_cells / CELLS_PER_TILE).sqrt().ceil() as usize,
            island_cells,
            path_cells: settings.number("path_cells") * share,
            counts,
            behaviours: None,
        }
    }
}
