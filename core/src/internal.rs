//! What Evoforge's other crates share with the core. It is no part of the public API, and may
//! change in any release.

use std::fmt;
use std::path::Path;

use glam::Vec3;

pub use crate::content::Oklab;
pub use crate::error::{excerpt, quoted};
pub use crate::formats::{decode_text, read_up_to};
pub use crate::json::check_values as check_json_values;
pub use crate::random::{Random, mix};
pub use crate::state::{restore_integers, seed_as_text};
use crate::{Color, Error, ErrorKind, Result, Scope, Setting, SettingKind, Value};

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
