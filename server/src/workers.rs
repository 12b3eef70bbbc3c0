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
