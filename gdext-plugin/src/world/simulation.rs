//! The rigid bodies of a server, in the game's own physics space.

use std::collections::{HashMap, HashSet};

use evoforge_world::{Id, Pose};
use godot::classes::physics_server_3d::{BodyParameter, BodyState};
use godot::classes::{ConvexPolygonShape3D, PhysicsServer3D, Shape3D};
use godot::prelude::*;

use super::budget::Budget;
use super::plan::distance;
use super::pose::to_pose;
use super::rids::{Collider, Place};
use super::roster::Member;
use super::server_thread::Order;
use crate::convert::mesh::to_points;

/// Kilograms for each cubic metre of an artefact's box.
const DENSITY: f32 = 100.0;
/// What drops this many metres has missed the ground, and is put back to stay.
const LONGEST_FALL: f32 = 200.0;

struct Body {
    collider: Collider,
    _shape: Gd<Shape3D>,
    turn: u64,
    start: Pose,
    pose: Pose,
    /// The furthest that it reaches from its origin.
    radius: f32,
    is_resting: bool,
    is_frozen: bool,
}

#[derive(Default)]
pub struct Simulation {
    roster: Vec<Member>,
    /// Those who have no body yet, the next one last.
    newcomers: Vec<Member>,
    bodies: HashMap<Id, Body>,
    place: Option<Place>,
}

impl Simulation {
    pub fn set_place(&mut self, place: Option<Place>) {
        if std::mem::replace(&mut self.place, place) != place {
            for member in &mut self.roster {
                if let Some(body) = self.bodies.remove(&member.id) {
                    (member.pose, member.is_resting) = (body.pose, body.is_resting);
                }
            }
            self.find_newcomers();
        }
    }

    /// Wakes whatever may have leant on those that players have `taken` away.
    pub fn set_roster(&mut self, roster: Vec<Member>, taken: &[Id]) {
        let turns: HashSet<_> = roster.iter().map(|member| (member.id, member.turn)).collect();
        let gone = self.bodies.extract_if(|id, body| !turns.contains(&(*id, body.turn)));
        let gaps: Vec<_> = gone
            .filter(|(id, _)| taken.contains(id))
            .map(|(_, it)| (it.pose.position, it.radius))
            .collect();
        for body in self.bodies.values() {
            let touches =
                |&(at, radius): &_| distance(at, body.pose.position) < radius + body.radius;
            if gaps.iter().any(touches) {
                set_sleeping(&body.collider, false);
            }
        }
        self.roster = roster;
        self.find_newcomers();
    }

    fn find_newcomers(&mut self) {
        let is_new = |member: &&Member| !self.bodies.contains_key(&member.id);
        self.newcomers = self.roster.iter().filter(is_new).cloned().collect();
        self.newcomers.sort_by_key(|member| member.is_resting);
    }

    pub fn is_settled(&self) -> bool {
        self.newcomers.is_empty()
    }

    pub fn body_count(&self) -> usize {
        self.bodies.len()
    }

    pub fn object_of(&self, rid: Rid) -> Option<Id> {
        self.bodies.iter().find(|(_, body)| body.collider.rid == rid).map(|(id, _)| *id)
    }

    /// Reports how the bodies have moved, and adds as many new ones as there is time for.
    pub fn step(&mut self, budget: &Budget, mut report: impl FnMut(Order)) {
        let Some(place) = self.place else { return };
        for (&id, body) in &mut self.bodies {
            if !body.is_frozen && body.read_back() {
                let Body { turn, pose, is_resting, .. } = *body;
                report(Order::Simulated { id, turn, pose, is_resting });
            }
        }
        while let Some(member) = self.newcomers.pop() {
            self.bodies.insert(member.id, Body::new(&member, &place));
            if !budget.has_time() {
                break;
            }
        }
    }
}

impl Body {
    fn new(member: &Member, place: &Place) -> Self {
        let Member { turn, pose, is_resting, is_frozen, .. } = *member;
        let points = to_points(member.hull.iter().copied());
        let first = Aabb::new(points.get(0).unwrap_or_default(), Vector3::ZERO);
        let bounds = points.as_slice().iter().fold(first, |bounds, point| bounds.expand(*point));
        let mut shape = ConvexPolygonShape3D::new_gd();
        shape.set_points(&points);
        let shape = shape.upcast();
        let mask = place.ground_mask | place.artefact_layer;
        let collider = Collider::body(&shape, &pose, place, (!is_frozen).then_some(mask));

        let mut physics = PhysicsServer3D::singleton();
        let mut set = |name, value: Variant| physics.body_set_param(collider.rid, name, &value);
        let mass = (DENSITY * bounds.volume() * pose.scale.powi(3)).max(1.0);
        set(BodyParameter::MASS, mass.to_variant());
        // The origin is in the foot, where Godot's own physics would put all the weight.
        set(BodyParameter::CENTER_OF_MASS, (bounds.center() * pose.scale).to_variant());
        // Round ones would roll for ever.
        set(BodyParameter::ANGULAR_DAMP, 2.0.to_variant());
        physics.body_set_enable_continuous_collision_detection(collider.rid, true);
        set_sleeping(&collider, is_resting);
        let radius = bounds.size.length() * pose.scale;
        Self { collider, _shape: shape, turn, start: pose, pose, radius, is_resting, is_frozen }
    }

    /// Whether there is news.
    fn read_back(&mut self) -> bool {
        let mut physics = PhysicsServer3D::singleton();
        let rid = self.collider.rid;
        let is_asleep = physics.body_get_state(rid, BodyState::SLEEPING).booleanize();
        if is_asleep && self.is_resting {
            return false;
        }
        let transform = physics.body_get_state(rid, BodyState::TRANSFORM).try_to().ok();
        let is_in_world = |pose: &Pose| pose.position[1] > self.start.position[1] - LONGEST_FALL;
        if let Some(pose) = transform.and_then(to_pose).filter(is_in_world) {
            (self.pose, self.is_resting) = (Pose { scale: self.pose.scale, ..pose }, is_asleep);
        } else {
            (self.pose, self.is_resting) = (self.start, true);
            self.collider.set_pose(&self.start);
            for speed in [BodyState::LINEAR_VELOCITY, BodyState::ANGULAR_VELOCITY] {
                physics.body_set_state(rid, speed, &Vector3::ZERO.to_variant());
            }
            set_sleeping(&self.collider, true);
        }
        true
    }
}

fn set_sleeping(collider: &Collider, is_sleeping: bool) {
    let mut physics = PhysicsServer3D::singleton();
    physics.body_set_state(collider.rid, BodyState::SLEEPING, &is_sleeping.to_variant());
}
