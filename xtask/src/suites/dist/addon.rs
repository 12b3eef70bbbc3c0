//! The add-on's zip in a new Godot project, and the game that this exports.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::{GODOT_RUST_NOTICES, check_notices, screenshots};
use crate::addon::{self, Role};
use crate::display::Xvfb;
use crate::dist::{Part, Target, archive};
use crate::godot::{self, Ending, Godot};
use crate::{files, repo};

pub fn try_zip(folder: &Path) -> Result<()> {
    let (godot, target) = (godot::find()?, Target::host()?);
    let (zip, source) = (Part::Addon.zip(target), repo::root().join("tests/packages"));
    let [project, open_project] = ["new game", "open game"].map(|name| folder.join(name));

    files::copy_folder(&source.join("empty"), &project, |_| true)?;
    archive::unpack(&zip, &project)?;
    check_notices(&project.join(addon::FOLDER), &GODOT_RUST_NOTICES)?;
    open_editor(&godot, &project, "first-opening.png", None).context("at the first opening")?;

    files::copy_folder(&source.join("empty"), &open_project, |_| true)?;
    open_editor(&godot, &open_project, "installed-while-open.png", Some(&zip))
        .context("after installing with the editor open")?;

    files::remove_folder(&project.join("addons/newcomer"))?;
    files::copy_folder(&source.join("game"), &project, |_| true)?;
    let output = folder.join("exported");
    let game = godot.export(&project, &output, "game")?;
    files::remove_folder(&project)?;
    let mut libraries = files::list(&output)?;
    libraries.retain(|file| files::name(file).contains("evoforge"));
    let wanted = output.join(addon::library_name(target.platform, Role::Game.name()));
    ensure!(libraries == [wanted], "the exported game has these libraries: {libraries:?}");
    godot::run_exported(&game, &[], Ending::Line("the game works"))
}

/// The project's own plugin checks the add-on, after unpacking the `zip` if there is one.
fn open_editor(godot: &Godot, project: &Path, screenshot: &str, zip: Option<&Path>) -> Result<()> {
    ensure!(!project.join(".godot").exists(), "the project has been opened before");
    let mut editor = godot.command(project);
    let xvfb = Xvfb::start_if_useful(godot)?;
    if let Some(xvfb) = &xvfb {
        xvfb.host(godot, &mut editor);
    }
    editor.args(["--audio-driver", "Dummy", "--resolution", "1280x900", "--editor", "--"]);
    editor.arg(screenshots()?.join(screenshot)).args(zip);
    godot::run_checked(editor, Ending::Line("the add-on works"), Duration::from_secs(600))
}
