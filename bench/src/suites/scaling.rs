//! Evoforge against itself: on two threads, with ten times the work, and from its cache.

use std::hint::black_box;
use std::sync::Arc;
use std::thread;

use anyhow::{Result, ensure};
use evoforge::{Breeding, Compute, Genome, JobQueue, Species, Style, cache, limits, starters};

use super::Conditions;
use crate::report::{Row, Times};
use crate::timing::{self, Contender};
use crate::workload::Workload;
use crate::{heap, machine};

const THREADS_TARGET: f64 = 1.8;
/// Ten times the work may take eleven times the time and the memory.
const SCALING_TARGET: f64 = 10.0 / 11.0;
const BATCH: usize = 4;
/// The second of each gives a shade over ten times the samples.
const PICTURE_SIZES: [u32; 2] = [256, 810];
const RESOLUTIONS: [u32; 2] = [32, 69];

type Job<'a> = Box<dyn Fn() + 'a>;

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    let compute = machine::one_thread(conditions.machine.main);
    let artefacts = starters(Species::ARTEFACT, BATCH, 0, &Breeding::new())?;
    let batches: [Arc<[Genome]>; 2] =
        [1, 10].map(|times| artefacts.iter().cycle().take(times * BATCH).cloned().collect());
    let [small, large] = [1, 10].map(|times| Workload::seeded_picture(times)?.genome());
    let patterns = [small?, large?];
    let solid = Workload::solid(16)?.genome()?;
    let [size, large_size] = PICTURE_SIZES.map(|size| Style::new().with("size", size));
    let [coarse, fine] = RESOLUTIONS.map(|side| Style::new().with("resolution", side));
    let (sizes, resolutions) = ([size?, large_size?], [coarse?, fine?]);
    let queue = JobQueue::new();

    let mut rows = Vec::from_iter(on_two_threads(&batches[1], compute, conditions));
    let pairs: [(&str, [Job; 2]); 5] = [
        ("samples, classic pattern", sizes.each_ref().map(|style| picture(&patterns[0], style))),
        ("samples, classic artefact", resolutions.each_ref().map(|style| mesh(&solid, style))),
        ("samples, default artefact", resolutions.each_ref().map(|it| mesh(&artefacts[0], it))),
        ("nodes, classic pattern", patterns.each_ref().map(|genome| picture(genome, &sizes[0]))),
        ("batch size, artefacts", batches.each_ref().map(|all| batch(&queue, all, compute))),
    ];
    for (name, jobs) in &pairs {
        rows.extend(compute.run(|| tenfold(name, jobs, conditions)));
    }
    rows.push(compute.run(|| from_cache(&artefacts, conditions))?);
    Ok(rows)
}

fn picture<'a>(genome: &'a Genome, style: &'a Style) -> Job<'a> {
    Box::new(|| drop(black_box(genome.to_image(style))))
}

fn mesh<'a>(genome: &'a Genome, style: &'a Style) -> Job<'a> {
    Box::new(|| drop(black_box(genome.to_mesh(style))))
}

/// Grows meshes on the caller's thread and any that serve `queue`, and holds them until the last.
fn batch<'a>(queue: &'a JobQueue, genomes: &'a Arc<[Genome]>, compute: Compute) -> Job<'a> {
    Box::new(move || {
        let (count, genomes) = (genomes.len(), genomes.clone());
        queue.submit(count, move |it| compute.run(|| genomes[it].to_mesh(&Style::new()))).wait();
    })
}

fn on_two_threads(
    genomes: &Arc<[Genome]>,
    compute: Compute,
    conditions: &Conditions,
) -> Option<Row> {
    if thread::available_parallelism().is_ok_and(|cores| cores.get() < 2) {
        eprintln!("With only one core, the batch on two threads is left out");
        return None;
    }
    eprintln!("Growing a batch on two threads");
    let queues = [JobQueue::new(), JobQueue::new()];
    let jobs = queues.each_ref().map(|queue| batch(queue, genomes, compute));
    let mut contenders = jobs.map(|job| -> Contender { Box::new(move |_| job()) });
    let times = thread::scope(|scope| {
        scope.spawn(|| queues[0].serve());
        let times = timing::race(&mut contenders, 1, conditions.duration);
        queues[0].close();
        times
    });
    let name = format!("{} artefacts, two threads vs one", genomes.len());
    Some(Row::new(name, Times { ours: times[0], peer: times[1] }, "batch", Some(THREADS_TARGET)))
}

fn tenfold(name: &str, [small, large]: &[Job; 2], conditions: &Conditions) -> [Row; 2] {
    eprintln!("Growing ten times the {name}");
    // The two take about as long, so an interruption is as likely in either.
    let mut contenders: [Contender; 2] =
        [Box::new(|_| large()), Box::new(|_| (0..10).for_each(|_| small()))];
    let times = timing::race(&mut contenders, 1, conditions.duration);
    let times = Times { ours: times[0], peer: times[1] };
    let [small, large] = [small, large].map(|job| heap::peak_bytes(job) as f64 / 1024.0);
    let peaks = Times { ours: large, peer: 10.0 * small };
    let name = |cost| format!("10× the {name}, vs 10× the {cost}");
    [
        Row::new(name("time"), times, "job", Some(SCALING_TARGET)),
        Row::counted(name("peak KiB"), peaks, "job", Some(SCALING_TARGET)),
    ]
}

fn from_cache(genomes: &[Genome], conditions: &Conditions) -> Result<Row> {
    eprintln!("Growing from the cache");
    let time = || {
        let grow = |index: usize| drop(black_box(genomes[index].to_mesh(&Style::new())));
        let mut contenders: [Contender; 1] = [Box::new(grow)];
        timing::race(&mut contenders, genomes.len(), conditions.duration / 2)[0]
            / genomes.len() as f64
    };
    let peer = time();
    ensure!(cache::usage().hits == 0, "the cache was on for other rows");
    cache::set_capacity(limits::CACHE_BYTES);
    let ours = time();
    cache::set_capacity(0);
    Ok(Row::new(
        "artefact mesh, from the cache vs grown".into(),
        Times { ours, peer },
        "mesh",
        None,
    ))
}
