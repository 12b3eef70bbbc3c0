//! The exported demo, on a computer with no Godot.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::{GODOT_RUST_NOTICES, screenshots, unpack};
use crate::display::Xvfb;
use crate::dist::Part;
use crate::godot::{self, Ending};
use crate::{cache, files, repo};

pub fn try_zip(folder: &Path) -> Result<()> {
    let notices = [&GODOT_RUST_NOTICES[..], &["Godot Engine contributors", "FreeType"]].concat();
    let demo = unpack(Part::Demo, folder, &notices)?;
    let mut programs = files::list(&demo)?;
    programs.retain(|file| files::name(file).starts_with("evoforge-demo"));
    programs.retain(|file| !files::name(file).ends_with(".pck"));
    let [program] = &programs[..] else { bail!("which of these is the demo? {programs:?}") };
    play(program, folder)?;
    check_independence(folder)
}

/// Plays the tour in an environment that says nothing of ours, and logs each library that loads.
fn play(launcher: &Path, home: &Path) -> Result<()> {
    let mut game = Command::new(launcher);
    game.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", home).current_dir(home);
    game.env("LD_DEBUG", "libs").env("LD_DEBUG_OUTPUT", home.join("loaded"));
    let xvfb = Xvfb::start()?;
    game.env("DISPLAY", xvfb.display());
    game.args(["--audio-driver", "Dummy", "--", "--tour"]).arg(screenshots()?);
    godot::run_checked(game, Ending::Line("tour passed"), Duration::from_secs(900))
}

fn check_independence(home: &Path) -> Result<()> {
    let mut loaded = String::new();
    for log in files::list(home)?.iter().filter(|file| files::name(file).starts_with("loaded.")) {
        loaded += &files::read_text(log)?;
    }
    ensure!(loaded.contains("libevoforge_game.so"), "the loader did not log our library");
    for folder in [cache::folder()?, repo::root()] {
        let folder = folder.to_string_lossy();
        let found = loaded.lines().find(|line| line.contains(&*folder));
        ensure!(found.is_none(), "the demo looks in {folder}: {}", found.unwrap_or_default());
    }
    Ok(())
}
