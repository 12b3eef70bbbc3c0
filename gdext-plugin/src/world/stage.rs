//! Carries out the [plan](super::plan), a little in each frame.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;
use std::time::Instant;

use evoforge::Genome;
use evoforge_world::{Id, Object, World};
use godot::classes::ArrayMesh;
use godot::prelude::*;

use super::assets::{Asset, Assets, Look};
use super::budget::{Budget, Cost};
use super::growers::{Form, Growers, Grown, Key, Source};
use super::plan::{Level, Plan, Ranges, Step, Viewer, distance};
use super::rids::Place;
use super::scenery::Scenery;
use crate::report::Fallible;

const SECONDS_BETWEEN_PLANS: f64 = 0.05;
const METRES_BETWEEN_PLANS: f32 = 1.0;
/// Enough to keep the threads busy until the next plan.
const MOST_JOBS: usize = 192;
const MOST_PREVIEWS: usize = 8;
/// A mesh that never fits the budget is made all the same after this many frames.
const MOST_FRAMES_PUT_OFF: u32 = 3;

pub struct Stage {
    pub scenery: Scenery,
    pub assets: Assets,
    growers: Growers,
    steps: VecDeque<(Id, Step)>,
    waiting: HashMap<Key, Vec<(Id, Step)>>,
    /// Meshes that the game asked for, the latest first.
    previews: VecDeque<(Genome, Option<Rc<Asset>>)>,
    put_off: Option<(Grown, u32)>,
    mesh_cost: Cost,
    collider_cost: Cost,
    planned: Option<(f64, [f32; 3], Ranges)>,
    is_outdated: bool,
    /// How many steps the latest plan had.
    pub backlog: usize,
}

impl Stage {
    pub fn new(place: Place, look: Look) -> Fallible<Self> {
        Ok(Self {
            scenery: Scenery::new(place, look.size()),
            growers: Growers::start(&look.settings)?,
            assets: Assets::new(look),
            steps: VecDeque::new(),
            waiting: HashMap::new(),
            previews: VecDeque::new(),
            put_off: None,
            mesh_cost: Cost::default(),
            collider_cost: Cost::default(),
            planned: None,
            is_outdated: true,
            backlog: 0,
        })
    }

    /// Says that the world has changed.
    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    pub fn is_settled(&self) -> bool {
        !self.is_outdated && self.backlog == 0
    }

    /// The genome's mesh, once it has grown.
    pub fn preview(&mut self, genome: &Genome) -> Option<Gd<ArrayMesh>> {
        let key = preview_key(genome);
        let known = self.previews.iter().position(|(other, _)| preview_key(other) == key);
        let asset = self.assets.get(&key);
        self.is_outdated |= asset.is_none();
        self.previews.remove(known.unwrap_or(MOST_PREVIEWS - 1));
        self.previews.push_front((genome.clone(), asset.clone()));
        match &*asset? {
            Asset::Mesh(mesh) => Some(mesh.clone()),
            Asset::Shape(_) => None,
        }
    }

    /// Plans afresh if that is due, and then returns what the surroundings still lack.
    pub fn plan(
        &mut self,
        world: &World,
        viewer: &Viewer,
        may_be_solid: &dyn Fn(&Object) -> bool,
        now: f64,
    ) -> Option<HashSet<Id>> {
        if let Some((time, position, ranges)) = self.planned {
            self.is_outdated |= ranges != viewer.ranges
                || distance(position, viewer.position) > METRES_BETWEEN_PLANS;
            if self.is_settled() || now - time < SECONDS_BETWEEN_PLANS {
                return None;
            }
        }
        (self.planned, self.is_outdated) = (Some((now, viewer.position, viewer.ranges)), false);
        let presence = |id| self.scenery.presence(id);
        let Plan { steps, mut missing_nearby } =
            viewer.plan(world, self.scenery.ids(), presence, may_be_solid);
        self.assets.forget_unused();
        self.steps.clear();
        self.waiting.clear();
        self.backlog = 0;

        let mut jobs = VecDeque::new();
        for (genome, _) in self.previews.iter().filter(|(_, asset)| asset.is_none()) {
            jobs.push_back((preview_key(genome), Source::Genome(genome.clone())));
            self.waiting.insert(preview_key(genome), Vec::new());
        }
        for (id, step) in steps {
            match world.get(id).and_then(|object| Some((object, needed(object, step)?))) {
                Some((_, key)) if self.assets.is_unusable(&key.0) => {
                    missing_nearby.remove(&id);
                    continue;
                }
                Some((object, key)) if self.assets.get(&key).is_none() => {
                    if let Some(others) = self.waiting.get_mut(&key) {
                        others.push((id, step));
                    } else if jobs.len() < MOST_JOBS {
                        jobs.push_back((key, Source::Packed(object.seed.clone())));
                        self.waiting.insert(key, vec![(id, step)]);
                    }
                }
                _ => self.steps.push_back((id, step)),
            }
            self.backlog += 1;
        }
        self.growers.request(jobs);
        Some(missing_nearby)
    }

