//! The solids that models are built of. Each game breeds its own from model-picked starters.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use evoforge::internal::Random;
use evoforge::{Breeding, Detail, Genome, Mesh, Result, Species, Style};
use glam::Vec3;

use super::lathe::{self, Guide};
use super::piece::Piece;

/// A line for each starter: its shape, and its share code.
const STARTERS: &str = include_str!("starters.txt");
/// Offspring to choose among.
const LITTER: usize = 3;
const TRIAL_RESOLUTION: u32 = 14;
const OUTLINE_RESOLUTION: u32 = 18;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Anemone, Ball, Bell, Bough, Boulder, Cap, Cog, Coin, Cone, Cross, Cup, Dome,
    Drum, Flake, Flame, Gem, Ghost, Gourd, Jaws, Moon, Pillar, Post, Puff, Rib, Ring, Saucer, Spike,
    Star, Swirl, Trunk, Urchin, Urn, Vent,
    // These two are species of their own.
    Flower, Sword,
}

impl Shape {
    /// For a round shape, how much of its grown outline it keeps.
    fn guide(self) -> Option<Guide> {
        fn arc(across: f32) -> f32 {
            (1.0 - across * across).max(0.0).sqrt()
        }
        Some(match self {
            Self::Ball => |height, grown| arc(2.0 * height - 1.0) * (0.47 + 0.06 * grown),
            Self::Cap | Self::Dome => |height, grown| arc(height) * (0.38 + 0.24 * grown),
            Self::Cone | Self::Spike => |height, grown| (1.0 - height) * (0.4 + 0.24 * grown),
            Self::Drum => |_, grown| 0.45 + 0.1 * grown,
            Self::Post => |height, grown| 0.34 - 0.06 * height + 0.25 * grown,
            Self::Trunk => |height, grown| 0.07 + 0.05 / (height + 0.13) + 0.16 * grown,
            Self::Vent => |height, grown| 0.4 - 0.5 * height + 0.22 * height * height + 0.2 * grown,
            Self::Gem => |height, grown| (1.3 * grown).min(0.5).min(1.4 * height.min(1.0 - height)),
            Self::Bell | Self::Cup | Self::Pillar | Self::Rib | Self::Saucer | Self::Urn => {
                |_, grown| grown
            }
            _ => return None,
        })
    }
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

    /// A piece's mesh in the unit box, with at most about this many triangles if it can do with so
    /// few.
    pub fn grow(&mut self, piece: &Piece, triangles: usize) -> Result<Mesh> {
        let shape = piece.shape;
        let genome = match self.bred.entry(shape) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(breed(shape, &mut Random::salted(self.seed, shape as u128))?)
            }
        };
        if genome.species() != Species::ARTEFACT {
            return in_unit_box(genome.to_mesh_at(&Style::new(), Detail::Low));
        }
        if let Some(guide) = shape.guide() {
            let round = ((1.5 * triangles as f32).sqrt() as usize).clamp(6, 20);
            let solid = at_resolution(genome, OUTLINE_RESOLUTION)?;
            return Ok(lathe::turn(&solid, guide, piece.sides.unwrap_or(round), triangles));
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
    in_unit_box(genome.to_mesh(&Style::new().with("resolution", resolution)?))
}

/// Stretches a mesh to a box of side 1 that stands on the origin.
fn in_unit_box(mut mesh: Mesh) -> Result<Mesh> {
    let [low, high] = mesh.bounds().map(Vec3::from);
    let factors = (high - low).max(Vec3::splat(0.01)).recip();
    mesh.transform(factors.into(), (-((low + high) * 0.5).with_y(low.y) * factors).into())?;
    Ok(mesh)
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
    let mut best = (0.4, starter.clone());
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
    let mesh = at_resolution(genome, TRIAL_RESOLUTION)?;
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
    artefact(Shape::Anemone, random)
}
