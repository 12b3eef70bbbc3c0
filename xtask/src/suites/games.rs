//! The suites that play mods in real games. Their tests are the command's ignored ones.

use anyhow::{Result, ensure};

use crate::platform::Platform;
use crate::unavailable::Unavailable;
use crate::{apt, cargo, godot, process};

/// To draw with no display, press keys, and capture the screen.
const SCREEN: [&str; 5] = ["imagemagick", "libgl1-mesa-dri", "libglx-mesa0", "xdotool", "xvfb"];

pub fn test_usual() -> Result<()> {
    install_with_screen(&["lua-check", "minetest", "minetest-server", "torcs"])?;
    let mut tests = tests(&["mods::", "--skip", "openarena", "--skip", "write_release"]);
    let godot = godot::find()?;
    tests.env("GODOT_TEMPLATE", godot.release_template(Platform::host()?)?);
    process::run(tests.env("GODOT", godot.program))
}

pub fn test_openarena() -> Result<()> {
    install_with_screen(&["openarena"])?;
    process::run(&mut tests(&["mods::openarena"]))
}

pub fn install_with_screen(packages: &[&str]) -> Result<()> {
    ensure!(
        apt::is_present(),
        Unavailable::Program("its programs come from Debian's packages".into())
    );
    apt::install(&[packages, &SCREEN].concat())
}

/// One at a time, since each game draws in software.
fn tests(filter: &[&str]) -> std::process::Command {
    let mut tests = cargo::command("test");
    tests.args(cargo::PRODUCT).args(["--test", "cli", "--", "--ignored", "--test-threads=1"]);
    tests.args(filter);
    tests
}
