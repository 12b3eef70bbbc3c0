//! The comparisons. A new one is a module here and a variant of [`Suite`].

mod artefact;
mod c_abi;
mod evaluation;
mod filters;
mod flower;
mod frame;
mod gdscript;
mod meshing;
mod picker;
mod play;
mod scaling;
mod search;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;

use crate::machine::Machine;
use crate::report::Row;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Suite {
    /// Network evaluation, against plain scalar Rust and fidget's JIT
    Evaluation,
    /// Marching cubes, against fast-surface-nets
    Meshing,
    /// A whole classic artefact, against plain scalar Rust and mcubes
    Artefact,
    /// Pictures of classic flowers, against plain scalar Rust
    Flower,
    /// Each image filter, against GIMP
    Filters,
    /// Two threads, ten times the work, and the cache, against Evoforge itself
    Scaling,
    /// Growing and breeding each species, against the length of a frame
    Frame,
    /// Growing through the C library, against the same from Rust
    C,
    /// A whole classic artefact from GDScript, against a GDScript evaluator
    Gdscript,
    /// Goal search, against random sampling
    Search,
    /// A simulated picker with the default breeder, against plain mutation
    Picker,
    /// Simulated play of designed games, against real time
    Play,
}

pub struct Conditions {
    pub machine: Machine,
    pub pictures: Option<PathBuf>,
    /// How long to repeat each comparison.
    pub duration: Duration,
}

impl Suite {
    pub fn run(self, conditions: &Conditions) -> Result<Vec<Row>> {
        match self {
            Self::Evaluation => evaluation::run(conditions),
            Self::Meshing => meshing::run(conditions),
            Self::Artefact => artefact::run(conditions),
            Self::Flower => flower::run(conditions),
            Self::Filters => filters::run(conditions),
            Self::Scaling => scaling::run(conditions),
            Self::Frame => frame::run(conditions),
            Self::C => c_abi::run(conditions),
            Self::Gdscript => gdscript::run(conditions),
            Self::Search => search::run(),
            Self::Picker => picker::run(),
            Self::Play => play::run(conditions),
        }
    }
}
