//! A breeder as JSON. Each genome is stored once, in the lineage, and places name it by id.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::breeder::check_size;
use super::lineage::Member;
use super::{Breeder, Candidate, Lineage, Selection};
use crate::error::{Error, Result};
use crate::genome::GenomeId;
use crate::limits::UNDO_STEPS;
use crate::random::Seeds;
use crate::settings::Breeding;
use crate::state;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    breeding: BTreeMap<String, String>,
    #[serde(default)]
    selection: Selection,
    seed: Seeds,
    population: Vec<Place>,
    past: Vec<Vec<Place>>,
    future: Vec<Vec<Place>>,
    lineage: Vec<Member>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    id: GenomeId,
    picked: bool,
    locked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
}

fn places(population: &[Candidate]) -> Vec<Place> {
    let place = |c: &Candidate| Place {
        id: c.genome.id(),
        picked: c.picked,
        locked: c.locked,
        score: c.score,
    };
    population.iter().map(place).collect()
}

impl Breeder {
    /// Everything about it as JSON: population, picks, ratings, locks, settings, history and lineage.
    pub fn get_state(&self) -> String {
        let settings =
            self.breeding.changed().map(|(name, value)| (name.into(), value.to_string()));
        let contents = State {
            breeding: settings.collect(),
            selection: self.selection,
            seed: self.seeds,
            population: places(&self.population),
            past: self.past.iter().map(|population| places(population)).collect(),
            future: self.future.iter().map(|population| places(population)).collect(),
            lineage: self.lineage.to_members(),
        };
        state::write("breeder", &contents)
    }

    /// Becomes what [`get_state`](Self::get_state) described. On an error, nothing changes.
    pub fn set_state(&mut self, state: &str) -> Result<()> {
        Self::from_state(state).map(|breeder| *self = breeder)
    }

    /// The breeder that [`get_state`](Self::get_state) described. It breeds on as that one would.
    pub fn from_state(state: &str) -> Result<Self> {
        let broken = |error: Error| Error::malformed(format!("bad breeder state: {error}"));
        state::read::<State>("breeder", state)?.into_breeder().map_err(broken)
    }
}

impl State {
    fn into_breeder(self) -> Result<Breeder> {
        let steps = self.past.len() + self.future.len();
        if steps > UNDO_STEPS {
            let message = format!("it has {steps} steps of history, and the limit is {UNDO_STEPS}");
            return Err(Error::malformed(message));
        }
        let lineage = Lineage::from_members(self.lineage);
        let mut encoding = None;
        let mut candidates = |places: Vec<Place>| -> Result<Vec<Candidate>> {
            check_size(places.len())?;
            let candidate = |Place { id, picked, locked, score }| {
                let missing = || Error::malformed(format!("genome {id} is not in its lineage"));
                let genome = lineage.get(id).ok_or_else(missing)?.clone();
                if *encoding.get_or_insert(genome.encoding()) != genome.encoding() {
                    return Err(Error::malformed("its genomes differ in species or encoding"));
                }
                if let Some(score) = score.filter(|score| !(0.0..=1.0).contains(score)) {
                    return Err(Error::malformed(format!("a score of {score} is not from 0 to 1")));
                }
                Ok(Candidate { genome, picked, locked, score })
            };
            places.into_iter().map(candidate).collect()
        };
        let mut breeding = Breeding::new();
        for (name, value) in self.breeding {
            breeding.set(&name, value)?;
        }
        Ok(Breeder {
            breeding,
            selection: self.selection,
            seeds: self.seed,
            population: candidates(self.population)?,
            past: self.past.into_iter().map(&mut candidates).collect::<Result<_>>()?,
            future: self.future.into_iter().map(&mut candidates).collect::<Result<_>>()?,
            lineage,
            impressions: Default::default(),
        })
    }
}
