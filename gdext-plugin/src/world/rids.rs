//! Things in Godot's servers that are freed when dropped. They cost far less than nodes.

use evoforge_world::Pose;
use godot::classes::physics_server_3d::{BodyMode, BodyState};
use godot::classes::{Material, PhysicsServer3D, RenderingServer, Shape3D};
use godot::prelude::*;

use super::pose::to_unscaled;

/// Where the node's objects go, and on which layers.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub node: InstanceId,
    pub scenario: Rid,
    pub space: Rid,
    pub artefact_layer: u32,
    pub seed_layer: u32,
    pub ground_mask: u32,
}

pub struct Instance(Rid);

impl Instance {
    pub fn new(mesh: Rid, place: &Place) -> Self {
        Self(RenderingServer::singleton().instance_create2(mesh, place.scenario))
    }

    pub fn set_mesh(&self, mesh: Rid) {
        RenderingServer::singleton().instance_set_base(self.0, mesh);
    }

    pub fn set_transform(&self, transform: Transform3D) {
        RenderingServer::singleton().instance_set_transform(self.0, transform);
    }

    pub fn set_visible(&self, is_visible: bool) {
        RenderingServer::singleton().instance_set_visible(self.0, is_visible);
    }

    pub fn set_overlay(&self, overlay: Option<&Gd<Material>>) {
        let overlay = overlay.map_or(Rid::Invalid, |overlay| overlay.get_rid());
        RenderingServer::singleton().instance_geometry_set_material_overlay(self.0, overlay);
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        RenderingServer::singleton().free_rid(self.0);
    }
}

/// A body or an area with one shape, which must outlive it.
pub struct Collider {
    pub rid: Rid,
    is_area: bool,
    scale: f32,
}

impl Collider {
    /// It collides with `mask`, or stands still if there is none.
    pub fn body(shape: &Gd<Shape3D>, pose: &Pose, place: &Place, mask: Option<u32>) -> Self {
        let mut physics = PhysicsServer3D::singleton();
        let rid = physics.body_create();
        physics.body_set_mode(rid, if mask.is_some() { BodyMode::RIGID } else { BodyMode::STATIC });
        physics.body_attach_object_instance_id(rid, place.node.to_i64().cast_unsigned());
        physics.body_set_collision_layer(rid, place.artefact_layer);
        physics.body_set_collision_mask(rid, mask.unwrap_or(0));
        physics.body_add_shape(rid, shape.get_rid());
        let mut body = Self { rid, is_area: false, scale: 1.0 };
        body.set_pose(pose);
        physics.body_set_space(rid, place.space);
        body
    }

    /// The shape rests on the pose's position if it reaches `radius` below its own origin.
    pub fn area(shape: &Gd<Shape3D>, radius: f32, pose: &Pose, place: &Place) -> Self {
        let mut physics = PhysicsServer3D::singleton();
        let rid = physics.area_create();
        physics.area_attach_object_instance_id(rid, place.node.to_i64().cast_unsigned());
        physics.area_set_collision_layer(rid, place.seed_layer);
        physics.area_set_collision_mask(rid, 0);
        physics.area_add_shape(rid, shape.get_rid());
        let lift = Transform3D::IDENTITY.translated(Vector3::UP * radius);
        physics.area_set_shape_transform(rid, 0, lift);
        let mut area = Self { rid, is_area: true, scale: 1.0 };
        area.set_pose(pose);
        physics.area_set_space(rid, place.space);
        area
    }

    pub fn set_pose(&mut self, pose: &Pose) {
        let mut physics = PhysicsServer3D::singleton();
        if self.is_area {
            return physics.area_set_transform(self.rid, to_unscaled(pose));
        }
        if self.scale != pose.scale {
            self.scale = pose.scale;
            let scaled = Transform3D::IDENTITY.scaled(Vector3::splat(pose.scale));
            physics.body_set_shape_transform(self.rid, 0, scaled);
        }
        physics.body_set_state(self.rid, BodyState::TRANSFORM, &to_unscaled(pose).to_variant());
    }
}

impl Drop for Collider {
    fn drop(&mut self) {
        PhysicsServer3D::singleton().free_rid(self.rid);
    }
}
