//! Putting the add-on in a Godot project.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cargo::{self, Profile};
use crate::godot::{self, Godot};
use crate::platform::Platform;
use crate::{files, repo};

/// Where the add-on lives in a project.
pub const FOLDER: &str = "addons/evoforge";
const MANIFEST: &str = "evoforge.gdextension";
/// The designer's words and their credits, each with its place in the add-on.
const LEXICON: [(&str, &str); 2] =
    [("lexicon.bin", "game/lexicon.bin"), ("CREDITS.txt", "game/lexicon-credits.txt")];

/// Builds the add-on, puts it in `project` and imports that. Returns the Godot that it used.
pub fn install(project: &Path, profile: Profile) -> Result<Godot> {
    ensure!(
        project.join("project.godot").is_file(),
        "{} is not a Godot project: it has no project.godot",
        project.display()
    );
    let godot = godot::find()?;
    build_into(project, profile)?;
    godot.import(project).with_context(|| {
        format!("the add-on is in place, but Godot could not import {}", project.display())
    })?;
    Ok(godot)
}

/// Like [`install`], but it leaves the import to the caller. One build plays both roles.
pub fn build_into(project: &Path, profile: Profile) -> Result<()> {
    let platform = Platform::host()?.name();
    let library = cargo::build(profile)?.join(library_name(&platform, "godot"));
    place(&platform, |_| library.clone(), project)?;
    list_extension(project)
}

/// Who loads a library.
#[derive(Clone, Copy)]
pub enum Role {
    Editor,
    /// An exported game
    Game,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Editor, Self::Game];

    pub fn name(self) -> &'static str {
        match self {
            Self::Editor => "editor",
            Self::Game => "game",
        }
    }
}

/// The file of the shared library `evoforge_{name}` on a platform such as `linux-arm64`.
pub fn library_name(platform: &str, name: &str) -> String {
    match platform.split('-').next() {
        Some("windows") => format!("evoforge_{name}.dll"),
        Some("macos") => format!("libevoforge_{name}.dylib"),
        _ => format!("libevoforge_{name}.so"),
    }
}

fn library_in_project(platform: &str, role: Role) -> String {
    format!("{FOLDER}/bin/{platform}/{}", library_name(platform, role.name()))
}

/// Copies the add-on's files into `project`, with the `library` of each role for one platform.
pub fn place(platform: &str, library: impl Fn(Role) -> PathBuf, project: &Path) -> Result<()> {
    // The libraries go first: an open editor loads its own as soon as it sees the manifest.
    for role in Role::ALL {
        files::copy(&library(role), &project.join(library_in_project(platform, role)))?;
    }
    for (file, copy) in LEXICON {
        files::copy(&repo::lexicon().join(file), &project.join(FOLDER).join(copy))?;
    }
    files::copy_folder(&repo::addon_source(), &project.join(FOLDER), |_| true)
}

/// Godot aborts on exit from an import during which it first meets an extension, so it must know
/// of ours beforehand: <https://github.com/godotengine/godot/issues/111048>.
pub fn list_extension(project: &Path) -> Result<()> {
    let file = project.join(".godot/extension_list.cfg");
    let ours = format!("res://{FOLDER}/{MANIFEST}");
    let listed = fs::read_to_string(&file).unwrap_or_default();
    let mut extensions: Vec<_> = listed.lines().collect();
    if !extensions.contains(&ours.as_str()) {
        extensions.push(&ours);
    }
    files::replace(&file, extensions.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dist::Target;

    #[test]
    fn the_manifest_names_exactly_the_libraries_that_are_placed() {
        let manifest = fs::read_to_string(repo::addon_source().join(MANIFEST)).unwrap();
        let libraries: Vec<_> = manifest
            .lines()
            .skip_while(|line| *line != "[libraries]")
            .skip(1)
            .take_while(|line| !line.starts_with('['))
            .filter(|line| !line.is_empty() && !line.starts_with(';'))
            .collect();
        let mut platforms = Target::ALL.map(|target| target.platform).to_vec();
        platforms.dedup();
        assert!(Platform::ALL.iter().all(|host| platforms.contains(&host.name().as_str())));
        let placed = platforms.iter().map(|platform| {
            [(Role::Editor, "editor"), (Role::Game, "template")].map(|(role, tag)| {
                let (tags, file) = (platform.replace('-', "."), library_in_project(platform, role));
                format!("{tags}.{tag} = \"res://{file}\"")
            })
        });
        assert_eq!(libraries, placed.flatten().collect::<Vec<_>>());
    }

    #[test]
    fn placing_twice_updates_the_files_and_keeps_other_extensions_listed() {
        let folder = tempfile::tempdir().unwrap();
        let (library, project) = (|role: Role| folder.path().join(role.name()), folder.path());
        files::replace(&project.join(".godot/extension_list.cfg"), "res://a.gdextension").unwrap();

        for build in ["first", "second"] {
            for role in Role::ALL {
                files::replace(&library(role), format!("{build} {}", role.name())).unwrap();
            }
            place("macos", library, project).unwrap();
            list_extension(project).unwrap();
        }

        let read = |file| fs::read_to_string(project.join(file)).unwrap();
        assert!(read("addons/evoforge/icons/genome.svg").contains("<svg"));
        assert_eq!(read("addons/evoforge/bin/macos/libevoforge_editor.dylib"), "second editor");
        assert_eq!(read("addons/evoforge/bin/macos/libevoforge_game.dylib"), "second game");
        assert_eq!(
            read(".godot/extension_list.cfg"),
            "res://a.gdextension\nres://addons/evoforge/evoforge.gdextension\n"
        );
    }
}
