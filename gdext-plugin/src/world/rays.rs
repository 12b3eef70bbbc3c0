//! Rays that pass through whatever is not of interest.

use godot::classes::{PhysicsRayQueryParameters3D, PhysicsServer3D};
use godot::prelude::*;

use super::rids::Place;

const MOST_PASSED: usize = 32;
/// A seed drops from this many metres above its place, so that it stays under a roof.
const HEADROOM: f32 = 2.0;
const LONGEST_DROP: f32 = 500.0;

pub struct Hit {
    pub rid: Rid,
    pub position: Vector3,
    pub normal: Vector3,
}

/// The nearest of the node's own colliders that is `wanted`.
pub fn pick(
    place: &Place,
    from: Vector3,
    to: Vector3,
    wanted: impl Fn(Rid) -> bool,
) -> Option<Hit> {
    cast(place, from, to, place.artefact_layer | place.seed_layer, true, |rid, _| wanted(rid))
}

/// The game's ground below a point, or else above it.
pub fn ground(place: &Place, point: Vector3) -> Option<Vector3> {
    let is_ground = |_, collider: Option<Gd<Object>>| {
        collider.is_none_or(|it| {
            let can_move = it.is_class("CharacterBody3D") || it.is_class("RigidBody3D");
            !can_move && !it.is_class("EvoWorld3D")
        })
    };
    let drop_from = |height: f32| {
        let (from, to) = (point + Vector3::UP * height, point + Vector3::DOWN * LONGEST_DROP);
        cast(place, from, to, place.ground_mask, false, is_ground)
    };
    drop_from(HEADROOM).or_else(|| drop_from(LONGEST_DROP)).map(|hit| hit.position)
}

fn cast(
    place: &Place,
    from: Vector3,
    to: Vector3,
    mask: u32,
    hits_areas: bool,
    wanted: impl Fn(Rid, Option<Gd<Object>>) -> bool,
) -> Option<Hit> {
    if !(from.is_finite() && to.is_finite()) || from == to {
        return None;
    }
    let mut space = PhysicsServer3D::singleton().space_get_direct_state(place.space)?;
    let mut query = PhysicsRayQueryParameters3D::create(from, to)?;
    query.set_collision_mask(mask);
    query.set_collide_with_areas(hits_areas);
    query.set_hit_back_faces(false);
    let mut passed = Array::<Rid>::new();
    while passed.len() < MOST_PASSED {
        let hit = space.intersect_ray(&query);
        let rid = hit.get("rid")?.try_to().ok()?;
        if wanted(rid, hit.get("collider").and_then(|it| it.try_to().ok())) {
            let vector = |name| hit.get(name)?.try_to().ok();
            return Some(Hit { rid, position: vector("position")?, normal: vector("normal")? });
        }
        passed.push(rid);
        query.set_exclude(&passed);
    }
    None
}
