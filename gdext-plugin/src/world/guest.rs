//! A player's side of a session: their copy of the world, and what is shown of it.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use evoforge_world::{Action, Client, Event, Id, Object, PlayerId, Pose, RequestId, limits};
use godot::prelude::*;

use super::budget::Budget;
use super::hands::Hold;
use super::motion::approach;
use super::notices::Notices;
use super::plan::{Ranges, Viewer};
use super::pocket::Pocket;
use super::stage::Stage;

/// However late the frame is, so that the queue cannot outgrow a small budget.
const LEAST_RECEIVED: usize = 4;

/// How the game wants this frame shown.
pub struct View {
    pub position: [f32; 3],
    pub ranges: Ranges,
    pub seconds: f32,
    pub is_visible: bool,
    pub turns_seeds: bool,
}

pub struct Guest {
    pub client: Client,
    pub inbox: VecDeque<Vec<u8>>,
    /// Absent while the node is outside the tree.
    pub stage: Option<Stage>,
    pub pocket: Pocket,
    /// The others, where they are drawn.
    pub players: BTreeMap<PlayerId, Pose>,
    /// The node's own number for each request that is not yet answered.
    pub tickets: HashMap<RequestId, i64>,
    hold: Option<Hold>,
    /// What the surroundings lacked when they had arrived, and still lack.
    awaited: Option<HashSet<Id>>,
    pub is_playable: bool,
}

