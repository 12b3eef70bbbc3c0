use std::collections::VecDeque;

use super::learning::{Impressions, opening};
use super::{Lineage, Selection, starters};
use crate::error::{Error, ErrorKind, Result};
use crate::genome::Genome;
use crate::limits;
use crate::random::Seeds;
use crate::settings::{Breeding, LEARNING};
use crate::species::{Encoding, Species};

/// Ancestors that the lineage keeps beyond what undo needs, so that memory stays bounded.
const MOST_ANCESTORS: usize = 1000;

/// A population on show. It takes picks or ratings and gives the next generation, with locks and undo.
///
/// As in CppnSword, parents keep their places, and so does whatever is locked. An action that fails
/// changes nothing.
///
/// ```
/// use evoforge::{Breeder, Breeding, Species};
///
/// let mut breeder = Breeder::new(Species::PATTERN, 8, 1, Breeding::new())?;
/// let favourite = breeder.population()[2].genome.clone();
/// breeder.breed_from(&[2])?;
/// assert_eq!(breeder.population()[2].genome, favourite);
/// assert_eq!(breeder.population()[0].genome.origin().parents, [favourite.id()]);
/// # Ok::<(), evoforge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Breeder {
    pub(super) breeding: Breeding,
    pub(super) selection: Selection,
    /// Undo does not wind these back, so breeding again after it gives other offspring.
    pub(super) seeds: Seeds,
    /// Never empty, and all of one encoding.
    pub(super) population: Vec<Candidate>,
    pub(super) past: VecDeque<Vec<Candidate>>,
    pub(super) future: Vec<Vec<Candidate>>,
    pub(super) lineage: Lineage,
    pub(super) impressions: Impressions,
}

/// One place in a [`Breeder`]'s population.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// What stands there.
    pub genome: Genome,
    /// Whether [`Breeder::breed`] will take it as a parent.
    pub picked: bool,
    /// Whether it is safe from being replaced.
    pub locked: bool,
    /// Its rating as a share of the best possible, if it has one.
    pub score: Option<f64>,
}

impl From<Genome> for Candidate {
    fn from(genome: Genome) -> Self {
        Self { genome, picked: false, locked: false, score: None }
    }
}

pub(super) fn check_size(size: usize) -> Result<()> {
    if (2..=limits::POPULATION).contains(&size) {
        return Ok(());
    }
    Err(Error::argument(format!("a population has 2 to {} places, not {size}", limits::POPULATION)))
}

impl Breeder {
    /// The twelve that Yoon and Kim show for rating, or else the eight designs of CppnSword.
    pub fn usual_size(species: Species) -> usize {
        if Selection::usual_for(species) == Selection::Picks { 8 } else { 12 }
    }

    /// A breeder with `size` random starters, and the species' usual [`Selection`].
    pub fn new(
        encoding: impl Into<Encoding>,
        size: usize,
        seed: u64,
        breeding: Breeding,
    ) -> Result<Self> {
        check_size(size)?;
        let mut seeds = Seeds(seed);
        let encoding = encoding.into();
        let selection = Selection::usual_for(encoding.species());
        let genomes = opening(encoding, size, seeds.next(), &breeding)?;
        let mut lineage = Lineage::new();
        genomes.iter().for_each(|genome| lineage.add(genome));
        let population = genomes.into_iter().map(Candidate::from).collect();
        let (past, future) = (VecDeque::new(), Vec::new());
        let impressions = Impressions::default();
        Ok(Self { breeding, selection, seeds, population, past, future, lineage, impressions })
    }

    /// The species and encoding that it breeds.
    pub fn encoding(&self) -> Encoding {
        self.population[0].genome.encoding()
    }

    /// What is on show.
    pub fn population(&self) -> &[Candidate] {
        &self.population
    }

    /// The highest generation on show.
    pub fn generation(&self) -> u32 {
        self.population.iter().map(|place| place.genome.origin().generation).max().unwrap_or(0)
    }

    /// What it has shown lately, with up to a thousand ancestors.
    pub fn lineage(&self) -> &Lineage {
        &self.lineage
    }

    /// The settings for the next step, among them the mutation `strength`.
    pub fn breeding(&self) -> &Breeding {
        &self.breeding
    }

    /// The settings, to change them.
    pub fn breeding_mut(&mut self) -> &mut Breeding {
        &mut self.breeding
    }

    /// The place with this index.
    pub fn candidate(&self, index: usize) -> Result<&Candidate> {
        self.population
            .get(index)
            .ok_or_else(|| Error::no_such("place", index, self.population.len()))
    }

    /// Picks a place as a parent for [`breed`](Self::breed), or takes the pick back.
    pub fn set_picked(&mut self, index: usize, picked: bool) -> Result<()> {
        self.candidate(index)?;
        self.population[index].picked = picked;
        Ok(())
    }

    /// Locks or unlocks a place.
    pub fn set_locked(&mut self, index: usize, locked: bool) -> Result<()> {
        self.candidate(index)?;
        self.population[index].locked = locked;
        Ok(())
    }

    /// [`breed_from`](Self::breed_from) the picked places, or with none, by the ratings if its
    /// [`selection`](Self::selection) takes those.
    ///
    /// Each child of a rated generation has two parents, of which the best rated is three times as
    /// likely as the worst. A place with no rating counts as middling. The best of those rated higher
    /// stay, in up to a quarter of the places, and keep their ratings.
    pub fn breed(&mut self) -> Result<()> {
        let places = 0..self.population.len();
        let picks: Vec<usize> = places.filter(|&index| self.population[index].picked).collect();
        if picks.is_empty() && self.selection != Selection::Picks {
            return self.breed_by_rating();
        }
        self.breed_from(&picks)
    }

