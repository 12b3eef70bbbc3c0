//! Putting the add-on in a Godot project.

use std::fs;
use std::path::Path;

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

/// Like [`install`], but it leaves the import to the caller.
pub fn build_into(project: &Path, profile: Profile) -> Result<()> {
    let platform = Platform::host()?;
    let library = cargo::build(profile)?.join(library_name(platform));
    for (file, copy) in LEXICON {
        let words = files::read(&repo::root().join("designer/lexicon").join(file))?;
        files::replace(&project.join(FOLDER).join(copy), words)?;
    }
    place(&repo::addon_source(), &library, platform, project)
}

fn library_name(platform: Platform) -> &'static str {
    match platform {
        Platform::Linux(_) => "libevoforge_godot.so",
        Platform::Windows(_) => "evoforge_godot.dll",
        Platform::MacOs => "libevoforge_godot.dylib",
    }
}

fn library_in_project(platform: Platform) -> String {
    format!("{FOLDER}/bin/{}/{}", platform.name(), library_name(platform))
}

fn place(source: &Path, library: &Path, platform: Platform, project: &Path) -> Result<()> {
    // The library goes first: an open editor loads it as soon as it sees the manifest.
    files::replace(&project.join(library_in_project(platform)), files::read(library)?)?;
    for file in files::walk(source, |_| true)? {
        let copy = project.join(FOLDER).join(file.strip_prefix(source)?);
        files::replace(&copy, files::read(&file)?)?;
    }
    list_extension(project)
}

/// Godot aborts on exit from an import during which it first meets an extension, so it must know
/// of ours beforehand: <https://github.com/godotengine/godot/issues/111048>.
fn list_extension(project: &Path) -> Result<()> {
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
        let placed = Platform::ALL.map(|platform| {
            let feature_tags = platform.name().replace('-', ".");
            format!("{feature_tags} = \"res://{}\"", library_in_project(platform))
        });
        assert_eq!(libraries, placed);
    }

    #[test]
    fn placing_twice_updates_the_files_and_keeps_other_extensions_listed() {
        let folder = tempfile::tempdir().unwrap();
        let [source, library, project] = ["addon", "built", "game"].map(|n| folder.path().join(n));
        files::replace(&source.join("icons/seed.svg"), "icon").unwrap();
        files::replace(&project.join(".godot/extension_list.cfg"), "res://a.gdextension").unwrap();

        for build in ["first", "second"] {
            files::replace(&library, build).unwrap();
            place(&source, &library, Platform::MacOs, &project).unwrap();
        }

        let read = |file| fs::read_to_string(project.join(file)).unwrap();
        assert_eq!(read("addons/evoforge/icons/seed.svg"), "icon");
        assert_eq!(read("addons/evoforge/bin/macos/libevoforge_godot.dylib"), "second");
        assert_eq!(
            read(".godot/extension_list.cfg"),
            "res://a.gdextension\nres://addons/evoforge/evoforge.gdextension\n"
        );
    }
}
