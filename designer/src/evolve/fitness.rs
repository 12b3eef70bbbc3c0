//! What makes each part fit. Every measure runs from 0 to 1 before it is weighted.

use super::genes::RULES_PER_TYPE;
use super::layout::{Layout, Scene};
use crate::art::ZONES;
use crate::play::{Cell, Rule, Trial};
use crate::settings::Design;

/// Deaths of the heedless player that are no sign of unfairness, and how many more are the worst.
const FAIR_DEATHS: u32 = 4;
const UNFAIR_DEATHS: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    island: f32,
    stray: f32,
    open_space: f32,
    zone: f32,
    spread: f32,
    ground: f32,
    path: f32,
    no_path: f32,
    pub rules: f32,
    no_score: f32,
    no_death: f32,
    fairness: f32,
}

impl Weights {
    pub fn of(settings: &Design) -> Self {
        let weight = |name: &str| settings.number(&format!("{name}_weight"));
        Self {
            island: weight("island"),
            stray: weight("stray"),
            open_space: weight("open_space"),
            zone: weight("zone"),
            spread: weight("spread"),
            ground: weight("ground"),
            path: weight("path"),
            no_path: weight("no_path"),
            rules: weight("rules"),
            no_score: weight("no_score"),
            no_death: weight("no_death"),
            fairness: weight("fairness"),
        }
    }

    pub fn level(&self, scene: &Scene, island_cap: f32) -> f32 {
        let Layout { grid, island, solid_cells, .. } = scene.layout;
        let ends = [scene.placement.start, scene.placement.exit];
        let in_open_space = ends.iter().filter(|&&cell| !grid.is_solid(cell)).count();
        self.island * capped(island.len(), island_cap)
            - self.stray * share(solid_cells - island.len(), *solid_cells)
            - self.open_space * share(in_open_space, ends.len())
    }

    /// Both the level and the placement answer for this.
    pub fn path(&self, scene: &Scene, path_cap: f32) -> f32 {
        match scene.from_exit.to(scene.placement.start) {
            Some(steps) => self.path * capped(steps, path_cap),
            None => -self.no_path,
        }
    }

    /// Counting no more than a fair share of any one zone keeps it from covering the whole level.
    pub fn zoning(&self, layout: &Layout, zones: &[u16]) -> f32 {
        let mut unseen = layout.is_land.clone();
        let land = unseen.iter().filter(|&&is_land| is_land).count();
        let mut largest = [0; ZONES];
        for first in 0..unseen.len() {
            let (mut stack, mut size) = (vec![first], 0);
            while let Some(place) = stack.pop() {
                if unseen[place] && zones[place] == zones[first] {
                    unseen[place] = false;
                    size += 1;
                    stack.extend(layout.places_beside(place));
                }
            }
            let zone = usize::from(zones[first]);
            largest[zone] = largest[zone].max(size);
        }
        let fair = largest.iter().map(|&size| size.min(land.div_ceil(ZONES))).sum();
        self.zone * (share(largest.iter().sum(), land) + share(fair, land)) / 2.0
    }

    pub fn placement(&self, scene: &Scene) -> f32 {
        let placement = scene.placement;
        let entities = placement.entities.iter().map(Vec::len).sum();
        let all = placement.entities.iter().flatten().chain([&placement.start, &placement.exit]);
        let all: Vec<Cell> = all.copied().collect();
        // The gap between neighbours if they stood evenly over the island.
        let even_gap = (scene.layout.island.len().max(1) as f32 / all.len() as f32).sqrt();
        let room = |index: usize| {
            let others = all.iter().enumerate().filter(|&(other, _)| other != index);
            let gaps = others.map(|(_, cell)| {
                let [x, y] = [0, 1].map(|axis| u32::from(cell[axis].abs_diff(all[index][axis])));
                x * x + y * y
            });
            ((gaps.min().unwrap_or(0) as f32).sqrt() / even_gap).min(1.0)
        };
        let spread = (0..entities).map(room).sum::<f32>() / entities.max(1) as f32;
        let adrift = all[..entities].iter().filter(|&&cell| !scene.is_grounded(cell)).count();
        self.spread * spread - self.ground * share(adrift, entities)
    }

    pub fn ruleset(&self, trial: &Trial) -> f32 {
        let fired = trial.fired.iter().flat_map(|rules| rules.iter()).count();
        let lacks = |rule| if trial.has_fired(rule) { 0.0 } else { 1.0 };
        let unfairness = match trial.deaths.saturating_sub(FAIR_DEATHS) {
            extra if trial.reached_exit => (extra as f32 / UNFAIR_DEATHS as f32).min(1.0),
            _ => 1.0,
        };
        self.rules * share(fired, 2 * RULES_PER_TYPE)
            - self.no_score * lacks(Rule::Score)
            - self.no_death * lacks(Rule::Kill)
            - self.fairness * unfairness
    }
}

/// Rises to 1 at the cap, and falls half as fast beyond it.
fn capped(amount: usize, cap: f32) -> f32 {
    let ratio = amount as f32 / cap;
    ratio.min(1.5 - ratio / 2.0).max(0.0)
}

fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}
