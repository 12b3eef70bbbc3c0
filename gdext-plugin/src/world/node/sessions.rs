//! Starting and ending sessions.

use evoforge_world::{Client, Settings};
use godot::classes::SceneMultiplayer;
use godot::init::is_editor_hint;
use godot::prelude::*;

use super::EvoWorld3D;
use crate::convert::file::writable;
use crate::report::{Fallible, attempt};
use crate::resources::EvoGenome;
use crate::world::assets::Look;
use crate::world::guest::Guest;
use crate::world::host::Host;
use crate::world::link::{Door, Line};
use crate::world::pose::to_pose;
use crate::world::server_thread::{Order, ServerThread};
use crate::world::session::{Server, Session};
use crate::world::wire::Wire;
use crate::world::{interrupt, profile};

#[godot_api(secondary)]
impl EvoWorld3D {
    /// Plays in `world_file` with no network. Like each way to start, it ends the session before, and
    /// gives false if it fails at once. A later failure, such as a damaged file, comes as `left`.
    #[func]
    pub(super) fn play_solo(&mut self) -> bool {
        self.start(|node| node.serve(None))
    }

    /// Serves `world_file` over ENet on this UDP port and local address. Port 0 takes a free one.
    #[func]
    fn host(
        &mut self,
        #[opt(default = 24680)] port: i64,
        #[opt(default = "*")] address: GString,
    ) -> bool {
        self.start(|node| node.serve(Some(Wire::listen(&address.to_string(), port)?)))
    }

    /// Joins the world that `host()` serves at an address.
    #[func]
    fn join(&mut self, address: GString, #[opt(default = 24680)] port: i64) -> bool {
        self.start(|node| node.visit(Wire::dial(&address.to_string(), port)?))
    }

    /// Plays over the game's own `multiplayer.multiplayer_peer`: serves on its server, and joins
    /// elsewhere, waiting until the server has such a node. It sends raw packets that begin with
    /// `EVOW`, and no RPCs, so peers without the node notice nothing.
    #[func]
    fn use_multiplayer(&mut self) -> bool {
        self.start(|node| {
            let game = node.base().get_multiplayer().ok_or("add the world to the tree first")?;
            let game = game.try_cast::<SceneMultiplayer>();
            let wire =
                Wire::share(game.map_err(|_| "the game's multiplayer is no SceneMultiplayer")?)?;
            if wire.is_server() { node.serve(Some(wire)) } else { node.visit(wire) }
        })
    }

    /// Ends the session. A server has closed its file by the time this returns.
    #[func]
    pub(super) fn leave(&mut self) {
        self.has_started = true;
        self.session.iter_mut().for_each(Session::send);
        self.end_session("");
    }

    /// From now on, Ctrl+C and SIGTERM end the session and quit the game. It is for dedicated servers.
    #[func]
    fn quit_when_interrupted(&mut self) {
        self.quits_when_interrupted = true;
        interrupt::catch();
    }

    /// On a server, puts artefacts that nobody owns into the world, one at each transform. In
    /// rigid mode they begin asleep, so one in the air hangs there until something disturbs it.
    #[func]
    fn add_artefacts(
        &mut self,
        genomes: Array<Option<Gd<EvoGenome>>>,
        transforms: Array<Transform3D>,
    ) -> bool {
        let added = attempt(|| {
            let host = self.session.as_ref().and_then(Session::host);
            let host = host.ok_or("only a server can add artefacts; call host() or play_solo()")?;
            if genomes.len() != transforms.len() {
                return Err("add_artefacts needs one transform for each genome".into());
            }
            let pairs = genomes.iter_shared().zip(transforms.iter_shared()).map(|(genome, at)| {
                let pose =
                    to_pose(at).ok_or_else(|| format!("an artefact cannot stand at {at}"))?;
                Ok((EvoGenome::required(genome.as_ref())?, pose))
            });
            host.thread.order(Order::Fill(pairs.collect::<Fallible<_>>()?));
            Ok(())
        });
        added.is_some()
    }

    /// Whether the player is in a world.
    #[func]
    pub(super) fn is_joined(&self) -> bool {
        self.guest().is_some_and(|guest| guest.client.player().is_some())
    }

    /// Whether this node serves the world, solo included.
    #[func]
    fn is_server(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.host().is_some())
    }

    /// Whether `playable` has come in this session.
    #[func]
    fn is_playable(&self) -> bool {
        self.guest().is_some_and(|guest| guest.is_playable)
    }

    /// How much of the world has arrived, from 0 to 1. The nearest objects come first.
    #[func]
    fn get_progress(&self) -> f32 {
        self.guest().map_or(0.0, |guest| guest.client.progress())
    }

    /// The port on which it serves over ENet, or 0.
    #[func]
    fn get_port(&self) -> i32 {
        let port = || self.session.as_ref()?.host()?.door.as_ref()?.wire.port();
        port().unwrap_or(0)
    }
}

impl EvoWorld3D {
    fn start(&mut self, begin: impl FnOnce(&Self) -> Fallible<Session>) -> bool {
        self.leave();
        self.session = attempt(|| {
            if is_editor_hint() {
                return Err("a world cannot run in the editor; play the scene".into());
            }
            begin(self)
        });
        self.session.is_some()
    }

    fn serve(&self, wire: Option<Wire>) -> Fallible<Session> {
        let guest = if self.dedicated { None } else { Some(self.new_guest()?) };
        let is_saved = !self.world_file.is_empty();
        let file = is_saved.then(|| writable(&self.world_file)).transpose()?;
        let look = Look::of(self.style.as_ref());
        let node = self.base();
        let center =
            if node.is_inside_tree() { node.get_global_position() } else { node.get_position() };
        let mut settings = Settings::default();
        settings.mode = self.new_mode;
        settings.seed = self.world_seed.cast_unsigned();
        settings.size = look.size();
        settings.starter_seeds = self.starter_seeds.clamp(0, 400) as usize;
        settings.starter_center = center.to_array();
        settings.starter_radius = self.starter_radius;
        let thread = ServerThread::start(file.map(Into::into), settings, look.settings)?;
        let host = Host::new(thread, wire.map(Door::new), guest.is_some());
        Ok(Session::new(guest, Server::Here(Box::new(host))))
    }

    fn visit(&self, wire: Wire) -> Fallible<Session> {
        Ok(Session::new(Some(self.new_guest()?), Server::Elsewhere(Line::new(wire))))
    }

    fn new_guest(&self) -> Fallible<Guest> {
        let secret = profile::secret(&self.profile.to_string())?;
        Ok(Guest::new(Client::new(&secret, &self.player_name.to_string(), self.player_pose())))
    }

    pub(super) fn end_session(&mut self, reason: &str) {
        let Some(mut session) = self.session.take() else { return };
        if let Some(guest) = &mut session.guest {
            if let Some(inventory) = self.get_inventory() {
                guest.pocket.mirror(&[], inventory, &mut self.notices);
            }
            let mut unanswered = Vec::from_iter(guest.tickets.values().copied());
            unanswered.sort_unstable();
            for ticket in unanswered {
                self.notices
                    .add("refused", vslice![ticket, "The session ended before the answer."]);
            }
            for (player, _) in guest.client.players() {
                self.notices.add("player_left", vslice![player]);
            }
        }
        self.notices.add("left", vslice![reason]);
    }
}
