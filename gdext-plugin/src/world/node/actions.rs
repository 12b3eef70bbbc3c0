//! What a player asks of the server.

use evoforge_world::{Action, Id, Pose, limits};
use godot::prelude::*;

use super::EvoWorld3D;
use crate::resources::EvoGenome;
use crate::world::pocket::Pocket;
use crate::world::pose::to_pose;

/// A sentence for the player.
type Refusal = &'static str;

#[godot_api(secondary)]
impl EvoWorld3D {
    /// Puts a lying seed into the inventory.
    #[func]
    fn pick_up(&mut self, id: i64) -> i64 {
        self.request(|_| Ok(Action::PickUp(id as Id)))
    }

    /// Grows the seed in a slot into an artefact, which drops five seeds.
    #[func]
    fn plant(&mut self, slot: i64, transform: Transform3D) -> i64 {
        self.request(|pocket| {
            Ok(Action::Plant { seed: seed(pocket, slot)?, pose: pose(transform)? })
        })
    }

    /// Like `plant()`, with a child of two seeds, both of which are used up.
    #[func]
    fn cross(&mut self, slot_a: i64, slot_b: i64, transform: Transform3D) -> i64 {
        self.request(|pocket| {
            let seeds = [seed(pocket, slot_a)?, seed(pocket, slot_b)?];
            Ok(Action::Cross { seeds, pose: pose(transform)? })
        })
    }

    /// The genome that `cross()` would plant, or null if the two cannot cross.
    #[func]
    fn preview_cross(&self, slot_a: i64, slot_b: i64) -> Option<Gd<EvoGenome>> {
        let pocket = &self.guest()?.pocket;
        let child = evoforge_world::cross(&pocket.slot(slot_a)?.1, &pocket.slot(slot_b)?.1);
        child.ok().map(EvoGenome::wrap)
    }

    /// Starts to carry an artefact: `alone`, or with all that is glued to it.
    #[func]
    fn grab(&mut self, id: i64, #[opt(default = false)] alone: bool) -> i64 {
        self.request(|_| Ok(Action::Grab { id: id as Id, alone }))
    }

    /// Shows a grabbed artefact at a transform: here at once, and to the others soon. Call it in
    /// every frame. It is not answered.
    #[func]
    fn carry(&mut self, id: i64, transform: Transform3D) {
        if let Some((guest, pose)) = self.guest_mut().zip(to_pose(transform)) {
            guest.carry(id as Id, pose);
        }
    }

    /// Puts a grabbed artefact down. If that is refused, it goes back to where it was taken from.
    #[func]
    fn release(&mut self, id: i64, transform: Transform3D) -> i64 {
        self.request(|_| Ok(Action::Release { id: id as Id, pose: pose(transform)? }))
    }

    /// Moves, turns and scales an artefact in one step, with all that is glued to it.
    #[func(rename = move)]
    fn r#move(&mut self, id: i64, transform: Transform3D) -> i64 {
        self.request(|_| Ok(Action::Move { id: id as Id, pose: pose(transform)? }))
    }

    /// Deletes an artefact or a lying seed.
    #[func]
    fn delete(&mut self, id: i64) -> i64 {
        self.request(|_| Ok(Action::Delete(id as Id)))
    }

    /// Deletes the seed in a slot.
    #[func]
    fn discard(&mut self, slot: i64) -> i64 {
        self.request(|pocket| Ok(Action::Delete(seed(pocket, slot)?)))
    }

    /// Hands the seed in a slot to another player.
    #[func]
    fn give(&mut self, slot: i64, player_id: i64) -> i64 {
        let to = player_id.try_into().unwrap_or(0);
        self.request(|pocket| Ok(Action::Give { seed: seed(pocket, slot)?, to }))
    }

    /// Keeps others from moving or deleting one of the player's own artefacts, or lets them again.
    #[func]
    fn protect(&mut self, id: i64, on: bool) -> i64 {
        self.request(|_| Ok(Action::Protect { id: id as Id, on }))
    }

    /// Sends a line of chat to everyone.
    #[func]
    fn say(&mut self, text: GString) -> i64 {
        self.request(|_| Ok(Action::Say(text.to_string())))
    }

    /// Asks for `statistics_received`.
    #[func]
    fn request_statistics(&mut self) -> i64 {
        self.request(|_| Ok(Action::Statistics))
    }

    /// How many metres from the player an action may be.
    #[func]
    fn get_reach(&self) -> f32 {
        limits::REACH
    }

    /// The least and the greatest scale of an artefact.
    #[func]
    fn get_scale_range(&self) -> Vector2 {
        Vector2::new(*limits::SCALE.start(), *limits::SCALE.end())
    }
}

impl EvoWorld3D {
    fn request(&mut self, action: impl FnOnce(&Pocket) -> Result<Action, Refusal>) -> i64 {
        self.latest_request += 1;
        let (ticket, is_joined) = (self.latest_request, self.is_joined());
        let sent = match self.guest_mut().filter(|_| is_joined) {
            Some(guest) => action(&guest.pocket).map(|action| guest.request(action, ticket)),
            None => Err("You are not in a world."),
        };
        if let Err(reason) = sent {
            self.notices.add("refused", vslice![ticket, reason]);
        }
        ticket
    }
}

fn seed(pocket: &Pocket, slot: i64) -> Result<Id, Refusal> {
    pocket.slot(slot).map(|slot| slot.0).ok_or("There is no seed in that slot.")
}

fn pose(transform: Transform3D) -> Result<Pose, Refusal> {
    to_pose(transform).ok_or("Nothing can stand at a transform that is flat, mirrored or infinite.")
}
