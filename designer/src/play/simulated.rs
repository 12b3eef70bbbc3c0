//! The simulated players: a heedless one that tries rules out, and a careful one that must win.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::effects::DEADLY;
use super::grid::HEADINGS;
use super::space::{CELL, cell_of, centre, offset, steps_between};
use super::{
    Cell, Distances, Event, Input, Play, Recording, Rule, Rules, SPEED, Status, TICKS_PER_SECOND,
    beside,
};

/// Steps off its way that the player goes for something to collect.
const DETOUR: u32 = 5;
/// Ticks spent on one thing before it is given up.
const PATIENCE: u32 = 3 * TICKS_PER_SECOND;
/// A level that takes longer than this counts as not won.
const MOST_TICKS: u32 = 180 * TICKS_PER_SECOND;

/// Walks to the exit by the shortest way, collects what lies near it, fetches the keys that it
/// needs, and heeds no danger.
#[derive(Clone, Debug)]
pub struct SimulatedPlayer {
    from_exit: Arc<Distances>,
    /// The key being fetched, the cell where it was seen, and the way there.
    errand: Option<(usize, Cell, Arc<Distances>)>,
    /// What is being collected, and since which tick.
    detour: Option<(usize, u32)>,
    given_up: Vec<usize>,
}

impl SimulatedPlayer {
    /// A player for the level of `play`.
    pub fn new(play: &Play) -> Self {
        Self::knowing(Arc::new(play.stage.grid.distances(play.stage.exit)))
    }

    fn knowing(from_exit: Arc<Distances>) -> Self {
        Self { from_exit, errand: None, detour: None, given_up: Vec::new() }
    }

    /// What it does next.
    pub fn input(&mut self, play: &Play) -> Input {
        let here = cell_of(play.player);
        let next = self.detour(play, here).unwrap_or_else(|| {
            self.plan_errand(play, here);
            let way = self.errand.as_ref().map_or(&self.from_exit, |errand| &errand.2);
            // Changing the first choice from cell to cell makes a diagonal of a staircase.
            let first = usize::from(here[0].wrapping_add(here[1]) % 2);
            let around = (first..first + 4).map(|heading| beside(here, heading)).chain([here]);
            around.min_by_key(|&cell| way.to(cell).unwrap_or(usize::MAX)).unwrap_or(here)
        });
        let gap = offset(play.player, centre(next));
        Input::compass(gap.map(|part| if part.abs() > SPEED { part } else { 0 }))
    }

    /// The next cell on a straight way to something worth collecting.
    fn detour(&mut self, play: &Play, here: Cell) -> Option<Cell> {
        let is_near = |index: &usize| {
            let entity = &play.entities[*index];
            entity.is_present
                && play.stage.is_collected[entity.type_index()]
                && steps_between(here, entity.cell()) <= DETOUR
                && !self.given_up.contains(index)
        };
        let fresh = || (0..play.entities.len()).find(is_near).map(|index| (index, play.ticks));
        let (index, since) =
            self.detour.take().filter(|it| play.entities[it.0].is_present).or_else(fresh)?;
        let goal = play.entities[index].cell();
        let closer = (0..4).map(|heading| beside(here, heading)).chain([here]).find(|&cell| {
            let gains = cell == goal || steps_between(cell, goal) < steps_between(here, goal);
            gains && play.stage.grid.is_solid(cell)
        });
        if closer.is_some() && play.ticks - since < PATIENCE {
            self.detour = Some((index, since));
            return closer;
        }
        self.given_up.push(index);
        None
    }

