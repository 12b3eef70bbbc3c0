//! The libraries' public items, from rustdoc's JSON.

use std::env;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use public_api::Builder;

use super::listing::Lines;
use crate::unavailable::Unavailable;
use crate::{cargo, process, repo};

const LIBRARIES: [&str; 5] =
    ["evoforge", "evoforge-designer", "evoforge-mods", "evoforge-server", "evoforge-world"];
/// The JSON, and the way that `public-api` prints it, change between compilers.
const COMPILER: &str = "1.95.";
/// These follow from others, or cannot be named on stable Rust.
const IMPLIED_TRAITS: [&str; 5] =
    ["Freeze", "StructuralPartialEq", "Unpin", "UnsafeUnpin", "UnwindSafe"];

/// `cargo doc` on the libraries.
pub fn document() -> Command {
    let mut doc = cargo::command("doc");
    doc.args(["--no-deps", "--lib"]).args(LIBRARIES.iter().flat_map(|name| ["--package", name]));
    doc
}

pub fn items() -> Result<Lines> {
    let version = process::read(Command::new("rustdoc").arg("--version"))?;
    if !version.contains(&format!(" {COMPILER}")) {
        let reason = format!("listing Rust's items needs Rust {COMPILER}x, not {version}");
        return Err(anyhow!(Unavailable::Program(reason)));
    }
    let mut doc = document();
    doc.env("RUSTDOC", env::current_exe()?).env(cargo::AS_RUSTDOC, "1");
    process::run(doc.env("RUSTDOCFLAGS", "-Z unstable-options --output-format json"))?;

    let mut lines = Lines::new();
    for name in LIBRARIES {
        let json = repo::target()?.join(format!("doc/{}.json", name.replace('-', "_")));
        let reader = Builder::from_rustdoc_json(&json).omit_blanket_impls(true);
        let api = reader.build().with_context(|| format!("cannot read {}", json.display()))?;
        lines.extend(api.items().map(ToString::to_string));
    }
    let is_implied =
        |line: &str| IMPLIED_TRAITS.iter().any(|it| line.contains(&format!("{it} for ")));
    // That a type lacks a trait is no promise.
    lines.retain(|line| !is_implied(line) && !line.contains(" !core::"));
    Ok(lines)
}
