//! Where seeds come from, and how their number stays bounded.

use std::collections::BTreeSet;

use evoforge::{Genome, SEEDS_PER_PLANTING, Species, Style};
use glam::{Quat, Vec3};
use rand::{Rng as _, RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::Server;
use crate::protocol::ToClient;
use crate::{Id, Mode, Object, PlayerId, Pose, Refusal, Seed, cross, limits};

/// Radians. Steps of this size fill a disc evenly, as in a sunflower.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The seeds on the ground. Ids rise, so the first is the oldest.
#[derive(Default)]
pub(super) struct LyingSeeds {
    starters: BTreeSet<Id>,
    offspring: BTreeSet<Id>,
    next_starter: Option<f64>,
}

impl LyingSeeds {
    pub fn insert(&mut self, seed: &Object) {
        let kind = if seed.owner.is_some() { &mut self.offspring } else { &mut self.starters };
        kind.insert(seed.id());
    }

    pub fn remove(&mut self, id: Id) {
        self.starters.remove(&id);
        self.offspring.remove(&id);
    }
}

/// Everybody who had a hand in the parents, and then the planter.
fn contributors(parents: &[&Seed], planter: PlayerId) -> Vec<PlayerId> {
    let mut all = Vec::new();
    for &player in parents.iter().flat_map(|parent| &parent.contributors).chain([&planter]) {
        all.retain(|&other| other != player);
        all.push(player);
    }
    all.split_off(all.len().saturating_sub(limits::CONTRIBUTORS))
}

impl Server {
    /// A stream of its own for each new object, so that reopening a world repeats nothing.
    fn random(&self) -> Pcg64 {
        let header = &self.contents.header;
        Pcg64::seed_from_u64(header.seed ^ header.last_id.rotate_left(32))
    }

    pub(super) fn drop_starter(&mut self) {
        let mut random = self.random();
        let count = self.settings.starter_seeds;
        let place = (self.contents.header.starters % count as u64) as f32;
        self.contents.header.starters += 1;
        let outward = ((place + random.random::<f32>()) / count as f32).sqrt();
        let turn = Quat::from_rotation_y(place * GOLDEN_ANGLE + random.random::<f32>() * 0.4);
        let offset = turn * Vec3::Z * outward * self.settings.starter_radius;
        let position = (Vec3::from(self.settings.starter_center) + offset).into();
        let pose = Pose { position, rotation: turn.to_array(), scale: 1.0 };
        let genome =
            Genome::random_with(Species::ARTEFACT, random.next_u64(), &self.settings.breeding);
        if let (Ok(seed), Ok(pose)) = (Seed::new(&genome, Vec::new()), pose.checked()) {
            self.add(Object::new(seed, true, pose, None));
        }
    }

    pub(super) fn replenish(&mut self) {
        let is_short = self.lying.starters.len() < self.settings.starter_seeds;
        let has_room = self.world().has_room(1, limits::GENOME_BYTES);
        if !is_short || self.sessions.is_empty() || !has_room {
            self.lying.next_starter = None;
            return;
        }
        let due =
            *self.lying.next_starter.get_or_insert(self.now + self.settings.replenish_seconds);
        if self.now >= due {
            self.lying.next_starter = None;
            self.drop_starter();
        }
    }

    pub(super) fn artefact(&self, seed: Seed, genome: &Genome, pose: Pose) -> Object {
        let mut artefact = Object::new(seed, false, pose, None);
        artefact.is_resting = self.mode() != Mode::Rigid;
        artefact.size = (self.mode() == Mode::Glued).then(|| {
            let [low, high] = genome.to_mesh(&Style::new()).bounds().map(Vec3::from);
            ((high - low) * self.settings.size).min(Vec3::splat(*limits::SIZE.end())).into()
        });
        artefact
    }

    /// Plants one seed of the inventory, or the cross of two.
    pub(super) fn plant(
        &mut self,
        player: PlayerId,
        ids: &[Id],
        pose: Pose,
    ) -> Result<Id, Refusal> {
        let pose = pose.checked()?;
        self.sessions[&player].check_reach(&pose, self.settings.size)?;
        // The genomes count as the largest, so that a full world spends no time on breeding.
        let objects = 1 + SEEDS_PER_PLANTING;
        if !self.world().has_room(objects, objects * limits::GENOME_BYTES) {
            return Err(Refusal::WorldFull);
        }
        let parents: Vec<_> =
            ids.iter().map(|&id| self.owned_seed(player, id)).collect::<Result<_, _>>()?;
        let read = |seed: &Seed| seed.genome().map_err(|_| Refusal::BadGenome);
        let genome = match parents[..] {
            [a, b] if a.id == b.id => return Err(Refusal::SameSeed),
            [a, b] => cross(&read(a)?, &read(b)?).map_err(|_| Refusal::Incompatible)?,
            _ => read(parents[0])?,
        };
        let seed = Seed::new(&genome, contributors(&parents, player))?;
        let litter = self.litter(&genome, &seed, pose, player)?;

        self.contents.header.statistics.count_planting(&seed, ids.len() == 2, litter.len());
        ids.iter().for_each(|&id| self.lose(player, id));
        let id = self.add(Object { owner: Some(player), ..self.artefact(seed, &genome, pose) });
        litter.into_iter().for_each(|child| _ = self.add(child));
        self.tell_all(&ToClient::Planted { id, by: player });
        while self.lying.offspring.len() > self.settings.most_seeds
            && let Some(oldest) = self.lying.offspring.pop_first()
        {
            self.remove(oldest);
        }
        Ok(id)
    }

    fn litter(
        &self,
        genome: &Genome,
        parent: &Seed,
        pose: Pose,
        planter: PlayerId,
    ) -> Result<Vec<Object>, Refusal> {
        let mut random = self.random();
        let litter = genome
            .plant(SEEDS_PER_PLANTING, random.next_u64(), &self.settings.breeding, &Style::new())
            .map_err(|_| Refusal::BadGenome)?;
        // Turned at random, so that the seeds of a stack do not land on each other.
        let turn = Quat::from_rotation_y(random.random::<f32>() * std::f32::consts::TAU);
        let spread = self.settings.size * pose.scale.max(1.0);
        let lying = |child: evoforge::Seed| {
            let place = Pose::at((pose.point() + turn * Vec3::from(child.offset) * spread).into());
            let seed = Seed::new(&child.genome, parent.contributors.clone())?;
            Ok(Object::new(seed, true, place.checked()?, Some(planter)))
        };
        litter.into_iter().map(lying).collect()
    }
}
