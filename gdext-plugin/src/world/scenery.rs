//! The objects that are drawn or solid right now, and where.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use evoforge::SEED_SCALE;
use evoforge_world::{Id, Object, Pose, World};
use godot::classes::{ArrayMesh, Material, Shape3D, SphereShape3D};
use godot::prelude::*;

use super::assets::Asset;
use super::motion::approach;
use super::plan::{Level, Presence};
use super::pose::to_transform;
use super::rids::{Collider, Instance, Place};

/// A seed is picked by a ball that is a little larger than it.
const SEED_BALL: f32 = 0.75 * SEED_SCALE;
/// Radians a second.
const SEED_SPIN: f32 = 0.9;
const SEED_BOB: f32 = 0.04;

// In each pair, what uses the asset comes first and so is dropped first.
struct Prop {
    pose: Pose,
    is_seed: bool,
    spin: f32,
    drawn: Option<(Instance, Rc<Asset>, Level)>,
    solid: Option<(Collider, Rc<Asset>)>,
}

impl Prop {
    fn redraw(&self) {
        let Some((instance, ..)) = &self.drawn else { return };
        let mut transform = shown_transform(&self.pose, self.is_seed);
        if self.spin != 0.0 {
            transform = transform.rotated_local(Vector3::UP, self.spin);
            transform.origin.y += SEED_BOB * (1.0 - (2.0 * self.spin).cos());
        }
        instance.set_transform(transform);
    }
}

pub fn shown_transform(pose: &Pose, is_seed: bool) -> Transform3D {
    let scale = if is_seed { pose.scale * SEED_SCALE } else { pose.scale };
    to_transform(&Pose { scale, ..*pose })
}

pub struct Scenery {
    pub place: Place,
    props: HashMap<Id, Prop>,
    colliders: HashMap<Rid, Id>,
    gliding: HashSet<Id>,
    near_seeds: HashSet<Id>,
    highlight: Option<(Id, Gd<Material>)>,
    is_visible: bool,
    size: f32,
    pub seed_ball: Rc<Asset>,
}

