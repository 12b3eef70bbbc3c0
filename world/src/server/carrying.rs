//! Moving artefacts. Only putting one down is stored, so a crash leaves it where it was taken from.

use super::Server;
use crate::{Id, Mode, PlayerId, Pose, Refusal, limits};

/// Artefacts that move as one, as they were when taken. The first is the one in hand.
pub(super) struct Load(Vec<(Id, Pose)>);

impl Server {
    fn load(&self, player: PlayerId, id: Id, alone: bool) -> Result<Load, Refusal> {
        let object = self.at_hand(player, id)?;
        if object.is_seed {
            return Err(Refusal::NotAnArtefact);
        }
        if object.carrier.is_some() {
            return Err(Refusal::HandsFull);
        }
        let ids = if alone { vec![id] } else { self.world().group(id) };
        if ids.len() > limits::GROUP {
            return Err(Refusal::GroupTooLarge);
        }
        let members = ids.into_iter().filter_map(|id| self.world().get(id));
        if members.clone().any(|member| member.is_barred_to(player)) {
            return Err(Refusal::GluedToProtected);
        }
        Ok(Load(members.map(|member| (member.id(), member.pose)).collect()))
    }

    /// Where each member goes, if the one in hand may go to `pose`.
    fn places(&self, player: PlayerId, load: &Load, pose: Pose) -> Result<Load, Refusal> {
        let pose = pose.checked()?;
        self.sessions[&player].check_reach(&pose, self.settings.size)?;
        let place =
            |&(id, taken): &(Id, Pose)| Ok((id, taken.following(&load.0[0].1, &pose).checked()?));
        load.0.iter().map(place).collect::<Result<_, _>>().map(Load)
    }

    fn carried_places(&self, player: PlayerId, id: Id, pose: Pose) -> Result<Load, Refusal> {
        let load = self.sessions[&player].load.as_ref().filter(|load| load.0[0].0 == id);
        self.places(player, load.ok_or(Refusal::NotCarrying)?, pose)
    }

    fn put_down(&mut self, places: Load) {
        let is_resting = self.mode() != Mode::Rigid;
        for (id, pose) in places.0 {
            self.change(id, |status| {
                (status.pose, status.stored_pose) = (pose, pose);
                (status.carrier, status.is_resting) = (None, is_resting);
            });
        }
    }

    pub(super) fn grab(&mut self, player: PlayerId, id: Id, alone: bool) -> Result<(), Refusal> {
        if self.sessions[&player].load.is_some() {
            return Err(Refusal::HandsFull);
        }
        let load = self.load(player, id, alone)?;
        for &(id, _) in &load.0 {
            self.change(id, |status| status.carrier = Some(player));
        }
        self.session(player).load = Some(load);
        Ok(())
    }

    /// Motion gets no answer, so a pose that is not allowed is just not shown.
    pub(super) fn carry(&mut self, player: PlayerId, id: Id, pose: Pose) {
        if let Ok(places) = self.carried_places(player, id, pose) {
            places.0.into_iter().for_each(|(id, pose)| self.show_at(id, pose));
        }
    }

    pub(super) fn release(&mut self, player: PlayerId, id: Id, pose: Pose) -> Result<(), Refusal> {
        let places = self.carried_places(player, id, pose).inspect_err(|&refusal| {
            if refusal != Refusal::NotCarrying {
                self.put_back(player);
            }
        })?;
        self.session(player).load = None;
        self.put_down(places);
        Ok(())
    }

    pub(super) fn put_back(&mut self, player: PlayerId) {
        if let Some(load) = self.session(player).load.take() {
            self.put_down(load);
        }
    }

    pub(super) fn shift(&mut self, player: PlayerId, id: Id, pose: Pose) -> Result<(), Refusal> {
        let places = self.places(player, &self.load(player, id, false)?, pose)?;
        self.put_down(places);
        Ok(())
    }
}
