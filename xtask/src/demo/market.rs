//! The market of the demo's balcony.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::server::{ANY_PORT, HURRIED, Server};
use crate::godot::{self, Ending, Godot};
use crate::{files, repo};

/// A remembered token and a gift link hold only for the same address.
const USUAL_PORT: u16 = 7879;
/// As many as the terrace has.
const POTS: &str = "market.pots=7";

/// A market whose data is kept between runs.
pub fn open_lasting(godot: &Godot) -> Result<Server> {
    let folder = repo::target()?.join("demo-market");
    settle_neighbours(godot, &folder)?;
    let rules = [POTS, "market.grow_seconds=30"];
    Server::start(&folder, USUAL_PORT, &rules).or_else(|_| Server::start(&folder, ANY_PORT, &rules))
}

/// A market that starts afresh.
pub fn open_temporary(godot: &Godot) -> Result<Server> {
    let folder = repo::target()?.join("tmp/tour-market");
    files::create_empty_folder(&folder)?;
    settle_neighbours(godot, &folder)?;
    Server::start(&folder, ANY_PORT, &[POTS, "market.grow_seconds=0.5"])
}

/// They need generations of flowers, so they get a server of their own on which those grow at once.
fn settle_neighbours(godot: &Godot, folder: &Path) -> Result<()> {
    let server = Server::start(folder, ANY_PORT, &[&HURRIED[..], &[POTS]].concat())?;
    let mut command = godot.headless(&repo::demo_project());
    command.args(["--script", "res://balcony/market/settle_neighbours.gd"]);
    server.serve(&mut command);
    godot::run_checked(command, Ending::Line("the neighbours are in"), Duration::from_secs(120))
}
