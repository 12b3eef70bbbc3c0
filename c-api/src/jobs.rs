//! Growing and breeding in the background.

use std::mem::MaybeUninit;

use evoforge::{Compute, Job, JobQueue, Task};

use crate::boundary;
use crate::breeding::EvoBreeding;
use crate::genome::{self, EvoGenome, EvoGenomes, inner};
use crate::image::EvoImage;
use crate::mesh::{EvoMesh, EvoMeshOptions, Layout};
use crate::pointers::required;
use crate::status::{EvoStatus, Failure, Result};
use crate::style::EvoStyle;
use crate::threads::Server;

const MOST_THREADS: usize = 256;

/// Runs jobs in the order of their making, on its own threads or on yours. Threads can share it.
pub struct EvoPool {
    queue: JobQueue,
    servers: Vec<Server>,
}

/// A batch of tasks, counted from 0, that runs in the background. Threads can share it.
///
/// It has copies of what it was given, so those can be changed or freed at once.
pub struct EvoJob {
    tasks: Job<Result<Product>>,
    /// The function that takes its results.
    taker: &'static str,
}

pub enum Product {
    Mesh(Box<EvoMesh>),
    Image(Box<EvoImage>),
    Litter(Box<EvoGenomes>),
    #[cfg(feature = "designer")]
    Game(Box<crate::design::EvoGame>),
}

impl EvoPool {
    pub fn submit(
        &self,
        taker: &'static str,
        count: usize,
        work: impl Fn(usize) -> Result<Product> + Send + Sync + 'static,
    ) -> Box<EvoJob> {
        let work = move |index| Compute::default().with_threads(1).run(|| work(index));
        Box::new(EvoJob { tasks: self.queue.submit(count, work), taker })
    }
}

impl Drop for EvoPool {
    fn drop(&mut self) {
        self.queue.close();
    }
}

/// Makes a pool with up to 256 threads of its own. Free it with `evo_pool_free`.
///
/// With 0, no thread is ever started: tasks run only within `evo_pool_work` and `evo_job_wait`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pool_new(
    thread_count: usize,
    out: Option<&mut MaybeUninit<Box<EvoPool>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        if thread_count > MOST_THREADS {
            return Err(Failure::index("thread_count", thread_count, MOST_THREADS + 1));
        }
        let mut pool = EvoPool { queue: JobQueue::new(), servers: Vec::new() };
        for _ in 0..thread_count {
            let refused =
                |cause| Failure::new(EvoStatus::Io, format!("cannot start a thread: {cause}"));
            pool.servers.push(Server::start(pool.queue.clone()).map_err(refused)?);
        }
        Ok(Box::new(pool))
    })
}

/// Runs one waiting task on the calling thread, for your own job system. Gives 1 if there was one.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pool_work(pool: Option<&EvoPool>) -> i32 {
    boundary::get(|| Ok(required(pool, "pool")?.queue.work().into()))
}

/// Cancels the tasks that have not begun, waits for its threads to end, and frees the pool.
///
/// Its jobs stay valid, with the results that they have.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pool_free(pool: Option<Box<EvoPool>>) {
    boundary::free(pool);
}

/// Starts to grow a mesh for each of `count` genomes. Free the job with `evo_job_free`.
///
/// `style` and `options` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_job_meshes(
    pool: Option<&EvoPool>,
    genomes: *const *const EvoGenome,
    count: usize,
    style: Option<&EvoStyle>,
    options: *const EvoMeshOptions,
    out: Option<&mut MaybeUninit<Box<EvoJob>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for `count` handles, and a struct that starts with its size.
        let (genomes, layout) =
            unsafe { (genome::read_array(genomes, count)?, Layout::read(options)?) };
        let style = EvoStyle::or_default(style);
        let grow =
            move |index: usize| Ok(Product::Mesh(EvoMesh::grow(&genomes[index], &style, layout)));
        Ok(required(pool, "pool")?.submit("evo_job_take_mesh", count, grow))
    })
}

/// Starts to grow a picture for each of `count` genomes. Free the job with `evo_job_free`.
///
/// `style` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_job_images(
    pool: Option<&EvoPool>,
    genomes: *const *const EvoGenome,
    count: usize,
    style: Option<&EvoStyle>,
    out: Option<&mut MaybeUninit<Box<EvoJob>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for `count` handles.
        let genomes = unsafe { genome::read_array(genomes, count) }?;
        let style = EvoStyle::or_default(style);
        let grow = move |index: usize| {
            Ok(Product::Image(Box::new(genomes[index].to_image(&style).into())))
        };
        Ok(required(pool, "pool")?.submit("evo_job_take_image", count, grow))
    })
}

