use evoforge::Breeding;

use crate::{Error, Mode, Pose, limits};

/// What a host may choose.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// For a new world. An existing one keeps its own.
    pub mode: Mode,
    /// Decides a new world's starter seeds and litters. 0 draws a fresh one.
    pub seed: u64,
    /// How starter seeds and litters are bred.
    pub breeding: Breeding,
    /// Metres along an artefact's longest side at scale 1: the `scale` of the game's style.
    pub size: f32,
    /// How many starter seeds lie about.
    pub starter_seeds: usize,
    /// The middle of the disc that they lie in.
    pub starter_center: [f32; 3],
    /// Its radius.
    pub starter_radius: f32,
    /// How long it takes to replace one that was taken. Infinity never does.
    pub replenish_seconds: f64,
    /// How many seeds from plantings may lie about. Then the oldest wither.
    pub most_seeds: usize,
    /// How many players may be online.
    pub most_players: usize,
    /// How many requests a player may make in a second.
    pub actions_per_second: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Free,
            seed: 0,
            breeding: Breeding::new(),
            size: 1.0,
            starter_seeds: 40,
            starter_center: [0.0; 3],
            starter_radius: 20.0,
            replenish_seconds: 30.0,
            most_seeds: 500,
            most_players: 32,
            actions_per_second: 20.0,
        }
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<(), Error> {
        let center = Pose::at(self.starter_center);
        let room = limits::EXTENT - center.point().abs().max_element();
        let least_actions = limits::PLANTING_COST / limits::BURST_SECONDS;
        let (smallest, largest) = limits::SIZE.into_inner();
        let ranges = [
            ("size", self.size.into(), smallest.into(), largest.into()),
            ("starter_seeds", self.starter_seeds as f64, 0.0, limits::STARTERS as f64),
            ("starter_radius", self.starter_radius.into(), 0.0, room.into()),
            ("replenish_seconds", self.replenish_seconds, 0.0, f64::INFINITY),
            ("most_seeds", self.most_seeds as f64, 0.0, limits::OBJECTS as f64),
            ("most_players", self.most_players as f64, 1.0, limits::PLAYERS as f64),
            ("actions_per_second", self.actions_per_second, least_actions.ceil(), f64::INFINITY),
        ];
        center.checked().map_err(|cause| Error::Argument(format!("starter_center: {cause}")))?;
        match ranges.into_iter().find(|&(_, value, low, high)| !(low..=high).contains(&value)) {
            Some((name, value, low, high)) => Err(Error::Argument(format!(
                "{name} is {value}, and must be from {} to {high}",
                low as f32
            ))),
            None => Ok(()),
        }
    }
}
