//! What is drawn, in which detail, and what is solid. No Godot calls.

use std::collections::HashSet;

use evoforge_world::{Id, Object, World, limits};

/// These bound memory in a world of any density. The nearest objects are served first.
const MOST_DRAWN: usize = 3000;
const MOST_IN_FULL: usize = 256;
const MOST_IN_LOW: usize = 768;
const MOST_SOLID: usize = 512;
/// What an object has, it keeps this much further out, so that pacing to and fro regrows nothing.
const KEEPING: f32 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Far,
    Low,
    Full,
}

/// In metres.
#[derive(Clone, Copy, PartialEq)]
pub struct Ranges {
    pub detail: f32,
    pub view: f32,
    pub collider: f32,
}

/// How an object is present.
#[derive(Clone, Copy, Default)]
pub struct Presence {
    pub level: Option<Level>,
    pub is_solid: bool,
}

#[derive(Clone, Copy)]
pub enum Step {
    Draw(Level),
    Solidify,
    Soften,
    Remove,
}

pub struct Viewer {
    pub position: [f32; 3],
    pub ranges: Ranges,
    /// The longest side of an artefact whose scale is 1.
    pub size: f32,
}

#[derive(Default)]
pub struct Plan {
    /// Removals, and then the rest from near to far.
    pub steps: Vec<(Id, Step)>,
    /// Objects in the surroundings that cannot be seen yet, or stood on.
    pub missing_nearby: HashSet<Id>,
}

impl Viewer {
    /// The steps from what is `present` to what should be.
    pub fn plan(
        &self,
        world: &World,
        present: impl Iterator<Item = Id>,
        presence: impl Fn(Id) -> Presence,
        may_be_solid: impl Fn(&Object) -> bool,
    ) -> Plan {
        let Ranges { view, collider, .. } = self.ranges;
        let nearest = world.nearest(self.position, MOST_DRAWN, view.max(collider) * KEEPING);
        let kept: HashSet<Id> = nearest.iter().map(|object| object.id()).collect();
        let mut plan = Plan::default();
        plan.steps.extend(present.filter(|id| !kept.contains(id)).map(|id| (id, Step::Remove)));

        let (mut solid, mut drawn) = (0, [0; 3]);
        for object in nearest {
            let (id, now) = (object.id(), presence(object.id()));
            let distance = distance(object.pose.position, self.position);
            let gap = distance - self.size * object.pose.scale;
            let is_solid = solid < MOST_SOLID
                && is_within(gap, collider, now.is_solid)
                && may_be_solid(object);
            solid += usize::from(is_solid);
            if is_solid != now.is_solid {
                plan.steps.push((id, if is_solid { Step::Solidify } else { Step::Soften }));
            }
            let is_drawn = is_within(distance, view.max(collider), now.level.is_some());
            if is_drawn {
                let level = self.level(object, distance, now.level, drawn);
                drawn[level as usize] += 1;
                plan.steps.extend((now.level != Some(level)).then_some((id, Step::Draw(level))));
            }
            let is_missing = is_solid && !now.is_solid || is_drawn && now.level.is_none();
            if is_missing && distance <= limits::SURROUNDINGS {
                plan.missing_nearby.insert(id);
            }
        }
        plan
    }

    fn level(
        &self,
        object: &Object,
        distance: f32,
        now: Option<Level>,
        drawn: [usize; 3],
    ) -> Level {
        let fits = |level, range, most| {
            drawn[level as usize] < most && is_within(distance, range, now >= Some(level))
        };
        let range = self.ranges.detail * object.pose.scale.max(0.5);
        let low_range = if object.is_seed { range } else { 2.0 * range };
        if !object.is_seed && fits(Level::Full, range, MOST_IN_FULL) {
            Level::Full
        } else if fits(Level::Low, low_range, MOST_IN_LOW) {
            Level::Low
        } else {
            Level::Far
        }
    }
}

fn is_within(distance: f32, range: f32, was_within: bool) -> bool {
    distance <= if was_within { range * KEEPING } else { range }
}

pub fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt()
}
