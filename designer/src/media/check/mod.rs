//! Finds damage in a game's files before an engine's loaders meet it.

mod font;
mod gltf;
mod model;
mod picture;
mod sound;

use evoforge::internal::{excerpt, within};
use evoforge::{Error, Result};

pub(super) use self::sound::simplify_wav;
use crate::error::malformed;

/// An error unless `bytes` are a whole file of the kind that `name`'s extension says.
pub(crate) fn check(name: &str, bytes: &[u8]) -> Result<()> {
    let extension = name.rsplit_once('.').map_or("", |parts| parts.1).to_ascii_lowercase();
    contents(&extension, bytes).map_err(|error| within(error, excerpt(name, 200)))
}

pub(super) fn contents(extension: &str, bytes: &[u8]) -> Result<()> {
    let check = match extension {
        "png" => picture::png,
        "glb" => model::glb,
        "wav" => sound::wav,
        "ogg" => sound::ogg,
        "mp3" => sound::mp3,
        "ttf" | "otf" => font::sfnt,
        _ => {
            return Err(malformed("a game's files are .png, .glb, .wav, .ogg, .mp3, .ttf or .otf"));
        }
    };
    if bytes.is_empty() { Err(malformed("it is empty")) } else { check(bytes) }
}

fn truncated() -> Error {
    malformed("it is truncated")
}

fn damaged(how: impl std::fmt::Display) -> Error {
    malformed(format!("it is damaged: {how}"))
}

fn starts_as(kind: &str, signature: &[u8], bytes: &[u8]) -> Result<()> {
    match bytes.iter().zip(signature).all(|(a, b)| a == b) {
        true => slice(bytes, 0, signature.len()).map(drop),
        false => Err(malformed(format!("it is not {kind}"))),
    }
}

fn slice(bytes: &[u8], start: usize, length: usize) -> Result<&[u8]> {
    bytes.get(start..).and_then(|rest| rest.get(..length)).ok_or_else(truncated)
}

/// A number of `width` bytes, the greatest first.
fn big(bytes: &[u8], at: usize, width: usize) -> Result<usize> {
    Ok(slice(bytes, at, width)?.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}

/// A number of `width` bytes, the least first.
fn little(bytes: &[u8], at: usize, width: usize) -> Result<usize> {
    Ok(slice(bytes, at, width)?.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
}
