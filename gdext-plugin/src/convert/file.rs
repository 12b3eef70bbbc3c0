//! Godot's paths. In an exported game `res://` lies inside a pack, which only `FileAccess` reads.

use evoforge::{Genome, Image, limits};
use godot::classes::file_access::ModeFlags;
use godot::classes::{DirAccess, FileAccess, Os, ProjectSettings};
use godot::global::error_string;
use godot::prelude::*;

use crate::report::Fallible;

pub fn read(path: &GString, parse: fn(&[u8]) -> evoforge::Result<Genome>) -> Fallible<Genome> {
    read_up_to(path, limits::GENOME_BYTES, parse)
}

pub fn read_image(path: &GString) -> Fallible<Image> {
    read_up_to(path, limits::IMAGE_BYTES, Image::from_bytes)
}

/// Parses a file, naming it in any error. Reading stops just past the limit, which `parse` reports.
fn read_up_to<T>(
    path: &GString,
    limit: usize,
    parse: fn(&[u8]) -> evoforge::Result<T>,
) -> Fallible<T> {
    let mut file = FileAccess::open(path, ModeFlags::READ).ok_or_else(|| {
        let cause = error_string(FileAccess::get_open_error().ord().into()).to_lower();
        let remedy = if !path.is_empty() && DirAccess::dir_exists_absolute(path) {
            "it is a folder, so name a file in it"
        } else if is_packed(path) {
            "list it under the export preset's non-resource files, and import a picture as \"Keep File\""
        } else {
            "check the path"
        };
        format!("cannot read {path}: {cause}; {remedy}")
    })?;
    let length = file.get_length();
    let is_png = file.get_buffer(length.min(4) as i64).as_slice() == b"\x89PNG";
    let limit = if is_png { limits::IMAGE_BYTES } else { limit };
    file.seek(0);
    let bytes = file.get_buffer(length.min(limit as u64 + 1) as i64);
    parse(bytes.as_slice()).map_err(|error| format!("{path}: {error}").into())
}

/// The system's name for a path, for the core to write whole or not at all.
pub fn writable(path: &GString) -> Fallible<String> {
    if is_packed(path) {
        let message =
            format!("cannot write {path}: res:// is read-only in an exported game; use user://");
        return Err(message.into());
    }
    Ok(system_name(path))
}

/// It names nothing if the path [`is_packed`].
pub fn system_name(path: &GString) -> String {
    let settings = ProjectSettings::singleton();
    let full = if path.is_relative_path() { settings.localize_path(path) } else { path.clone() };
    settings.globalize_path(&full).to_string()
}

pub fn is_packed(path: &GString) -> bool {
    let in_project = path.begins_with("res://") || path.is_relative_path();
    in_project && Os::singleton().has_feature("template")
}
