//! A mod's files, in memory.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::limits::MOD_BYTES;

/// A path that stays inside whatever folder it is joined to, on every system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Inner(String);

impl Inner {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn under(&self, root: &Path) -> PathBuf {
        self.0.split('/').fold(root.into(), |path, name| path.join(name))
    }

    /// The folders that lead to it, the outermost first.
    pub fn folders(&self) -> impl Iterator<Item = Self> {
        self.0.match_indices('/').map(|(end, _)| Self(self.0[..end].into()))
    }

    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    /// In lower case, and empty if it has none.
    pub fn extension(&self) -> String {
        self.name().rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase()).unwrap_or_default()
    }
}

impl TryFrom<String> for Inner {
    type Error = Error;

    fn try_from(path: String) -> Result<Self> {
        // Windows drops a name's last dots and spaces, which also covers `.` and `..`.
        let is_plain = |name: &str| {
            !name.is_empty()
                && !name.ends_with(['.', ' '])
                && !name.contains(|c: char| c.is_control() || r#"\:*?"<>|"#.contains(c))
        };
        if path.split('/').all(is_plain) {
            return Ok(Self(path));
        }
        Err(Error::failed(format!(
            "{path:?} is not a path inside the folder; write it like textures/wall.png"
        )))
    }
}

impl fmt::Display for Inner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    File(Vec<u8>),
    /// A file that can be run.
    Program(Vec<u8>),
    /// A symbolic link, which only built-in steps can make.
    Link(PathBuf),
}

#[derive(Clone, Debug, Default)]
pub struct Files {
    entries: BTreeMap<Inner, Entry>,
    bytes: usize,
}

impl Files {
    /// Adding the same contents twice is harmless, as shared textures do.
    pub fn add(&mut self, path: impl Into<String>, entry: Entry) -> Result<Inner> {
        let path = Inner::try_from(path.into())?;
        if self.entries.get(&path).is_some_and(|existing| *existing != entry) {
            return Err(Error::failed(format!(
                "two different files would be {path}; put {{{{ item.key }}}} in each item's paths"
            )));
        }
        if let Entry::File(bytes) | Entry::Program(bytes) = &entry
            && !self.entries.contains_key(&path)
        {
            self.bytes += bytes.len();
        }
        if self.bytes > MOD_BYTES {
            let most = MOD_BYTES >> 30;
            return Err(Error::failed(format!(
                "the mod would be over {most} GiB; choose fewer items, or lower `--set size=`"
            )));
        }
        self.entries.insert(path.clone(), entry);
        Ok(path)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Inner, &Entry)> {
        self.entries.iter()
    }
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Zeros that nobody reads take no memory.
    #[test]
    fn a_mod_holds_its_most_bytes_and_no_more() {
        let mut files = Files::default();
        files.add("a", Entry::File(vec![0; MOD_BYTES / 2])).unwrap();
        files.add("b", Entry::Program(vec![0; MOD_BYTES / 2 - 1])).unwrap();
        for _ in 0..2 {
            files.add("shared", Entry::File(vec![0])).unwrap();
        }
        let error = files.add("c", Entry::File(vec![0])).unwrap_err().to_string();
        assert!(error.contains("over 2 GiB"), "{error}");
    }
}