impl Scenery {
    pub fn new(place: Place, size: f32) -> Self {
        let mut ball = SphereShape3D::new_gd();
        ball.set_radius(SEED_BALL * size);
        Self {
            place,
            props: HashMap::new(),
            colliders: HashMap::new(),
            gliding: HashSet::new(),
            near_seeds: HashSet::new(),
            highlight: None,
            is_visible: true,
            size,
            seed_ball: Rc::new(Asset::Shape(ball.upcast::<Shape3D>())),
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.props.keys().copied()
    }

    pub fn presence(&self, id: Id) -> Presence {
        self.props.get(&id).map_or_else(Presence::default, |prop| Presence {
            level: prop.drawn.as_ref().map(|drawn| drawn.2),
            is_solid: prop.solid.is_some(),
        })
    }

    pub fn pose(&self, id: Id) -> Option<Pose> {
        self.props.get(&id).map(|prop| prop.pose)
    }

    pub fn mesh(&self, id: Id) -> Option<Gd<ArrayMesh>> {
        match &*self.props.get(&id)?.drawn.as_ref()?.1 {
            Asset::Mesh(mesh) => Some(mesh.clone()),
            Asset::Shape(_) => None,
        }
    }

    pub fn object_of(&self, collider: Rid) -> Option<Id> {
        self.colliders.get(&collider).copied()
    }

    pub fn drawn_count(&self) -> usize {
        self.props.values().filter(|prop| prop.drawn.is_some()).count()
    }

    pub fn collider_count(&self) -> usize {
        self.colliders.len()
    }

    pub fn draw(&mut self, object: &Object, asset: Rc<Asset>, level: Level) {
        let Asset::Mesh(mesh) = &*asset else { return };
        let (id, mesh) = (object.id(), mesh.get_rid());
        let prop = Self::prop(&mut self.props, object);
        if let Some(drawn) = &mut prop.drawn {
            drawn.0.set_mesh(mesh);
            (drawn.1, drawn.2) = (asset, level);
        } else {
            let instance = Instance::new(mesh, &self.place);
            if !self.is_visible {
                instance.set_visible(false);
            }
            if let Some((_, overlay)) = self.highlight.as_ref().filter(|it| it.0 == id) {
                instance.set_overlay(Some(overlay));
            }
            prop.drawn = Some((instance, asset, level));
            prop.redraw();
        }
        if object.is_seed && level > Level::Far {
            self.near_seeds.insert(id);
        } else {
            self.near_seeds.remove(&id);
        }
    }

    pub fn solidify(&mut self, object: &Object, asset: Rc<Asset>) {
        let Asset::Shape(shape) = &*asset else { return };
        self.soften(object.id());
        let collider = if object.is_seed {
            Collider::area(shape, 0.5 * SEED_SCALE * self.size, &object.pose, &self.place)
        } else {
            Collider::body(shape, &object.pose, &self.place, None)
        };
        self.colliders.insert(collider.rid, object.id());
        Self::prop(&mut self.props, object).solid = Some((collider, asset));
    }

    pub fn soften(&mut self, id: Id) {
        if let Some(solid) = self.props.get_mut(&id).and_then(|prop| prop.solid.take()) {
            self.colliders.remove(&solid.0.rid);
        }
    }

    pub fn remove(&mut self, id: Id) {
        self.soften(id);
        self.props.remove(&id);
        self.gliding.remove(&id);
        self.near_seeds.remove(&id);
    }

    /// Draws an object at a pose at once, and leaves its collider alone.
    pub fn show_at(&mut self, id: Id, pose: Pose) {
        self.gliding.remove(&id);
        if let Some(prop) = self.props.get_mut(&id) {
            prop.pose = pose;
            prop.redraw();
        }
    }

    /// Takes an object to its new pose: gradually if it is in motion, or was until now.
    pub fn follow(&mut self, object: &Object, is_in_motion: bool) {
        let Some(prop) = self.props.get_mut(&object.id()) else { return };
        if let Some((collider, _)) = &mut prop.solid {
            collider.set_pose(&object.pose);
        }
        if is_in_motion {
            self.gliding.insert(object.id());
        } else if !self.gliding.contains(&object.id()) {
            self.show_at(object.id(), object.pose);
        }
    }

    pub fn animate(&mut self, world: &World, seconds: f32, turns_seeds: bool) {
        self.gliding.retain(|id| {
            let Some((prop, object)) = self.props.get_mut(id).zip(world.get(*id)) else {
                return false;
            };
            let has_arrived = approach(&mut prop.pose, &object.pose, seconds);
            prop.redraw();
            !has_arrived
        });
        for id in self.near_seeds.iter().filter(|_| turns_seeds) {
            if let Some(prop) = self.props.get_mut(id) {
                // Neighbours turn at different speeds, or they would look like one machine.
                let speed = SEED_SPIN * (1.0 + (id % 5) as f32 * 0.08);
                prop.spin = (prop.spin + speed * seconds) % std::f32::consts::TAU;
                prop.redraw();
            }
        }
    }

    pub fn set_highlight(&mut self, highlight: Option<(Id, Gd<Material>)>) {
        let instance = |id| self.props.get(&id)?.drawn.as_ref().map(|drawn| &drawn.0);
        if let Some(old) = self.highlight.as_ref().and_then(|old| instance(old.0)) {
            old.set_overlay(None);
        }
        if let Some((id, overlay)) = &highlight
            && let Some(instance) = instance(*id)
        {
            instance.set_overlay(Some(overlay));
        }
        self.highlight = highlight;
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        if std::mem::replace(&mut self.is_visible, is_visible) != is_visible {
            let drawn = self.props.values().filter_map(|prop| prop.drawn.as_ref());
            drawn.for_each(|drawn| drawn.0.set_visible(is_visible));
        }
    }

    fn prop<'a>(props: &'a mut HashMap<Id, Prop>, object: &Object) -> &'a mut Prop {
        let Object { pose, is_seed, .. } = *object;
        props.entry(object.id()).or_insert(Prop {
            pose,
            is_seed,
            spin: 0.0,
            drawn: None,
            solid: None,
        })
    }
}
