//! The suites for the studio's page: its linters, and a visit in Chromium.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo::{self, Profile};
use crate::unavailable::Unavailable;
use crate::{apt, files, process, repo};

const TESTS: &str = "tests/browser";

pub fn lint() -> Result<()> {
    let mut eslint = node()?;
    eslint.arg(format!("{TESTS}/node_modules/eslint/bin/eslint.js"));
    eslint.args(["--max-warnings=0", "--config", &format!("{TESTS}/eslint.config.js")]);
    process::run(eslint.args(["server/studio", TESTS]))?;
    let tsc = format!("{TESTS}/node_modules/typescript/bin/tsc");
    process::run(node()?.args([&tsc, "--project", TESTS]))
}

pub fn test() -> Result<()> {
    let screenshots = repo::target()?.join("tmp").join("browser");
    files::create_empty_folder(&screenshots)?;
    process::run(script("studio.test.js")?.env("SCREENSHOTS", screenshots))
}

/// Node.js with a script that visits the studio.
pub fn script(name: &str) -> Result<Command> {
    let chromium = program("chromium", &["chromium", "fonts-dejavu-core"])?;
    let mut node = node()?;
    node.env("EVOFORGE", cargo::build(Profile::Dev)?.join("evoforge")).env("CHROMIUM", chromium);
    node.args(["--test-reporter=spec", &format!("{TESTS}/{name}")]);
    Ok(node)
}

/// Node.js in the repository's root, with the locked packages installed.
fn node() -> Result<Command> {
    let mut node = Command::new(program("node", &["nodejs"])?);
    let folder = repo::root().join(TESTS);
    let lock = files::read(&folder.join("package-lock.json"))?;
    let installed = folder.join("node_modules").join(".installed-lock");
    if files::read(&installed).ok().as_ref() != Some(&lock) {
        eprintln!("Installing the page's tools with npm into {}", folder.display());
        let mut npm =
            Command::new(if cfg!(windows) { "npm.cmd".into() } else { program("npm", &["npm"])? });
        npm.args(["ci", "--silent", "--no-audit", "--ignore-scripts"]);
        process::run(npm.current_dir(folder))?;
        files::replace(&installed, lock)?;
    }
    node.current_dir(repo::root());
    Ok(node)
}

fn program(name: &str, packages: &[&str]) -> Result<PathBuf> {
    if process::find_on_path(name).is_none() && apt::is_present() {
        apt::install(packages)?;
    }
    process::find_on_path(name).context(Unavailable::Program(format!("{name} is not on PATH")))
}
