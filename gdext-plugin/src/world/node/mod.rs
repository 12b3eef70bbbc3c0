//! The class, its properties and its signals. Its functions are in the modules below.

mod actions;
mod frame;
mod objects;
mod players;
mod sessions;

use std::time::Instant;

use evoforge_world::Mode;
use godot::classes::node::InternalMode;
use godot::classes::notify::Node3DNotification;
use godot::init::is_editor_hint;
use godot::prelude::*;

use super::budget::Spent;
use super::guest::Guest;
use super::notices::Notices;
use super::profile;
use super::session::Session;
use crate::garden::EvoInventory;
use crate::report;
use crate::resources::EvoStyle;
use crate::warnings;

const MODES: [Mode; 3] = [Mode::Free, Mode::Glued, Mode::Rigid];

/// A saved world of artefacts and seeds, which players share and can join at any time.
///
/// Left alone it plays solo. The server decides everything, so each action returns a request's
/// number, and `confirmed` or `refused` answers it later. Objects have ids instead of nodes, and 0
/// stands for none. Transforms are global. It keeps running while the tree is paused.
///
/// ```gdscript
/// var world: EvoWorld3D = $EvoWorld3D
/// world.host()
/// await world.playable
/// world.pick_up(world.get_objects_near(Vector3.ZERO, 10.0)[0])
/// await world.confirmed
/// world.plant(0, Transform3D(Basis.IDENTITY, Vector3(0, 0, -3)))
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Node3D)]
pub struct EvoWorld3D {
    /// Whether it plays solo from its first frame, unless a session was asked for before then.
    #[export]
    #[init(val = true)]
    auto_start: bool,
    /// The node whose position counts as the player's. Null takes the current camera.
    #[export]
    #[var(get, set)]
    player: PhantomVar<Option<Gd<Node3D>>>,
    /// What others see the player called, from the next session on.
    #[export]
    #[init(val = "Player".into())]
    player_name: GString,
    /// Names the secret, in `user://evoforge/profiles`, by which a server knows a returning player.
    /// Two clients on one machine need different profiles.
    #[export]
    #[init(val = "default".into())]
    profile: GString,
    /// Shows the player's seeds, in place of whatever it held. Read it, but change it only through
    /// this node. With null, `get_inventory()` gives one of the node's own.
    #[export]
    #[var(get = get_chosen_inventory, set)]
    inventory: PhantomVar<Option<Gd<EvoInventory>>>,
    /// How objects are drawn. Null gives the defaults. All players need the same `scale`.
    #[export]
    style: Option<Gd<EvoStyle>>,

    /// Where a server keeps its world. If it is empty, the world is not saved.
    #[export_group(name = "Server")]
    #[export]
    #[init(val = "user://evoforge/world.redb".into())]
    world_file: GString,
    /// The rules of a new world. During a session it reads those of the world itself.
    #[export(enum = (Free, Glued, Rigid))]
    #[var(get, set)]
    mode: PhantomVar<i64>,
    /// Decides a new world's starter seeds. 0 gives different ones each time.
    #[export(range = (0.0, 1000.0, or_greater))]
    world_seed: i64,
    /// How many seeds a new world is scattered with.
    #[export(range = (0.0, 400.0))]
    #[init(val = 40)]
    starter_seeds: i64,
    /// How many metres from this node they may lie.
    #[export(range = (1.0, 100.0, or_greater))]
    #[init(val = 20.0)]
    starter_radius: f32,
    /// Whether a server runs without a player of its own, and so draws nothing.
    #[export]
    dedicated: bool,

    /// Milliseconds of each frame that it may spend on the main thread, colliders included.
    #[export_group(name = "Cost")]
    #[export(range = (0.5, 16.0, or_greater))]
    #[init(val = 4.0)]
    frame_milliseconds: f64,
    /// Within this many metres, times its scale, an artefact has all its detail.
    #[export(range = (0.0, 100.0, or_greater))]
    #[init(val = 20.0)]
    detail_distance: f32,
    /// Beyond this many metres, nothing is drawn.
    #[export(range = (0.0, 500.0, or_greater))]
    #[init(val = 80.0)]
    view_distance: f32,
    /// Within this many metres of the player, objects are solid and can be picked.
    #[export(range = (0.0, 100.0, or_greater))]
    #[init(val = 12.0)]
    collider_distance: f32,
    /// Whether near seeds turn and bob. `get_object_transform()` leaves that out.
    #[export]
    #[init(val = true)]
    animate_seeds: bool,

    /// The layers of artefacts.
    #[export_group(name = "Physics")]
    #[export(flags_3d_physics)]
    #[init(val = 1)]
    collision_layer: u32,
    /// The layers of seeds, which are areas and block nothing.
    #[export(flags_3d_physics)]
    #[init(val = 2)]
    seed_layer: u32,
    /// The layers of the game's landscape, on which the server lays seeds and drops rigid bodies.
    #[export(flags_3d_physics)]
    #[init(val = 1)]
    ground_mask: u32,

