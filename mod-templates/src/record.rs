//! What was written to a folder, kept in it so that exactly that can be replaced or removed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::files::{Entry, Files, Inner, sha256};

const FORMAT: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// The mod, as a player would name it.
    pub owner: String,
    /// Each file's SHA-256, or a link's target after `-> `.
    pub files: BTreeMap<Inner, String>,
    /// The folders below the root that were made for them.
    pub folders: BTreeSet<Inner>,
    /// How many folders were made to reach the root, itself included.
    pub made_above: usize,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

/// How a recorded file stands now.
#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    AsWritten,
    Changed,
    Gone,
}

impl Record {
    pub fn of(owner: &str, files: &Files) -> Self {
        let mark = |entry: &Entry| match entry {
            Entry::File(bytes) | Entry::Program(bytes) => sha256(bytes),
            Entry::Link(target) => link_mark(target),
        };
        let files = files.iter().map(|(path, entry)| (path.clone(), mark(entry))).collect();
        Self { format: FORMAT, owner: owner.into(), files, folders: BTreeSet::new(), made_above: 0 }
    }

    pub fn read(path: &Path) -> Result<Option<Self>> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(Error::io("read", path))?,
        };
        let path = path.display();
        // A later format may have any fields, so its number is read before they are.
        if serde_json::from_slice(&bytes).is_ok_and(|Version { format }| format > FORMAT.into()) {
            return Err(Error::failed(format!(
                "a later release wrote {path}; update Evoforge to replace or remove that mod"
            )));
        }
        serde_json::from_slice(&bytes).map(Some).map_err(|cause| {
            Error::failed(format!(
                "cannot tell which files are the mod's, as {path} is unreadable ({cause}); remove them yourself"
            ))
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a record is plain data")
    }

    pub fn conditions(&self, root: &Path) -> impl Iterator<Item = (&Inner, Condition)> {
        self.files.iter().map(move |(path, written)| {
            let place = path.under(root);
            let mark = || match fs::read_link(&place) {
                Ok(target) => Some(link_mark(&target)),
                Err(_) => {
                    place.is_file().then(|| fs::read(&place).ok()).flatten().map(|it| sha256(&it))
                }
            };
            let condition = if is_behind_link(path, root) || place.symlink_metadata().is_err() {
                Condition::Gone
            } else if mark().as_ref() == Some(written) {
                Condition::AsWritten
            } else {
                Condition::Changed
            };
            (path, condition)
        })
    }
}

/// Whatever lies behind a link belongs to someone else.
pub fn is_behind_link(path: &Inner, root: &Path) -> bool {
    path.folders().any(|folder| folder.under(root).is_symlink())
}

fn link_mark(target: &Path) -> String {
    format!("-> {}", target.display())
}