impl Guest {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            inbox: VecDeque::new(),
            stage: None,
            pocket: Pocket::default(),
            players: BTreeMap::new(),
            tickets: HashMap::new(),
            hold: None,
            awaited: None,
            is_playable: false,
        }
    }

    pub fn request(&mut self, action: Action, ticket: i64) {
        let grab = if let Action::Grab { id, alone } = action { Some((id, alone)) } else { None };
        if let Action::Release { id, pose } = action {
            self.show_held(id, &pose);
        }
        let request = self.client.request(action);
        self.tickets.insert(request, ticket);
        if let Some((id, alone)) = grab.filter(|_| self.hold.is_none()) {
            self.hold = Hold::new(self.client.world(), id, alone, request);
            if let Some((hold, stage)) = self.hold.as_ref().zip(self.stage.as_mut()) {
                hold.ids().for_each(|id| stage.scenery.soften(id));
            }
        }
    }

    pub fn carry(&mut self, id: Id, pose: Pose) {
        if self.show_held(id, &pose) {
            self.client.carry(id, pose);
        }
    }

    pub fn is_holding(&self, id: Id) -> bool {
        self.hold.as_ref().is_some_and(|hold| hold.contains(id))
    }

    fn show_held(&mut self, id: Id, pose: &Pose) -> bool {
        let Some(hold) = self.hold.as_ref().filter(|hold| hold.id == id) else { return false };
        if let Some(stage) = &mut self.stage {
            hold.poses(pose).for_each(|(id, pose)| stage.scenery.show_at(id, pose));
        }
        true
    }

    /// Applies what the server has sent. Fails with its reason for ending the visit.
    pub fn receive(
        &mut self,
        budget: Option<&Budget>,
        notices: &mut Notices,
    ) -> Result<(), String> {
        let mut received = 0;
        while (received < LEAST_RECEIVED || budget.is_none_or(Budget::has_time))
            && let Some(bytes) = self.inbox.pop_front()
        {
            for event in self.client.receive(&bytes) {
                self.show_event(&event);
                self.announce(event, notices)?;
            }
            self.let_go_if_over();
            received += 1;
            // The server sends as fast as we take, and the distance must not hold up the surroundings.
            let is_early = self.client.has_surroundings() && !self.is_playable;
            if is_early && budget.is_some() && bytes.len() >= limits::CHUNK_BYTES {
                break;
            }
        }
        Ok(())
    }

    fn let_go_if_over(&mut self) {
        let (world, me) = (self.client.world(), self.client.player());
        let is_over = |hold: &mut Hold| {
            hold.request.is_none() && world.get(hold.id).is_none_or(|object| object.carrier != me)
        };
        if let Some((hold, stage)) = self.hold.take_if(is_over).zip(self.stage.as_mut()) {
            stage.outdate();
            for object in hold.ids().filter_map(|id| world.get(id)) {
                stage.scenery.follow(object, false);
            }
        }
    }

    fn show_event(&mut self, event: &Event) {
        let is_held =
            matches!(*event, Event::Changed(id) | Event::Moved(id) if self.is_holding(id));
        let Some(stage) = self.stage.as_mut().filter(|_| !is_held) else { return };
        match *event {
            Event::Loaded(_) | Event::Added(_) | Event::SurroundingsComplete => stage.outdate(),
            Event::Removed(id) => {
                stage.scenery.remove(id);
                stage.outdate();
            }
            Event::Changed(id) | Event::Moved(id) => {
                let Some(object) = self.client.world().get(id) else { return };
                if object.carrier.is_some() {
                    stage.scenery.soften(id);
                }
                stage.scenery.follow(object, matches!(event, Event::Moved(_)));
                stage.outdate();
            }
            _ => {}
        }
    }

    fn announce(&mut self, event: Event, notices: &mut Notices) -> Result<(), String> {
        match event {
            Event::Closed(reason) => return Err(reason),
            Event::Joined => notices.add("joined", &[]),
            Event::Added(id) => notices.add("object_added", vslice![id as i64]),
            Event::Changed(id) => notices.add("object_changed", vslice![id as i64]),
            Event::Removed(id) => notices.add("object_removed", vslice![id as i64]),
            Event::Planted { id, by } => notices.add("planted", vslice![id as i64, by]),
            Event::PlayerJoined(player) => notices.add("player_joined", vslice![player]),
            Event::PlayerLeft(player) => {
                self.players.remove(&player);
                notices.add("player_left", vslice![player]);
            }
            Event::Said { player, text } => {
                let name = self.client.name_of(player).unwrap_or_default();
                notices.add("said", vslice![player, name, text]);
            }
            Event::Confirmed { request, id } => {
                self.answer(request, "confirmed", (id.unwrap_or(0) as i64).to_variant(), notices);
            }
            Event::Refused { request, reason } => {
                self.answer(request, "refused", reason.to_string().to_variant(), notices);
            }
            Event::Statistics(statistics) => {
                let mut rows = VarDictionary::new();
                statistics.rows().into_iter().for_each(|(label, value)| rows.set(label, value));
                notices.add("statistics_received", vslice![rows]);
            }
            _ => {}
        }
        Ok(())
    }

    fn answer(
        &mut self,
        request: RequestId,
        signal: &'static str,
        detail: Variant,
        notices: &mut Notices,
    ) {
        if let Some(hold) = &mut self.hold {
            hold.request.take_if(|grab| *grab == request);
        }
        if let Some(ticket) = self.tickets.remove(&request) {
            notices.add(signal, &[ticket.to_variant(), detail]);
        }
    }

    /// A server's rigid bodies are its artefacts' colliders, so with `has_bodies` none are made.
    pub fn show(&mut self, view: &View, has_bodies: bool, now: f64, budget: &Budget) {
        for (player, target) in self.client.players() {
            approach(self.players.entry(player).or_insert(target), &target, view.seconds);
        }
        let has_shown_surroundings = self.has_shown_surroundings();
        let Some(stage) = &mut self.stage else { return };
        let world = self.client.world();
        let may_be_solid = |object: &Object| {
            let is_held = self.hold.as_ref().is_some_and(|hold| hold.contains(object.id()));
            object.is_seed || !(has_bodies || is_held || object.carrier.is_some())
        };
        stage.scenery.set_visible(view.is_visible);
        stage.scenery.animate(world, view.seconds, view.turns_seeds);
        if !self.client.has_surroundings() {
            return;
        }
        let mut ranges = view.ranges;
        if !has_shown_surroundings {
            ranges.view = ranges.view.min(limits::SURROUNDINGS);
        }
        let viewer = Viewer { position: view.position, ranges, size: stage.assets.look.size() };
        if let Some(missing) = stage.plan(world, viewer, &may_be_solid, now) {
            match &mut self.awaited {
                Some(awaited) => awaited.retain(|id| missing.contains(id)),
                None => self.awaited = Some(missing),
            }
        }
        if !has_shown_surroundings {
            stage.outdate();
        }
        stage.work(world, &may_be_solid, budget);
    }

    pub fn has_shown_surroundings(&self) -> bool {
        self.awaited.as_ref().is_some_and(HashSet::is_empty)
    }
}
