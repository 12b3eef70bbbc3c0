//! Writing a game's folder, without losing anything of the user's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use evoforge::Result;
use evoforge::internal::write_file;
use evoforge::internal::{io_error, quoted};

use super::read::read_file;
use super::{Game, PLAN_FILE, Plan};

/// The checksum of each file as it was written, which tells an earlier game from a user's work.
const RECORD: &str = ".evoforge-game";
/// Holds the new files until all are written, and then the old ones until all are replaced.
const STAGE: &str = ".evoforge-stage";

impl Game {
    /// Writes the game's folder. It replaces an earlier game that has not been edited, and refuses a
    /// folder with anything else in it. On an error the folder is as it was.
    pub fn save(&self, folder: impl AsRef<Path>) -> Result<()> {
        let folder = folder.as_ref();
        let old = replaceable(folder)?;
        let (is_new, stage) = (!folder.exists(), folder.join(STAGE));
        // What a killed run left.
        let _ = fs::remove_dir_all(&stage);
        let outcome = self.stage(&stage.join("new")).and_then(|new| swap(folder, &old, &new));
        let _ = fs::remove_dir_all(&stage);
        if outcome.is_err() && is_new {
            let _ = fs::remove_dir(folder);
        }
        outcome
    }

    /// The error that [`save`](Self::save) would give for what is in `folder`, before any work is done.
    pub fn check_destination(folder: impl AsRef<Path>) -> Result<()> {
        replaceable(folder.as_ref()).map(drop)
    }

    /// Gives the names in the order in which they must appear: the record first, so that a killed run
    /// can be repeated, and the plan last, so that half a game never opens.
    fn stage(&self, stage: &Path) -> Result<Vec<String>> {
        let sums: BTreeMap<_, _> =
            self.files().map(|(name, it)| (name, crc32fast::hash(it))).collect();
        write_file(stage.join(RECORD), &serde_json::to_vec(&sums).expect("plain data"))?;
        self.files().try_for_each(|(name, bytes)| write_file(stage.join(name), bytes))?;
        Ok(in_order(sums.into_keys().chain([RECORD]).map(String::from).collect()))
    }
}

fn in_order(mut names: Vec<String>) -> Vec<String> {
    names.sort_by_key(|name| (name != RECORD, name == PLAN_FILE));
    names
}

/// The names of the earlier game's files.
fn replaceable(folder: &Path) -> Result<Vec<String>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let refuse = |cause: String| io_error("write a game to", folder, cause);
    let record = read_file(&folder.join(RECORD)).unwrap_or_default();
    let sums: BTreeMap<String, u32> = serde_json::from_slice(&record).unwrap_or_default();
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(|cause| refuse(cause.to_string()))? {
        let entry = entry.map_err(|cause| refuse(cause.to_string()))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // File managers and Godot's importer leave these, and they stay.
        let is_litter = [STAGE, ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name.as_str());
        if is_litter || name.ends_with(".import") {
            continue;
        }
        let is_as_written =
            |sum| read_file(&entry.path()).is_ok_and(|it| crc32fast::hash(&it) == sum);
        if name != RECORD && !sums.get(&name).copied().is_some_and(is_as_written) {
            return Err(refuse(format!(
                "it holds {}, which is edited or which Evoforge did not put there; move it, or \
                 choose another folder",
                quoted(&name)
            )));
        }
        names.push(name);
    }
    Ok(in_order(names))
}

fn swap(folder: &Path, old: &[String], new: &[String]) -> Result<()> {
    let stage = folder.join(STAGE);
    let out = old.iter().rev().map(|name| (folder.join(name), stage.join(name)));
    let into = new.iter().map(|name| (stage.join("new").join(name), folder.join(name)));
    let moves: Vec<(PathBuf, PathBuf)> = out.chain(into).collect();
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(cause) = fs::rename(from, to) {
            moves[..done].iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
            return Err(io_error("write a game to", folder, cause));
        }
    }
    Ok(())
}

/// Indented, but with each row of numbers on one line, so that a grid reads as a map.
pub(super) fn plan_as_json(plan: &Plan) -> String {
    let pretty = serde_json::to_string_pretty(plan).expect("plain data");
    let mut text = String::new();
    let mut was_number = false;
    for line in pretty.lines() {
        // Text is quoted, so only an array's number starts a line with a digit.
        let is_number = line.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-');
        if is_number || was_number {
            text.push_str(line.trim_start());
        } else {
            text.extend(["\n", line]);
        }
        was_number = is_number;
    }
    format!("{}\n", text.trim_start())
}
