//! Tests of the core through its public interface.

mod artefacts;
mod bad_input;
mod baking;
mod breeder;
mod breeding;
mod buildings;
mod buildings_classic;
mod common;
mod evaluator;
mod files;
mod filters;
#[cfg(feature = "flowers")]
mod flowers;
mod gimp;
mod golden;
mod images;
mod jobs;
mod learning;
mod lineage;
mod mesh_readers;
mod morphs;
mod patterns;
mod picbreeder;
mod pictures;
#[cfg(feature = "flowers")]
mod pot_styles;
#[cfg(feature = "flowers")]
mod pots;
mod programs;
mod ratings;
mod search;
mod settings;
mod shaders;
#[cfg(feature = "flowers")]
mod stored;
mod swords;
mod textures;
