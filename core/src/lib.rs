//! Breed game content: plantable 3D artefacts, flowers, swords and pictures, grown from small genomes.
//!
//! Make a [`Genome`], grow it in a [`Style`], and breed on from the ones that please:
//!
//! ```
//! use evoforge::{Breeding, Genome, Species, Style};
//!
//! let parent = Genome::random(Species::ARTEFACT, 7);
//! let style = Style::new().with("surface", "blocky")?.with("scale", 2.0)?;
//! let mesh = parent.to_mesh(&style);
//! println!("{} triangles, mostly {:?}", mesh.indices.len() / 3, parent.traits().label("color"));
//!
//! // Five offspring that resemble the parent, yet all look different.
//! let litter = parent.litter(5, 1, &Breeding::new())?;
//! let child = litter[0].crossed(&litter[3], 2)?;
//! assert_eq!(child.origin().generation, 2);
//!
//! // Store and send the genome rather than the mesh: it grows the same bytes everywhere.
//! let copy = Genome::from_code(&child.to_code())?;
//! assert_eq!(copy.to_mesh(&style), child.to_mesh(&style));
//! # Ok::<(), evoforge::Error>(())
//! ```
//!
//! Randomness comes only from the seeds that you pass. Reading checks everything against the
//! [`limits`], so genomes from strangers are safe to breed and grow.

#![forbid(unsafe_code)]

mod breeding;
pub mod cache;
mod compute;
mod content;
mod cppn;
mod error;
pub mod filters;
mod formats;
mod garden;
mod genome;
#[doc(hidden)]
pub mod internal;
mod jobs;
mod json;
pub mod limits;
mod math;
mod random;
mod search;
mod settings;
mod species;
mod state;

pub use breeding::{
    Breeder, Candidate, FamilyTree, Kinship, Lineage, Relative, Selection, named_starters, starters,
};
pub use compute::{Compute, SimdLevel};
pub use content::{Color, Convention, Image, Mesh, Outline, Part, Trait, Traits, Voxels};
pub use error::{Error, ErrorKind, Result};
pub use formats::{Format, SgiStorage};
pub use garden::{Inventory, Item, SEED_SCALE, SEEDS_PER_PLANTING, Seed};
#[cfg(feature = "flowers")]
pub use garden::{Pot, PotRules, PotStyle};
pub use genome::{FORMAT, Fingerprint, Genome, GenomeId, Morph, Origin, contact_sheet};
pub use jobs::{Job, JobQueue, Task};
pub use search::{Axis, Chart, Found, Goal, Miss, Outcome, Search};
pub use settings::{Breeding, Scope, Setting, SettingKind, Style, Value};
pub use species::{Detail, Encoding, Species};