    /// Fills the places that are neither locked nor among `parents`, and clears the picks.
    ///
    /// One parent gives a litter, which with the setting `learning` leans the way of the picks so far.
    /// Several are crossed in pairs, each with the next. With none, every genome gives way to a child
    /// of its own.
    pub fn breed_from(&mut self, parents: &[usize]) -> Result<()> {
        let mut genomes: Vec<&Genome> = Vec::new();
        for (order, &index) in parents.iter().enumerate() {
            genomes.push(&self.candidate(index)?.genome);
            if parents[..order].contains(&index) {
                return Err(Error::argument(format!(
                    "place {index} cannot be crossed with itself"
                )));
            }
        }
        let free = self.free_places(parents)?;
        let (mut seeds, breeding) = (self.seeds, &self.breeding);
        let mut children = Vec::new();
        match genomes[..] {
            [] => {
                for &index in &free {
                    children.extend(self.population[index].genome.litter(
                        1,
                        seeds.next(),
                        breeding,
                    )?);
                }
            }
            [_] if breeding.0.flag(&LEARNING) => {
                children = self.learned_litter(parents[0], free.len(), seeds.next())?;
            }
            [parent] => children = parent.litter(free.len(), seeds.next(), breeding)?,
            _ => {
                let pairs = if genomes.len() == 2 { 1 } else { genomes.len() };
                for pair in 0..pairs {
                    let share = (free.len() - children.len()).div_ceil(pairs - pair);
                    let (first, second) = (genomes[pair], genomes[(pair + 1) % genomes.len()]);
                    children.extend(first.crossed_litter(second, share, seeds.next(), breeding)?);
                }
            }
        }
        self.seeds = seeds;
        self.step(free.into_iter().zip(children));
        Ok(())
    }

    /// Replaces whatever is not locked with new starters.
    pub fn restart(&mut self) -> Result<()> {
        let free = self.free_places(&[])?;
        let genomes = opening(self.encoding(), free.len(), self.seeds.next(), &self.breeding)?;
        self.step(free.into_iter().zip(genomes));
        Ok(())
    }

    /// Adds places with new starters at the end, or drops the last ones, as one step.
    pub fn resize(&mut self, size: usize) -> Result<()> {
        check_size(size)?;
        let before = self.population.len();
        if let Some(index) = (size..before).find(|&index| self.population[index].locked) {
            return Err(Error::state(format!("place {index} is locked; unlock it first")));
        }
        if size != before {
            let count = size.saturating_sub(before);
            let genomes = starters(self.encoding(), count, self.seeds.next(), &self.breeding)?;
            self.step([]);
            genomes.iter().for_each(|genome| self.lineage.add(genome));
            self.population.truncate(size);
            self.population.extend(genomes.into_iter().map(Candidate::from));
        }
        Ok(())
    }

    /// Puts a genome from elsewhere in a place, to breed on from it.
    pub fn put(&mut self, index: usize, genome: Genome) -> Result<()> {
        if self.candidate(index)?.locked {
            return Err(Error::state(format!("place {index} is locked; unlock it first")));
        }
        let (own, given) = (self.encoding(), genome.encoding());
        if own != given {
            let [own, given] = [own, given].map(|e| format!("{e} {}", e.species()));
            let message = format!("a breeder of {own} genomes cannot take a {given}");
            return Err(Error::new(ErrorKind::Incompatible, message));
        }
        self.step([(index, genome)]);
        Ok(())
    }

    /// Whether there is a step to undo. The last [`limits::UNDO_STEPS`] are kept.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is an undone step to redo. Any new step forgets those.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Brings back the population before the last step, with its picks, ratings and locks, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop_back() else { return false };
        self.future.push(std::mem::replace(&mut self.population, earlier));
        true
    }

    /// Takes the last undone step again, if there is one.
    pub fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        self.past.push_back(std::mem::replace(&mut self.population, later));
        true
    }

    /// Keeps at most `steps` to undo and as many to redo, and no ancestors beyond them. That bounds
    /// its state, which otherwise grows to some two thousand genomes.
    pub fn shorten_history(&mut self, steps: usize) {
        self.past.drain(..self.past.len().saturating_sub(steps));
        self.future.drain(..self.future.len().saturating_sub(steps));
        self.prune_lineage(0);
    }

    fn prune_lineage(&mut self, most_ancestors: usize) {
        let others = self.past.iter().chain(&self.future).flatten();
        let keep = self.population.iter().chain(others).map(|place| place.genome.clone());
        self.lineage.prune(&keep.collect::<Vec<_>>(), most_ancestors);
    }

    pub(super) fn free_places(&self, parents: &[usize]) -> Result<Vec<usize>> {
        let is_free = |index: &usize| !self.population[*index].locked && !parents.contains(index);
        let free: Vec<usize> = (0..self.population.len()).filter(is_free).collect();
        if free.is_empty() {
            return Err(Error::state("every place is locked or holds a parent; free one first"));
        }
        Ok(free)
    }

    pub(super) fn step(&mut self, newcomers: impl IntoIterator<Item = (usize, Genome)>) {
        self.future.clear();
        self.past.push_back(self.population.clone());
        self.past.drain(..self.past.len().saturating_sub(limits::UNDO_STEPS));
        self.population.iter_mut().for_each(|place| place.picked = false);
        for (index, genome) in newcomers {
            self.lineage.add(&genome);
            self.population[index] = genome.into();
        }
        // The slack spreads the cost of pruning over many steps.
        let undoable = (self.past.len() + 1) * self.population.len();
        if self.lineage.len() > undoable + MOST_ANCESTORS * 3 / 2 {
            self.prune_lineage(MOST_ANCESTORS);
        }
    }
}
