//! Bytes to and from peers: over an ENet peer of our own, or alongside the game's traffic.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::IpAddr;
use std::rc::Rc;

use godot::classes::enet_packet_peer::PeerState;
use godot::classes::multiplayer_peer::{ConnectionStatus, TransferMode};
use godot::classes::{ENetMultiplayerPeer, ENetPacketPeer, MultiplayerPeer, SceneMultiplayer};
use godot::global::Error;
use godot::prelude::*;

use crate::report::Fallible;

pub const SERVER: i32 = 1;
/// More than the rules let in, so that those who do not fit can be told so.
const MOST_CONNECTIONS: i32 = 128;
/// Larger packets would be split, and lost if any piece were.
const MOST_UNRELIABLE_BYTES: usize = 1300;
/// ENet gives a silent peer up between these, in milliseconds.
const PATIENCE: (i32, i32) = (10_000, 20_000);

pub enum Arrival {
    Connected(i32),
    Disconnected(i32),
    Bytes(i32, PackedByteArray),
}

pub struct Wire {
    peer: Gd<MultiplayerPeer>,
    /// Present if the peer is the game's, which then polls it.
    game: Option<Gd<SceneMultiplayer>>,
    arrivals: Rc<RefCell<VecDeque<Arrival>>>,
    listeners: Vec<(Gd<Object>, &'static str, Callable)>,
}

impl Wire {
    pub fn listen(address: &str, port: i64) -> Fallible<Self> {
        // Godot would log a bad address, and then listen on all of them.
        if address != "*" && address.parse::<IpAddr>().is_err() {
            return Err(format!("cannot listen on \"{address}\"; give an IP address, or *").into());
        }
        let mut peer = ENetMultiplayerPeer::new_gd();
        peer.set_bind_ip(address);
        match peer.create_server_ex(to_port(port, 0)?).max_clients(MOST_CONNECTIONS).done() {
            Error::OK => Ok(Self::own(peer)),
            _ => Err(format!("cannot listen on {address}, port {port}; is it in use?").into()),
        }
    }

    pub fn dial(address: &str, port: i64) -> Fallible<Self> {
        let mut peer = ENetMultiplayerPeer::new_gd();
        match peer.create_client(address, to_port(port, 1)?) {
            Error::OK => Ok(Self::own(peer)),
            _ => Err(format!("cannot reach \"{address}\"; check the address").into()),
        }
    }

    pub fn share(game: Gd<SceneMultiplayer>) -> Fallible<Self> {
        let peer = game.get_multiplayer_peer().ok_or("set multiplayer.multiplayer_peer first")?;
        let mut wire = Self::on(peer, Some(game.clone()));
        if !wire.is_alive() {
            return Err("the game's multiplayer peer is closed; connect it first".into());
        }
        wire.hear(game.clone().upcast(), "peer_disconnected", |id, _| Arrival::Disconnected(id));
        wire.hear(game.upcast(), "peer_packet", Arrival::Bytes);
        Ok(wire)
    }

    fn own(peer: Gd<ENetMultiplayerPeer>) -> Self {
        let mut wire = Self::on(peer.clone().upcast(), None);
        wire.hear(peer.clone().upcast(), "peer_connected", |id, _| Arrival::Connected(id));
        wire.hear(peer.upcast(), "peer_disconnected", |id, _| Arrival::Disconnected(id));
        wire
    }

    fn on(peer: Gd<MultiplayerPeer>, game: Option<Gd<SceneMultiplayer>>) -> Self {
        Self { peer, game, arrivals: Rc::default(), listeners: Vec::new() }
    }

    fn hear(
        &mut self,
        mut source: Gd<Object>,
        signal: &'static str,
        arrival: fn(i32, PackedByteArray) -> Arrival,
    ) {
        let arrivals = self.arrivals.clone();
        let listener = Callable::from_fn(signal, move |arguments| {
            let bytes = arguments.get(1).and_then(|it| it.try_to().ok()).unwrap_or_default();
            let id = arguments.first().and_then(|id| id.try_to().ok());
            arrivals.borrow_mut().extend(id.map(|id| arrival(id, bytes)));
        });
        source.connect(signal, &listener);
        self.listeners.push((source, signal, listener));
    }

