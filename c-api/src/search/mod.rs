//! Running a search. The host's fitness function is called between two passes through the boundary,
//! so it runs in the host's own floating-point mode, with no lock held and no handle borrowed.

mod results;

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use evoforge::Search;

use crate::boundary;
use crate::genome::EvoGenome;
use crate::goal::EvoGoal;
use crate::pointers::required;
use crate::status::{EvoStatus, Failure, Result};

/// A search for unlike genomes that meet a goal. It advances only within `evo_search_step`, so to
/// cancel it, stop calling that. One thread may step it, or any number read it.
pub struct EvoSearch(Arc<Shared>);

/// A step keeps this alive, in case the fitness function frees the handle.
struct Shared {
    search: Mutex<Search>,
    is_scored: bool,
    is_stepping: AtomicBool,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Search> {
        self.search.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn inner(search: Option<&EvoSearch>) -> Result<MutexGuard<'_, Search>> {
    Ok(required(search, "search")?.0.lock())
}

/// Scores a genome that has the wanted traits: writes `*score` and returns 0. Higher is better, and
/// NaN refuses the genome. Any other return ends the step with `EVO_STATUS_CANCELLED`.
///
/// `genome` is valid until it returns. It must not throw or `longjmp`.
pub type EvoFitness = Option<
    unsafe extern "C" fn(genome: *const EvoGenome, user: *mut c_void, score: *mut f64) -> i32,
>;

/// Makes a search that has not begun, with a copy of the goal. Free it with `evo_search_free`.
///
/// The same goal and seed give the same results, however the steps are sized.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_new(
    goal: Option<&EvoGoal>,
    seed: u64,
    out: Option<&mut MaybeUninit<Box<EvoSearch>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let goal = required(goal, "goal")?.0.clone();
        let is_scored = goal.is_scored();
        let search = Search::new(goal, seed).into();
        Ok(Box::new(EvoSearch(Arc::new(Shared { search, is_scored, is_stepping: false.into() }))))
    })
}

/// Evaluates up to `evaluations` genomes. With `SIZE_MAX` it runs to the end.
///
/// `fitness` and `user` may be NULL, unless the goal is scored. `fitness` runs on this thread, and
/// can call anything but this function on the same search. If it ends a step, the work so far is
/// kept, and the next step asks about the same genome again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_search_step(
    search: *mut EvoSearch,
    evaluations: usize,
    fitness: EvoFitness,
    user: *mut c_void,
) -> EvoStatus {
    let mut begun = None;
    let status = boundary::run(|| {
        // SAFETY: The header asks for a handle, and the reference ends before `fitness` can free it.
        let shared = &required(unsafe { search.as_ref() }, "search")?.0;
        if shared.is_scored != fitness.is_some() {
            let message = "pass `fitness` if evo_goal_set_scored was given 1, and only then";
            return Err(Failure::argument(message.into()));
        }
        if shared.is_stepping.swap(true, Ordering::Relaxed) {
            let message = "the search is within a step: its fitness function cannot step it";
            return Err(Failure::new(EvoStatus::InvalidState, message.into()));
        }
        begun = Some(Arc::clone(shared));
        Ok(())
    });
    let Some(shared) = begun else { return status };
    let status = step(&shared, evaluations, |genome| {
        let mut score = f64::NAN;
        // SAFETY: The header asks for a function of this type, and both pointers outlive the call.
        let code = fitness.map_or(0, |fitness| unsafe { fitness(genome, user, &raw mut score) });
        if code == 0 { Ok(score) } else { Err(code) }
    });
    shared.is_stepping.store(false, Ordering::Relaxed);
    status
}

fn step(
    shared: &Arc<Shared>,
    evaluations: usize,
    mut fitness: impl FnMut(&EvoGenome) -> std::result::Result<f64, i32>,
) -> EvoStatus {
    let end = shared.lock().evaluations().saturating_add(evaluations);
    let mut verdict: Option<std::result::Result<f64, i32>> = None;
    loop {
        let mut unscored = None;
        let status = boundary::run(|| {
            let stopped = |message: String| Failure::new(EvoStatus::Cancelled, message);
            if Arc::strong_count(shared) == 1 {
                return Err(stopped("the fitness function freed the search".into()));
            }
            let mut search = shared.lock();
            if let Some(verdict) = verdict {
                let failed = |code| stopped(format!("the fitness function returned {code}"));
                search.score(verdict.map_err(failed)?)?;
            }
            let left = end - search.evaluations();
            search.step(left);
            unscored = search.unscored().cloned().map(EvoGenome::from);
            Ok(())
        });
        let Some(genome) = unscored else { return status };
        verdict = Some(fitness(&genome));
    }
}

/// Gives 1 once it has what was asked for, or has spent its budget.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_is_finished(search: Option<&EvoSearch>) -> i32 {
    boundary::get(|| Ok(inner(search)?.is_finished().into()))
}

/// From 0 to 1, which it reaches only on finishing.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_progress(search: Option<&EvoSearch>) -> f64 {
    boundary::get(|| Ok(inner(search)?.progress()))
}

/// How many genomes it has evaluated.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_evaluations(search: Option<&EvoSearch>) -> usize {
    boundary::get(|| Ok(inner(search)?.evaluations()))
}

/// Frees a search. The genomes that it gave stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_free(search: Option<Box<EvoSearch>>) {
    boundary::free(search);
}
