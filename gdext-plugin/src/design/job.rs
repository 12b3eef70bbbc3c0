//! One design on a thread of its own, which gets plain data and makes no Godot calls.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use evoforge::{Compute, Image};
use evoforge_designer::{Design, Designer, Game, Lexicon, Media, Theme};

use crate::report::Fallible;
use crate::threads::Worker;

/// Drawing the map more often than this would only slow the design.
const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(40);

pub struct Order {
    pub theme: String,
    pub seed: u64,
    pub settings: Design,
    pub lexicon: Option<Vec<u8>>,
    pub media_folder: Option<String>,
    pub folder: Option<String>,
    pub least_time: Duration,
}

pub struct Snapshot {
    pub theme: Theme,
    pub progress: f32,
    pub activity: String,
    pub map: Image,
}

/// A game that could not be saved comes with an error.
#[derive(Default)]
pub struct Ending {
    pub last_snapshot: Option<Snapshot>,
    pub game: Option<Game>,
    pub error: Option<String>,
}

/// Dropping it ends the design after the step in hand.
pub struct Job {
    worker: Arc<Worker>,
    snapshots: Receiver<Snapshot>,
    ending: Receiver<Ending>,
}

impl Job {
    pub fn start(order: Order) -> Fallible<Self> {
        let (show, snapshots) = mpsc::sync_channel(1);
        let (end, ending) = mpsc::channel();
        let worker = Worker::start("evoforge designer", move |should_end| {
            let mut ending = Ending::default();
            let work = || design(&order, &show, should_end, &mut ending);
            let outcome = Compute::default().with_threads(1).run(work);
            ending.error = outcome.err().map(|error| error.to_string());
            let _ = end.send(ending);
        })?;
        Ok(Self { worker, snapshots, ending })
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        self.snapshots.try_recv().ok()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.ending.try_recv() {
            Ok(ending) => Some(ending),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                let error = "the designer's thread has stopped; try another seed";
                Some(Ending { error: Some(error.into()), ..Ending::default() })
            }
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.worker.dismiss();
    }
}

fn design(
    order: &Order,
    show: &SyncSender<Snapshot>,
    should_end: &dyn Fn() -> bool,
    ending: &mut Ending,
) -> evoforge::Result<()> {
    let began = Instant::now();
    order.folder.as_ref().map_or(Ok(()), Game::check_destination)?;
    let lexicon = order.lexicon.as_deref().map_or(Ok(Lexicon::empty()), Lexicon::from_bytes)?;
    let media = order.media_folder.as_ref().map_or(Ok(Media::none()), Media::open)?;
    let mut designer =
        Designer::new(&order.theme, order.seed, &order.settings, &lexicon)?.with_media(media);
    let mut next_snapshot = began;
    while !designer.is_finished() {
        if Instant::now() >= next_snapshot {
            // If the last one has not been taken, nobody is watching.
            let _ = show.try_send(snapshot(&designer));
            next_snapshot = Instant::now() + BETWEEN_SNAPSHOTS;
        }
        designer.step()?;
        let due = began + order.least_time.mul_f32(designer.progress());
        while !should_end() && Instant::now() < due {
            thread::park_timeout(due.saturating_duration_since(Instant::now()));
        }
        if should_end() {
            return Ok(());
        }
    }
    ending.last_snapshot = Some(snapshot(&designer));
    let game = ending.game.insert(designer.finish()?);
    order.folder.as_ref().map_or(Ok(()), |folder| game.save(folder))
}

fn snapshot(designer: &Designer) -> Snapshot {
    Snapshot {
        theme: designer.theme().clone(),
        progress: designer.progress(),
        activity: designer.activity(),
        map: designer.map(),
    }
}
