//! Each rule checks everything before it changes anything, so a refused request leaves no trace.

use super::Server;
use crate::protocol::ToClient;
use crate::{Action, Id, Object, PlayerId, Refusal, Seed, limits, text};

impl Server {
    /// Gives the id of the artefact, if one was planted.
    pub(super) fn act(&mut self, player: PlayerId, action: Action) -> Result<Option<Id>, Refusal> {
        let cost = match action {
            Action::Plant { .. } | Action::Cross { .. } => limits::PLANTING_COST,
            // The grab has paid, and letting go must always work.
            Action::Release { .. } => 0.0,
            _ => 1.0,
        };
        let now = self.now;
        if !self.session(player).actions.spend(cost, now) {
            return Err(Refusal::TooFast);
        }
        match action {
            Action::Plant { seed, pose } => return self.plant(player, &[seed], pose).map(Some),
            Action::Cross { seeds, pose } => return self.plant(player, &seeds, pose).map(Some),
            Action::PickUp(id) => self.pick_up(player, id)?,
            Action::Grab { id, alone } => self.grab(player, id, alone)?,
            Action::Release { id, pose } => self.release(player, id, pose)?,
            Action::Move { id, pose } => self.shift(player, id, pose)?,
            Action::Delete(id) => self.delete(player, id)?,
            Action::Give { seed, to } => self.give(player, seed, to)?,
            Action::Protect { id, on } => self.protect(player, id, on)?,
            Action::Say(line) => self.say(player, &line)?,
            Action::Statistics => self.tell(player, &ToClient::Statistics(self.statistics())),
        }
        Ok(None)
    }

    /// An object that is within reach, and neither carried nor protected by somebody else.
    pub(super) fn at_hand(&self, player: PlayerId, id: Id) -> Result<&Object, Refusal> {
        let object = self.world().get(id).ok_or(Refusal::Gone)?;
        self.sessions[&player].check_reach(&object.pose, self.settings.size)?;
        if object.carrier.is_some_and(|carrier| carrier != player) {
            return Err(Refusal::Carried);
        }
        if object.is_barred_to(player) { Err(Refusal::Protected) } else { Ok(object) }
    }

    pub(super) fn owned_seed(&self, player: PlayerId, id: Id) -> Result<&Seed, Refusal> {
        self.inventory(player).iter().find(|seed| seed.id == id).ok_or(Refusal::NotInInventory)
    }

    fn has_room(&self, player: PlayerId) -> bool {
        self.inventory(player).len() < limits::INVENTORY
    }

    fn pick_up(&mut self, player: PlayerId, id: Id) -> Result<(), Refusal> {
        if !self.at_hand(player, id)?.is_seed {
            return Err(Refusal::NotASeed);
        }
        if !self.has_room(player) {
            return Err(Refusal::InventoryFull);
        }
        let object = self.remove(id).ok_or(Refusal::Gone)?;
        self.gain(player, object.seed);
        self.contents.header.statistics.collected_seeds += 1;
        Ok(())
    }

    fn delete(&mut self, player: PlayerId, id: Id) -> Result<(), Refusal> {
        if self.owned_seed(player, id).is_ok() {
            self.lose(player, id);
            return Ok(());
        }
        if self.at_hand(player, id)?.carrier.is_some() {
            self.put_back(player);
        }
        self.remove(id);
        Ok(())
    }

    fn give(&mut self, player: PlayerId, id: Id, to: PlayerId) -> Result<(), Refusal> {
        let seed = self.owned_seed(player, id)?.clone();
        if to == player || !self.sessions.contains_key(&to) {
            return Err(Refusal::NoSuchPlayer);
        }
        if !self.has_room(to) {
            return Err(Refusal::TheirInventoryFull);
        }
        self.lose(player, id);
        self.gain(to, seed);
        Ok(())
    }

    fn protect(&mut self, player: PlayerId, id: Id, on: bool) -> Result<(), Refusal> {
        let object = self.at_hand(player, id)?;
        if object.is_seed {
            return Err(Refusal::NotAnArtefact);
        }
        if object.owner != Some(player) {
            return Err(Refusal::NotOwner);
        }
        self.change(id, |status| status.is_protected = on);
        Ok(())
    }

    fn say(&mut self, player: PlayerId, line: &str) -> Result<(), Refusal> {
        if !text::is_line(line, limits::CHAT_CHARS) {
            return Err(Refusal::BadText);
        }
        let now = self.now;
        if !self.session(player).chat.spend(1.0, now) {
            return Err(Refusal::TooFast);
        }
        self.tell_all(&ToClient::Said(player, line.trim().into()));
        Ok(())
    }
}
