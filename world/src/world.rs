use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::grid::{CELL, Grid, cell_of};
use crate::object::Status;
use crate::protocol::encode;
use crate::{Id, Object, Pose, limits};

/// How artefacts meet: the three versions of the Artefacts game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mode {
    /// They stay where they are put, and may overlap.
    #[default]
    Free,
    /// Those whose bounding boxes touch move as one.
    Glued,
    /// The host's physics moves them.
    Rigid,
}

/// The artefacts and lying seeds, as the server or one client has them.
#[derive(Default)]
pub struct World {
    // Boxed, so that the tree's nodes are small and no insertion takes long.
    objects: BTreeMap<Id, Box<Object>>,
    grid: Grid,
    genome_bytes: usize,
    /// No bounding box has ever reached farther from its origin.
    pub(crate) widest: f32,
}

impl World {
    /// The object with this id.
    pub fn get(&self, id: Id) -> Option<&Object> {
        self.objects.get(&id).map(Box::as_ref)
    }

    /// Every object, by id.
    pub fn iter(&self) -> impl Iterator<Item = &Object> {
        self.objects.values().map(Box::as_ref)
    }

    /// How many objects there are.
    pub fn len(&self) -> usize {
        self.objects.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// The objects whose origin is within `radius` of `point`, nearest first.
    pub fn within(&self, point: [f32; 3], radius: f32) -> Vec<&Object> {
        let point = Vec3::from(point);
        let measured = |id| self.get(id).map(|found| (found.pose.point().distance(point), found));
        let mut near: Vec<_> =
            self.grid.around(point, radius).into_iter().filter_map(measured).collect();
        near.retain(|(distance, _)| *distance <= radius);
        near.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.id().cmp(&b.1.id())));
        near.into_iter().map(|(_, object)| object).collect()
    }

    /// The first `count` of [`within`](Self::within), looking no farther than it takes.
    pub fn nearest(&self, point: [f32; 3], count: usize, radius: f32) -> Vec<&Object> {
        let mut tried = CELL;
        loop {
            let is_last = tried >= radius.min(limits::EXTENT);
            let mut near = self.within(point, if is_last { radius } else { tried });
            if is_last || near.len() >= count.min(self.len()) {
                near.truncate(count);
                return near;
            }
            tried *= 2.0;
        }
    }

    /// A hash of all that is stored. It is the same for a server and its up-to-date clients.
    pub fn digest(&self) -> u128 {
        let mut hash = Sha256::new();
        for object in self.iter() {
            let Object { seed, is_seed, stored_pose, owner, is_protected, is_resting, .. } = object;
            hash.update(encode(&(seed, is_seed, stored_pose, owner, is_protected, is_resting)));
        }
        let hash = hash.finalize();
        u128::from_be_bytes(std::array::from_fn(|index| hash[index]))
    }

    /// Server and client ask the same, so that what one lets in never closes the other.
    pub(crate) fn has_room(&self, objects: usize, genome_bytes: usize) -> bool {
        self.len() + objects <= limits::OBJECTS
            && self.genome_bytes + genome_bytes <= limits::WORLD_BYTES
    }

    pub(crate) fn insert(&mut self, mut object: Object) {
        self.remove(object.id());
        self.genome_bytes += object.genome_bytes();
        object.pose = object.stored_pose;
        self.widest = self.widest.max(object.box_reach());
        self.grid.insert(object.id(), object.pose.point());
        self.objects.insert(object.id(), Box::new(object));
    }

    pub(crate) fn remove(&mut self, id: Id) -> Option<Object> {
        let object = self.objects.remove(&id)?;
        self.genome_bytes -= object.genome_bytes();
        self.grid.remove(id, object.pose.point());
        Some(*object)
    }

    pub(crate) fn set_status(&mut self, id: Id, status: Status) {
        let Some(object) = self.objects.get_mut(&id) else { return };
        if cell_of(object.pose.point()) != cell_of(status.pose.point()) {
            self.grid.remove(id, object.pose.point());
            self.grid.insert(id, status.pose.point());
        }
        object.set_status(status);
        self.widest = self.widest.max(object.box_reach());
    }

    /// Moves an object for the eye only.
    pub(crate) fn show_at(&mut self, id: Id, pose: Pose) {
        if let Some(object) = self.get(id) {
            self.set_status(id, Status { pose, ..object.status() });
        }
    }
}
