//! A level in play. The simulation and every face run this same code.

mod effects;
mod entity;
mod grid;
mod input;
mod rules;
mod simulated;
mod space;
#[cfg(test)]
mod tests;
mod walking;

use std::sync::Arc;

pub use entity::Entity;
pub(crate) use entity::SANCTUARY;
use entity::Surroundings;
pub use grid::{Cell, Grid, Ground};
pub(crate) use grid::{Distances, beside};
pub use input::{Input, Recording};
pub(crate) use rules::Rules;
pub use rules::{EntityType, Motion, Rule};
pub use simulated::SimulatedPlayer;
pub(crate) use simulated::{Trial, solve, trial};
use space::{CELL, Point, cell_of, centre, in_cells, is_within};

/// How often [`Play::tick`] is to be called.
pub const TICKS_PER_SECOND: u32 = 30;

/// Units that the player walks in a tick.
const SPEED: i32 = 36;
/// How many must be collected under [`Rule::Key`], if the level has that many.
const KEYS: usize = 4;

/// How a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It goes on.
    Playing,
    /// The player has reached the exit.
    Won,
    /// The player has died.
    Dead,
}

/// Something that happened in a tick, for a face to show and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A rule had its effect. One that acts while the player is near fires on each such tick.
    Fired {
        /// Which rule.
        rule: Rule,
        /// The index of the entity that has it.
        entity: usize,
    },
    /// The player took the entity with this index.
    Collected(usize),
    /// The entity with this index was defeated, blown up or eaten.
    Destroyed(usize),
    /// The last key was found.
    ExitOpened,
}

/// What stays the same while a level is played.
#[derive(Debug)]
struct Stage {
    grid: Arc<Grid>,
    start: Cell,
    exit: Cell,
    motions: [Motion; 2],
    speeds: [i32; 2],
    rules: [Rules; 2],
    is_collected: [bool; 2],
}

/// One try at a level. It uses no clock and no outside randomness, so the same inputs always lead
/// to the same end.
#[derive(Clone, Debug)]
pub struct Play {
    stage: Arc<Stage>,
    status: Status,
    ticks: u32,
    player: Point,
    entities: Vec<Entity>,
    score: u32,
    keys: usize,
    /// The ticks at which these run out.
    shield_ends: u32,
    haste_ends: u32,
    freeze_ends: [u32; 2],
    combo_ends: u32,
    combo: u32,
    events: Vec<Event>,
}

impl Play {
    pub(crate) fn new(grid: Arc<Grid>, start: Cell, exit: Cell, types: &[EntityType; 2]) -> Self {
        let rules = types.each_ref().map(|it| it.rules.iter().copied().collect::<Rules>());
        let stage = Stage {
            grid,
            start,
            exit,
            motions: types.each_ref().map(|it| it.motion),
            speeds: types.each_ref().map(|it| SPEED * i32::from(it.speed) / 100),
            is_collected: rules.map(|it| !it.has(Rule::Kill) && it.iter().any(Rule::is_collected)),
            rules,
        };
        let of_type =
            |index: usize| types[index].cells.iter().map(move |&it| Entity::new(index, it));
        Self {
            stage: Arc::new(stage),
            status: Status::Playing,
            ticks: 0,
            player: centre(start),
            entities: of_type(0).chain(of_type(1)).collect(),
            score: 0,
            keys: 0,
            shield_ends: 0,
            haste_ends: 0,
            freeze_ends: [0; 2],
            combo_ends: 0,
            combo: 0,
            events: Vec::new(),
        }
    }

    /// Plays a thirtieth of a second. Once the level is won or lost, nothing more happens.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        if self.status != Status::Playing {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        let was_locked = self.keys_needed() > 0;
        let stride = self.stride_among_entities(input);
        self.player = walking::walk(&self.stage.grid, self.player, stride);
        self.move_entities();
        self.touch();
        self.hunt();
        let is_open = self.keys_needed() == 0;
        if was_locked && is_open {
            self.events.push(Event::ExitOpened);
        }
        let is_at_exit = is_within(self.player, centre(self.stage.exit), CELL * 3 / 4);
        if self.status == Status::Playing && is_open && is_at_exit {
            self.status = Status::Won;
        }
    }

    fn move_entities(&mut self) {
        let stage = &*self.stage;
        let around =
            Surroundings { grid: &stage.grid, start: stage.start, player: cell_of(self.player) };
        let moves = [0, 1].map(|index| {
            stage.motions[index] != Motion::Still && self.freeze_ends[index] <= self.ticks
        });
        for entity in &mut self.entities {
            let index = entity.type_index();
            if entity.is_present && moves[index] {
                entity.advance(stage.motions[index], stage.speeds[index], &around);
            }
        }
    }

    /// Whether the level goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Ticks played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Points won in this try.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Where the player is, in cells. The middle of the first cell is (0.5, 0.5).
    pub fn player_position(&self) -> [f32; 2] {
        in_cells(self.player)
    }

    /// Those of the first type and then the second. An entity keeps its index when it is gone.
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many more keys open the exit. It is never more than are left, so no level locks for good.
    pub fn keys_needed(&self) -> usize {
        let is_key =
            [0, 1].map(|it| self.stage.is_collected[it] && self.stage.rules[it].has(Rule::Key));
        if self.keys >= KEYS || is_key == [false; 2] {
            return 0;
        }
        let left = self.entities.iter().filter(|it| it.is_present && is_key[it.type_index()]);
        left.take(KEYS - self.keys).count()
    }

    /// Ticks left of a [shield](Rule::Shield), [haste](Rule::Haste), [freeze](Rule::Freeze) or
    /// [combo](Rule::Combo). Other rules give 0.
    pub fn ticks_left(&self, rule: Rule) -> u32 {
        let ends = match rule {
            Rule::Shield => self.shield_ends,
            Rule::Haste => self.haste_ends,
            Rule::Freeze => self.freeze_ends[0].max(self.freeze_ends[1]),
            Rule::Combo => self.combo_ends,
            _ => 0,
        };
        ends.saturating_sub(self.ticks)
    }
}
