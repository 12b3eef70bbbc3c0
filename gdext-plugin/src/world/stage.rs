//! Carries out the [plan](super::plan), a little in each frame.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;
use std::time::Instant;

use evoforge::Genome;
use evoforge_world::{Id, Object, World};
use godot::classes::ArrayMesh;
use godot::prelude::*;

use super::agenda::{Agenda, needed};
use super::assets::{Asset, Assets, Look};
use super::budget::{Budget, Cost};
use super::growers::{Form, Growers, Grown, Key, Source};
use super::plan::{Level, Step, Survey, Viewer, distance};
use super::rids::Place;
use super::scenery::Scenery;
use crate::report::Fallible;

const SECONDS_BETWEEN_PLANS: f64 = 0.05;
const METRES_BETWEEN_PLANS: f32 = 1.0;
const SURVEYED_IN_A_FRAME: usize = 300;
const MOST_PREVIEWS: usize = 8;
/// A mesh that never fits the budget is made all the same after this many frames.
const MOST_FRAMES_PUT_OFF: u32 = 3;

pub struct Stage {
    pub scenery: Scenery,
    pub assets: Assets,
    growers: Growers,
    agenda: Agenda,
    next: Option<(Survey, Agenda)>,
    /// Meshes that the game asked for, the latest first.
    previews: VecDeque<(Genome, Option<Rc<Asset>>)>,
    put_off: Option<(Grown, u32)>,
    mesh_cost: Cost,
    collider_cost: Cost,
    planned: Option<(f64, Viewer)>,
    is_outdated: bool,
    is_crowded: bool,
}

impl Stage {
    pub fn new(place: Place, look: Look) -> Fallible<Self> {
        Ok(Self {
            scenery: Scenery::new(place, look.size()),
            growers: Growers::start(&look.settings)?,
            assets: Assets::new(look),
            agenda: Agenda::default(),
            next: None,
            previews: VecDeque::new(),
            put_off: None,
            mesh_cost: Cost::default(),
            collider_cost: Cost::default(),
            planned: None,
            is_outdated: true,
            is_crowded: false,
        })
    }

    /// Says that the world has changed.
    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    /// How many steps the latest plan had, or at least 1 if another is to come.
    pub fn backlog(&self) -> usize {
        self.agenda.size.max(usize::from(self.is_outdated || self.next.is_some()))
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

    /// Plans on. When a plan is complete, it returns what the surroundings still lack.
    pub fn plan(
        &mut self,
        world: &World,
        viewer: Viewer,
        may_be_solid: &dyn Fn(&Object) -> bool,
        now: f64,
    ) -> Option<HashSet<Id>> {
        let (mut survey, mut agenda) =
            self.next.take().or_else(|| self.begin_if_due(world, viewer, now))?;
        for _ in 0..SURVEYED_IN_A_FRAME {
            let Some(id) = survey.next_id() else { return Some(self.adopt(survey, agenda)) };
            let Some(object) = world.get(id).filter(|it| !self.assets.is_unusable(&it.seed.key))
            else {
                continue;
            };
            let steps = survey.steps(object, self.scenery.presence(id), may_be_solid(object));
            for step in steps.into_iter().flatten() {
                match needed(object, step).filter(|key| self.assets.get(key).is_none()) {
                    Some(key) => agenda.add_after_growing(object, step, key),
                    None => agenda.add(id, step),
                }
            }
        }
        self.next = Some((survey, agenda));
        None
    }

    fn begin_if_due(
        &mut self,
        world: &World,
        viewer: Viewer,
        now: f64,
    ) -> Option<(Survey, Agenda)> {
        if let Some((time, earlier)) = self.planned {
            self.is_outdated |= earlier.ranges != viewer.ranges
                || distance(earlier.position, viewer.position) > METRES_BETWEEN_PLANS;
            if self.backlog() == 0 || now - time < SECONDS_BETWEEN_PLANS {
                return None;
            }
        }
        (self.planned, self.is_outdated) = (Some((now, viewer)), false);
        Some((Survey::begin(viewer, world, self.is_crowded), Agenda::default()))
    }

    fn adopt(&mut self, survey: Survey, mut agenda: Agenda) -> HashSet<Id> {
        for id in self.scenery.ids().filter(|id| !survey.has_seen(*id)) {
            agenda.add(id, Step::Remove);
        }
        for (genome, _) in self.previews.iter().rev().filter(|(_, asset)| asset.is_none()) {
            agenda.grow_first(preview_key(genome), Source::Genome(genome.clone()));
        }
        self.assets.forget_unused();
        agenda.catch_up(|key| self.assets.get(key).is_some());
        self.growers.request(std::mem::take(&mut agenda.jobs));
        (self.agenda, self.is_crowded) = (agenda, survey.is_crowded());
        survey.missing_nearby
    }

    /// Does at least one step, and then as many as the budget allows.
    pub fn work(&mut self, world: &World, may_be_solid: &dyn Fn(&Object) -> bool, budget: &Budget) {
        while let Some((id, step)) = self.agenda.ready.pop_front() {
            self.take_step(world, may_be_solid, id, step);
            if !budget.has_time() {
                break;
            }
        }
        while let Some((grown, frames)) =
            self.put_off.take().or_else(|| Some((self.growers.collect()?, 0)))
        {
            if !self.agenda.waiting.contains_key(&grown.key) {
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
        let mut users = self.agenda.waiting.remove(&grown.key).unwrap_or_default().into_iter();
        let Some(asset) = self.assets.make(grown) else { return };
        for (_, kept) in self.previews.iter_mut().filter(|it| preview_key(&it.0) == grown.key) {
            *kept = Some(asset.clone());
        }
        // The first user keeps the asset alive for the others, who may be many.
        if let Some((id, step)) = users.next() {
            self.take_step(world, may_be_solid, id, step);
        }
        self.agenda.ready.extend(users);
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
        let is_solid = self.scenery.presence(id).is_solid;
        let asset = match needed(object, step) {
            Some(key) => self.assets.get(&key),
            None => Some(self.scenery.seed_ball.clone()),
        };
        match (step, asset) {
            (Step::Remove, _) => self.scenery.remove(id),
            (Step::Soften, _) => self.scenery.soften(id),
            (Step::Draw(level), Some(mesh)) => self.scenery.draw(object, mesh, level),
            (Step::Solidify, Some(shape)) if !is_solid && may_be_solid(object) => {
                self.scenery.solidify(object, shape);
            }
            _ => {}
        }
    }
}

fn preview_key(genome: &Genome) -> Key {
    (genome.fingerprint(), Form::Drawn(Level::Full))
}
