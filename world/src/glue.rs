//! Glue on contact. Groups are never stored: they follow from where things are, so they cannot
//! disagree with what players see, and no client can claim a contact.

use glam::Vec3;

use crate::{Id, Object, World, limits};

/// A turned bounding box.
struct Block {
    middle: Vec3,
    axes: [Vec3; 3],
    halves: [f32; 3],
}

impl Block {
    fn of(object: &Object) -> Option<Self> {
        let halves = Vec3::from(object.size?) * object.pose.scale / 2.0;
        let axes = Vec3::AXES.map(|axis| object.pose.turn() * axis);
        Some(Self { middle: object.pose.point() + axes[1] * halves.y, axes, halves: halves.into() })
    }

    fn shadow(&self, along: Vec3) -> f32 {
        self.axes.iter().zip(self.halves).map(|(axis, half)| axis.dot(along).abs() * half).sum()
    }

    /// Two boxes are apart if a face's normal or a pair of edges gives an axis that separates them.
    fn touches(&self, other: &Self) -> bool {
        let edges = self.axes.into_iter().flat_map(|a| other.axes.map(|b| a.cross(b)));
        let axes = self.axes.into_iter().chain(other.axes).chain(edges);
        axes.filter(|axis| axis.length_squared() > 1e-6).map(Vec3::normalize).all(|axis| {
            let apart = (other.middle - self.middle).dot(axis).abs();
            apart <= self.shadow(axis) + other.shadow(axis) + limits::GLUE_GAP
        })
    }
}

impl Object {
    /// How far its bounding box may reach from its origin.
    pub(crate) fn box_reach(&self) -> f32 {
        self.size.map_or(0.0, |[x, y, z]| Vec3::new(x / 2.0, y, z / 2.0).length() * self.pose.scale)
    }

    /// Protected work sticks only to its owner's, or protecting one block would seize its neighbours.
    fn may_stick_to(&self, other: &Self) -> bool {
        self.carrier == other.carrier
            && (self.owner == other.owner || !(self.is_protected || other.is_protected))
    }
}

impl World {
    /// An object and all that is glued to it, itself first. The list stops at one more than
    /// [`limits::GROUP`].
    pub fn group(&self, id: Id) -> Vec<Id> {
        let mut members: Vec<&Object> = self.get(id).into_iter().collect();
        let mut searched = 0;
        while let Some(&member) = members.get(searched).filter(|_| members.len() <= limits::GROUP) {
            searched += 1;
            let Some(block) = Block::of(member) else { continue };
            let radius = member.box_reach() + self.widest + limits::GLUE_GAP;
            for other in self.within(member.pose.position, radius) {
                if members.len() <= limits::GROUP
                    && member.may_stick_to(other)
                    && members.iter().all(|known| known.id() != other.id())
                    && Block::of(other).is_some_and(|other| block.touches(&other))
                {
                    members.push(other);
                }
            }
        }
        members.into_iter().map(Object::id).collect()
    }
}
