//! The thread that applies the rules and writes the world file. No Godot calls.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use evoforge::{Genome, Style};
use evoforge_world::{Error, Id, Mode, Output, Pose, Server, Settings};

use super::link::Visit;
use super::roster::{Member, Roster};
use crate::report::Fallible;
use crate::threads::Worker;

const TICK: Duration = Duration::from_millis(25);

pub enum Order {
    Visit(Visit),
    Ground(Id, [f32; 3]),
    Simulated { id: Id, turn: u64, pose: Pose, is_resting: bool },
    Fill(Vec<(Genome, Pose)>),
}

pub enum Answer {
    Opened(Mode),
    Output(Output),
    Roster { members: Vec<Member>, taken: Vec<Id> },
    Complaint(String),
    Stopped(String),
}

pub struct ServerThread {
    // It comes first, so that it has dealt with every order before the channels close.
    worker: Arc<Worker>,
    orders: Sender<Order>,
    answers: Receiver<Answer>,
    has_new_orders: Cell<bool>,
}

impl ServerThread {
    /// With no file, the world is kept in memory.
    pub fn start(file: Option<PathBuf>, settings: Settings, style: Style) -> Fallible<Self> {
        let ((orders, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let worker = Worker::start("evoforge server", move |should_end| {
            let roster = Roster::new(style, settings.size);
            let opened = match file {
                Some(file) => Server::open(&file, settings),
                None => Server::in_memory(settings),
            };
            let served = opened.and_then(|it| serve(it, roster, &inbox, &outbox, should_end));
            if let Err(error) = served {
                let _ = outbox.send(Answer::Stopped(error.to_string()));
            }
        })?;
        Ok(Self { worker, orders, answers, has_new_orders: Cell::new(false) })
    }

    /// If the thread has stopped, an answer says so.
    pub fn order(&self, order: Order) {
        let _ = self.orders.send(order);
        self.has_new_orders.set(true);
    }

    pub fn wake_if_needed(&self) {
        if self.has_new_orders.take() {
            self.worker.wake();
        }
    }

    pub fn answer(&self) -> Option<Answer> {
        match self.answers.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Answer::Stopped("The server failed.".into())),
        }
    }
}

fn serve(
    mut server: Server,
    mut roster: Roster,
    orders: &Receiver<Order>,
    answers: &Sender<Answer>,
    should_end: &dyn Fn() -> bool,
) -> Result<(), Error> {
    let answer = |answer| drop(answers.send(answer));
    answer(Answer::Opened(server.mode()));
    let start = Instant::now();
    loop {
        let is_last = should_end();
        // Collected first, so that a steady stream of orders cannot put off the flush.
        for order in Vec::from_iter(orders.try_iter()) {
            let now = start.elapsed().as_secs_f64();
            match order {
                Order::Visit(Visit::Began(peer)) => server.connect(peer, now),
                Order::Visit(Visit::Sent(peer, bytes)) => server.receive(peer, &bytes, now),
                Order::Visit(Visit::Ended(peer)) => server.disconnect(peer, now),
                Order::Ground(id, position) => {
                    if let Some(pose) = server.world().get(id).map(|seed| seed.pose) {
                        server.report(id, Pose { position, ..pose }, true);
                    }
                }
                Order::Simulated { id, turn, pose, is_resting } => {
                    roster.report(&mut server, id, turn, pose, is_resting);
                }
                Order::Fill(artefacts) => {
                    if let Err(error) = server.fill(artefacts, false) {
                        answer(Answer::Complaint(error.to_string()));
                    }
                }
            }
        }
        let output = server.flush(start.elapsed().as_secs_f64())?;
        if server.mode() == Mode::Rigid
            && let Some((members, taken)) = roster.update(&server)
        {
            answer(Answer::Roster { members, taken });
        }
        if !(output.packets.is_empty() && output.dropped.is_empty() && output.to_ground.is_empty())
        {
            answer(Answer::Output(output));
        }
        if is_last {
            return Ok(());
        }
        thread::park_timeout(TICK);
    }
}
