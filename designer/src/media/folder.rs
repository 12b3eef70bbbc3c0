//! Listing a media folder.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use evoforge::Result;
use evoforge::internal::io_error;

use super::choice::words;
use super::{Entry, Kind, tags};
use crate::error::too_large;
use crate::limits;

#[derive(Default)]
struct Walk {
    entries: Vec<Entry>,
    /// Each `tags.txt`, and the name of the folder that it is in.
    tags: Vec<(PathBuf, String)>,
    /// Links are followed, but into no folder twice.
    entered: BTreeSet<PathBuf>,
    seen: usize,
}

/// Every usable file, with its tags, in order of name.
pub(super) fn list(folder: &Path) -> Result<Vec<Entry>> {
    let mut walk = Walk::default();
    walk.enter(folder, "", 0)?;
    walk.entries.sort_by(|a, b| a.name.cmp(&b.name));
    tags::apply(&walk.tags, &mut walk.entries)?;
    Ok(walk.entries)
}

fn kind_of(extension: &str) -> Option<Kind> {
    match extension {
        "png" | "jpg" | "jpeg" | "tga" | "bmp" | "webp" | "rgb" | "rgba" | "sgi" => {
            Some(Kind::Texture)
        }
        "glb" => Some(Kind::Model),
        "wav" | "ogg" | "mp3" => Some(Kind::Sound),
        "ttf" | "otf" => Some(Kind::Font),
        _ => None,
    }
}

impl Walk {
    /// `prefix` is the folder's name within the media folder: empty, or ending in a slash.
    fn enter(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<()> {
        let unreadable = |cause: io::Error| io_error("read the media folder", folder, cause);
        let past = |limit: usize, what: &str| {
            too_large(format!("{}: a media folder may have {limit} {what}", folder.display()))
        };
        if !self.entered.insert(fs::canonicalize(folder).map_err(unreadable)?) {
            return Ok(());
        }
        if depth > limits::MEDIA_DEPTH {
            return Err(past(limits::MEDIA_DEPTH, "levels of folders at most"));
        }
        let mut children = Vec::new();
        for child in fs::read_dir(folder).map_err(unreadable)? {
            self.seen += 1;
            if self.seen > limits::MEDIA_ENTRIES {
                return Err(past(limits::MEDIA_ENTRIES, "files and folders at most"));
            }
            children.push(child.map_err(unreadable)?.path());
        }
        // Links come last, so that a folder is known by its own name where it can be.
        children.sort_by_cached_key(|path| (path.is_symlink(), path.clone()));
        for path in children {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if name.starts_with('.') || name == "__MACOSX" {
                continue;
            }
            if path.is_dir() {
                self.enter(&path, &format!("{prefix}{name}/"), depth + 1)?;
            } else if path.is_file() {
                self.note(path, prefix, &name);
            }
        }
        Ok(())
    }

    fn note(&mut self, path: PathBuf, prefix: &str, name: &str) {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let extension = extension.to_ascii_lowercase();
        if name.eq_ignore_ascii_case("tags.txt") {
            self.tags.push((path, prefix.into()));
        } else if let Some(kind) = kind_of(&extension) {
            let (name, words) = (format!("{prefix}{name}"), [vec![], words(stem), words(prefix)]);
            self.entries.push(Entry { path, name, extension, kind, words });
        }
    }
}
