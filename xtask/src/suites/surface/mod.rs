//! Compares every public name with its listing in `tests/surface/`.

mod command_line;
mod godot;
mod headers;
mod http;
mod json;
mod listing;
mod rust;

use anyhow::Result;

pub use self::rust::document;
use super::worst_of;
use crate::godot::Godot;

pub fn test(godot: &Godot) -> Result<()> {
    let surfaces = [
        ("c", headers::of_c()),
        ("cpp", headers::of_cpp()),
        ("command-line", command_line::flags()),
        ("catalogue", command_line::catalogue()),
        ("godot", godot::classes(godot)),
        ("http", http::routes()),
        ("rust", rust::items()),
    ];
    worst_of(surfaces.map(|(name, lines)| listing::compare(name, lines?)))
}
