//! A litter chosen in the light of the picks so far.
//!
//! Many more offspring are made than shown. Those shown are the set most likely to hold a new
//! favourite, which makes them both promising and unlike each other.

mod belief;
mod graft;
mod impression;
mod lessons;
mod opening;

pub(super) use impression::Impressions;
pub(super) use opening::opening;

use self::belief::Belief;
use self::graft::Grafter;
use self::impression::Impression;
use super::Breeder;
use crate::compute;
use crate::error::Result;
use crate::genome::Genome;
use crate::random::Random;

/// The second round varies the best of the first, which combines good changes.
const ROUNDS: usize = 2;
/// Candidates made in a round for each place.
const CANDIDATES: usize = 6;
/// One place in so many is a surprise, left to a plain litter.
const SURPRISE_EVERY: usize = 7;
/// The cost grows with the square of this, so further places are surprises too.
const MOST_GUIDED: usize = 12;
/// At the default strength, the least and the most that a candidate may differ from its parent.
const KINSHIP: [f32; 2] = [0.08, 1.0];

impl Breeder {
    /// `count` children of the genome in a place, which has just been picked.
    pub(super) fn learned_litter(
        &mut self,
        pick: usize,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Genome>> {
        let lessons = self.lessons(pick);
        let (parent, breeding) = (&self.population[pick].genome, &self.breeding);
        let mut random = Random::salted(seed, parent.id().to_u128());
        let guided = (count - (count + SURPRISE_EVERY / 2) / SURPRISE_EVERY).min(MOST_GUIDED);
        let mut genomes = parent.litter(count - guided, random.seed(), breeding)?;
        let surprises = genomes.len();

        let known = self.impressions.of(&lessons.genomes);
        let (origin, reach) = (&known[0].look, breeding.step());
        let is_kin = |it: &Impression| {
            it.look.flaws <= origin.flaws
                && (KINSHIP[0] * reach..KINSHIP[1] * reach).contains(&it.look.distance(origin))
        };
        let mut belief = Belief::new(&known, &lessons.preferences);
        genomes.iter().for_each(|surprise| belief.add(Impression::of(surprise)));
        let grafter = Grafter::new(parent.encoding(), breeding, &mut random);
        let mut chosen: Vec<usize> = Vec::new();
        for _ in 0..ROUNDS {
            let stocks = chosen.iter().map(|&index| &genomes[index]).chain([parent]).cycle();
            let tries: Vec<_> =
                stocks.take(CANDIDATES * guided).map(|stock| (stock, random.seed())).collect();
            let candidates = compute::map(&tries, |&(stock, seed)| {
                let child = parent.child(grafter.varied(stock.genes(), seed), seed, breeding);
                (Impression::of(&child), child)
            });
            for (impression, child) in candidates.into_iter().filter(|it| is_kin(&it.0)) {
                belief.add(impression);
                genomes.push(child);
            }
            chosen = belief.best_set(surprises, count, KINSHIP[0] * reach, &mut random);
        }
        // The likeliest favourites come first.
        let mut litter: Vec<Genome> = chosen.iter().map(|&index| genomes[index].clone()).collect();
        litter.rotate_left(surprises);
        litter.extend(parent.litter(count - litter.len(), random.seed(), breeding)?);
        Ok(litter)
    }
}