    fn plan_errand(&mut self, play: &Play, here: Cell) {
        if play.keys_needed() == 0 {
            self.errand = None;
            return;
        }
        let is_current = |(key, seen_at, _): &(usize, Cell, _)| {
            play.entities[*key].is_present && *seen_at != here
        };
        if !self.errand.as_ref().is_some_and(is_current) {
            let keys = play.entities.iter().enumerate().filter(|(_, it)| {
                it.is_present && play.stage.rules[it.type_index()].has(Rule::Key)
            });
            let nearest = keys.min_by_key(|(_, it)| steps_between(here, it.cell()));
            self.errand = nearest
                .map(|(key, it)| (key, it.cell(), Arc::new(play.stage.grid.distances(it.cell()))));
        }
    }
}

/// What a heedless play-through showed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Trial {
    /// The rules of each type that fired.
    pub fired: [Rules; 2],
    pub deaths: u32,
    pub reached_exit: bool,
}

impl Trial {
    pub fn has_fired(&self, rule: Rule) -> bool {
        self.fired.iter().any(|rules| rules.has(rule))
    }
}

/// Plays to the exit. After a death it goes on without the killer, so that one play-through meets
/// every rule.
pub(crate) fn trial(mut play: Play, from_exit: Arc<Distances>) -> Trial {
    let mut trial = Trial::default();
    let Some(steps) = from_exit.to(play.stage.start) else { return trial };
    let most_ticks = (steps as u32 * 3 + 60) * (CELL / SPEED) as u32;
    let mut player = SimulatedPlayer::knowing(from_exit);
    while play.status == Status::Playing && play.ticks < most_ticks {
        play.tick(player.input(&play));
        for event in &play.events {
            let Event::Fired { rule, entity } = *event else { continue };
            trial.fired[play.entities[entity].type_index()].add(rule);
            if rule == Rule::Kill {
                trial.deaths += 1;
                play.entities[entity].is_present = false;
                play.status = Status::Playing;
            }
        }
    }
    trial.reached_exit = play.status == Status::Won;
    trial
}

/// Ticks for which the careful player holds a choice, which is about a person's reaction time.
const HOLD: u32 = 7;
/// It keeps this far from killers, so that its way does not need perfect timing.
const BERTH: i32 = DEADLY * 3 / 2;
/// Choices that it may try in all.
const TRIES: usize = 6_000;

/// Inputs that win, found by walking as the heedless player does and backing up from each near
/// miss to wait or step aside instead.
pub(crate) fn solve(play: Play) -> Option<Recording> {
    let mut inputs = Vec::new();
    let mut seen = BTreeSet::new();
    let mut stack = vec![(SimulatedPlayer::new(&play), play, 0)];
    for _ in 0..TRIES {
        let (player, play, tried) = stack.last_mut()?;
        let dodge = match std::mem::replace(tried, *tried + 1) {
            0 => None,
            choice @ 1..=4 => Some(Input::compass(HEADINGS[(choice + play.ticks as usize) % 4])),
            5 => Some(Input::NONE),
            _ => {
                stack.pop();
                continue;
            }
        };
        let (mut player, mut play) = (player.clone(), play.clone());
        inputs.truncate(play.ticks as usize);
        let is_safe = (0..HOLD).all(|_| {
            if play.status == Status::Playing {
                let input = dodge.unwrap_or_else(|| player.input(&play));
                inputs.push(input);
                play.tick(input);
            }
            play.status != Status::Dead && !is_in_danger(&play)
        });
        if is_safe && play.status == Status::Won {
            return Some(Recording(inputs));
        }
        // Coming back to a cell is of use only once things have had time to move.
        let moment = (cell_of(play.player), play.ticks / (8 * HOLD), play.keys);
        let is_new = seen.insert(moment) || (dodge.is_none() && stack.len() % 8 != 0);
        if is_safe && is_new && play.ticks < MOST_TICKS {
            stack.push((player, play, 0));
        }
    }
    None
}

fn is_in_danger(play: &Play) -> bool {
    let is_near_killer = |index: usize| {
        play.stage.rules[index].has(Rule::Kill)
            && play.first_near(index, play.player, BERTH).is_some()
    };
    play.ticks_left(Rule::Shield) == 0 && (is_near_killer(0) || is_near_killer(1))
}
