//! The solids that models are built of. Each game breeds its own from model-picked starters.

use std::collections::BTreeMap;

use evoforge::internal::Random;
use evoforge::{Breeding, Detail, Genome, Mesh, Result, Species, Style};

/// A line for each starter: its shape, and its share code.
const STARTERS: &str = include_str!("starters.txt");
/// Offspring to choose among.
const LITTER: usize = 3;
const TRIAL_RESOLUTION: u32 = 14;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Anemone, Ball, Bell, Bough, Boulder, Cap, Cog, Coin, Cone, Crawler, Crenel, Cross, Cup, Dome,
    Drum, Flake, Flame, Gem, Ghost, Gourd, Jaws, Moon, Pillar, Post, Puff, Rib, Ring, Saucer, Spike,
    Star, Swirl, Trunk, Tubes, Urchin, Urn, Vent,
    // These two are species of their own.
    Flower, Sword,
}

/// One game's shapes, each bred when it is first wanted.
pub(super) struct Nursery {
    seed: u64,
    bred: BTreeMap<Shape, Genome>,
}

impl Nursery {
    pub fn new(seed: u64) -> Self {
        Self { seed, bred: BTreeMap::new() }
    }

    /// A mesh with at most about this many triangles, if the shape can do with so few.
    pub fn grow(&mut self, shape: Shape, triangles: usize) -> Result<Mesh> {
        if !self.bred.contains_key(&shape) {
            self.bred.insert(shape, breed(shape, &mut Random::salted(self.seed, shape as u128))?);
        }
        let genome = &self.bred[&shape];
        if genome.species() != Species::ARTEFACT {
            return Ok(genome.to_mesh_at(&Style::new(), Detail::Low));
        }
        let trial = at_resolution(genome, TRIAL_RESOLUTION)?;
        let ratio = (3 * triangles) as f32 / trial.indices.len().max(1) as f32;
        // The grid's border takes up two of its steps.
        let resolution = 2.0 + (TRIAL_RESOLUTION - 2) as f32 * ratio.sqrt();
        let mesh = at_resolution(genome, (resolution as u32).clamp(5, 32))?;
        Ok(if mesh.indices.is_empty() { trial } else { mesh })
    }
}

fn at_resolution(genome: &Genome, resolution: u32) -> Result<Mesh> {
    Ok(genome.to_mesh(&Style::new().with("resolution", resolution)?))
}

fn breed(shape: Shape, random: &mut Random) -> Result<Genome> {
    match shape {
        Shape::Sword => Ok(Genome::random(Species::SWORD, random.seed())),
        Shape::Flower => flower(random),
        _ => artefact(shape, random),
    }
}

/// The offspring of a starter that has best kept its build.
fn artefact(shape: Shape, random: &mut Random) -> Result<Genome> {
    let name = format!("{shape:?} ");
    let codes: Vec<&str> = STARTERS.lines().filter_map(|line| line.strip_prefix(&name)).collect();
    let starter = Genome::from_code(random.pick(&codes))?;
    let (wanted, gentle) = (build(&starter)?, Breeding::new().with("strength", 0.12)?);
    // One that strays further than this is no longer the shape, and the starter has to serve.
    let mut best = (0.5, starter.clone());
    for _ in 0..LITTER {
        let child = starter.mutated_with(random.seed(), &gentle);
        let fault: f32 = build(&child)?.iter().zip(wanted).map(|(a, b)| (a - b).abs()).sum();
        if fault < best.0 {
            best = (fault, child);
        }
    }
    Ok(best.1)
}

/// In the box around it: its width at eight heights, its volume and its area.
fn build(genome: &Genome) -> Result<[f32; 10]> {
    let mut mesh = at_resolution(genome, TRIAL_RESOLUTION)?;
    super::piece::fill_unit_box(&mut mesh)?;
    let mut build = [0.0_f32; 10];
    for &[x, y, z] in &mesh.positions {
        let width = &mut build[((y * 8.0) as usize).min(7)];
        *width = width.max((x * x + z * z).sqrt());
    }
    (build[8], build[9]) = (2.0 * mesh.volume(), 0.3 * mesh.area());
    Ok(build)
}

/// The lightest of a few, since flowers have many triangles.
#[cfg(feature = "flowers")]
fn flower(random: &mut Random) -> Result<Genome> {
    let flowers = [(); 6].map(|()| Genome::random(Species::FLOWER, random.seed()));
    let weight = |flower: &Genome| flower.to_mesh_at(&Style::new(), Detail::Low).indices.len();
    Ok(flowers.into_iter().min_by_key(weight).expect("there are six"))
}

#[cfg(not(feature = "flowers"))]
fn flower(random: &mut Random) -> Result<Genome> {
    artefact(Shape::Tubes, random)
}
