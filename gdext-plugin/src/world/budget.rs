//! Keeping a frame's work within its time, and measuring it. No Godot calls.

use std::time::{Duration, Instant};

/// Small steps stop at this share of the budget, which leaves room for the one in hand.
const SHARE_FOR_SMALL_STEPS: f64 = 0.5;
/// A large step starts only if it is expected to end within this share.
const SHARE_FOR_LARGE_STEPS: f64 = 0.7;

/// Time on the clock, and the part of it in which this thread ran.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub wall: Duration,
    pub cpu: Duration,
}

pub struct Budget {
    seconds: f64,
    earlier: Spent,
    start: Instant,
    cpu_at_start: Option<Duration>,
}

impl Budget {
    /// Starts the clock for a frame of which `earlier` is already spent.
    pub fn resume(milliseconds: f64, earlier: Spent) -> Self {
        let seconds = milliseconds / 1000.0;
        Self { seconds, earlier, start: Instant::now(), cpu_at_start: thread_cpu_time() }
    }

    pub fn has_time(&self) -> bool {
        self.elapsed() < self.seconds * SHARE_FOR_SMALL_STEPS
    }

    pub fn has_time_for(&self, seconds: f64) -> bool {
        self.elapsed() + seconds < self.seconds * SHARE_FOR_LARGE_STEPS
    }

    pub fn spent(&self) -> Spent {
        let wall = self.start.elapsed();
        let cpu = thread_cpu_time().zip(self.cpu_at_start).map_or(wall, |(now, then)| now - then);
        Spent { wall: self.earlier.wall + wall, cpu: self.earlier.cpu + cpu }
    }

    fn elapsed(&self) -> f64 {
        (self.earlier.wall + self.start.elapsed()).as_secs_f64()
    }
}

/// Learns what a triangle costs in some step on this machine.
pub struct Cost {
    seconds_per_triangle: f64,
}

impl Default for Cost {
    fn default() -> Self {
        Self { seconds_per_triangle: 1e-6 }
    }
}

impl Cost {
    pub fn of(&self, triangles: usize) -> f64 {
        self.seconds_per_triangle * triangles as f64
    }

    pub fn note(&mut self, triangles: usize, took: Duration) {
        // A step during which the system ran something else says little about the next.
        let seen = took.as_secs_f64() / triangles.max(1) as f64;
        let seen = seen.min(2.0 * self.seconds_per_triangle);
        self.seconds_per_triangle += (seen - self.seconds_per_triangle) * 0.2;
    }
}

#[cfg(unix)]
fn thread_cpu_time() -> Option<Duration> {
    let mut time = std::mem::MaybeUninit::uninit();
    // SAFETY: the pointer is valid, and the value is read only if the call has filled it.
    let time = unsafe {
        let status = libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, time.as_mut_ptr());
        (status == 0).then(|| time.assume_init())?
    };
    Some(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

#[cfg(not(unix))]
fn thread_cpu_time() -> Option<Duration> {
    None
}
