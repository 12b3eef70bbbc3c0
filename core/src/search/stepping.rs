//! The search itself. Genomes are planned a batch at a time and taken in in order, so neither the
//! size of the caller's steps nor the number of threads changes a result.

use std::collections::VecDeque;
use std::fmt;

use super::archive::{Archive, DISTINCT, UNLIKE};
use super::candidate::{Candidate, Plan, Source};
use super::chart::Chart;
use super::planner::Planner;
use super::want::Values;
use super::{Goal, Outcome};
use crate::compute;
use crate::error::{Error, Result};
use crate::genome::Genome;

/// Random genomes that come before any is bred.
const STARTERS: usize = 16;
/// Stepping stones differ at least this much.
const NICHE: f32 = 0.12;
/// Genomes whose traits set a chart's axes.
const SURVEY: usize = 96;
/// After this many lookalikes in a row, results may be a little more alike.
const PATIENCE: usize = 8;

/// A search for genomes that meet a [`Goal`] and look unlike each other. It advances only when told
/// to, so cancelling it is just stopping.
///
/// ```
/// use evoforge::{Goal, Search, Species};
///
/// let mut goal = Goal::new(Species::SWORD);
/// goal.want("damage", "40..60")?;
/// goal.want("element", "fire")?;
/// let mut search = Search::new(goal, 7);
/// while !search.is_finished() {
///     search.step(50);
///     println!("{:.0}%", 100.0 * search.progress());
/// }
/// let outcome = search.outcome();
/// assert!(outcome.is_met && outcome.results.len() == 8, "{}", outcome.summary);
/// # Ok::<(), evoforge::Error>(())
/// ```
pub struct Search {
    pub(super) goal: Goal,
    planner: Planner,
    planned: VecDeque<Plan>,
    /// The first of these waits for its score.
    measured: VecDeque<(Plan, Candidate)>,
    evaluations: usize,
    /// The first few, which show how far each trait usually spreads.
    survey: Vec<Candidate>,
    /// For each want, the gap that counts as a miss of 1.
    units: Vec<f64>,
    /// Stepping stones: the nearest to the goal in each small niche.
    pub(super) pool: Archive,
    /// Those that meet the goal and are unlike.
    pub(super) found: Archive,
    /// How many in a row met the goal, but looked too like those found.
    lookalikes: usize,
    pub(super) refused: usize,
    chart: Option<Chart>,
}

impl Search {
    /// A search that has not begun. The same goal and seed give the same results.
    pub fn new(goal: Goal, seed: u64) -> Self {
        Self {
            planner: Planner::new(seed),
            planned: VecDeque::new(),
            measured: VecDeque::new(),
            evaluations: 0,
            survey: Vec::new(),
            units: vec![1.0; goal.wants.len()],
            pool: Archive::new(NICHE, goal.count + 24),
            // With spares, since a high scorer may oust several.
            found: Archive::new(UNLIKE, 2 * goal.count),
            lookalikes: 0,
            refused: 0,
            chart: None,
            goal,
        }
    }

    /// Evaluates up to this many genomes. It stops early when it finishes, or needs a
    /// [`score`](Self::score).
    pub fn step(&mut self, evaluations: usize) {
        let end = self.evaluations.saturating_add(evaluations);
        while self.evaluations < end && self.measured.is_empty() && !self.is_finished() {
            if self.planned.is_empty() {
                self.plan_batch();
            }
            let count = self.planned.len().min(end - self.evaluations);
            let plans: Vec<Plan> = self.planned.drain(..count).collect();
            let candidates = compute::map(&plans, |plan| plan.carry_out(&self.goal));
            self.evaluations += count;
            self.measured.extend(plans.into_iter().zip(candidates));
            self.take_in_measured();
        }
    }

