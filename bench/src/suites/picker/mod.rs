//! A simulated picker, who always picks what looks most like a hidden target, with the default breeder
//! and with plain mutation.

mod eye;

use anyhow::Result;
use evoforge::{Breeder, Breeding, Compute, Genome, Species, starters};

use self::eye::Sight;
use crate::report::{Row, Times};

const SPECIES: [Species; 4] = [Species::SWORD, Species::PATTERN, Species::FLOWER, Species::TEXTURE];
const TARGETS: u64 = 100;
const PLACES: usize = 8;
/// The picks with plain mutation whose result the breeder must match: a short and a long sitting.
const SITTINGS: [usize; 2] = [10, 20];
const MOST_PICKS: usize = 13;
const TARGET: f64 = 2.0;

pub fn run() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for species in SPECIES {
        eprintln!("Simulating a picker of each {species} for {TARGETS} targets");
        let (mut plain, mut learned) = ([0.0; SITTINGS[1]], [0.0; MOST_PICKS]);
        for seed in 0..TARGETS {
            Compute::default().with_threads(1).run(|| -> Result<()> {
                let target = Sight::of(&Genome::random(species, 1_000_000 + seed));
                let breeder = Breeder::new(species, PLACES, seed, Breeding::new())?;
                let random = starters(species, PLACES, seed * PLACES as u64, &Breeding::new())?;
                with_mutation(random, &target, &mut plain);
                with_breeder(breeder, &target, &mut learned)
            })?;
        }
        for picks in SITTINGS {
            let needed = picks_to_reach(&learned, plain[picks - 1]);
            let name = format!("simulated picker, {species}, vs {picks} picks of plain mutation");
            let counts = Times { ours: needed, peer: picks as f64 };
            rows.push(Row::counted(name, counts, "target", Some(TARGET)));
        }
    }
    Ok(rows)
}

fn shown(breeder: &Breeder) -> Vec<Genome> {
    breeder.population().iter().map(|place| place.genome.clone()).collect()
}

/// The place nearest to the target. Its distance is added to `total`.
fn pick(shown: &[Genome], target: &Sight, total: &mut f64) -> usize {
    let distances = shown.iter().map(|genome| Sight::of(genome).distance(target)).enumerate();
    let (place, distance) = distances.min_by(|a, b| a.1.total_cmp(&b.1)).expect("eight places");
    *total += f64::from(distance);
    place
}

/// As in the breeder, the pick stays on show.
fn with_mutation(mut shown: Vec<Genome>, target: &Sight, totals: &mut [f64]) {
    for (round, total) in totals.iter_mut().enumerate() {
        let parent = shown.swap_remove(pick(&shown, target, total));
        shown = (1..PLACES).map(|place| parent.mutated((round * PLACES + place) as u64)).collect();
        shown.push(parent);
    }
}

fn with_breeder(mut breeder: Breeder, target: &Sight, totals: &mut [f64]) -> Result<()> {
    let mut picked = None;
    for total in totals {
        if let Some(place) = picked {
            breeder.breed_from(&[place])?;
        }
        picked = Some(pick(&shown(&breeder), target, total));
    }
    Ok(())
}

/// Where the falling curve of distances comes down to `goal`, or infinity if it never does.
fn picks_to_reach(curve: &[f64], goal: f64) -> f64 {
    let crossing = curve.windows(2).enumerate().find(|(_, pair)| pair[1] <= goal);
    crossing.map_or(f64::INFINITY, |(index, pair)| {
        (index + 1) as f64 + (pair[0] - goal) / (pair[0] - pair[1])
    })
}
