//! Connections between world nodes. On the game's wire, a node may come and go while its peer stays.

use std::collections::HashMap;

use evoforge_world::{Packet, Peer};
use godot::prelude::*;

use super::wire::{Arrival, SERVER, Wire};

/// Starts each of our packets, which tells them from the game's own raw ones.
const MARK: &[u8] = b"EVOW";
/// A client asks for a connection, again and again until the server has a node to answer.
const KNOCK: u8 = 0;
const OPEN: u8 = 1;
const DATA: u8 = 2;
const CLOSE: u8 = 3;
const SECONDS_BETWEEN_KNOCKS: f64 = 0.25;

fn frame(kind: u8, bytes: &[u8]) -> PackedByteArray {
    [MARK, &[kind], bytes].concat().as_slice().into()
}

fn unframe(packet: &PackedByteArray) -> Option<(u8, &[u8])> {
    let (kind, bytes) = packet.as_slice().strip_prefix(MARK)?.split_first()?;
    Some((*kind, bytes))
}

pub enum Visit {
    Began(Peer),
    Sent(Peer, Vec<u8>),
    Ended(Peer),
}

/// The server's end. Each visit has a number of its own, so none gets what was meant for the last.
pub struct Door {
    pub wire: Wire,
    visits: HashMap<i32, Peer>,
    visitors: HashMap<Peer, i32>,
    latest: Peer,
}

impl Door {
    pub fn new(wire: Wire) -> Self {
        Self { wire, visits: HashMap::new(), visitors: HashMap::new(), latest: 0 }
    }

    pub fn poll(&mut self) -> Vec<Visit> {
        let mut news = Vec::new();
        for arrival in self.wire.poll() {
            news.extend(match arrival {
                Arrival::Connected(id) => self.begin(id),
                Arrival::Disconnected(id) => self.end(id),
                Arrival::Bytes(id, packet) => match (unframe(&packet), self.visits.get(&id)) {
                    (Some((KNOCK, _)), None) if self.wire.is_shared() => self.begin(id),
                    (Some((DATA, bytes)), Some(&visit)) => Some(Visit::Sent(visit, bytes.into())),
                    (Some((CLOSE, _)), Some(_)) if self.wire.is_shared() => self.end(id),
                    _ => None,
                },
            });
        }
        // Only now is it known who is still there.
        for visit in &news {
            if let Visit::Began(visit) = visit {
                self.send_frame(*visit, OPEN, &[], true);
            }
        }
        news
    }

    pub fn send(&mut self, visit: Peer, packet: &Packet) {
        self.send_frame(visit, DATA, &packet.bytes, packet.reliable);
    }

    pub fn dismiss(&mut self, visit: Peer) {
        self.send_frame(visit, CLOSE, &[], true);
        if let Some(&id) = self.visitors.get(&visit) {
            self.wire.dismiss(id);
            self.end(id);
        }
    }

    fn send_frame(&mut self, visit: Peer, kind: u8, bytes: &[u8], is_reliable: bool) {
        if let Some(&id) = self.visitors.get(&visit) {
            self.wire.send(id, &frame(kind, bytes), is_reliable);
        }
    }

    fn begin(&mut self, id: i32) -> Option<Visit> {
        self.latest += 1;
        self.visits.insert(id, self.latest);
        self.visitors.insert(self.latest, id);
        Some(Visit::Began(self.latest))
    }

    fn end(&mut self, id: i32) -> Option<Visit> {
        let visit = self.visits.remove(&id)?;
        self.visitors.remove(&visit);
        Some(Visit::Ended(visit))
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        for &id in self.visits.keys() {
            self.wire.send(id, &frame(CLOSE, &[]), true);
        }
    }
}

/// A client's end.
pub struct Line {
    wire: Wire,
    is_open: bool,
    next_knock: f64,
}

impl Line {
    /// A wire of our own is given up after this many seconds without an answer.
    const PATIENCE: f64 = 10.0;

    pub fn new(wire: Wire) -> Self {
        Self { wire, is_open: false, next_knock: 0.0 }
    }

    /// Passes on what the server sent, and returns why the line is dead if it is.
    pub fn poll(&mut self, now: f64, mut receive: impl FnMut(Vec<u8>)) -> Option<&'static str> {
        for arrival in self.wire.poll() {
            let Arrival::Bytes(SERVER, packet) = arrival else { continue };
            match unframe(&packet) {
                Some((OPEN, _)) => self.is_open = true,
                Some((DATA, bytes)) if self.is_open => receive(bytes.into()),
                Some((CLOSE, _)) if self.is_open => return Some("The server closed the world."),
                _ => {}
            }
        }
        let is_late = !self.is_open && !self.wire.is_shared() && now > Self::PATIENCE;
        if is_late || !self.wire.is_alive() {
            let lost = "The connection to the server was lost.";
            return Some(if self.is_open { lost } else { "The server did not answer." });
        }
        if !self.is_open && self.wire.is_shared() && now >= self.next_knock {
            self.next_knock = now + SECONDS_BETWEEN_KNOCKS;
            self.wire.send(SERVER, &frame(KNOCK, &[]), true);
        }
        None
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn send(&mut self, packet: &Packet) {
        self.wire.send(SERVER, &frame(DATA, &packet.bytes), packet.reliable);
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        if self.wire.is_shared() {
            self.wire.send(SERVER, &frame(CLOSE, &[]), true);
        }
    }
}
