//! A server with its clients, and a clock.

use std::collections::BTreeMap;
use std::mem;
use std::sync::LazyLock;

use evoforge::{Genome, Species};
use evoforge_world::{
    Action, Client, Event, Id, Mode, Object, Peer, PlayerId, Pose, Refusal, Secret, Seed, Server,
    Settings,
};

pub const ANN: Peer = 1;
pub const BOB: Peer = 2;
pub const CY: Peer = 3;

pub static GENOMES: LazyLock<[Genome; 4]> =
    LazyLock::new(|| [1, 2, 3, 4].map(|seed| Genome::random(Species::ARTEFACT, seed)));

pub fn at(x: f32, z: f32) -> Pose {
    Pose::at([x, 0.0, z])
}

pub trait With: Sized {
    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

impl With for Settings {}

/// An empty world.
pub fn bare(mode: Mode) -> Settings {
    Settings::default().with(|it| {
        it.mode = mode;
        it.seed = 1;
        it.starter_seeds = 0;
    })
}

pub fn secret(peer: Peer) -> Secret {
    Secret([peer as u8; 32])
}

pub struct Table {
    pub server: Server,
    pub clients: BTreeMap<Peer, Client>,
    pub events: BTreeMap<Peer, Vec<Event>>,
    pub dropped: Vec<Peer>,
    pub to_ground: Vec<(Id, [f32; 3])>,
    pub now: f64,
}

impl Table {
    pub fn new(server: Server) -> Self {
        let (clients, events, dropped, to_ground) = Default::default();
        Self { server, clients, events, dropped, to_ground, now: 0.0 }
    }

    pub fn with(settings: Settings) -> Self {
        Self::new(Server::in_memory(settings).unwrap())
    }

    /// Ann and Bob at the origin of a world.
    pub fn for_two(settings: Settings) -> Self {
        let mut table = Self::with(settings);
        table.join(ANN, "Ann");
        table.join(BOB, "Bob");
        table
    }

    pub fn connect(&mut self, peer: Peer, client: Client) {
        self.clients.insert(peer, client);
        self.events.insert(peer, Vec::new());
        self.server.connect(peer, self.now);
    }

    /// Goes on until the client has the world, or is turned away.
    pub fn join_as(&mut self, peer: Peer, client: Client) {
        self.connect(peer, client);
        while !self.clients[&peer].is_complete() && self.closed(peer).is_none() {
            self.step(0.001);
        }
    }

    pub fn join(&mut self, peer: Peer, name: &str) {
        self.join_as(peer, Client::new(&secret(peer), name, Pose::default()));
    }

    pub fn leave(&mut self, peer: Peer) {
        self.clients.remove(&peer);
        self.server.disconnect(peer, self.now);
    }

    pub fn send(&mut self) {
        for (&peer, client) in &mut self.clients {
            for packet in client.outgoing(self.now) {
                self.server.receive(peer, &packet.bytes, self.now);
            }
        }
    }

    /// One round trip.
    pub fn step(&mut self, seconds: f64) {
        self.now += seconds;
        self.send();
        let output = self.server.flush(self.now).unwrap();
        for (peer, packet) in output.packets {
            if let Some(client) = self.clients.get_mut(&peer) {
                self.events.entry(peer).or_default().extend(client.receive(&packet.bytes));
            }
        }
        self.dropped.extend(output.dropped);
        self.to_ground.extend(output.to_ground);
    }

    pub fn client(&mut self, peer: Peer) -> &mut Client {
        self.clients.get_mut(&peer).unwrap()
    }

    pub fn player(&self, peer: Peer) -> PlayerId {
        self.clients[&peer].player().unwrap()
    }

    pub fn take_events(&mut self, peer: Peer) -> Vec<Event> {
        mem::take(self.events.get_mut(&peer).unwrap())
    }

    pub fn closed(&self, peer: Peer) -> Option<&str> {
        match self.events[&peer].last() {
            Some(Event::Closed(reason)) => Some(reason),
            _ => None,
        }
    }

    pub fn answers(&self, peer: Peer) -> Vec<Result<Option<Id>, Refusal>> {
        let answer = |event: &Event| match *event {
            Event::Confirmed { id, .. } => Some(Ok(id)),
            Event::Refused { reason, .. } => Some(Err(reason)),
            _ => None,
        };
        self.events[&peer].iter().filter_map(answer).collect()
    }

    pub fn ask(&mut self, peer: Peer, action: Action) -> Result<Option<Id>, Refusal> {
        self.take_events(peer);
        self.client(peer).request(action);
        self.step(0.25);
        let [answer] = self.answers(peer)[..] else { panic!("{:?}", self.events[&peer]) };
        answer
    }

    #[track_caller]
    pub fn refuses(&mut self, peer: Peer, action: Action, reason: Refusal) {
        let state = |table: &Self| (table.server.world().digest(), table.inventory(peer).to_vec());
        let before = state(self);
        assert_eq!(self.ask(peer, action), Err(reason));
        assert!(state(self) == before, "a refused request changed something");
    }

    pub fn inventory(&self, peer: Peer) -> &[Seed] {
        self.clients[&peer].inventory()
    }

    /// An object as this client has it.
    pub fn seen(&self, peer: Peer, id: Id) -> &Object {
        self.clients[&peer].world().get(id).unwrap()
    }

    pub fn put(&mut self, genome: &Genome, pose: Pose, as_seed: bool) -> Id {
        let ids = self.server.fill([(genome.clone(), pose)], as_seed).unwrap();
        self.step(0.0);
        ids[0]
    }

    pub fn pocket(&mut self, peer: Peer, genome: &Genome) -> Id {
        let id = self.put(genome, at(1.0, 1.0), true);
        self.ask(peer, Action::PickUp(id)).unwrap();
        id
    }

    pub fn plant(&mut self, peer: Peer, pose: Pose) -> Id {
        let seed = self.pocket(peer, &GENOMES[0]);
        self.ask(peer, Action::Plant { seed, pose }).unwrap().unwrap()
    }

    pub fn lying(&self) -> Vec<Id> {
        self.server.world().iter().filter(|object| object.is_seed).map(Object::id).collect()
    }

    #[track_caller]
    pub fn assert_agreement(&self) {
        for (peer, client) in &self.clients {
            assert_eq!(self.closed(*peer), None);
            assert_eq!(client.world().digest(), self.server.world().digest(), "peer {peer}");
        }
    }
}
