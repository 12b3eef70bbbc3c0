//! The tests inside the editor, and of the scene that one of them bakes.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{TIME_LIMIT, run_tests};
use crate::display::Xvfb;
use crate::godot::{self, Ending, Godot};
use crate::{files, repo};

const BARE_PROJECT: &str = "config_version=5\n\
                            [rendering]\n\
                            renderer/rendering_method=\"gl_compatibility\"\n";

pub fn test(godot: &Godot) -> Result<()> {
    let bare = repo::target()?.join("tmp/baked");
    files::create_empty_folder(&bare)?;
    let keep = format!("--keep-scenes={}", bare.display());
    run_tests(godot, &["--editor", "--", "--editor-tests", &keep])?;

    let xvfb = Xvfb::start_if_useful(godot)?;
    let in_window = |project: &Path, resolution: &str| {
        let mut command = godot.command(project);
        if let Some(xvfb) = &xvfb {
            xvfb.host(godot, &mut command);
        }
        command.args(["--audio-driver", "Dummy", "--resolution", resolution]);
        command
    };
    let mut editor = in_window(&repo::test_project(), "1280x900");
    editor.args(["--editor", "--", "--editor-tests", "windowed"]);
    // With a window, the editor rewrites the project's settings for its own version.
    let settings_file = repo::test_project().join("project.godot");
    let settings = files::read(&settings_file)?;
    let outcome = godot::run_checked(editor, Ending::TestSummary, TIME_LIMIT);
    files::replace(&settings_file, settings)?;
    // Its layout names the tests' scratch files, which the next start would fail to find.
    files::replace(&repo::test_project().join(".godot/editor/editor_layout.cfg"), "")?;
    outcome?;

    files::replace(&bare.join("project.godot"), BARE_PROJECT)?;
    render(in_window(&repo::test_project(), "640x360"), &bare, &["live.tscn", "live.png"])?;
    render(in_window(&bare, "640x360"), &bare, &["baked.tscn", "baked.png", "live.png"])
        .context("the baked scene failed in a project without the add-on")
}

fn render(mut command: Command, folder: &Path, arguments: &[&str]) -> Result<()> {
    command.arg("--script").arg(repo::test_project().join("addons/editor_tests/render.gd"));
    command.arg("--").args(arguments.iter().map(|file| folder.join(file)));
    godot::run_checked(command, Ending::Line("rendered"), TIME_LIMIT)
}
