//! The server may be a stranger's, so each message is checked whole before any of it is applied.

use super::{Client, Event, Stage};
use crate::protocol::{Mover, PROTOCOL, ToClient, ToServer};
use crate::{Object, Pose, limits, text};

fn ensure(holds: bool) -> Option<()> {
    holds.then_some(())
}

impl Client {
    /// None if the message is not valid.
    pub(super) fn apply(&mut self, message: ToClient) -> Option<Vec<Event>> {
        let event = match (message, self.stage) {
            (ToClient::Closed(reason), _) => {
                text::is_line(&reason, limits::CHAT_CHARS).then_some(Event::Closed(reason))?
            }
            // Motion may overtake the welcome.
            (ToClient::Motion { tick, movers }, _) => return self.apply_motion(tick, movers),
            (ToClient::Challenge { challenge, .. }, Stage::Connecting) => {
                let (proof, name) = (self.secret.prove(&challenge), self.wanted_name.clone());
                let hello =
                    ToServer::Hello { protocol: PROTOCOL, proof, name, pose: self.motion.pose };
                self.queue.insert(0, hello.packet());
                self.stage = Stage::Greeted;
                return Some(Vec::new());
            }
            (_, Stage::Connecting) => return None,
            (ToClient::Names(names), _) => {
                let new = names.iter().filter(|(player, _)| !self.names.contains_key(player));
                ensure(self.names.len() + new.count() <= limits::ACCOUNTS)?;
                ensure(names.iter().all(|(player, name)| *player > 0 && text::is_name(name)))?;
                self.names.extend(names);
                return Some(Vec::new());
            }
            (ToClient::Welcome { player, mode, objects }, Stage::Greeted) => {
                self.name_of(player)?;
                (self.player, self.mode, self.stage) = (Some(player), mode, Stage::Joined);
                self.expected_objects = objects as usize;
                Event::Joined
            }
            (_, Stage::Greeted) => return None,
            (ToClient::Chunk(objects), Stage::Joined | Stage::HasSurroundings) => {
                let events = objects.iter().map(|object| Event::Loaded(object.id())).collect();
                self.add(objects)?;
                self.queue.push(ToServer::GotChunk.packet());
                return Some(events);
            }
            (ToClient::SurroundingsSent, Stage::Joined) => {
                self.stage = Stage::HasSurroundings;
                Event::SurroundingsComplete
            }
            (ToClient::WorldSent, Stage::HasSurroundings) => {
                self.stage = Stage::Complete;
                Event::WorldComplete
            }
            (ToClient::Forgotten(player), _) => {
                ensure(Some(player) != self.player && !self.others.contains_key(&player))?;
                return self.names.remove(&player).map(|_| Vec::new());
            }
            (message, _) => self.apply_change(message)?,
        };
        Some(vec![event])
    }

    fn apply_change(&mut self, message: ToClient) -> Option<Event> {
        Some(match message {
            ToClient::Added(object) => {
                let id = object.id();
                self.add(vec![object])?;
                Event::Added(id)
            }
            ToClient::Changed(id, status) => {
                self.world.get(id)?;
                status.pose.checked().and(status.stored_pose.checked()).ok()?;
                self.world.set_status(id, status);
                Event::Changed(id)
            }
            ToClient::Removed(id) => self.world.remove(id).map(|_| Event::Removed(id))?,
            ToClient::Planted { id, by } => {
                self.world.get(id).map(|_| Event::Planted { id, by })?
            }
            ToClient::Gained(seed) => {
                ensure(seed.is_sound() && self.inventory.len() < limits::INVENTORY)?;
                self.inventory.push(seed);
                Event::InventoryChanged
            }
            ToClient::Lost(id) => {
                self.inventory.remove(self.inventory.iter().position(|seed| seed.id == id)?);
                Event::InventoryChanged
            }
            ToClient::Online(player, pose) => {
                self.name_of(player)?;
                ensure(self.others.len() < limits::PLAYERS && Some(player) != self.player)?;
                self.others.insert(player, pose.checked().ok()?);
                Event::PlayerJoined(player)
            }
            ToClient::Offline(player) => {
                self.others.remove(&player).map(|_| Event::PlayerLeft(player))?
            }
            ToClient::Said(player, text) => {
                self.name_of(player)?;
                text::is_line(&text, limits::CHAT_CHARS).then_some(Event::Said { player, text })?
            }
            ToClient::Statistics(statistics) => {
                ensure(statistics.rows().iter().all(|(_, figure)| figure.is_finite()))?;
                Event::Statistics(statistics)
            }
            ToClient::Answer(request, answer) => {
                ensure(self.unanswered.remove(&request))?;
                match answer {
                    Ok(id) => Event::Confirmed { request, id },
                    Err(reason) => Event::Refused { request, reason },
                }
            }
            _ => return None,
        })
    }

    fn add(&mut self, objects: Vec<Object>) -> Option<()> {
        ensure(self.world.has_room(objects.len(), objects.iter().map(Object::genome_bytes).sum()))?;
        ensure(objects.iter().all(|new| new.is_sound() && self.world.get(new.id()).is_none()))?;
        objects.into_iter().for_each(|object| self.world.insert(object));
        Some(())
    }

    fn apply_motion(&mut self, tick: u64, movers: Vec<(Mover, Pose)>) -> Option<Vec<Event>> {
        ensure(movers.iter().all(|(_, pose)| pose.checked().is_ok()))?;
        if tick < self.server_tick {
            return Some(Vec::new());
        }
        self.server_tick = tick;
        let moved = |(mover, pose)| match mover {
            Mover::Player(player) => {
                *self.others.get_mut(&player)? = pose;
                Some(Event::PlayerMoved(player))
            }
            Mover::Object { id, revision } => {
                ensure(self.world.get(id)?.revision == revision)?;
                self.world.show_at(id, pose);
                Some(Event::Moved(id))
            }
        };
        Some(movers.into_iter().filter_map(moved).collect())
    }
}
