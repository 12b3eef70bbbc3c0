//! Whom to breed next, and how. Species differ in which moves pay, so that is learnt on the way.

use super::Goal;
use super::candidate::{Candidate, Plan, Source};
use crate::random::Random;

#[derive(Clone, Copy)]
enum Move {
    Fresh,
    Mutate(f64),
    Cross,
    Outcross,
}

const MOVES: [Move; 6] = [
    Move::Fresh,
    Move::Mutate(-0.25),
    Move::Mutate(0.1),
    Move::Mutate(0.5),
    Move::Cross,
    Move::Outcross,
];

/// The share of a move's record that outlasts one more evaluation.
const MEMORY: f32 = 0.99;

pub(super) struct Planner {
    random: Random,
    /// For each move, its recent successes and its recent tries.
    record: [(f32, f32); MOVES.len()],
}

impl Planner {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), record: [(0.0, 0.0); MOVES.len()] }
    }

    pub fn parentless(&mut self, source: Source) -> Plan {
        let seed = self.random.seed();
        Plan { source, seed, avoided: (Vec::new(), 0.0), play: None, to_beat: (0.0, 0.0) }
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.random.chance(probability)
    }

    /// One of `ranked`: the nearer the front and the less it has been tried, the likelier.
    pub fn favourite(&mut self, ranked: &[Candidate]) -> usize {
        let mut rank = 0;
        let odds = ranked.iter().enumerate().map(|(index, member)| {
            if index > 0 && ranked[index - 1].rank(member).is_lt() {
                rank = index;
            }
            let weariness = 1.0 + member.uses as f32 / 8.0;
            1.0 / (libm::powf(1.0 + rank as f32, 2.0) * weariness * weariness)
        });
        self.draw(&odds.collect::<Vec<_>>())
    }

    /// An index, as likely as its share of the odds.
    pub fn draw(&mut self, odds: &[f32]) -> usize {
        let mut roll = self.random.between(0.0, odds.iter().sum());
        let is_hit = |odds: &f32| {
            roll -= odds;
            roll < 0.0
        };
        odds.iter().position(is_hit).unwrap_or(0)
    }

    /// A child of `parent`, perhaps by one of `mates`.
    pub fn child_of(&mut self, parent: &Candidate, mates: &[Candidate], goal: &Goal) -> Plan {
        let mate = self.mate(parent, mates);
        let odds = MOVES.iter().zip(self.record).map(|(play, (successes, tries))| match play {
            Move::Fresh | Move::Outcross if !goal.starts.is_empty() => 0.0,
            Move::Cross if mate.is_none() => 0.0,
            _ => libm::powf((successes + 0.5) / (tries + 2.0), 1.5),
        });
        let play = self.draw(&odds.collect::<Vec<_>>());
        let genome = parent.genome.clone();
        let source = match (MOVES[play], mate) {
            (Move::Fresh, _) => Source::Fresh,
            (Move::Mutate(change), _) => Source::Mutant(genome, change),
            (Move::Cross, Some(mate)) => Source::Cross(genome, mate.genome.clone()),
            (Move::Cross | Move::Outcross, _) => Source::Outcross(genome),
        };
        Plan { play: Some(play), to_beat: (parent.miss, parent.score), ..self.parentless(source) }
    }

    /// A good one, and by preference one that has what `parent` lacks.
    fn mate<'a>(&mut self, parent: &Candidate, ranked: &'a [Candidate]) -> Option<&'a Candidate> {
        let others: Vec<&Candidate> =
            ranked.iter().filter(|it| it.genome != parent.genome).collect();
        let odds = others.iter().enumerate().map(|(rank, other)| {
            let helps = other.gaps.iter().zip(&parent.gaps).any(|(its, own)| *its < 0.5 * own);
            (if helps { 8.0 } else { 1.0 }) / (2.0 + rank as f32)
        });
        others.get(self.draw(&odds.collect::<Vec<_>>())).copied()
    }

    pub fn learn(&mut self, play: usize, has_paid: bool) {
        for (successes, tries) in &mut self.record {
            // The floor keeps a move that is never played from fading to a denormal.
            (*successes, *tries) = ((*successes * MEMORY).max(1e-6), (*tries * MEMORY).max(1e-6));
        }
        self.record[play].0 += f32::from(has_paid);
        self.record[play].1 += 1.0;
    }
}
