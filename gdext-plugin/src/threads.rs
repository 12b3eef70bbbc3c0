//! Threads that end with their owner, or with the library if a game leaks their owner.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle, Thread};

use crate::report::Fallible;

static RUNNING: Mutex<Vec<Weak<Worker>>> = Mutex::new(Vec::new());
/// Those that were told to end, and that nobody has waited for yet.
static DISMISSED: Mutex<Vec<Arc<Worker>>> = Mutex::new(Vec::new());

pub struct Worker {
    should_end: Arc<AtomicBool>,
    thread: Thread,
    handle: Mutex<Option<JoinHandle<()>>>,
}

impl Worker {
    /// `work` must return soon after the function that it is given says so. It is unparked then.
    pub fn start(
        name: &str,
        work: impl FnOnce(&dyn Fn() -> bool) + Send + 'static,
    ) -> Fallible<Arc<Self>> {
        let should_end = Arc::new(AtomicBool::new(false));
        let flag = should_end.clone();
        let handle = thread::Builder::new()
            .name(name.into())
            .spawn(move || work(&|| flag.load(Ordering::Acquire)))
            .map_err(|error| format!("cannot start the thread \"{name}\": {error}"))?;
        let thread = handle.thread().clone();
        let worker = Arc::new(Self { should_end, thread, handle: Mutex::new(Some(handle)) });
        let mut running = lock(&RUNNING);
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&worker));
        Ok(worker)
    }

    pub fn wake(&self) {
        self.thread.unpark();
    }

    /// Tells it to end, without making a frame wait until it has.
    #[cfg(feature = "designer")]
    pub fn dismiss(self: &Arc<Self>) {
        self.should_end.store(true, Ordering::Release);
        self.wake();
        let mut dismissed = lock(&DISMISSED);
        dismissed.retain(|it| lock(&it.handle).as_ref().is_some_and(|it| !it.is_finished()));
        dismissed.push(self.clone());
    }

    fn join(&self) {
        self.should_end.store(true, Ordering::Release);
        self.wake();
        if let Some(handle) = lock(&self.handle).take() {
            // A panic is already in the log.
            let _ = handle.join();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.join();
    }
}

pub fn join_all() {
    let running = std::mem::take(&mut *lock(&RUNNING));
    running.iter().filter_map(Weak::upgrade).for_each(|worker| worker.join());
    lock(&DISMISSED).clear();
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