    new_mode: Mode,
    player_id: Option<InstanceId>,
    inventory_id: Option<InstanceId>,
    #[init(val = Some(adopt_inventory(base.to_init_gd())))]
    own_inventory_id: Option<InstanceId>,
    session: Option<Session>,
    has_started: bool,
    quits_when_interrupted: bool,
    latest_request: i64,
    notices: Notices,
    latest_frame: Option<Instant>,
    spent: Spent,
    spent_last_frame: Spent,
    base: Base<Node3D>,
}

#[godot_api]
impl EvoWorld3D {
    /// Artefacts stay where they are put, and may overlap.
    #[constant]
    const MODE_FREE: i64 = 0;
    /// Artefacts whose boxes touch are glued, and move as one.
    #[constant]
    const MODE_GLUED: i64 = 1;
    /// Artefacts fall and collide.
    #[constant]
    const MODE_RIGID: i64 = 2;

    /// This server has opened its world.
    #[signal]
    fn opened();

    /// The server has let the player in, and the world is on its way.
    #[signal]
    fn joined();

    /// The objects around the player are drawn and solid, so the player can be let go.
    #[signal]
    fn playable();

    /// The session is over, or could not begin. The reason is empty if the game ended it.
    #[signal]
    fn left(reason: GString);

    /// The request is done and saved. `id` is the artefact that it planted, or 0.
    #[signal]
    fn confirmed(request: i64, id: i64);

    /// The request was not done, or the session ended before its answer. The reason is for players.
    #[signal]
    fn refused(request: i64, reason: GString);

    /// An object has appeared. Those that were there before the player joined are not announced.
    #[signal]
    fn object_added(id: i64);

    /// An object was put somewhere, grabbed, or given or denied protection.
    #[signal]
    fn object_changed(id: i64);

    /// An object was picked up or deleted.
    #[signal]
    fn object_removed(id: i64);

    /// A player has planted this artefact.
    #[signal]
    fn planted(id: i64, player_id: i64);

    /// Another player has come.
    #[signal]
    fn player_joined(player_id: i64);

    /// Another player has gone.
    #[signal]
    fn player_left(player_id: i64);

    /// A line of chat, the player's own included. Show the name and the text as plain text.
    #[signal]
    fn said(player_id: i64, name: GString, text: GString);

    /// The answer to `request_statistics()`: numbers by their labels.
    #[signal]
    fn statistics_received(statistics: VarDictionary);

    /// The inventory that shows the player's seeds. An index in it is a slot.
    #[func]
    fn get_inventory(&self) -> Option<Gd<EvoInventory>> {
        living(self.inventory_id).or_else(|| living(self.own_inventory_id))
    }

    #[func]
    fn get_chosen_inventory(&self) -> Option<Gd<EvoInventory>> {
        living(self.inventory_id)
    }

    #[func]
    fn set_inventory(&mut self, inventory: Option<Gd<EvoInventory>>) {
        self.inventory_id = inventory.map(|inventory| inventory.instance_id());
    }

    #[func]
    fn get_player(&self) -> Option<Gd<Node3D>> {
        living(self.player_id)
    }

    #[func]
    fn set_player(&mut self, player: Option<Gd<Node3D>>) {
        self.player_id = player.map(|player| player.instance_id());
    }

    #[func]
    fn get_mode(&self) -> i64 {
        let mode = self.session.as_ref().and_then(Session::mode).unwrap_or(self.new_mode);
        MODES.iter().position(|other| *other == mode).unwrap_or(0) as i64
    }

    #[func]
    fn set_mode(&mut self, mode: i64) {
        match usize::try_from(mode).ok().and_then(|mode| MODES.get(mode)) {
            Some(mode) => self.new_mode = *mode,
            None => report::fail(format!(
                "mode cannot be {mode}: it takes MODE_FREE, MODE_GLUED or MODE_RIGID"
            )),
        }
    }
}

#[godot_api]
impl INode3D for EvoWorld3D {
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE if is_editor_hint() => {
                warnings::recheck_after_edits(&self.to_gd().upcast());
            }
            _ if is_editor_hint() => {}
            Node3DNotification::ENTER_TREE => self.follow_frames(true),
            Node3DNotification::EXIT_TREE => {
                self.follow_frames(false);
                self.session.iter_mut().for_each(Session::clear_stage);
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let packed = "res:// is read-only in an exported game. Put world_file under user://.";
        let unpickable =
            "Objects on no layer cannot be picked. Set collision_layer and seed_layer.";
        warnings::list([
            profile::name_fault(&self.profile.to_string()).map(|fault| format!("The {fault}.")),
            self.world_file.begins_with("res://").then(|| packed.into()),
            (self.collision_layer == 0 || self.seed_layer == 0).then(|| unpickable.into()),
        ])
    }
}

impl EvoWorld3D {
    fn guest(&self) -> Option<&Guest> {
        self.session.as_ref()?.guest.as_ref()
    }

    fn guest_mut(&mut self) -> Option<&mut Guest> {
        self.session.as_mut()?.guest.as_mut()
    }
}

fn living<T: GodotClass>(id: Option<InstanceId>) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id?).ok()
}

fn adopt_inventory(mut node: Gd<Node3D>) -> InstanceId {
    let mut inventory = EvoInventory::new_alloc();
    inventory.set_name("Inventory");
    node.add_child_ex(&inventory).internal(InternalMode::FRONT).done();
    inventory.instance_id()
}
