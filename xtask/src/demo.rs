//! `cargo xtask demo`.

pub mod server;

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::cargo::Profile;
use crate::display::{self, Xvfb};
use crate::godot::{self, Ending, Godot};
use crate::{addon, files, process, repo};

/// Software rendering on two cores gives only a few frames a second.
const TOUR_TIME_LIMIT: Duration = Duration::from_secs(600);
/// Tells the demo which `evoforge` is to serve its market.
const COMMAND_VARIABLE: &str = "EVOFORGE_COMMAND";

pub fn run(tour: bool, only: Option<&str>, editor: bool) -> Result<()> {
    let has_display = display::is_present();
    ensure!(has_display || !editor, "the editor needs a display; set DISPLAY, or use --tour");
    let project = repo::demo_project();
    let godot = addon::install(&project, Profile::Dev)?;
    if tour || only.is_some() || !has_display {
        play_tour(&godot, only)
    } else {
        let mut command = godot.command(&project);
        command.env(COMMAND_VARIABLE, repo::dev_command()?);
        process::run(command.args(editor.then_some("--editor")))
    }
}

/// Plays the demo's scripted tour, or `only` one scene's, and prints the paths of its screenshots.
pub fn play_tour(godot: &Godot, only: Option<&str>) -> Result<()> {
    let folder = repo::target()?.join("tour");
    files::create_empty_folder(&folder)?;

    let mut command = godot.command(&repo::demo_project());
    let xvfb = Xvfb::start_if_useful(godot)?;
    if let Some(xvfb) = &xvfb {
        xvfb.host(godot, &mut command);
    }
    command.env(COMMAND_VARIABLE, repo::dev_command()?);
    command.args(["--audio-driver", "Dummy", "--", "--tour"]).arg(&folder).args(only);
    godot::run_checked(command, Ending::Line("tour passed"), TOUR_TIME_LIMIT)?;

    let mut screenshots = files::list(&folder)?;
    screenshots.retain(|file| files::name(file).ends_with(".png"));
    ensure!(!screenshots.is_empty(), "the tour saved no screenshots in {}", folder.display());
    for screenshot in screenshots {
        println!("{}", screenshot.display());
    }
    Ok(())
}
