//! The suites that run `tests/godot` in Godot.

mod editor;
mod namesakes;

use std::time::Duration;

use anyhow::Result;

pub use self::editor::test as test_editor;
use crate::cargo::Profile;
use crate::demo::server::{HURRIED, Server};
use crate::display::Xvfb;
use crate::godot::{self, Ending, Godot};
use crate::{addon, files, repo};

pub const TIME_LIMIT: Duration = Duration::from_secs(600);

/// Lets the suites share one installation of the add-on.
#[derive(Default)]
pub struct TestProject {
    imported_by: Option<Godot>,
}

impl TestProject {
    pub fn prepare(&mut self) -> Result<Godot> {
        let godot = match self.imported_by.take() {
            Some(godot) => godot,
            None => addon::install(&repo::test_project(), Profile::Dev)?,
        };
        Ok(self.imported_by.insert(godot).clone())
    }
}

pub fn test_game(godot: &Godot) -> Result<()> {
    run_tests(godot, &["--script", "res://run_tests.gd"])?;
    namesakes::test()?;
    test_trade(godot)
}

/// The tests that need a real `evoforge serve`.
fn test_trade(godot: &Godot) -> Result<()> {
    let folder = repo::target()?.join("tmp/godot-market");
    files::create_empty_folder(&folder)?;
    let server = Server::start(&folder, &HURRIED)?;
    let mut command = godot.headless(&repo::test_project());
    command.args(["--script", "res://market/run.gd"]);
    server.serve(&mut command);
    godot::run_checked(command, Ending::TestSummary, TIME_LIMIT)
}

/// The tests that need more than Godot's headless renderer supports.
pub fn test_in_window(godot: &Godot) -> Result<()> {
    let mut command = godot.command(&repo::test_project());
    let xvfb = Xvfb::start_if_useful(godot)?;
    if let Some(xvfb) = &xvfb {
        xvfb.host(godot, &mut command);
    }
    command.args(["--audio-driver", "Dummy", "--resolution", "64x64", "--", "windowed"]);
    godot::run_checked(command, Ending::TestSummary, TIME_LIMIT)
}

fn run_tests(godot: &Godot, args: &[&str]) -> Result<()> {
    let mut command = godot.headless(&repo::test_project());
    command.args(args);
    godot::run_checked(command, Ending::TestSummary, TIME_LIMIT)
}
