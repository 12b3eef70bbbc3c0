//! The steps of one plan, sorted by whether something must first be grown for them. No Godot calls.

use std::collections::{HashMap, VecDeque};

use evoforge_world::{Id, Object};

use super::growers::{Form, Key, Source};
use super::plan::Step;

/// Enough to keep the threads busy until the next plan.
const MOST_JOBS: usize = 256;

#[derive(Default)]
pub struct Agenda {
    pub ready: VecDeque<(Id, Step)>,
    pub waiting: HashMap<Key, Vec<(Id, Step)>>,
    pub jobs: VecDeque<(Key, Source)>,
    /// How many steps it began with, including those left for a later plan.
    pub size: usize,
}

impl Agenda {
    pub fn add(&mut self, id: Id, step: Step) {
        self.size += 1;
        self.ready.push_back((id, step));
    }

    pub fn add_after_growing(&mut self, object: &Object, step: Step, key: Key) {
        self.size += 1;
        if let Some(others) = self.waiting.get_mut(&key) {
            others.push((object.id(), step));
        } else if self.jobs.len() < MOST_JOBS {
            self.jobs.push_back((key, Source::Packed(object.seed.clone())));
            self.waiting.insert(key, vec![(object.id(), step)]);
        }
    }

    pub fn grow_first(&mut self, key: Key, source: Source) {
        self.jobs.retain(|job| job.0 != key);
        self.jobs.push_front((key, source));
        self.waiting.entry(key).or_default();
    }

    /// Drops the jobs that were done while it was being drawn up.
    pub fn catch_up(&mut self, is_grown: impl Fn(&Key) -> bool) {
        self.jobs.retain(|(key, _)| !is_grown(key));
        self.ready.extend(self.waiting.extract_if(|key, _| is_grown(key)).flat_map(|it| it.1));
    }
}

/// What must be grown for a step.
pub fn needed(object: &Object, step: Step) -> Option<Key> {
    match step {
        Step::Draw(level) => Some((object.seed.key, Form::Drawn(level))),
        Step::Solidify if !object.is_seed => Some((object.seed.key, Form::Collider)),
        _ => None,
    }
}