    /// Like [`step`](Self::step), with scores from `fitness`, which runs on the calling thread. After
    /// its error the search can go on, and asks about the same genome again.
    pub fn step_with<E>(
        &mut self,
        evaluations: usize,
        mut fitness: impl FnMut(&Genome) -> Result<f64, E>,
    ) -> Result<(), E> {
        let end = self.evaluations.saturating_add(evaluations);
        loop {
            self.step(end - self.evaluations);
            let Some(genome) = self.unscored() else { return Ok(()) };
            let score = fitness(genome)?;
            self.take_in_first(score);
            self.take_in_measured();
        }
    }

    /// The genome that waits for its score, if the goal is [scored](Goal::set_scored).
    pub fn unscored(&self) -> Option<&Genome> {
        self.measured.front().map(|(_, candidate)| &candidate.genome)
    }

    /// Scores the [`unscored`](Self::unscored) genome. Higher is better, and NaN refuses it.
    pub fn score(&mut self, score: f64) -> Result<()> {
        self.unscored().ok_or_else(|| Error::state("no genome waits for a score"))?;
        self.take_in_first(score);
        self.take_in_measured();
        Ok(())
    }

    /// Whether it has what was asked for, or has spent its budget.
    pub fn is_finished(&self) -> bool {
        let is_between_batches = self.planned.is_empty() && self.measured.is_empty();
        is_between_batches && (self.evaluations >= self.goal.budget || self.share_done() >= 1.0)
    }

    /// From 0 to 1, which it reaches only on finishing.
    pub fn progress(&self) -> f64 {
        let spent = self.evaluations as f64 / self.goal.budget as f64;
        if self.is_finished() { 1.0 } else { spent.max(self.share_done()).min(0.99) }
    }

    /// How many genomes it has evaluated.
    pub fn evaluations(&self) -> usize {
        self.evaluations
    }

    /// How many unlike genomes meet the goal so far, up to the count asked for.
    pub fn found_count(&self) -> usize {
        self.found.members.len().min(self.goal.count)
    }