/// Starts `evo_genome_litter` as a job of one task. Free the job with `evo_job_free`.
///
/// `partner` and `breeding` may be NULL. If it fails, `evo_job_take_litter` gives the failure.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_litter(
    pool: Option<&EvoPool>,
    parent: Option<&EvoGenome>,
    partner: Option<&EvoGenome>,
    count: usize,
    seed: u64,
    breeding: Option<&EvoBreeding>,
    out: Option<&mut MaybeUninit<Box<EvoJob>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let (parent, partner) =
            (inner(parent, "parent")?.clone(), partner.map(|it| it.genome.clone()));
        let breeding = EvoBreeding::or_default(breeding);
        let breed = move |_| {
            Ok(Product::Litter(genome::litter(&parent, partner.as_ref(), count, seed, &breeding)?))
        };
        Ok(required(pool, "pool")?.submit("evo_job_take_litter", 1, breed))
    })
}

/// The number of its tasks.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_task_count(job: Option<&EvoJob>) -> usize {
    boundary::get(|| Ok(required(job, "job")?.tasks.task_count()))
}

/// The number that have neither finished nor been cancelled. It never waits for one.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_pending_count(job: Option<&EvoJob>) -> usize {
    boundary::get(|| Ok(required(job, "job")?.tasks.pending_count()))
}

/// Returns once no task is pending. The calling thread runs this job's tasks meanwhile.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_wait(job: Option<&EvoJob>) -> EvoStatus {
    boundary::run(|| required(job, "job").map(|job| job.tasks.wait()))
}

/// Cancels the tasks that have not begun, and returns at once. Those that have begun still finish.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_cancel(job: Option<&EvoJob>) -> EvoStatus {
    boundary::run(|| required(job, "job").map(|job| job.tasks.cancel()))
}

pub fn take(job: Option<&EvoJob>, index: usize, taker: &str) -> Result<Product> {
    let job = required(job, "job")?;
    if job.taker != taker && index < job.tasks.task_count() {
        return Err(Failure::argument(format!("this job's results come from {}", job.taker)));
    }
    let (status, state) = match job.tasks.take(index) {
        None => return Err(Failure::index("index", index, job.tasks.task_count())),
        Some(Task::Done(result)) => return result,
        Some(Task::Pending) => (EvoStatus::Pending, "has not finished"),
        Some(Task::Cancelled) => (EvoStatus::Cancelled, "was cancelled"),
        Some(Task::Taken) => (EvoStatus::InvalidState, "has had its result taken"),
    };
    Err(Failure::new(status, format!("task {index} {state}")))
}

/// Takes one task's mesh, once. Free it with `evo_mesh_free`.
///
/// It never waits: it gives `EVO_STATUS_PENDING` or `EVO_STATUS_CANCELLED` if there is no result.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_take_mesh(
    job: Option<&EvoJob>,
    index: usize,
    out: Option<&mut MaybeUninit<Box<EvoMesh>>>,
) -> EvoStatus {
    boundary::produce(out, || match take(job, index, "evo_job_take_mesh")? {
        Product::Mesh(mesh) => Ok(mesh),
        _ => unreachable!("a job has one kind of result"),
    })
}

/// Like `evo_job_take_mesh`, for a picture. Free it with `evo_image_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_take_image(
    job: Option<&EvoJob>,
    index: usize,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || match take(job, index, "evo_job_take_image")? {
        Product::Image(image) => Ok(image),
        _ => unreachable!("a job has one kind of result"),
    })
}

/// Like `evo_job_take_mesh`, for a litter. Free it with `evo_genomes_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_take_litter(
    job: Option<&EvoJob>,
    out: Option<&mut MaybeUninit<Box<EvoGenomes>>>,
) -> EvoStatus {
    boundary::produce(out, || match take(job, 0, "evo_job_take_litter")? {
        Product::Litter(litter) => Ok(litter),
        _ => unreachable!("a job has one kind of result"),
    })
}

/// Cancels a job and frees it, with the results not taken. It does not wait for a running task.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_free(job: Option<Box<EvoJob>>) {
    boundary::free(job);
}
