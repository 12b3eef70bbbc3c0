//! Running Cargo so that every task shares one build.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::unavailable::Unavailable;
use crate::{process, repo};

/// The packages of every dev build. Cargo unifies features over the selection, so a different one
/// could rebuild the Godot bindings. Windows cannot relink xtask while it runs.
pub const PRODUCT: [&str; 3] = ["--workspace", "--exclude", "xtask"];

/// Set when Cargo is to start xtask in place of rustdoc.
pub const AS_RUSTDOC: &str = "EVOFORGE_AS_RUSTDOC";

#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
    ReleaseWithoutFlowers,
}

pub fn command(subcommand: &str) -> Command {
    command_of(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), subcommand)
}

/// Like [`command`], for a `program` that wraps Cargo.
pub fn command_of(program: impl AsRef<OsStr>, subcommand: &str) -> Command {
    let mut cargo = Command::new(program);
    cargo.arg(subcommand).current_dir(repo::root());
    // These describe xtask. Some build scripts watch them, and would rerun after every plain `cargo`.
    for (name, _) in env::vars_os() {
        let starts_with = |prefix| name.as_encoded_bytes().starts_with(prefix);
        if starts_with(b"CARGO_PKG_".as_slice()) || starts_with(b"CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    // A relative folder would mean something else from the repository's root.
    if let Some(Ok(target)) = env::var_os("CARGO_TARGET_DIR").map(std::path::absolute) {
        cargo.env("CARGO_TARGET_DIR", target);
    }
    cargo
}

/// Checks for a subcommand that rustup installs as `component`.
pub fn require(subcommand: &str, component: &str) -> Result<()> {
    process::read(command(subcommand).arg("--version")).map(drop).context(Unavailable::Program(
        format!("`cargo {subcommand}` is missing; run `rustup component add {component}`"),
    ))
}

/// Adds it with rustup if it is missing.
pub fn require_standard_library(triple: &str) -> Result<()> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let folder = process::read(rustc.args(["--print", "target-libdir", "--target", triple]))?;
    if Path::new(&folder).is_dir() {
        return Ok(());
    }
    process::run(Command::new("rustup").args(["target", "add", triple]))
        .with_context(|| format!("Rust's standard library for {triple} is missing"))
}

/// Builds the add-on, in the dev profile along with the rest, and returns the output folder.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let mut cargo = command("build");
    let folder = match profile {
        Profile::Dev => {
            // Asking for examples brings in the features of dev-dependencies, as `cargo test` does.
            cargo.args(PRODUCT).args(["--lib", "--bins", "--examples"]);
            "debug"
        }
        Profile::Release | Profile::ReleaseWithoutFlowers => {
            cargo.args(["--release", "--package", "evoforge-godot"]);
            if matches!(profile, Profile::ReleaseWithoutFlowers) {
                cargo.args(["--no-default-features", "--features", "designer,editor,world"]);
            }
            "release"
        }
    };
    process::run(&mut cargo)?;
    Ok(repo::target()?.join(folder))
}

/// Runs rustdoc with its unstable options allowed. Allowing them for all of Cargo would rebuild
/// every dependency whose build script watches for that.
pub fn stand_in_for_rustdoc() -> Result<ExitCode> {
    let mut rustdoc = Command::new("rustdoc");
    process::run_for_results(rustdoc.args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1"))?;
    Ok(ExitCode::SUCCESS)
}