    /// The best so far, and how it stands to the goal.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self)
    }

    /// The chart so far, if the goal has one. Its axes are set after the first 96 evaluations.
    pub fn chart(&self) -> Option<&Chart> {
        self.chart.as_ref()
    }

    fn share_done(&self) -> f64 {
        let found = self.found_count() as f64 / self.goal.count as f64;
        match (&self.goal.axes, &self.chart) {
            _ if self.goal.is_scored => 0.0,
            (None, _) => found,
            (Some(_), None) => 0.0,
            (Some(_), Some(chart)) => found.min(chart.share_filled()),
        }
    }

    fn plan_batch(&mut self) {
        // Small batches learn soonest, and large ones keep threads busy in a run that is long anyway.
        let is_long = self.goal.is_scored || self.goal.axes.is_some() || self.evaluations >= 1000;
        let size = if is_long { 16 } else { 4 };
        let first = self.evaluations;
        for number in first..(first + size).min(self.goal.budget) {
            let plan = self.plan(number);
            self.planned.push_back(plan);
        }
    }

    fn plan(&mut self, number: usize) -> Plan {
        let Self { goal, planner, pool, found, .. } = self;
        if let Some(start) = goal.starts.get(number) {
            return planner.parentless(Source::Given(start.clone()));
        }
        let starters = if goal.axes.is_some() { SURVEY } else { STARTERS };
        if pool.members.is_empty() || (goal.starts.is_empty() && number < starters) {
            let start = goal.starts.get(number % goal.starts.len().max(1));
            let mutant = start.map(|start| Source::Mutant(start.clone(), 0.0));
            return planner.parentless(mutant.unwrap_or(Source::Fresh));
        }
        let has_enough = found.members.len() >= goal.count;
        if let Some(chart) = &mut self.chart
            && planner.chance(if has_enough && !goal.is_scored { 1.0 } else { 0.6 })
            && let Some(parent) = chart.pioneer(planner)
        {
            return planner.child_of(&parent, &pool.members, goal);
        }
        // Every result gets its turn at being improved, not just the best.
        if goal.is_scored && !found.members.is_empty() && planner.chance(0.5) {
            let index = planner.draw(&vec![1.0; found.members.len().min(goal.count)]);
            return planner.child_of(&found.members[index], &pool.members, goal);
        }
        let index = planner.favourite(&pool.members);
        pool.members[index].uses += 1;
        let parent = &pool.members[index];
        let mut plan = planner.child_of(parent, &pool.members, goal);
        if parent.meets() && !has_enough {
            plan.avoided = (found.members.iter().map(|it| it.look.clone()).collect(), found.radius);
        }
        plan
    }

    fn take_in_measured(&mut self) {
        while self.measured.front().is_some_and(|(_, it)| !(self.goal.is_scored && it.meets())) {
            self.take_in_first(0.0);
        }
    }

    fn take_in_first(&mut self, score: f64) {
        let Some((plan, mut candidate)) = self.measured.pop_front() else { return };
        candidate.score = score;
        self.refused += usize::from(score.is_nan());
        self.add_to_survey(&candidate);
        candidate.miss = miss(&candidate, &self.units);
        let is_new = candidate.meets() && self.found.offer(&candidate, false);
        let is_charted = self.chart.as_mut().is_some_and(|chart| chart.offer(&candidate));
        let is_kept = !score.is_nan() && self.pool.offer(&candidate, true);
        if candidate.meets() && self.found_count() < self.goal.count {
            self.lookalikes = if is_new { 0 } else { self.lookalikes + 1 };
            if self.lookalikes >= PATIENCE {
                self.ask_less();
            }
        }
        let (miss, score) = plan.to_beat;
        let is_better = candidate.miss < miss || (candidate.meets() && candidate.score > score);
        if let Some(play) = plan.play {
            self.planner.learn(play, is_new || is_charted || (is_kept && is_better));
        }
    }

    /// Lets results be a little more alike.
    fn ask_less(&mut self) {
        self.lookalikes = 0;
        if self.found.radius > DISTINCT {
            self.found.radius = (0.88 * self.found.radius).max(DISTINCT);
            for member in self.pool.members.iter().filter(|it| it.meets()) {
                self.found.offer(member, false);
            }
        }
    }

    fn add_to_survey(&mut self, candidate: &Candidate) {
        let size = if self.goal.axes.is_some() { SURVEY } else { 32 }.min(self.goal.budget);
        if self.survey.len() >= size {
            return;
        }
        self.survey.push(candidate.clone());
        for (index, want) in self.goal.wants.iter().enumerate() {
            let values = self.survey.iter().filter_map(|it| it.genome.traits().number(want.name));
            self.units[index] = match want.values {
                Values::Range(..) => spread(&values.collect::<Vec<_>>()),
                Values::AnyOf(_) => 0.6,
            };
        }
        self.pool.members.iter_mut().for_each(|it| it.miss = miss(it, &self.units));
        self.pool.members.sort_by(Candidate::rank);
        if self.survey.len() == size {
            self.chart = Chart::lay_out(&self.goal, &self.survey);
        }
    }
}

/// Flaws weigh so much that a flawed genome is only ever a last resort.
fn miss(candidate: &Candidate, units: &[f64]) -> f64 {
    let flaws = f64::from(candidate.look.flaws);
    // On a log scale, or one hopeless want would drown out the others.
    let gaps = candidate.gaps.iter().zip(units).map(|(gap, unit)| libm::log1p(gap / unit));
    gaps.sum::<f64>() + if flaws > 0.0 { 10.0 + flaws } else { 0.0 }
}

/// The standard deviation, or 1 if all are the same.
fn spread(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let deviation = (values.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>() / count).sqrt();
    if deviation > 1e-6 { deviation } else { 1.0 }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Search({} found in {} evaluations)", self.found_count(), self.evaluations)
    }
}
