//! What a search is asked for.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use evoforge::Goal;

use crate::boundary;
use crate::breeding::EvoBreeding;
use crate::genome::{EvoGenome, read_array, read_encoding};
use crate::pointers::{required, text};
use crate::status::EvoStatus;

/// What a search looks for. One thread may change it, or any number read it.
pub struct EvoGoal(pub(crate) Goal);

/// Makes a goal that asks for 8 unlike genomes within 4,000 evaluations. Free it with `evo_goal_free`.
///
/// `encoding` and `breeding` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_goal_new(
    species: *const c_char,
    encoding: *const c_char,
    breeding: Option<&EvoBreeding>,
    out: Option<&mut MaybeUninit<Box<EvoGoal>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for terminated strings.
        let mut goal = Goal::new(unsafe { read_encoding(species, encoding) }?);
        goal.set_breeding(EvoBreeding::or_default(breeding));
        Ok(Box::new(EvoGoal(goal)))
    })
}

/// Asks for a trait's values, in place of any asked for before.
///
/// A number takes "40..60", "40..", "..60" or "50", and a label "fire" or "fire,ice".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_goal_want(
    goal: Option<&mut EvoGoal>,
    name: *const c_char,
    values: *const c_char,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for terminated strings.
        let (name, values) = unsafe { (text(name, "name")?, text(values, "values")?) };
        Ok(required(goal, "goal")?.0.want(name, values)?)
    })
}

/// Like `evo_goal_want`, for a number. Both ends count, and an infinite one is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_goal_want_range(
    goal: Option<&mut EvoGoal>,
    name: *const c_char,
    low: f64,
    high: f64,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(name, "name") }?;
        Ok(required(goal, "goal")?.0.want_range(name, low, high)?)
    })
}

/// How many genomes to find, from 1 to 256.
#[unsafe(no_mangle)]
pub extern "C" fn evo_goal_set_count(goal: Option<&mut EvoGoal>, count: usize) -> EvoStatus {
    boundary::run(|| Ok(required(goal, "goal")?.0.set_count(count)?))
}

/// The most genomes to evaluate.
#[unsafe(no_mangle)]
pub extern "C" fn evo_goal_set_budget(goal: Option<&mut EvoGoal>, count: usize) -> EvoStatus {
    boundary::run(|| Ok(required(goal, "goal")?.0.set_budget(count)?))
}

/// Searches only among these genomes and their descendants. With none, it starts at random.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_goal_start_from(
    goal: Option<&mut EvoGoal>,
    genomes: *const *const EvoGenome,
    count: usize,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for `count` handles.
        let genomes = unsafe { read_array(genomes, count) }?;
        Ok(required(goal, "goal")?.0.start_from(&genomes)?)
    })
}

/// Also fills a chart over two traits, with up to `cells` cells (2 to 32) along a number.
///
/// An axis is a trait's name, alone or with its values: "damage" or "speed=0..100".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_goal_set_chart(
    goal: Option<&mut EvoGoal>,
    across: *const c_char,
    up: *const c_char,
    cells: usize,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for terminated strings.
        let (across, up) = unsafe { (text(across, "across")?, text(up, "up")?) };
        Ok(required(goal, "goal")?.0.set_chart(across, up, cells)?)
    })
}

/// With 1, each `evo_search_step` takes your fitness function. The search then spends its whole
/// budget, and gives the genomes that scored highest.
#[unsafe(no_mangle)]
pub extern "C" fn evo_goal_set_scored(goal: Option<&mut EvoGoal>, is_scored: i32) -> EvoStatus {
    boundary::run(|| required(goal, "goal").map(|goal| goal.0.set_scored(is_scored != 0)))
}

/// Frees a goal. Searches that were made from it stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_goal_free(goal: Option<Box<EvoGoal>>) {
    boundary::free(goal);
}
