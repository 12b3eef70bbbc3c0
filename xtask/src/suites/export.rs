//! Exports `tests/godot` as a release game and runs that, and then the same for a designed game.

use anyhow::{Result, ensure};

use super::engine::TIME_LIMIT;
use super::worst_of;
use crate::cargo::Profile;
use crate::godot::{self, Ending, Godot};
use crate::{files, game, repo, stored};

pub fn test(godot: &Godot) -> Result<()> {
    worst_of([test_project(godot), test_designed_game(godot)])
}

fn test_project(godot: &Godot) -> Result<()> {
    let game = godot.export(&repo::test_project(), &repo::target()?.join("export"), "tests")?;
    let releases = format!("--stored={}", stored::releases().display());
    godot::run_exported(&game, &[&releases], Ending::TestSummary)
}

fn test_designed_game(godot: &Godot) -> Result<()> {
    let scratch = repo::target()?.join("tmp/designed");
    files::create_empty_folder(&scratch)?;
    let folder = scratch.join("sweet shop");
    let mut design = godot.headless(&repo::test_project());
    design.args(["--script", "res://games/design.gd", "--"]).arg(&folder);
    godot::run_checked(design, Ending::Line("designed"), TIME_LIMIT)?;
    let program = game::export(&folder, &scratch.join("out"), Profile::Dev, false)?;
    let notices = files::read_text(&scratch.join("out/THIRD-PARTY-NOTICES.txt"))?;
    for words in ["Godot Engine contributors", "Mozilla Public License", "WordNet"] {
        ensure!(notices.contains(words), "the game's notices lack `{words}`");
    }
    // The copy that a player would get must need nothing that was left behind.
    files::remove_folder(&folder)?;
    game::check(&program)
}
