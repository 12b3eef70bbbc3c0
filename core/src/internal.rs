//! What Evoforge's other crates share with the core. It is no part of the public API, and may
//! change in any release.

use std::fmt;
use std::path::Path;

use glam::Vec3;

pub use crate::breeding::{SELECTION_PRESSURE, scaled_fitness};
use crate::content::Field;
pub use crate::content::Oklab;
pub use crate::cppn::grid::{Band, Grid, GridTape};
pub use crate::error::{excerpt, quoted};
pub use crate::formats::{decode_text, read_up_to, write_file};
pub use crate::json::check_values as check_json_values;
pub use crate::random::{Random, mix};
pub use crate::state::{restore_integers, seed_as_text};
use crate::{Color, Error, ErrorKind, Mesh, Result, Scope, Setting, SettingKind, Value};

pub mod cppn {
    pub use crate::cppn::{Function, Link, Network, Node, NodeId, Tape};
}

pub fn error(kind: ErrorKind, message: impl Into<String>) -> Error {
    Error::new(kind, message)
}

pub fn io_error(action: &str, path: &Path, cause: impl fmt::Display) -> Error {
    Error::io(action, path, cause)
}

pub fn within(error: Error, place: impl fmt::Display) -> Error {
    error.within(place)
}

pub const fn design_setting(name: &'static str, help: &'static str, kind: SettingKind) -> Setting {
    Setting { name, help, scope: Scope::Design, kind }
}

pub fn accept(setting: &Setting, value: &Value) -> Result<Value> {
    setting.accept(value)
}

pub fn color_from_unit(channels: Vec3) -> Color {
    Color::from_unit(channels)
}

pub fn color_to_unit(color: Color) -> Vec3 {
    color.to_unit()
}

/// Clears the cache unless it is locked, as it may be for good by a thread that the process's exit ended.
pub fn release_cache() {
    crate::cache::try_clear();
}

/// A cube of samples, for the benchmark to mesh.
pub struct Samples(Field);

impl Samples {
    /// `values` are positive inside, and the outermost must not be. X runs fastest.
    pub fn new(side: usize, values: Vec<f32>) -> Self {
        assert_eq!(values.len(), side.pow(3), "a value for each sample");
        Self(Field { size: [side; 3], values })
    }

    /// Its surface, with normals.
    pub fn skin(&self) -> Mesh {
        self.0.skin()
    }
}
