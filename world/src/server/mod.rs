//! The server: it checks, decides, stores, and only then tells.

mod allowance;
mod carrying;
mod changes;
mod download;
mod joining;
mod requests;
mod seeds;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod trusted;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::Path;

use joining::Stranger;
use seeds::LyingSeeds;
use session::Session;
pub use settings::Settings;

use crate::identity::unguessable;
use crate::protocol::{Mover, ToClient, ToServer, decode};
use crate::store::{Contents, Header, Store, Unsaved};
use crate::{Error, Id, Mode, Packet, Peer, PlayerId, Pose, Statistics, World, limits};

/// Keeps a packet of motion within one datagram.
const MOVERS_PER_PACKET: usize = 24;

/// What the host is to do after a [`flush`](Server::flush).
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// To send, in this order.
    pub packets: Vec<(Peer, Packet)>,
    /// To close after sending. Each has been told why.
    pub dropped: Vec<Peer>,
    /// New seeds, at their parent's height. Find the ground for each, and [`report`](Server::report) it.
    pub to_ground: Vec<(Id, [f32; 3])>,
}

/// The one authority on a world. Every `now` is in seconds, on any clock that does not go back.
pub struct Server {
    settings: Settings,
    contents: Contents,
    unsaved: Unsaved,
    store: Option<Store>,
    failure: Option<Error>,
    strangers: BTreeMap<Peer, Stranger>,
    sessions: BTreeMap<PlayerId, Session>,
    /// The most players online at once since there were none.
    crowd: usize,
    lying: LyingSeeds,
    moved: BTreeSet<Id>,
    /// Held back until all that it tells of is on the disk.
    output: Output,
    now: f64,
    next_motion: f64,
    tick: u64,
}

impl Server {
    /// Opens a world's file, or makes it. A file that cannot be used is left exactly as it was.
    pub fn open(path: &Path, settings: Settings) -> Result<Self, Error> {
        settings.check()?;
        let (store, contents) =
            Store::open(path, || Ok(Self::in_memory(settings.clone())?.contents))?;
        Ok(Self::new(settings, contents, Some(store)))
    }

    /// A new world that ends with the server.
    pub fn in_memory(settings: Settings) -> Result<Self, Error> {
        settings.check()?;
        let seed =
            if settings.seed == 0 { u64::from_le_bytes(unguessable()?) } else { settings.seed };
        let header =
            Header { world: unguessable()?, mode: settings.mode, seed, ..Header::default() };
        let mut server = Self::new(settings, Contents { header, ..Contents::default() }, None);
        (0..server.settings.starter_seeds).for_each(|_| server.drop_starter());
        Ok(server)
    }

    fn new(settings: Settings, contents: Contents, store: Option<Store>) -> Self {
        let (mut lying, mut output) = (LyingSeeds::default(), Output::default());
        for seed in contents.world.iter().filter(|object| object.is_seed) {
            lying.insert(seed);
            output.to_ground.extend((!seed.is_resting).then_some((seed.id(), seed.pose.position)));
        }
        Self {
            settings,
            contents,
            unsaved: Unsaved::default(),
            store,
            failure: None,
            strangers: BTreeMap::new(),
            sessions: BTreeMap::new(),
            crowd: 0,
            lying,
            moved: BTreeSet::new(),
            output,
            now: f64::MIN,
            next_motion: f64::MIN,
            tick: 0,
        }
    }

    /// Takes one message. A peer that breaks the protocol is dropped.
    pub fn receive(&mut self, peer: Peer, bytes: &[u8], now: f64) {
        self.advance(now);
        let player = self.player_of(peer);
        if player.is_none() && !self.strangers.contains_key(&peer) {
            return;
        }
        let outcome = match player {
            _ if bytes.len() > limits::CLIENT_MESSAGE_BYTES => {
                Err(format!("A message was over {} bytes.", limits::CLIENT_MESSAGE_BYTES))
            }
            Some(player) => self.hear(player, bytes),
            None => self.admit(peer, bytes),
        };
        if let Err(reason) = outcome {
            self.drop_peer(peer, reason);
        }
    }