    pub fn is_shared(&self) -> bool {
        self.game.is_some()
    }

    pub fn is_server(&self) -> bool {
        self.peer.get_unique_id() == SERVER
    }

    pub fn is_alive(&self) -> bool {
        let is_replaced =
            |game: Gd<SceneMultiplayer>| game.get_multiplayer_peer().as_ref() != Some(&self.peer);
        self.peer.get_connection_status() != ConnectionStatus::DISCONNECTED
            && !self.game.clone().is_some_and(is_replaced)
    }

    pub fn port(&self) -> Option<i32> {
        let peer = self.peer.clone().try_cast::<ENetMultiplayerPeer>().ok()?;
        self.is_alive().then(|| peer.get_host().map(|host| host.get_local_port()))?
    }

    pub fn poll(&mut self) -> VecDeque<Arrival> {
        if !self.is_shared() && self.is_alive() {
            self.peer.poll();
        }
        let mut arrivals = self.arrivals.take();
        if !self.is_shared() {
            self.add_packets(&mut arrivals);
        }
        arrivals
    }

    /// A peer's last packets go before the news that it has left.
    fn add_packets(&mut self, arrivals: &mut VecDeque<Arrival>) {
        let (gone, rest) =
            arrivals.drain(..).partition(|it| matches!(it, Arrival::Disconnected(_)));
        let gone: VecDeque<_> = gone;
        *arrivals = rest;
        for arrival in &*arrivals {
            if let Arrival::Connected(id) = *arrival
                && !gone.iter().any(|it| matches!(*it, Arrival::Disconnected(other) if other == id))
                && let Some(mut peer) = self.enet_peer(id)
            {
                peer.set_timeout(32, PATIENCE.0, PATIENCE.1);
            }
        }
        while self.peer.get_available_packet_count() > 0 {
            let sender = self.peer.get_packet_peer();
            arrivals.push_back(Arrival::Bytes(sender, self.peer.get_packet()));
        }
        arrivals.extend(gone);
    }

    /// Does nothing if the peer cannot be reached, where Godot would log an error. On a wire of our
    /// own, the peer must have connected and not yet left.
    pub fn send(&mut self, to: i32, bytes: &PackedByteArray, is_reliable: bool) {
        let is_known = self.game.as_ref().is_none_or(|game| game.get_peers().contains(to));
        let is_leaving = |peer: Gd<ENetPacketPeer>| peer.get_state() != PeerState::CONNECTED;
        if !self.is_alive() || !is_known || self.enet_peer(to).is_some_and(is_leaving) {
            return;
        }
        let is_reliable = is_reliable || bytes.len() > MOST_UNRELIABLE_BYTES;
        let mode = if is_reliable { TransferMode::RELIABLE } else { TransferMode::UNRELIABLE };
        if let Some(game) = &mut self.game {
            game.send_bytes_ex(bytes).id(to).mode(mode).done();
        } else {
            self.peer.set_target_peer(to);
            self.peer.set_transfer_mode(mode);
            self.peer.put_packet(bytes);
        }
    }

    /// Hangs up once all is sent, unless the connection is the game's.
    pub fn dismiss(&mut self, id: i32) {
        if !self.is_shared()
            && let Some(mut peer) = self.enet_peer(id)
        {
            peer.peer_disconnect_later();
        }
    }

    fn enet_peer(&self, id: i32) -> Option<Gd<ENetPacketPeer>> {
        let peer = self.peer.clone().try_cast::<ENetMultiplayerPeer>().ok()?;
        self.is_alive().then(|| peer.get_peer(id))?
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        for (source, signal, listener) in &mut self.listeners {
            source.disconnect(*signal, listener);
        }
        if !self.is_shared() {
            self.peer.close();
        }
    }
}

fn to_port(port: i64, least: i64) -> Fallible<i32> {
    if !(least..=65535).contains(&port) {
        return Err(format!("a port cannot be {port}; it runs from {least} to 65535").into());
    }
    Ok(port as i32)
}
