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

#[derive(Clone, Copy)]
pub struct Viewer {
    pub position: [f32; 3],
    pub ranges: Ranges,
    /// The longest side of an artefact whose scale is 1.
    pub size: f32,
}

/// A look at every object in view, from near to far. It takes too long for one frame.
pub struct Survey {
    viewer: Viewer,
    /// The nearest is last.
    unseen: Vec<Id>,
    seen: HashSet<Id>,
    solid: usize,
    drawn: [usize; 3],
    /// Objects in the surroundings that cannot be seen yet, or stood on.
    pub missing_nearby: HashSet<Id>,
}

impl Survey {
    /// `is_crowded` says that more than can be drawn were in view the last time.
    pub fn begin(viewer: Viewer, world: &World, is_crowded: bool) -> Self {
        let radius = viewer.ranges.view.max(viewer.ranges.collider) * KEEPING;
        let nearest = if is_crowded {
            world.nearest(viewer.position, MOST_DRAWN, radius)
        } else {
            world.within(viewer.position, radius)
        };
        let unseen: Vec<_> = nearest.iter().take(MOST_DRAWN).rev().map(|it| it.id()).collect();
        let seen = HashSet::with_capacity(unseen.len());
        Self { viewer, unseen, seen, solid: 0, drawn: [0; 3], missing_nearby: HashSet::new() }
    }

    pub fn next_id(&mut self) -> Option<Id> {
        self.unseen.pop().inspect(|id| _ = self.seen.insert(*id))
    }

    pub fn has_seen(&self, id: Id) -> bool {
        self.seen.contains(&id)
    }

    pub fn is_crowded(&self) -> bool {
        self.seen.len() == MOST_DRAWN
    }

    /// The steps from how an object is present to how it should be.
    pub fn steps(
        &mut self,
        object: &Object,
        now: Presence,
        may_be_solid: bool,
    ) -> [Option<Step>; 2] {
        let Viewer { position, ranges: Ranges { view, collider, .. }, size } = self.viewer;
        let distance = distance(object.pose.position, position);
        let gap = distance - size * object.pose.scale;
        let is_solid =
            may_be_solid && self.solid < MOST_SOLID && is_within(gap, collider, now.is_solid);
        self.solid += usize::from(is_solid);
        let is_drawn = is_within(distance, view.max(collider), now.level.is_some());
        let level = is_drawn.then(|| self.viewer.level(object, distance, now.level, self.drawn));
        if let Some(level) = level {
            self.drawn[level as usize] += 1;
        }
        let is_missing = is_solid && !now.is_solid || is_drawn && now.level.is_none();
        if is_missing && distance <= limits::SURROUNDINGS {
            self.missing_nearby.insert(object.id());
        }
        let solidity = if is_solid { Step::Solidify } else { Step::Soften };
        [
            (is_solid != now.is_solid).then_some(solidity),
            level.filter(|_| level != now.level).map(Step::Draw),
        ]
    }
}

impl Viewer {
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
