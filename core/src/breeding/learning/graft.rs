//! Bold changes to a few genes. Mutation moves many a little, so a player who wants another colour
//! must wait long for it, and lose the shape meanwhile.

use serde_json::{Value, json};

use crate::compute;
use crate::random::Random;
use crate::settings::{Breeding, STRENGTH};
use crate::species::{AnyGenes, Encoding};

/// Random genomes that give the grafts.
const DONORS: usize = 10;
/// The share of candidates that are crossed with a donor.
const CROSSED: f32 = 0.2;
/// The share of the rest that are grafted rather than mutated.
const GRAFTED: f32 = 0.6;
/// At the default strength, a graft changes up to this share of the dials and choices.
const MOST_CHANGED: f32 = 0.3;

pub(super) struct Grafter<'a> {
    encoding: Encoding,
    breeding: &'a Breeding,
    /// Each with its stored form, through which any encoding can be grafted.
    donors: Vec<(Box<dyn AnyGenes>, Value)>,
}

impl<'a> Grafter<'a> {
    pub fn new(encoding: Encoding, breeding: &'a Breeding, random: &mut Random) -> Self {
        let donor = |&seed: &u64| {
            let genes = (encoding.codec.random)(&mut Random::new(seed), breeding);
            let stored = json!(genes);
            (genes, stored)
        };
        Self {
            encoding,
            breeding,
            donors: compute::map(&[(); DONORS].map(|()| random.seed()), donor),
        }
    }

    pub fn varied(&self, stock: &dyn AnyGenes, seed: u64) -> Box<dyn AnyGenes> {
        let mut random = Random::new(seed);
        let donor = &self.donors[random.below(DONORS)];
        if random.chance(CROSSED) {
            return stock.crossed(&*donor.0, &mut random, self.breeding);
        }
        let grafted = random.chance(GRAFTED).then(|| self.grafted(stock, &donor.1, &mut random));
        grafted.flatten().unwrap_or_else(|| {
            let strength = self.breeding.0.number(&STRENGTH) + random.between(-0.1, 0.5);
            let varied =
                self.breeding.clone().with(STRENGTH.name, f64::from(strength.clamp(0.0, 1.0)));
            stock.mutated(&mut random, varied.as_ref().unwrap_or(self.breeding))
        })
    }

    /// `None` if it has no dials or choices, or the result is not legal.
    fn grafted(
        &self,
        stock: &dyn AnyGenes,
        donor: &Value,
        random: &mut Random,
    ) -> Option<Box<dyn AnyGenes>> {
        let mut genes = json!(stock);
        let mut pairs = Vec::new();
        pair_up(&mut genes, donor, &mut pairs);
        let (count, step) = (pairs.len(), self.breeding.step());
        if count == 0 {
            return None;
        }
        for _ in 0..=(random.between(0.0, MOST_CHANGED * step) * count as f32) as usize {
            let (own, donated) = &mut pairs[random.below(count)];
            let share = f64::from(random.between(0.2, 1.0) * step.min(1.0));
            **own = match own.as_u64().zip(donated.as_u64()).map(|(a, b)| (a as f64, b as f64)) {
                Some((from, to)) => json!((from + (to - from) * share).round() as u64),
                None => (*donated).clone(),
            };
        }
        (self.encoding.codec.from_json)(&genes).ok()
    }
}

/// Each dial and choice of `own`, with the donor's. Networks and chains are lists, and stay.
fn pair_up<'a>(own: &'a mut Value, donor: &'a Value, pairs: &mut Vec<(&'a mut Value, &'a Value)>) {
    match own {
        Value::Object(genes) => {
            for (name, gene) in genes {
                if let Some(donated) = donor.get(name) {
                    pair_up(gene, donated, pairs);
                }
            }
        }
        Value::Array(_) | Value::Null => {}
        _ => pairs.push((own, donor)),
    }
}
