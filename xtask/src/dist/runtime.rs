//! Making a game from Debian's export template run elsewhere.
//!
//! That template needs the libraries of Debian's testing suite, so the game takes them along. The
//! graphics driver stays the player's own.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::linkage::GLIBC;
use crate::godot::{debian, make_executable};
use crate::licences::Notices;
use crate::{files, process};

/// Puts the libraries from the private `root` beside `game`, and writes a `launcher` in the folder
/// above.
pub fn bundle(root: &Path, game: &Path, launcher: &Path, notices: &mut Notices) -> Result<()> {
    let root = fs::canonicalize(root)?;
    let mut shipped = vec![root.join("usr/bin/godot-template-release")];
    for library in libraries_of(&root, game)? {
        files::copy(&library, &game.with_file_name("lib").join(files::name(&library)))?;
        shipped.push(fs::canonicalize(library)?);
    }
    let mut patchelf = debian::patchelf(&root);
    patchelf.args(["--set-interpreter", &format!("lib/{}", debian::loader())]);
    process::run(patchelf.args(["--force-rpath", "--set-rpath", "$ORIGIN/lib"]).arg(game))?;

    let folder = files::name(game.parent().context("a game is in a folder")?);
    let script = format!(
        "#!/bin/sh\n\
         # The game finds its loader by a path from its own folder.\n\
         cd \"$(dirname \"$(readlink -f \"$0\")\")/{folder}\" && exec ./{} \"$@\"\n",
        files::name(game)
    );
    files::replace(launcher, script)?;
    make_executable(launcher)?;
    add_notices(&root, &shipped, notices)
}

/// All of glibc is among them, since the player's drivers may ask for any part of it.
fn libraries_of(root: &Path, game: &Path) -> Result<BTreeSet<PathBuf>> {
    let folder = debian::libraries(root);
    let listing =
        process::read(Command::new(folder.join(debian::loader())).arg("--list").arg(game))?;
    let path = |line: &str| Some(PathBuf::from(line.split_once(" => ")?.1.rsplit_once(" (")?.0));
    let glibc = GLIBC.into_iter().chain([debian::loader()]).map(|name| folder.join(name));
    Ok(listing.lines().filter_map(path).chain(glibc).collect())
}

fn add_notices(root: &Path, shipped: &[PathBuf], notices: &mut Notices) -> Result<()> {
    let packages = BTreeSet::from_iter(debian::packages_of(root, shipped)?);
    let mut offer =
        "The engine and the libraries in game/lib are Debian's builds, and any of them \
                     can be replaced.\nTheir source code is at these addresses.\n\n"
            .to_owned();
    for debian::Package { name, source, version } in &packages {
        offer += &format!("{name}: https://snapshot.debian.org/package/{source}/{version}/\n");
    }
    notices.add("Debian's packages", &offer);
    let mut copyrights = String::new();
    for package in &packages {
        let file = root.join("usr/share/doc").join(&package.name).join("copyright");
        let copyright = files::read_text(&file)?;
        notices.add(&format!("Debian's {}", package.name), &copyright);
        copyrights += &copyright;
    }
    // Debian's copyright files refer to these instead of quoting them.
    for licence in files::list(Path::new("/usr/share/common-licenses"))? {
        let path = licence.to_string_lossy();
        if copyrights.contains(&*path) {
            notices.add(&path, &files::read_text(&licence)?);
        }
    }
    Ok(())
}
