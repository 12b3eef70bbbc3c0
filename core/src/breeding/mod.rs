//! Breeding several genomes at a time.

mod breeder;
mod breeder_state;
mod family_tree;
mod learning;
mod lineage;
mod litter;
mod named;
mod rated;
mod selection;

pub use breeder::{Breeder, Candidate};
pub use family_tree::{FamilyTree, Kinship, Relative};
pub use lineage::Lineage;
pub use litter::starters;
pub use named::named_starters;
pub use selection::{SELECTION_PRESSURE, Selection, scaled_fitness};
