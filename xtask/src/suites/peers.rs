//! Other people's programs, against which the Rust tests check our files, filters and server.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::{apt, cache, process};

const VALIDATOR: &str = "gltf-validator@2.0.0-dev.3.10";

/// Installs what it can, and tells `tests` where it is. A test whose program is still missing says
/// that it was skipped, or fails under CI.
pub fn provide(tests: &mut Command) {
    let warn = |error: anyhow::Error| eprintln!("warning: {error:#}");
    if apt::is_present() {
        apt::install(&["assimp-utils", "gimp", "imagemagick", "postgresql"]).unwrap_or_else(warn);
    }
    if let Ok(modules) = gltf_validator().map_err(warn) {
        tests.env("NODE_PATH", modules);
    }
}

fn gltf_validator() -> Result<PathBuf> {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    if apt::is_present() && process::find_on_path(npm).is_none() {
        apt::install(&["nodejs", "npm"])?;
    }
    let folder = cache::folder()?.join(VALIDATOR.replace('@', "-"));
    cache::ensure(&folder, |scratch| {
        eprintln!("Installing {VALIDATOR} with npm into {}", folder.display());
        let options = ["install", "--silent", "--no-audit", "--ignore-scripts", "--prefix"];
        process::run(Command::new(npm).args(options).arg(scratch).arg(VALIDATOR))
    })?;
    Ok(folder.join("node_modules"))
}
