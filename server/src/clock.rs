use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime};

/// The server's only source of time: the system's, plus whatever a test has added.
#[derive(Clone, Debug)]
pub struct Clock {
    made: Instant,
    added_millis: Arc<AtomicU64>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { made: Instant::now(), added_millis: Arc::default() }
    }
}

impl Clock {
    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        let system = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        (system + self.added()).as_millis() as i64
    }

    /// Moves this clock and its clones forward.
    pub fn advance(&self, time: Duration) {
        self.added_millis.fetch_add(time.as_millis() as u64, Ordering::Relaxed);
    }

    fn added(&self) -> Duration {
        Duration::from_millis(self.added_millis.load(Ordering::Relaxed))
    }
}

/// Rates go by elapsed time, so that setting the system's clock back locks nobody out.
impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.made.elapsed() + self.added()
    }
}
