//! The suites that Cargo runs.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::{peers, surface, worst_of};
use crate::cargo::{self, Profile};
use crate::unavailable::Unavailable;
use crate::{apt, process, repo};

pub fn lint_workspace() -> Result<()> {
    let mut doc = surface::document();
    doc.env("RUSTDOCFLAGS", "-D warnings");
    // Studios may build without flowers. The tests need them, so only the product is checked.
    let mut lean = cargo::command("clippy");
    lean.args(["--workspace", "--no-default-features", "--", "-D", "warnings"]);
    let linted = clippy(&repo::root().join("Cargo.toml"));
    worst_of([linted, process::run(&mut lean), process::run(&mut doc)])
}

pub fn lint_bench() -> Result<()> {
    clippy(&repo::bench_manifest())
}

fn clippy(manifest: &Path) -> Result<()> {
    cargo::require("clippy", "clippy")?;
    process::run(
        cargo::command("clippy")
            .args(["--workspace", "--all-targets", "--keep-going", "--manifest-path"])
            .arg(manifest)
            .args(["--", "-D", "warnings"]),
    )
}

/// Rust itself needs a C toolchain, but on Linux that need not include C++.
fn require_cpp_compiler() -> Result<()> {
    if !cfg!(target_os = "linux") || process::find_on_path("c++").is_some() {
        Ok(())
    } else if apt::is_present() {
        apt::install(&["g++"])
    } else {
        Err(anyhow!(Unavailable::Program("the C tests need `c++`; install g++ or clang".into())))
    }
}

pub fn test() -> Result<()> {
    require_cpp_compiler()?;
    let [mut product, mut own] = [(); 2].map(|()| cargo::command("test"));
    peers::provide(product.args(cargo::PRODUCT).arg("--no-fail-fast"));
    // The C tests link the C ABI's libraries, which `cargo test` alone does not put in place.
    let product = cargo::build(Profile::Dev).and_then(|_| process::run(&mut product));
    worst_of([product, process::run(own.args(["--package", "xtask", "--no-fail-fast"]))])
}
