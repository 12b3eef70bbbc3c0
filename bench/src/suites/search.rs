//! Goal search against random sampling, on goals that few random genomes meet.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use evoforge::{Compute, Genome, Goal, Search, Species, Traits};

use crate::report::{Row, Times};

/// One on each line: a species and its wants. They were drawn by rarity alone, and the search was
/// tuned on others.
const GOALS: &str = include_str!("../../data/goals.txt");
/// How many random genomes measure the rarities. Artefacts and textures would take many minutes.
const SAMPLES: [(Species, u64); 4] = [
    (Species::SWORD, 100_000),
    (Species::BUILDING, 100_000),
    (Species::PATTERN, 40_000),
    (Species::FLOWER, 40_000),
];
const RARITIES: std::ops::RangeInclusive<f64> = 0.0001..=0.001;
const COUNT: usize = 8;
const SEEDS: u64 = 5;
const TARGET: f64 = 10.0;

pub fn run() -> Result<Vec<Row>> {
    Compute::default().with_threads(1).run(|| {
        let (mut rows, mut counts, mut firsts, mut times) = (vec![], vec![], vec![], vec![]);
        for (species, size) in SAMPLES {
            eprintln!("Sampling {size} of the species {species}");
            let sample = Sample::of(species, size);
            for line in GOALS.lines().filter(|line| line.starts_with(species.name())) {
                let race = Race::run(species, line, &sample).with_context(|| line.to_owned())?;
                let name = format!("search {line} ({:.3}%)", 100.0 * race.rarity);
                rows.push(Row::counted(name, race.evaluations, "8 found", Some(TARGET)));
                counts.push(race.evaluations);
                firsts.push(race.to_first);
                times.push(race.seconds);
            }
        }
        let worst = |all: &[Times]| {
            let ratio = |it: &Times| it.peer / it.ours;
            all.iter().copied().min_by(|a, b| ratio(a).total_cmp(&ratio(b))).expect("20 goals")
        };
        for (name, summary) in [
            ("geometric mean", Times::geometric_mean as fn(&[Times]) -> Times),
            ("worst goal", worst),
        ] {
            let name = |unit| format!("search vs random, {unit}, {name}");
            rows.push(Row::counted(name("evaluations"), summary(&counts), "8 found", Some(TARGET)));
            rows.push(Row::counted(name("evaluations"), summary(&firsts), "1 found", None));
            rows.push(Row::new(name("time"), summary(&times), "8 found", None));
        }
        Ok(rows)
    })
}

struct Sample {
    traits: Vec<Traits>,
    seconds_each: f64,
}

impl Sample {
    fn of(species: Species, size: u64) -> Self {
        let start = Instant::now();
        let traits = (0..size).map(|seed| Genome::random(species, seed).traits().clone()).collect();
        Self { traits, seconds_each: start.elapsed().as_secs_f64() / size as f64 }
    }
}

/// Random sampling is credited with what it needs on average, even if its finds look alike.
struct Race {
    rarity: f64,
    evaluations: Times,
    to_first: Times,
    seconds: Times,
}

impl Race {
    fn run(species: Species, line: &str, sample: &Sample) -> Result<Self> {
        let wants: Vec<_> = line.split(' ').filter_map(|want| want.split_once('=')).collect();
        let meets = |traits: &Traits| wants.iter().all(|want| has(traits, want.0, want.1));
        let hits = sample.traits.iter().filter(|traits| meets(traits)).count();
        let rarity = hits as f64 / sample.traits.len() as f64;
        ensure!(RARITIES.contains(&rarity), "{:.4}% of random genomes meet it", 100.0 * rarity);

        let (mut evaluations, mut to_first, mut seconds, mut successes) = (0, 0, 0.0, 0.0);
        for seed in 0..SEEDS {
            let start = Instant::now();
            let mut goal = Goal::new(species);
            wants.iter().try_for_each(|(name, values)| goal.want(name, values))?;
            goal.set_count(COUNT)?;
            let mut search = Search::new(goal, seed);
            while search.found_count() == 0 && !search.is_finished() {
                search.step(1);
            }
            // Making the goal measured one genome, to learn the names of the traits.
            to_first += search.evaluations() + 1;
            search.step(usize::MAX);
            let outcome = search.outcome();
            seconds += start.elapsed().as_secs_f64();
            evaluations += search.evaluations() + 1;
            if outcome.is_met {
                let is_true = outcome.results.iter().all(|it| meets(it.genome.traits()));
                ensure!(is_true && outcome.results.len() == COUNT, "a result misses the goal");
                successes += 1.0;
            } else {
                eprintln!("{line}, seed {seed}: {}", outcome.summary);
            }
        }
        // A search that fails adds its cost to those that succeed.
        let draws = COUNT as f64 / rarity;
        Ok(Self {
            rarity,
            evaluations: Times { ours: evaluations as f64 / successes, peer: draws },
            to_first: Times { ours: to_first as f64 / SEEDS as f64, peer: 1.0 / rarity },
            seconds: Times { ours: seconds / successes, peer: draws * sample.seconds_each },
        })
    }
}

/// Written apart from the core's own test, so that it checks that too.
fn has(traits: &Traits, name: &str, values: &str) -> bool {
    match (values.split_once(".."), traits.number(name)) {
        (Some((low, high)), Some(value)) => {
            low.parse().unwrap_or(f64::MIN) <= value && value <= high.parse().unwrap_or(f64::MAX)
        }
        _ => traits.label(name) == Some(values),
    }
}
