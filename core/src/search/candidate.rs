//! Making and measuring one genome. A plan holds all that this needs, so any thread can do it.

use std::cmp::Ordering;
use std::sync::Arc;

use super::Goal;
use crate::genome::{Genome, Origin};
use crate::random::Random;
use crate::settings::{Breeding, STRENGTH};
use crate::species::{AnyGenes, Look};

/// Genes that are flawed or unchanged are drawn again before their traits are measured, this often
/// at most.
const TRIES: usize = 16;
/// Further mutations that may be spent on leading a child away from the results so far.
const STRIDES: usize = 3;

#[derive(Clone)]
pub(super) enum Source {
    Given(Genome),
    Fresh,
    /// A parent, and what to add to the strength.
    Mutant(Genome, f64),
    Cross(Genome, Genome),
    /// A cross with a random stranger, who brings other looks.
    Outcross(Genome),
}

#[derive(Clone)]
pub(super) struct Plan {
    pub source: Source,
    pub seed: u64,
    /// What the child should not look like, and by how much.
    pub avoided: (Vec<Arc<Look>>, f32),
    /// Which of the planner's moves this is, if any.
    pub play: Option<usize>,
    /// How far the parent is from the goal, and its score.
    pub to_beat: (f64, f64),
}

/// A genome that has been measured.
#[derive(Clone)]
pub(super) struct Candidate {
    pub genome: Genome,
    pub look: Arc<Look>,
    /// One for each want.
    pub gaps: Vec<f64>,
    /// The gaps and flaws on one scale, and 0 if it meets the goal.
    pub miss: f64,
    /// The caller's, or 0. NaN refuses the genome.
    pub score: f64,
    /// How often it has been a parent.
    pub uses: u32,
}

impl Candidate {
    pub fn meets(&self) -> bool {
        self.look.flaws == 0.0 && !self.score.is_nan() && self.gaps.iter().all(|&gap| gap == 0.0)
    }

    /// The better comes first.
    pub fn rank(&self, other: &Self) -> Ordering {
        let by_score = other.score.partial_cmp(&self.score).unwrap_or(Ordering::Equal);
        self.miss.total_cmp(&other.miss).then(by_score)
    }
}

impl Plan {
    pub fn carry_out(&self, goal: &Goal) -> Candidate {
        let (genome, look) = self.breed(goal);
        let gaps = goal.wants.iter().map(|want| want.gap(genome.traits())).collect();
        Candidate { genome, look: Arc::new(look), gaps, miss: 0.0, score: 0.0, uses: 0 }
    }

    fn breed(&self, goal: &Goal) -> (Genome, Look) {
        let random = &mut Random::new(self.seed);
        let breeding = match self.source {
            Source::Mutant(_, change) => &stronger(&goal.breeding, change),
            _ => &goal.breeding,
        };
        let fresh = |random: &mut Random| (goal.encoding.codec.random)(random, breeding);
        let (parents, (mut genes, mut look)) = match &self.source {
            Source::Given(genome) => return (genome.clone(), genome.look()),
            Source::Fresh => (vec![], sound(|| fresh(random))),
            Source::Mutant(parent, _) => {
                (vec![parent], sound(|| changed(parent.genes(), random, breeding)))
            }
            Source::Cross(first, second) => {
                let cross = || first.genes().crossed(second.genes(), random, breeding);
                (vec![first, second], sound(cross))
            }
            Source::Outcross(parent) => {
                let cross = || parent.genes().crossed(&*fresh(random), random, breeding);
                (vec![parent], sound(cross))
            }
        };
        for _ in 0..STRIDES {
            if self.avoided.0.iter().all(|other| other.distance(&look) >= self.avoided.1) {
                break;
            }
            (genes, look) = sound(|| changed(&*genes, random, breeding));
        }
        let origin = Origin::bred(&parents, self.seed, breeding);
        (Genome::new(goal.encoding, genes, origin), look)
    }
}

/// The first genes without flaws, or else those with the least.
fn sound(mut draw: impl FnMut() -> Box<dyn AnyGenes>) -> (Box<dyn AnyGenes>, Look) {
    let mut judged = || {
        let genes = draw();
        let look = genes.look();
        (genes, look)
    };
    let mut best = judged();
    for _ in 1..TRIES {
        if best.1.flaws == 0.0 {
            break;
        }
        let next = judged();
        if next.1.flaws < best.1.flaws {
            best = next;
        }
    }
    best
}

fn changed(parent: &dyn AnyGenes, random: &mut Random, breeding: &Breeding) -> Box<dyn AnyGenes> {
    let packed = |genes: &dyn AnyGenes| postcard::to_allocvec(genes).ok();
    let unchanged = packed(parent);
    let mut children = std::iter::repeat_with(|| parent.mutated(random, breeding)).take(TRIES);
    children.find(|child| packed(&**child) != unchanged).unwrap_or_else(|| parent.duplicate())
}

fn stronger(breeding: &Breeding, change: f64) -> Breeding {
    let strength = f64::from(breeding.0.number(&STRENGTH));
    let changed = breeding.clone().with(STRENGTH.name, (strength + change).clamp(0.0, 1.0));
    changed.expect("the strength is within its range")
}
