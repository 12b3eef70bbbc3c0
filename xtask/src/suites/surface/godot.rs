//! The add-on's classes, as Godot itself reports them.

use std::fs;
use std::time::Duration;

use anyhow::Result;

use super::listing::Lines;
use crate::godot::{self, Ending, Godot};
use crate::{files, repo};

pub fn classes(godot: &Godot) -> Result<Lines> {
    let file = repo::target()?.join("tmp/surface-godot.txt");
    files::replace(&file, "")?;
    let mut command = godot.headless(&repo::test_project());
    command.args(["--script", "res://support/list_surface.gd", "--"]).arg(&file);
    godot::run_checked(command, Ending::Line("listed"), Duration::from_secs(120))?;
    Ok(fs::read_to_string(file)?.lines().map(String::from).collect())
}
