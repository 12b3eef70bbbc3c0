//! How much of the machine growth may use. No choice made here changes a result.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

use fearless_simd::Level;

/// An instruction set that this CPU runs.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel {
    name: &'static str,
    pub(crate) level: Level,
}

impl SimdLevel {
    /// Every level that this CPU runs, slowest first.
    pub fn available() -> &'static [Self] {
        static LEVELS: LazyLock<Vec<SimdLevel>> = LazyLock::new(|| {
            let levels = [
                ("scalar", Some(Level::fallback())),
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                ("sse2", Level::new().as_sse2().map(Level::Sse2)),
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                ("sse4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                ("avx2", Level::new().as_avx2().map(Level::Avx2)),
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                ("avx512", Level::new().as_avx512().map(Level::Avx512)),
                #[cfg(target_arch = "aarch64")]
                ("neon", Level::new().as_neon().map(Level::Neon)),
            ];
            let runs = |(name, level): (_, Option<_>)| Some(SimdLevel { name, level: level? });
            levels.into_iter().filter_map(runs).collect()
        });
        &LEVELS
    }

    /// `scalar`, `sse2`, `sse4.2`, `avx2`, `avx512` or `neon`.
    pub fn name(self) -> &'static str {
        self.name
    }
}

/// The instruction set and the number of threads that growth uses.
///
/// By default that is the widest instruction set and, for large jobs, every core.
///
/// ```
/// use evoforge::{Compute, Genome, Species, Style};
///
/// let genome = Genome::random(Species::PATTERN, 1);
/// let grow = || genome.to_image(&Style::new());
/// assert_eq!(Compute::default().with_threads(1).run(grow), grow());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Compute {
    simd: SimdLevel,
    threads: usize,
}

thread_local! {
    static CHOSEN: Cell<Option<Compute>> = const { Cell::new(None) };
}

impl Default for Compute {
    fn default() -> Self {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let levels = SimdLevel::available();
        Self { simd: levels[levels.len() - 1], threads: *CORES }
    }
}

impl Compute {
    /// Uses this instruction set.
    #[must_use]
    pub fn with_simd(self, simd: SimdLevel) -> Self {
        Self { simd, ..self }
    }

    /// Uses at most this many threads, the caller's included. With 1, none is started.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Runs `work` with these choices in force on the calling thread.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Compute>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CHOSEN.set(self.0);
            }
        }
        let _restore = Restore(CHOSEN.replace(Some(self)));
        work()
    }

    fn current() -> Self {
        CHOSEN.get().unwrap_or_default()
    }
}

/// The instruction set's name and the number of threads that are in force.
pub(crate) fn choices() -> (&'static str, usize) {
    let Compute { simd, threads } = Compute::current();
    (simd.name, threads)
}

pub(crate) fn simd_level() -> Level {
    Compute::current().simd.level
}

/// Compiles its body once for each instruction set, and runs the one in force. Only what is
/// inlined into the body gains, so mark the functions that it calls `#[inline(always)]`.
macro_rules! vectorised {
    ($($body:tt)*) => {
        fearless_simd::dispatch!($crate::compute::simd_level(), _ => { $($body)* })
    };
}
pub(crate) use vectorised;

/// Below this many samples, starting a thread costs more than it saves.
const SAMPLES_PER_THREAD: usize = 1 << 16;

/// Does `work` on every item, on several threads if the job of about `samples` samples is large.
///
/// The threads end with the job. With no pool left behind, a host can unload the library at any
/// time.
pub(crate) fn for_each<I: Iterator + Send>(
    items: I,
    samples: usize,
    work: impl Fn(I::Item) + Sync,
) {
    let compute = Compute::current();
    let most_items = items.size_hint().1.unwrap_or(usize::MAX);
    let threads = compute.threads.min(samples / SAMPLES_PER_THREAD).min(most_items);
    if threads <= 1 {
        return items.for_each(work);
    }
    let queue = Mutex::new(items);
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || compute.with_threads(1).run(|| std::iter::from_fn(next).for_each(&work));
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().name("evoforge".into()).spawn_scoped(scope, drain);
        }
        drain();
    });
}

/// `work` applied to each of `items`, in order, for items that each take a millisecond or more.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let samples = items.len() * SAMPLES_PER_THREAD;
    for_each(items.iter().zip(&mut results), samples, |(item, slot)| *slot = Some(work(item)));
    results.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;

    #[test]
    fn large_jobs_use_every_allowed_thread() {
        // Each item waits for the others, so this ends only if three threads run at once.
        let meeting = Barrier::new(3);
        let leaders = Compute::default()
            .with_threads(3)
            .run(|| map(&[(); 3], |()| meeting.wait().is_leader()));
        assert_eq!(leaders.iter().filter(|&&leads| leads).count(), 1);
    }

    #[test]
    fn small_jobs_and_single_threaded_hosts_stay_on_the_callers_thread() {
        let caller = thread::current().id();
        for (threads, samples) in [(8, 4096), (1, 1 << 24)] {
            Compute::default().with_threads(threads).run(|| {
                for_each(0..10_000, samples, |_| assert_eq!(thread::current().id(), caller));
            });
        }
    }
}
