//! What the game itself may do. No message from a client leads here.

use evoforge::Genome;

use super::Server;
use crate::{Error, Id, Object, PlayerId, Pose, Refusal, Seed};

impl Server {
    /// Says where the ground or the physics has put an object. A resting place is stored, and any
    /// other only shown. It is ignored if the object is gone or carried, or the pose is not valid.
    pub fn report(&mut self, id: Id, pose: Pose, is_resting: bool) {
        let free = self.world().get(id).filter(|object| object.carrier.is_none());
        let (Some(object), Ok(pose)) = (free, pose.checked()) else { return };
        if !is_resting {
            self.show_at(id, pose);
        } else if !object.is_resting || [object.pose, object.stored_pose] != [pose; 2] {
            self.change(id, |status| {
                (status.pose, status.stored_pose, status.is_resting) = (pose, pose, true);
            });
        }
    }

    /// Moves a player faster than [`SPEED`](crate::limits::SPEED), as for a portal. A place beyond
    /// the limits is ignored.
    pub fn teleport(&mut self, player: PlayerId, position: [f32; 3]) {
        if let Some(session) = self.sessions.get_mut(&player)
            && let Ok(pose) = (Pose { position, ..session.pose }).checked()
        {
            (session.pose, session.has_moved) = (pose, true);
        }
    }

    /// Adds artefacts or lying seeds that nobody owns, at rest: all of them, or on an error none.
    /// They are durable after the next [`flush`](Self::flush).
    pub fn fill(
        &mut self,
        items: impl IntoIterator<Item = (Genome, Pose)>,
        as_seeds: bool,
    ) -> Result<Vec<Id>, Error> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let (mut objects, mut genome_bytes) = (Vec::new(), 0);
        for (index, (genome, pose)) in items.into_iter().enumerate() {
            let refused = |cause| Error::Argument(format!("cannot add item {index}. {cause}"));
            let pose = pose.checked().map_err(refused)?;
            let seed = Seed::new(&genome, Vec::new()).map_err(refused)?;
            genome_bytes += seed.bytes.len();
            if !self.world().has_room(index + 1, genome_bytes) {
                return Err(refused(Refusal::WorldFull));
            }
            let object = match as_seeds {
                true => Object::new(seed, true, pose, None),
                false => self.artefact(seed, &genome, pose),
            };
            objects.push(Object { is_resting: true, ..object });
        }
        Ok(objects.into_iter().map(|object| self.add(object)).collect())
    }
}
