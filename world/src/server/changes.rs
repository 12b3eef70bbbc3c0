//! The only ways to change what is stored. Each marks it for the next commit, and tells who must know.

use std::collections::HashSet;

use super::Server;
use crate::object::Status;
use crate::protocol::ToClient;
use crate::store::Account;
use crate::{Id, Object, PlayerId, Pose, Seed};

impl Server {
    pub(super) fn tell(&mut self, player: PlayerId, message: &ToClient) {
        let peer = self.session(player).peer;
        self.output.packets.push((peer, message.packet()));
    }

    pub(super) fn tell_all(&mut self, message: &ToClient) {
        self.tell_those(message, |_| true);
    }

    /// Tells all who have the whole world, and joiners if `concerns` says so of what they were sent.
    fn tell_those(&mut self, message: &ToClient, concerns: impl Fn(&mut HashSet<Id>) -> bool) {
        let packet = message.packet();
        for session in self.sessions.values_mut() {
            if session.download.as_mut().is_none_or(|download| concerns(&mut download.sent)) {
                self.output.packets.push((session.peer, packet.clone()));
            }
        }
    }

    /// Gives the object a new id, so that nothing meant for a seed can reach what grew from it.
    pub(super) fn add(&mut self, mut object: Object) -> Id {
        self.contents.header.last_id += 1;
        let id = self.contents.header.last_id;
        object.seed.id = id;
        if object.is_seed {
            self.lying.insert(&object);
            self.output
                .to_ground
                .extend((!object.is_resting).then_some((id, object.pose.position)));
        }
        self.tell_those(&ToClient::Added(object.clone()), |sent| sent.insert(id));
        self.contents.world.insert(object);
        self.unsaved.objects.insert(id);
        id
    }

    pub(super) fn remove(&mut self, id: Id) -> Option<Object> {
        let object = self.contents.world.remove(id)?;
        self.lying.remove(id);
        self.tell_those(&ToClient::Removed(id), |sent| sent.remove(&id));
        self.unsaved.objects.insert(id);
        Some(object)
    }

    pub(super) fn change(&mut self, id: Id, edit: impl FnOnce(&mut Status)) {
        let Some(before) = self.world().get(id).map(Object::status) else { return };
        let mut status = Status { revision: before.revision.wrapping_add(1), ..before };
        edit(&mut status);
        self.contents.world.set_status(id, status);
        self.tell_those(&ToClient::Changed(id, status), |sent| sent.contains(&id));
        let stored = |status: &Status| (status.stored_pose, status.is_protected, status.is_resting);
        if stored(&status) != stored(&before) {
            self.unsaved.objects.insert(id);
        }
    }

    /// Moves an object without storing it.
    pub(super) fn show_at(&mut self, id: Id, pose: Pose) {
        self.contents.world.show_at(id, pose);
        self.moved.insert(id);
    }

    pub(super) fn inventory(&self, player: PlayerId) -> &[Seed] {
        &self.contents.accounts[&player].inventory
    }

    pub(super) fn gain(&mut self, player: PlayerId, seed: Seed) {
        self.tell(player, &ToClient::Gained(seed.clone()));
        let account = self.edit_account(player);
        account.inventory.push(seed);
        account.has_had_seeds = true;
    }

    pub(super) fn lose(&mut self, player: PlayerId, id: Id) {
        self.tell(player, &ToClient::Lost(id));
        self.edit_account(player).inventory.retain(|seed| seed.id != id);
    }

    pub(super) fn edit_account(&mut self, player: PlayerId) -> &mut Account {
        self.unsaved.accounts.insert(player);
        self.contents.accounts.get_mut(&player).expect("everybody online has an account")
    }
}
