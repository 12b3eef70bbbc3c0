//! Taking a search forward. The game's functions may cancel it or free the node, so each call of one
//! happens with no borrow held, and is followed by a check.

use std::time::{Duration, Instant};

use evoforge::Search;
use godot::prelude::*;

use super::EvoSearch;
use super::relay::{self, Report, Whereabouts};
use crate::arguments::seed_or_fresh;
use crate::live::worker;
use crate::report::{Fallible, attempt};

pub(super) struct Run {
    /// None while a caller further up the stack has it.
    search: Option<Whereabouts>,
    fitness: Option<Callable>,
    pub is_blocking: bool,
}

impl EvoSearch {
    pub(super) fn begin(&mut self, seed: i64, is_blocking: bool) -> Fallible<Search> {
        if self.is_in_fitness {
            return Err("a fitness function cannot begin a search on its own node".into());
        }
        if self.run.is_some() {
            return Err("a search is running; cancel() it, or wait until it has finished".into());
        }
        let search = Search::new(self.goal()?, seed_or_fresh(seed));
        let fitness = Some(self.fitness.clone()).filter(|it| !it.is_null());
        self.run = Some(Run { search: None, fitness, is_blocking });
        self.report = Report::default();
        Ok(search)
    }

    pub(super) fn keep(&mut self, search: Whereabouts) {
        if let Some(run) = &mut self.run {
            run.search = Some(search);
        }
    }

    /// False once the node has been freed, or the search cancelled.
    pub(super) fn is_wanted(this: &Gd<Self>) -> bool {
        this.is_instance_valid() && this.bind().run.is_some()
    }

    /// Scores the genome that waits for it, if there is one.
    pub(super) fn score(this: &mut Gd<Self>, search: &mut Search) -> Fallible<()> {
        let fitness = this.bind().run.as_ref().and_then(|run| run.fitness.clone());
        let (Some(fitness), Some(genome)) = (fitness, search.unscored()) else { return Ok(()) };
        this.bind_mut().is_in_fitness = true;
        let score = relay::call_fitness(&fitness, genome);
        if this.is_instance_valid() {
            this.bind_mut().is_in_fitness = false;
        }
        Ok(search.score(score?)?)
    }

    /// One frame's share of a search, and the signals that follow from it.
    pub(super) fn advance(mut this: Gd<Self>) {
        // Only the editor clears the worker's finished jobs by itself.
        if !godot::init::is_editor_hint() {
            worker::deliver();
        }
        if !Self::is_wanted(&this) {
            return;
        }
        let before = this.bind().report.evaluations;
        let is_over = attempt(|| Self::work(&mut this)).unwrap_or(true);
        if !Self::is_wanted(&this) {
            return;
        }
        let (progress, evaluations) = (this.bind().get_progress(), this.bind().report.evaluations);
        let ending = is_over.then(|| {
            let run = this.bind_mut().run.take();
            (run, this.bind().get_results())
        });
        if is_over || evaluations != before {
            emit(&this, "progressed", &progress.to_variant());
        }
        if let Some((_, results)) = ending {
            emit(&this, "finished", &results.to_variant());
        }
    }

    /// Whether the search has run to its end. Without a fitness function this never waits.
    fn work(this: &mut Gd<Self>) -> Fallible<bool> {
        let milliseconds = this.bind().frame_milliseconds.clamp(0.0, 1000.0);
        let taken = this.bind_mut().run.as_mut().map(|it| (it.search.take(), it.fitness.is_some()));
        let Some((Some(mut search), is_scored)) = taken else { return Ok(false) };
        let allowance = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        let deadline = Instant::now() + if is_scored { allowance } else { Duration::ZERO };
        let mut has_scored = false;
        loop {
            search = match search {
                Whereabouts::Away(ref receiver) => match relay::fetch(receiver, deadline)? {
                    Some((returned, report)) => {
                        this.bind_mut().report = report;
                        Whereabouts::Here(returned)
                    }
                    None => break,
                },
                Whereabouts::Here(here) if here.is_finished() => {
                    this.bind_mut().report = Report::of(&here);
                    return Ok(true);
                }
                Whereabouts::Here(here) if here.unscored().is_none() => {
                    relay::send(this.instance_id(), here, is_scored)
                }
                Whereabouts::Here(_) if has_scored && Instant::now() >= deadline => break,
                Whereabouts::Here(mut here) => {
                    has_scored = true;
                    Self::score(this, &mut here)?;
                    if !Self::is_wanted(this) {
                        return Ok(false);
                    }
                    Whereabouts::Here(here)
                }
            };
        }
        this.bind_mut().keep(search);
        Ok(false)
    }
}

/// A handler of an earlier signal may have freed the node.
pub(super) fn emit(this: &Gd<EvoSearch>, signal: &str, argument: &Variant) {
    if this.is_instance_valid() {
        this.clone().upcast::<Object>().emit_signal(signal, std::slice::from_ref(argument));
    }
}
