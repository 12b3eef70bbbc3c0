//! `evoforge mod`.

mod choosing;
mod godot_pack;
mod minetest;
mod openarena;
mod playground;
mod safety;
#[cfg(target_os = "linux")]
mod screen;
mod shapes;
mod stored;
mod templates;
mod torcs;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::Shell;

/// Quotes, spaces, accents, a path, and what would be code in Lua, XML, a template or a shell.
pub const AWKWARD: &str = r#"Zoë's "A&B" <x> ../$(touch p) `id` ]] {{1}} \"#;

/// Everything below a folder: each file's bytes, each link's target, and each folder.
pub fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = PathBuf::from(path.file_name().unwrap());
        if let Ok(target) = fs::read_link(&path) {
            found.insert(name, target.into_os_string().into_encoded_bytes());
        } else if path.is_dir() {
            found.extend(
                snapshot(&path).into_iter().map(|(inner, bytes)| (name.join(inner), bytes)),
            );
            found.insert(name, b"folder".into());
        } else {
            found.insert(name, fs::read(path).unwrap());
        }
    }
    found
}

/// A home folder that holds the manual's worked example as `delve`, and the game that it describes.
pub fn with_delve() -> Shell {
    let (shell, manual) = (Shell::new(), include_str!("../../../../docs/mods/templates.md"));
    let block =
        |language: &str| manual.split("```").find_map(|it| it.strip_prefix(language)).unwrap();
    shell.write("delve/template.toml", block("toml\n"));
    shell.write("delve/mod.lua.jinja", block("jinja\n"));
    shell.write("Games/delve/delve.pak", "the game");
    shell
}

impl Shell {
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.text(name).contains(old));
        self.write(name, self.text(name).replace(old, new));
    }

    /// The command must fail for this cause, and change nothing in the home folder.
    #[track_caller]
    pub fn refuses(&self, line: &str, status: i32, cause: &str) {
        let before = snapshot(&self.path(""));
        self.run(line).fails(status, cause);
        assert!(snapshot(&self.path("")) == before, "{line} left something behind");
    }
}

/// Every file of a zip archive, by its path.
pub fn unzip(archive: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(archive)).unwrap();
    let count = archive.len();
    let entry = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        std::io::copy(&mut file, &mut bytes).unwrap();
        (file.name().unwrap().into(), bytes)
    };
    (0..count).map(entry).collect()
}
