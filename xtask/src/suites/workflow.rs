//! The suite that checks GitHub's workflows.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{conda, files, process, repo};

const ACTIONLINT_VERSION: &str = "1.7.12";

pub fn lint() -> Result<()> {
    // Left to find them itself, actionlint fails in a copy of the sources that has no `.git`.
    let workflows = files::list(&repo::root().join(".github/workflows"))?;
    process::run(Command::new(actionlint()?).args(workflows).current_dir(repo::root()))
}

fn actionlint() -> Result<PathBuf> {
    if let Some(installed) = process::find_on_path("actionlint") {
        return Ok(installed);
    }
    let root = conda::install("actionlint", ACTIONLINT_VERSION)?;
    let mut programs = files::walk(&root, |_| true)?.into_iter();
    let name = format!("actionlint{}", std::env::consts::EXE_SUFFIX);
    let program = programs.find(|file| file.ends_with(&name));
    program.with_context(|| format!("{} has no {name}", root.display()))
}