    fn hear(&mut self, player: PlayerId, bytes: &[u8]) -> Result<(), String> {
        let now = self.now;
        let session = self.session(player);
        if !session.messages.spend(1.0, now) {
            return Err("Too many messages came too fast.".into());
        }
        match decode(bytes) {
            Some(ToServer::Request { request, from, action }) => {
                session.follow(from, now);
                let answer = self.act(player, action);
                self.tell(player, &ToClient::Answer(request, answer));
            }
            Some(ToServer::GotChunk) => session.download.iter_mut().for_each(|it| it.acknowledge()),
            Some(ToServer::Motion { tick, pose, carried }) => {
                if tick > session.last_tick {
                    session.last_tick = tick;
                    session.follow(pose, now);
                    carried.into_iter().for_each(|(id, pose)| self.carry(player, id, pose));
                }
            }
            Some(ToServer::Hello { .. }) | None => return Err(joining::MALFORMED.into()),
        }
        Ok(())
    }

    /// Commits all that changed, and then gives what to send. Call it after each batch of messages,
    /// and at least twenty times a second.
    ///
    /// After an error the server has stopped for good: it holds no world, has confirmed nothing of
    /// that batch, and gives the same error again. Close every connection, and open the file anew.
    pub fn flush(&mut self, now: f64) -> Result<Output, Error> {
        self.advance(now);
        self.drop_silent_strangers();
        self.replenish();
        self.send_downloads();
        self.send_motion();
        let unsaved = mem::take(&mut self.unsaved);
        if let Some(store) = self.store.as_ref().filter(|_| !unsaved.is_empty()) {
            self.failure = store.commit(&self.contents, &unsaved).err();
        }
        let Some(failure) = self.failure.clone() else { return Ok(mem::take(&mut self.output)) };
        let empty = Self::new(self.settings.clone(), Contents::default(), None);
        *self = Self { failure: Some(failure.clone()), ..empty };
        Err(failure)
    }

    fn advance(&mut self, now: f64) {
        if now.is_finite() && now > self.now {
            if !self.sessions.is_empty() && self.now > f64::MIN {
                let statistics = &mut self.contents.header.statistics;
                statistics.session_seconds += now - self.now;
                statistics.visit_seconds += (now - self.now) * self.sessions.len() as f64;
            }
            self.now = now;
        }
    }

    fn send_downloads(&mut self) {
        for session in self.sessions.values_mut() {
            let Some(download) = &mut session.download else { continue };
            while let Some(message) = download.next(&self.contents.world, session.pose.point()) {
                self.output.packets.push((session.peer, message.packet()));
            }
            session.download.take_if(|download| download.is_done());
        }
    }

    fn send_motion(&mut self) {
        if self.now < self.next_motion {
            return;
        }
        self.next_motion = self.now + limits::MOTION_SECONDS;
        self.tick += 1;
        let mut movers = Vec::new();
        for (&player, session) in &mut self.sessions {
            movers.extend(
                mem::take(&mut session.has_moved).then_some((Mover::Player(player), session.pose)),
            );
        }
        for object in mem::take(&mut self.moved).into_iter().filter_map(|id| self.world().get(id)) {
            movers
                .push((Mover::Object { id: object.id(), revision: object.revision }, object.pose));
        }
        for movers in movers.chunks(MOVERS_PER_PACKET) {
            self.tell_all(&ToClient::Motion { tick: self.tick, movers: movers.into() });
        }
    }

    fn session(&mut self, player: PlayerId) -> &mut Session {
        self.sessions.get_mut(&player).expect("only players who are online act")
    }

    /// The objects, including changes that await the next flush.
    pub fn world(&self) -> &World {
        &self.contents.world
    }

    /// The mode that the world was made with.
    pub fn mode(&self) -> Mode {
        self.contents.header.mode
    }

    /// The figures so far.
    pub fn statistics(&self) -> Statistics {
        self.contents.header.statistics.clone()
    }

    /// Who plays over this connection, once they have joined.
    pub fn player_of(&self, peer: Peer) -> Option<PlayerId> {
        self.sessions.iter().find(|(_, session)| session.peer == peer).map(|(&player, _)| player)
    }

    /// Everybody online, and where the server takes them to be.
    pub fn player_poses(&self) -> Vec<(PlayerId, Pose)> {
        self.sessions.iter().map(|(&player, session)| (player, session.pose)).collect()
    }
}
