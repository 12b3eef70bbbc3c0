//! Reading what an argument names: a file, a share code or standard input.

use std::io::{self, Read};
use std::path::Path;

use evoforge::{Genome, limits};

use crate::failure::{Failure, Result};

pub fn is_stdin(source: &Path) -> bool {
    source.as_os_str() == "-"
}

pub fn genome(source: &Path) -> Result<Genome> {
    if is_stdin(source) {
        return from_stdin(Genome::from_bytes);
    }
    if is_file_name(source) {
        return Ok(Genome::load(source)?);
    }
    Ok(Genome::from_code(&source.to_string_lossy())?)
}

pub fn is_file_name(source: &Path) -> bool {
    !is_stdin(source) && (source.exists() || !source.to_str().is_some_and(has_code_prefix))
}

pub fn picbreeder_genome(source: &Path) -> Result<Genome> {
    if is_stdin(source) {
        return from_stdin(Genome::from_picbreeder);
    }
    Ok(Genome::load_picbreeder(source)?)
}

/// Any version, anywhere in the text: a code from a later release, or pasted along with its quotes
/// and invisible marks, must not be reported as a missing file.
fn has_code_prefix(text: &str) -> bool {
    text.replace(|letter: char| !letter.is_ascii(), "")
        .to_ascii_lowercase()
        .split("evo")
        .skip(1)
        .any(|rest| rest.split_once(':').is_some_and(|(version, _)| version.parse::<u64>().is_ok()))
}

/// Reading stops just past the largest limit, which `parse` then reports.
fn from_stdin(parse: fn(&[u8]) -> evoforge::Result<Genome>) -> Result<Genome> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(limits::IMAGE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::Failed(format!("cannot read standard input: {error}")))?;
    parse(&bytes).map_err(|error| Failure::Failed(format!("standard input: {error}")))
}
