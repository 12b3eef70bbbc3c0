//! A player's replica of the world. It never decodes a genome, so a message costs microseconds.

mod apply;
mod event;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

pub use event::Event;

use crate::protocol::{PROTOCOL, ToClient, ToServer, decode, mismatch, other_protocol};
use crate::{Action, Id, Mode, Packet, PlayerId, Pose, RequestId, Secret, Seed, World, limits};

/// Motion may get lost, so even one who stands still repeats it after this many seconds.
const REPEAT_SECONDS: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Connecting,
    Greeted,
    Joined,
    HasSurroundings,
    Complete,
}

#[derive(Clone, Copy, PartialEq)]
struct Motion {
    pose: Pose,
    carried: Option<(Id, Pose)>,
}

/// One connection to a [`Server`](crate::Server), which speaks first.
pub struct Client {
    secret: Secret,
    wanted_name: String,
    stage: Stage,
    is_closed: bool,
    player: Option<PlayerId>,
    mode: Mode,
    world: World,
    inventory: Vec<Seed>,
    names: BTreeMap<PlayerId, String>,
    others: BTreeMap<PlayerId, Pose>,
    expected_objects: usize,
    bytes_received: u64,
    server_tick: u64,
    queue: Vec<Packet>,
    last_request: RequestId,
    unanswered: BTreeSet<RequestId>,
    motion: Motion,
    sent_motion: Motion,
    sent_at: f64,
    tick: u64,
}

/// Cuts text off just past its limit, so that it is refused as text and not as an oversized message.
fn clipped(text: &str, most_chars: usize) -> String {
    text.chars().take(most_chars + 1).collect()
}

impl Client {
    /// A player who will join at `pose`. A name that looks like another's gets a number.
    pub fn new(secret: &Secret, name: &str, pose: Pose) -> Self {
        let motion = Motion { pose: Pose { scale: 1.0, ..pose }, carried: None };
        Self {
            secret: secret.clone(),
            wanted_name: clipped(name.trim(), limits::NAME_CHARS),
            stage: Stage::Connecting,
            is_closed: false,
            player: None,
            mode: Mode::default(),
            world: World::default(),
            inventory: Vec::new(),
            names: BTreeMap::new(),
            others: BTreeMap::new(),
            expected_objects: 0,
            bytes_received: 0,
            server_tick: 0,
            queue: Vec::new(),
            last_request: 0,
            unanswered: BTreeSet::new(),
            motion,
            sent_motion: motion,
            sent_at: f64::MIN,
            tick: 0,
        }
    }

    /// Applies one of the server's messages. One that breaks the protocol closes the client.
    pub fn receive(&mut self, bytes: &[u8]) -> Vec<Event> {
        if self.is_closed {
            return Vec::new();
        }
        self.bytes_received += bytes.len() as u64;
        let fits = bytes.len() <= limits::SERVER_MESSAGE_BYTES;
        let events = match other_protocol(bytes) {
            Some(theirs) => Some(vec![Event::Closed(mismatch(theirs, PROTOCOL))]),
            None => fits.then(|| decode::<ToClient>(bytes)).flatten().and_then(|it| self.apply(it)),
        };
        let invalid = || vec![Event::Closed("The server sent a message that is not valid.".into())];
        let events = events.unwrap_or_else(invalid);
        self.is_closed = matches!(events[..], [Event::Closed(_)]);
        events
    }

    /// What to send to the server now. Call it every frame, with seconds on a clock that does not go back.
    pub fn outgoing(&mut self, now: f64) -> Vec<Packet> {
        if self.is_closed || self.stage == Stage::Connecting {
            return Vec::new();
        }
        let mut packets = mem::take(&mut self.queue);
        let is_new = self.motion != self.sent_motion;
        let pause = if is_new { limits::MOTION_SECONDS } else { REPEAT_SECONDS };
        if self.stage >= Stage::Joined && now >= self.sent_at + pause {
            (self.sent_motion, self.sent_at, self.tick) = (self.motion, now, self.tick + 1);
            let Motion { pose, carried } = self.motion;
            packets.push(ToServer::Motion { tick: self.tick, pose, carried }.packet());
        }
        packets
    }

    /// Says where the player is. Its scale is ignored.
    pub fn set_pose(&mut self, pose: Pose) {
        self.motion.pose = Pose { scale: 1.0, ..pose };
    }

    /// Says where the grabbed artefact is held. The replica follows once the server agrees.
    pub fn carry(&mut self, id: Id, pose: Pose) {
        self.motion.carried = Some((id, pose));
    }

    /// Asks for something. One [`Event::Confirmed`] or [`Event::Refused`] follows the changes that it
    /// makes, unless the connection ends first.
    pub fn request(&mut self, mut action: Action) -> RequestId {
        match &mut action {
            Action::Say(line) => *line = clipped(line, limits::CHAT_CHARS),
            Action::Grab { .. } | Action::Release { .. } => self.motion.carried = None,
            _ => {}
        }
        self.last_request = self.last_request.checked_add(1).unwrap_or(1);
        let request = self.last_request;
        if !self.is_closed {
            self.unanswered.insert(request);
            self.queue.push(ToServer::Request { request, from: self.motion.pose, action }.packet());
        }
        request
    }

    /// The objects that have arrived.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world's mode, once joined.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// This player, once joined.
    pub fn player(&self) -> Option<PlayerId> {
        self.player
    }

    /// The player's seeds, oldest first.
    pub fn inventory(&self) -> &[Seed] {
        &self.inventory
    }

    /// The name of any player of this world, online or not.
    pub fn name_of(&self, player: PlayerId) -> Option<&str> {
        self.names.get(&player).map(String::as_str)
    }

    /// The other players who are online.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, Pose)> {
        self.others.iter().map(|(&player, &pose)| (player, pose))
    }

    /// Whether all around the player's start has arrived.
    pub fn has_surroundings(&self) -> bool {
        self.stage >= Stage::HasSurroundings
    }

    /// Whether the whole world has arrived.
    pub fn is_complete(&self) -> bool {
        self.stage == Stage::Complete
    }

    /// How much of the world has arrived, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let share = self.world.len() as f32 / self.expected_objects.max(1) as f32;
        if self.is_complete() { 1.0 } else { share.min(0.99) }
    }

    /// The size of all messages so far.
    pub fn bytes_received(&self) -> u64 {
        self.bytes_received
    }
}
