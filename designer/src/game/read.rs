//! Opening a game's folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use evoforge::internal::{
    check_json_values, decode_text, error, excerpt, restore_integers, within,
};
use evoforge::{ErrorKind, Result};
use serde_json::Value;

use super::{ACCOUNT_FILE, FORMAT, Game, MAP_FILE, PLAN_FILE, Plan, check};
use crate::error::{malformed, too_large};
use crate::{limits, media};

impl Game {
    /// Reads and checks a game's folder. The path of its `game.json` does as well.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self> {
        let path = folder.as_ref();
        let folder = path.parent().filter(|_| path.ends_with(PLAN_FILE)).unwrap_or(path);
        Self::read_with(|name| read_file(&folder.join(name)))
            .map_err(|it| within(it, folder.display()))
    }

    /// Like [`load`](Self::load), for a folder in an engine's own file system. `read` is given plain
    /// names, never paths, and need give no more than one byte past [`limits::ASSET_BYTES`].
    pub fn read_with(mut read: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Self> {
        let mut room = limits::GAME_BYTES;
        let mut fetch = |name: &str, most: usize| {
            let bytes = read(name).map_err(|cause| match cause.kind() {
                io::ErrorKind::NotFound if name == PLAN_FILE => {
                    error(ErrorKind::Io, format!("it is not a game's folder: it has no {name}"))
                }
                io::ErrorKind::NotFound => malformed(format!("{name} is missing")),
                _ => error(ErrorKind::Io, format!("cannot read {name}: {cause}")),
            })?;
            if bytes.len() > most {
                return Err(too_large(format!("{name} is over {} MiB", most >> 20)));
            }
            let in_all =
                || too_large(format!("its files are over {} MiB", limits::GAME_BYTES >> 20));
            room = room.checked_sub(bytes.len()).ok_or_else(in_all)?;
            Ok(bytes)
        };
        let text = fetch(PLAN_FILE, limits::PLAN_BYTES)?;
        let plan = parse(&decode_text(&text)).map_err(|error| within(error, PLAN_FILE))?;
        let mut files = BTreeMap::from([(PLAN_FILE.to_string(), text)]);
        for name in plan.files() {
            let bytes = fetch(name, limits::ASSET_BYTES)?;
            media::check(name, &bytes)?;
            files.insert(name.into(), bytes);
        }
        // A game plays without these.
        for name in [MAP_FILE, ACCOUNT_FILE] {
            files.extend(fetch(name, limits::ASSET_BYTES).map(|bytes| (name.to_string(), bytes)));
        }
        Ok(Self { plan, files })
    }
}

/// Opening a pipe would wait for ever, so only plain files are read.
pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::ASSET_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn parse(text: &str) -> Result<Plan> {
    check_json_values(text, limits::JSON_VALUES)?;
    let mut value: Value = serde_json::from_str(text).map_err(|cause| match cause.is_eof() {
        true => malformed("it is truncated"),
        false => malformed(format!("it is not JSON: {cause}")),
    })?;
    restore_integers(&mut value);
    match value.get("format").and_then(Value::as_u64) {
        None | Some(0) => return Err(malformed("it lacks the \"format\" that a game has")),
        Some(format) if format > FORMAT.into() => {
            let message = format!(
                "it is in format {format}, and this version reads up to format {FORMAT}; update \
                 Evoforge to open it"
            );
            return Err(error(ErrorKind::NewerFormat, message));
        }
        Some(_) => {}
    }
    let plan = serde_path_to_error::deserialize(value)
        .map_err(|it| malformed(excerpt(&it.to_string(), 400)))?;
    check::plan(&plan).map(|()| plan)
}
