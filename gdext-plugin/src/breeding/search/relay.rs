//! A search on its way between the worker, which evaluates, and the main thread, which scores.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use evoforge::{Chart, Compute, Genome, Outcome, Search};
use godot::prelude::*;

use crate::live::worker;
use crate::report::Fallible;
use crate::resources::EvoGenome;

/// The worker's turn. Previews share that thread, and wait for so long.
const SLICE: Duration = Duration::from_millis(25);

/// What the getters answer from, so that they never wait for the worker.
#[derive(Default)]
pub struct Report {
    pub outcome: Option<Outcome>,
    pub chart: Option<Chart>,
    pub progress: f64,
    pub evaluations: usize,
}

impl Report {
    pub fn of(search: &Search) -> Self {
        Self {
            outcome: Some(search.outcome()),
            chart: search.chart().cloned(),
            progress: search.progress(),
            evaluations: search.evaluations(),
        }
    }
}

pub enum Whereabouts {
    Here(Box<Search>),
    Away(Receiver<(Box<Search>, Report)>),
}

/// Gives the worker a turn. If the receiver is dropped, so is the search.
pub fn send(owner: InstanceId, mut search: Box<Search>, is_scored: bool) -> Whereabouts {
    let (sender, receiver) = mpsc::channel();
    worker::request(owner, move || {
        let end = Instant::now() + SLICE;
        Compute::default().with_threads(1).run(|| {
            while Instant::now() < end && !search.is_finished() && search.unscored().is_none() {
                // Each trip to the main thread may cost a frame, so it takes many genomes along.
                search.step(if is_scored { 16 } else { 1 });
            }
        });
        let report = Report::of(&search);
        let _ = sender.send((search, report));
        Box::new(|| {})
    });
    Whereabouts::Away(receiver)
}

/// The search, if the worker is done with it by `deadline`.
pub fn fetch(
    receiver: &Receiver<(Box<Search>, Report)>,
    deadline: Instant,
) -> Fallible<Option<(Box<Search>, Report)>> {
    match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
        Ok(returned) => Ok(Some(returned)),
        Err(RecvTimeoutError::Timeout) => Ok(None),
        Err(RecvTimeoutError::Disconnected) => Err("the search's thread has stopped".into()),
    }
}

pub fn call_fitness(fitness: &Callable, genome: &Genome) -> Fallible<f64> {
    if !fitness.is_valid() {
        return Err(
            "the search stopped: its fitness function is gone; was its object freed?".into()
        );
    }
    let score = fitness.callv(&varray![&EvoGenome::wrap(genome.clone()).to_variant()]);
    match score.get_type() {
        VariantType::FLOAT => Ok(score.to()),
        VariantType::INT => Ok(score.to::<i64>() as f64),
        _ => Err(format!(
            "the search stopped: its fitness function gave {score}; it must take an EvoGenome \
             and return a number, without await"
        )
        .into()),
    }
}
