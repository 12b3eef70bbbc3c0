//! What a breeder's history says of the player's taste. Nothing else is stored, so undoing a pick
//! also unlearns it.

use crate::breeding::{Breeder, Candidate};
use crate::genome::Genome;

/// About ten picks. Older ones are forgotten, which bounds the cost and lets a taste change.
const MOST_PREFERENCES: usize = 80;

pub(super) struct Lessons {
    /// The latest pick comes first.
    pub genomes: Vec<Genome>,
    /// Indices of a genome that was picked and of one that was passed over for it, the oldest first.
    pub preferences: Vec<[usize; 2]>,
}

impl Lessons {
    fn index_of(&mut self, genome: &Genome) -> usize {
        self.genomes.iter().position(|known| known == genome).unwrap_or_else(|| {
            self.genomes.push(genome.clone());
            self.genomes.len() - 1
        })
    }

    fn learn(&mut self, shown: &[Candidate], is_picked: impl Fn(usize) -> bool) {
        // A locked place is kept for some other reason, and so was not passed over.
        let passed = || (0..shown.len()).filter(|&place| !is_picked(place) && !shown[place].locked);
        for pick in (0..shown.len()).filter(|&place| is_picked(place)) {
            self.index_of(&shown[pick].genome);
            for other in passed().take(MOST_PREFERENCES.saturating_sub(self.preferences.len())) {
                let pair = [pick, other].map(|place| self.index_of(&shown[place].genome));
                self.preferences.push(pair);
            }
        }
    }
}

impl Breeder {
    pub(super) fn lessons(&self, pick: usize) -> Lessons {
        let mut lessons = Lessons { genomes: Vec::new(), preferences: Vec::new() };
        lessons.learn(&self.population, |place| place == pick);
        let mut after = &self.population;
        for before in self.past.iter().rev() {
            if lessons.preferences.len() >= MOST_PREFERENCES {
                break;
            }
            lessons.learn(before, |place| was_picked(before, after, place));
            after = before;
        }
        lessons.preferences.reverse();
        lessons
    }
}

/// A pick keeps its place, and has a child among the newcomers.
fn was_picked(before: &[Candidate], after: &[Candidate], place: usize) -> bool {
    let genome = &before[place].genome;
    let is_its_newborn = |(old, new): (&Candidate, &Candidate)| {
        old.genome != new.genome && new.genome.origin().parents.contains(&genome.id())
    };
    after.get(place).is_some_and(|now| now.genome == *genome)
        && before.iter().zip(after).any(is_its_newborn)
}
