//! Packages from conda-forge, for the few tools that Debian lacks.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::unavailable::Unavailable;
use crate::{cache, process};

const CLIENTS: [&str; 3] = ["micromamba", "mamba", "conda"];

/// Puts one package in the cache, without its dependencies, and returns the root of its files.
pub fn install(package: &str, version: &str) -> Result<PathBuf> {
    let entry = cache::folder()?.join(format!("{package}-{version}"));
    cache::ensure(&entry, |scratch| {
        let client = CLIENTS.into_iter().find_map(process::find_on_path).context(
            Unavailable::Program(format!("{package} is missing; install it, or micromamba")),
        )?;
        eprintln!("Installing {package} {version} from conda-forge into {}", entry.display());
        process::run(
            Command::new(client)
                .args(["create", "--yes", "--quiet", "--no-deps", "--override-channels"])
                .args(["--channel", "conda-forge", "--prefix"])
                .arg(scratch.join("root"))
                .arg(format!("{package}=={version}")),
        )
        .context(Unavailable::Program(format!("cannot install {package} {version}")))
    })?;
    Ok(entry.join("root"))
}
