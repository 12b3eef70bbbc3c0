//! Simulated play of designed games, against the time that the same ticks take a person.

use std::hint::black_box;

use anyhow::{Result, ensure};
use evoforge_designer::{
    Design, Designer, Level, Lexicon, SimulatedPlayer, Status, TICKS_PER_SECOND,
};

use super::Conditions;
use crate::report::{Row, Times};
use crate::timing::{self, Contender};

const THEMES: [&str; 8] =
    ["volcano", "winter", "pirate", "robot", "ghost", "garden", "desert", "moon"];
/// Prizes and dangers.
const ENTITIES: [usize; 2] = [12, 8];
const MOST_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    eprintln!("Designing games, and playing them");
    let levels = THEMES.iter().map(|theme| level(theme)).collect::<Result<Vec<_>>>()?;
    let ticks: u32 = levels.iter().map(play).sum();
    let contender: Contender = Box::new(|index| _ = black_box(play(&levels[index])));
    let seconds = timing::race(&mut [contender], levels.len(), conditions.duration)[0];
    let times = Times { ours: seconds / f64::from(ticks), peer: 1.0 / f64::from(TICKS_PER_SECOND) };
    Ok(vec![Row::new(
        "simulated play, 20 entities vs real time".into(),
        times,
        "tick",
        Some(5000.0),
    )])
}

/// A last level, which has all four rules.
fn level(theme: &str) -> Result<Level> {
    let settings = Design::new().with("levels", 1)?;
    let game = Designer::new(theme, 0, &settings, &Lexicon::empty())?.finish()?;
    let mut level = game.plan().levels[0].clone();
    for (entity_type, count) in level.entity_types.iter_mut().zip(ENTITIES) {
        ensure!(entity_type.cells.len() >= count, "the game of {theme} has too few entities");
        entity_type.cells.truncate(count);
    }
    Ok(level)
}

/// The ticks until the simulated player wins or dies. Setting up and finding the way count too.
fn play(level: &Level) -> u32 {
    let mut play = level.play();
    let mut player = SimulatedPlayer::new(&play);
    while play.status() == Status::Playing && play.ticks() < MOST_TICKS {
        play.tick(player.input(&play));
    }
    play.ticks()
}