    /// Does at least one step, and then as many as the budget allows.
    pub fn work(&mut self, world: &World, may_be_solid: &dyn Fn(&Object) -> bool, budget: &Budget) {
        while let Some((id, step)) = self.steps.pop_front() {
            self.take_step(world, may_be_solid, id, step);
            if !budget.has_time() {
                break;
            }
        }
        while let Some((grown, frames)) =
            self.put_off.take().or_else(|| Some((self.growers.collect()?, 0)))
        {
            if !self.waiting.contains_key(&grown.key) {
                continue;
            }
            let triangles = grown.mesh.as_ref().map_or(0, |mesh| mesh.indices.len() / 3);
            let expected = self.cost(grown.key.1).of(triangles);
            if frames < MOST_FRAMES_PUT_OFF && !budget.has_time_for(expected) {
                self.put_off = Some((grown, frames + 1));
                break;
            }
            let start = Instant::now();
            self.receive(world, may_be_solid, &grown);
            self.cost(grown.key.1).note(triangles, start.elapsed());
        }
    }

    pub fn wake_growers(&self) {
        self.growers.wake();
    }

    fn cost(&mut self, form: Form) -> &mut Cost {
        if form == Form::Collider { &mut self.collider_cost } else { &mut self.mesh_cost }
    }

    fn receive(&mut self, world: &World, may_be_solid: &dyn Fn(&Object) -> bool, grown: &Grown) {
        let mut users = self.waiting.remove(&grown.key).unwrap_or_default().into_iter();
        let Some(asset) = self.assets.make(grown) else { return };
        for (_, kept) in self.previews.iter_mut().filter(|it| preview_key(&it.0) == grown.key) {
            *kept = Some(asset.clone());
        }
        // The first user keeps the asset alive for the others, who may be many.
        if let Some((id, step)) = users.next() {
            self.take_step(world, may_be_solid, id, step);
        }
        self.steps.extend(users);
    }

    /// The world may have changed since the step was planned.
    fn take_step(
        &mut self,
        world: &World,
        may_be_solid: &dyn Fn(&Object) -> bool,
        id: Id,
        step: Step,
    ) {
        let Some(object) = world.get(id) else { return self.scenery.remove(id) };
        let asset = match needed(object, step) {
            Some(key) => self.assets.get(&key),
            None => Some(self.scenery.seed_ball.clone()),
        };
        match (step, asset) {
            (Step::Remove, _) => self.scenery.remove(id),
            (Step::Soften, _) => self.scenery.soften(id),
            (Step::Draw(level), Some(mesh)) => self.scenery.draw(object, mesh, level),
            (Step::Solidify, Some(shape)) if may_be_solid(object) => {
                self.scenery.solidify(object, shape);
            }
            _ => {}
        }
    }
}

/// What must be grown for a step.
fn needed(object: &Object, step: Step) -> Option<Key> {
    match step {
        Step::Draw(level) => Some((object.seed.key, Form::Drawn(level))),
        Step::Solidify if !object.is_seed => Some((object.seed.key, Form::Collider)),
        _ => None,
    }
}

fn preview_key(genome: &Genome) -> Key {
    (genome.fingerprint(), Form::Drawn(Level::Full))
}
