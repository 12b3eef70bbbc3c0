//! Where things are in the repository.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub fn root() -> PathBuf {
    // `cargo run` sets this afresh, so it is right even when checkouts share a target folder.
    let mut folder = env::var_os("CARGO_MANIFEST_DIR")
        .map_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR")), PathBuf::from);
    folder.pop();
    folder
}

/// Cargo's target folder. Going by xtask's own location honours every way of configuring it.
pub fn target() -> Result<PathBuf> {
    let xtask = env::current_exe().context("cannot tell where xtask is")?;
    let target = xtask.ancestors().nth(2).map(Path::to_owned);
    target.context("xtask is not in a target folder; run it as `cargo xtask`")
}

/// The `evoforge` of the dev build.
pub fn dev_command() -> Result<PathBuf> {
    Ok(target()?.join(format!("debug/evoforge{}", env::consts::EXE_SUFFIX)))
}

pub fn addon_source() -> PathBuf {
    root().join("gdext-plugin").join("addon")
}

pub fn lexicon() -> PathBuf {
    root().join("designer").join("lexicon")
}

pub fn demo_project() -> PathBuf {
    root().join("demo-project")
}

pub fn test_project() -> PathBuf {
    root().join("tests").join("godot")
}

pub fn bench_project() -> PathBuf {
    root().join("bench").join("godot")
}

pub fn fuzz_manifest() -> PathBuf {
    root().join("fuzz").join("Cargo.toml")
}

pub fn bench_manifest() -> PathBuf {
    root().join("bench").join("Cargo.toml")
}
