//! Rust's standard library for another kind of computer.

use std::process::Command;

use anyhow::{Context, Result};

use crate::{cargo, conda, process};

/// Lets Cargo's `command` build for `target`: with rustup's library, or else one built from source.
pub fn provide(command: &mut Command, target: &str) -> Result<()> {
    cargo::require_standard_library(target).or_else(|error| {
        eprintln!("warning: {error:#}; building it from its source");
        build_from_source(command)
    })
}

fn build_from_source(command: &mut Command) -> Result<()> {
    let banner = process::read(Command::new("rustc").arg("--version"))?;
    let version = banner.split(' ').nth(1).with_context(|| format!("no version in {banner:?}"))?;
    let source = conda::install("rust-src", version)?.join("lib/rustlib/src/rust/library");
    // Cargo has no stable way to do this, nor any other to take the source from outside a toolchain.
    command.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
    command.env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
    Ok(())
}
