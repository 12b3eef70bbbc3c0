//! Slow work runs here, so that the threads which answer requests never wait for it.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::error::{Error, Result};
use crate::limits;

pub(crate) struct Workers {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(threads)),
            admitted: Arc::new(Semaphore::new(threads + limits::WAITING_JOBS)),
        }
    }

    /// Refuses at once if the queue is full. A job whose request ends before its turn never runs.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let admission = self.admitted.clone().try_acquire_owned();
        let admission = admission.map_err(|_| Error::busy("the server is busy; try again"))?;
        let turn = self.running.clone().acquire_owned().await.map_err(Error::internal)?;
        // The job holds the permits, since it runs on even if its request is dropped.
        let running = tokio::task::spawn_blocking(move || {
            let _permits = (admission, turn);
            job()
        });
        running.await.map_err(Error::internal)?
    }
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use axum::http::StatusCode;
    use tokio::task::JoinSet;

    use super::*;

    /// The runtime has one thread, so this would hang if a job ran on it.
    #[tokio::test]
    async fn a_full_queue_refuses_while_its_jobs_are_stuck() {
        static GATE: RwLock<()> = RwLock::new(());
        let (workers, closed) = (Arc::new(Workers::new(2)), GATE.write());
        let mut jobs = JoinSet::new();
        for _ in 0..2 + limits::WAITING_JOBS + 1 {
            let workers = workers.clone();
            jobs.spawn(async move { workers.run(|| Ok(GATE.read().is_ok())).await });
        }
        let first = jobs.join_next().await.unwrap().unwrap();
        assert_eq!(first.unwrap_err().status(), StatusCode::SERVICE_UNAVAILABLE);
        drop(closed);
        assert!(jobs.join_all().await.into_iter().all(|job| job.unwrap()));
    }
}
