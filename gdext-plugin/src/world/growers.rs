//! The threads that decode genomes and grow them. No Godot calls.

use std::collections::{HashSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::thread;

use evoforge::{Compute, Detail, Fingerprint, Genome, Mesh, Style, Value};
use evoforge_world::Seed;

use super::plan::Level;
use crate::report::Fallible;
use crate::threads::{Worker, lock};

const MOST_THREADS: usize = 4;
/// The threads rest while this many meshes wait for the main thread.
const MOST_UNCOLLECTED: usize = 48;
const FAR_RESOLUTION: i64 = 12;
/// Godot takes about a microsecond for each triangle of a collider, and cannot be interrupted.
const MOST_COLLIDER_TRIANGLES: usize = 1500;
const COARSER_COLLIDERS: [i64; 3] = [13, 11, 9];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    Drawn(Level),
    Collider,
}

pub type Key = (Fingerprint, Form);

pub enum Source {
    Packed(Seed),
    Genome(Genome),
}

pub struct Grown {
    pub key: Key,
    pub mesh: Result<Mesh, String>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(Key, Source)>,
    /// Growing, or grown and not yet collected.
    claimed: HashSet<Key>,
    grown: VecDeque<Grown>,
}

pub struct Growers {
    queue: Arc<Mutex<Queue>>,
    workers: Vec<Arc<Worker>>,
}

impl Growers {
    pub fn start(style: &Style) -> Fallible<Self> {
        let queue = Arc::<Mutex<Queue>>::default();
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let start = |_| {
            let (queue, style) = (queue.clone(), style.clone());
            Worker::start("evoforge growing", move |should_end| {
                Compute::default().with_threads(1).run(|| work(&queue, &style, should_end));
            })
        };
        let workers =
            (0..(cores / 2).clamp(1, MOST_THREADS)).map(start).collect::<Fallible<_>>()?;
        Ok(Self { queue, workers })
    }

    /// Replaces whatever has not been begun.
    pub fn request(&self, mut jobs: VecDeque<(Key, Source)>) {
        let mut queue = lock(&self.queue);
        jobs.retain(|(key, _)| !queue.claimed.contains(key));
        queue.waiting = jobs;
    }

    pub fn collect(&self) -> Option<Grown> {
        let mut queue = lock(&self.queue);
        let grown = queue.grown.pop_front()?;
        queue.claimed.remove(&grown.key);
        Some(grown)
    }

    /// Call this last in a frame, since a woken thread may take the caller's core.
    pub fn wake(&self) {
        if !lock(&self.queue).waiting.is_empty() {
            self.workers.iter().for_each(|worker| worker.wake());
        }
    }
}

fn work(queue: &Mutex<Queue>, style: &Style, should_end: &dyn Fn() -> bool) {
    while !should_end() {
        let Some((key, source)) = claim(queue) else {
            thread::park();
            continue;
        };
        let mesh = catch_unwind(AssertUnwindSafe(|| match source {
            Source::Genome(genome) => Ok(grow(&genome, key.1, style)),
            Source::Packed(seed) => match seed.genome() {
                Ok(genome) => Ok(grow(&genome, key.1, style)),
                Err(error) => Err(error.to_string()),
            },
        }));
        let mesh = mesh.unwrap_or_else(|_| Err("growing it failed".into()));
        lock(queue).grown.push_back(Grown { key, mesh });
    }
}

fn claim(queue: &Mutex<Queue>) -> Option<(Key, Source)> {
    let mut queue = lock(queue);
    if queue.claimed.len() >= MOST_UNCOLLECTED {
        return None;
    }
    let job = queue.waiting.pop_front()?;
    queue.claimed.insert(job.0);
    Some(job)
}

fn grow(genome: &Genome, form: Form, style: &Style) -> Mesh {
    match form {
        Form::Drawn(Level::Full) => genome.to_mesh(style),
        Form::Drawn(Level::Low) => genome.to_mesh_at(style, Detail::Low),
        Form::Drawn(Level::Far) => {
            let far = genome.to_mesh_at(&coarsened(style, FAR_RESOLUTION), Detail::Low);
            if far.indices.is_empty() { genome.to_mesh_at(style, Detail::Low) } else { far }
        }
        Form::Collider => {
            let mut mesh = genome.to_mesh_at(style, Detail::Collision);
            for resolution in COARSER_COLLIDERS {
                if mesh.indices.len() / 3 > MOST_COLLIDER_TRIANGLES {
                    mesh = genome.to_mesh_at(&coarsened(style, resolution), Detail::Collision);
                }
            }
            mesh
        }
    }
}

fn coarsened(style: &Style, most: i64) -> Style {
    match style.get("resolution") {
        Ok(Value::Integer(chosen)) if (1..most).contains(&chosen) => style.clone(),
        _ => style.clone().with("resolution", most).unwrap_or_else(|_| style.clone()),
    }
}
