//! The shared world's messages, into a real server and a real client.

use evoforge::Species;
use evoforge_world::{Action, Client, Event, Mode, Peer, Pose, Secret, Server, Settings, limits};

use crate::accepted;
use crate::genomes::starter;

/// Parts an input's messages. Unlike lengths, it survives bytes that are added or dropped.
const BREAK: &[u8] = b"<><>";
const MOST_MESSAGES: usize = 64;
const MODES: [Mode; 3] = [Mode::Free, Mode::Glued, Mode::Rigid];
const WITNESS: Peer = 1;
const ROGUE: Peer = 2;
const STRANGER: Peer = 3;

fn messages(mut input: &[u8]) -> impl Iterator<Item = &[u8]> {
    let next = move || {
        let end = input.windows(BREAK.len()).position(|window| window == BREAK)?;
        let message = &input[..end];
        input = &input[end + BREAK.len()..];
        Some(message)
    };
    std::iter::from_fn(next).take(MOST_MESSAGES)
}

fn client(peer: Peer, name: &str) -> Client {
    Client::new(&Secret([peer as u8; 32]), name, Pose::default())
}

struct Table {
    server: Server,
    clients: Vec<(Peer, Client)>,
    now: f64,
    /// The rogue's messages, and those to it.
    sent: Vec<Vec<u8>>,
    received: Vec<Vec<u8>>,
}

impl Table {
    /// Two players, the lying seeds 1 to 4, and the artefacts 5 and 6, which touch.
    fn new(mode: Mode) -> Self {
        let mut settings = Settings::default();
        settings.mode = mode;
        settings.seed = 1;
        settings.starter_seeds = 0;
        let mut server = Server::in_memory(settings).unwrap();
        let genome = starter(Species::ARTEFACT.encoding("classic").unwrap());
        for (count, as_seeds) in [(4, true), (2, false)] {
            server.fill(vec![(genome.clone(), Pose::default()); count], as_seeds).unwrap();
        }
        let (clients, sent, received) = Default::default();
        let mut table = Self { server, clients, now: 0.0, sent, received };
        table.join(WITNESS, "Ann");
        table.join(ROGUE, "Rob");
        table
    }

    fn join(&mut self, peer: Peer, name: &str) {
        self.server.connect(peer, self.now);
        self.clients.truncate(2);
        self.clients.push((peer, client(peer, name)));
        (0..3).for_each(|_| self.step());
    }

    fn step(&mut self) {
        self.now += 0.25;
        for (peer, client) in &mut self.clients {
            for packet in client.outgoing(self.now) {
                self.server.receive(*peer, &packet.bytes, self.now);
                self.sent.extend((*peer == ROGUE).then_some(packet.bytes));
            }
        }
        for (to, packet) in self.server.flush(self.now).unwrap().packets {
            assert!(packet.bytes.len() <= limits::SERVER_MESSAGE_BYTES);
            for (_, client) in self.clients.iter_mut().filter(|client| client.0 == to) {
                let events = client.receive(&packet.bytes);
                assert!(to != WITNESS || !is_closed(&events), "{events:?}");
            }
            self.received.extend((to == ROGUE).then_some(packet.bytes));
        }
    }

    /// A table at which the rogue has honestly tried everything, or all that breeds nothing.
    fn after_play(mode: Mode, breeds: bool) -> Self {
        let (mut table, pose) = (Self::new(mode), Pose::at([1.0, 0.0, 2.0]));
        let breeding = [
            Action::PickUp(2),
            Action::PickUp(3),
            Action::Cross { seeds: [1, 2], pose },
            Action::Plant { seed: 3, pose },
            Action::Protect { id: 7, on: true },
        ];
        let handling = [
            Action::Give { seed: 1, to: 1 },
            Action::Grab { id: 5, alone: false },
            Action::Say("hello".into()),
            Action::Release { id: 5, pose },
            Action::Move { id: 6, pose: Pose { scale: 2.0, ..pose } },
            Action::Delete(4),
            Action::Statistics,
        ];
        let actions = if breeds { &breeding[..] } else { &handling };
        for action in [&[Action::PickUp(1)], actions].concat() {
            let rogue = &mut table.clients[1].1;
            rogue.request(action);
            rogue.carry(5, Pose::at([0.0, table.now as f32, 0.0]));
            table.step();
        }
        table.join(STRANGER, "Cy");
        table.server.disconnect(STRANGER, table.now);
        table.step();
        table
    }
}

fn is_closed(events: &[Event]) -> bool {
    matches!(events, [Event::Closed(_)])
}

/// The first byte picks the world's mode, and that of each message who sends it.
pub fn requests() -> Vec<Vec<u8>> {
    let sample = |(mode, breeds): (u8, bool)| {
        let sent = Table::after_play(MODES[usize::from(mode)], breeds).sent;
        let own = sent[1..].iter().map(|message| [&[0], &message[..], BREAK].concat());
        let others = [&[mode, 6][..], b"\0\x01", BREAK, b"\x07Ann", BREAK].concat();
        [others].into_iter().chain(own).collect::<Vec<_>>().concat()
    };
    [(0, false), (1, false), (2, false), (0, true)].map(sample).into()
}

/// Whatever others send, an honest player stays, and sees the world as the server has it.
pub fn check_server(input: &[u8]) -> bool {
    let Some((&mode, input)) = input.split_first() else { return false };
    let mut table = Table::new(MODES[usize::from(mode) % MODES.len()]);
    for (sender, message) in messages(input).filter_map(<[u8]>::split_first) {
        match sender % 8 {
            6 => {
                table.server.connect(STRANGER, table.now);
                table.server.receive(STRANGER, message, table.now);
            }
            7 => table.join(STRANGER, &String::from_utf8_lossy(message)),
            _ => table.server.receive(ROGUE, message, table.now),
        }
        table.step();
    }
    assert_eq!(table.clients[0].1.world().digest(), table.server.world().digest());
    table.server.player_of(ROGUE).is_some()
}

pub fn answers() -> Vec<Vec<u8>> {
    let sample = |(mode, breeds)| {
        let mut received = Table::after_play(mode, breeds).received;
        // The challenge differs on each run.
        received[0][2..].fill(0);
        received.iter().flat_map(|message| [message, BREAK].concat()).collect()
    };
    [(Mode::Glued, false), (Mode::Rigid, true)].map(sample).into()
}

pub fn check_client(input: &[u8]) -> bool {
    let mut client = client(ROGUE, "Rob");
    (0..8).for_each(|_| _ = client.request(Action::Statistics));
    let stays = messages(input).all(|message| !is_closed(&client.receive(message)));
    client.outgoing(1.0);
    assert!((0.0..=1.0).contains(&client.progress()));
    let world = client.world();
    assert_eq!(world.nearest([0.0; 3], usize::MAX, f32::INFINITY).len(), world.len());
    for object in world.iter() {
        assert!(object.pose.position.iter().all(|along| along.abs() <= limits::EXTENT));
        assert_eq!(world.group(object.id())[0], object.id());
    }
    for seed in world.iter().map(|object| &object.seed).chain(client.inventory()) {
        assert!(accepted(seed.genome()).is_none_or(|genome| genome.fingerprint() == seed.key));
    }
    stays
}
