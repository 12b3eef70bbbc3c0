//! What the player carries, which is drawn where they hold it without waiting for the server.

use evoforge_world::{Id, Pose, RequestId, World};
use godot::prelude::*;

use super::pose::{to_pose, to_transform};

pub struct Hold {
    pub id: Id,
    /// The request to grab it, until that is answered.
    pub request: Option<RequestId>,
    /// It and whatever is glued to it, each relative to it.
    members: Vec<(Id, Transform3D)>,
}

impl Hold {
    pub fn new(world: &World, id: Id, is_alone: bool, request: RequestId) -> Option<Self> {
        let lead = world.get(id).filter(|object| !object.is_seed)?;
        let inverse = to_transform(&lead.pose).affine_inverse();
        let group = if is_alone { vec![id] } else { world.group(id) };
        let relative = |id| Some((id, inverse * to_transform(&world.get(id)?.pose)));
        Some(Self {
            id,
            request: Some(request),
            members: group.into_iter().filter_map(relative).collect(),
        })
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.members.iter().map(|member| member.0)
    }

    pub fn contains(&self, id: Id) -> bool {
        self.ids().any(|member| member == id)
    }

    pub fn poses(&self, lead: &Pose) -> impl Iterator<Item = (Id, Pose)> {
        let lead = to_transform(lead);
        self.members.iter().filter_map(move |&(id, relative)| Some((id, to_pose(lead * relative)?)))
    }
}
