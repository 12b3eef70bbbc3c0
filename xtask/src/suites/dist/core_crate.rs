//! The core crate as a dependency. The program is the one in its readme.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{git_url, users_cargo};
use crate::dist::VERSION;
use crate::licences::OWN_LICENCES;
use crate::{cargo, files, process, repo};

pub fn try_package_and_git(folder: &Path) -> Result<()> {
    let mut package = cargo::command("package");
    package.args(["--package", "evoforge", "--allow-dirty", "--no-verify", "--target-dir"]);
    process::run(package.arg(folder))?;
    let title = format!("evoforge-{VERSION}");
    let mut tar = Command::new("tar");
    process::run(tar.args(["-xzf", &format!("package/{title}.crate")]).current_dir(folder))?;
    for name in OWN_LICENCES {
        let packaged = files::read(&folder.join(&title).join(name))?;
        ensure!(packaged == files::read(&repo::root().join(name))?, "the crate has another {name}");
    }

    let readme = files::read_text(&folder.join(&title).join("README.md"))?;
    let code = readme.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
    let code = code.context("the crate's readme has no program")?;
    run(&folder.join("packaged"), &format!("path = '../{title}'"), code)?;
    run(&folder.join("git"), &format!("git = '{}'", git_url()), code)
}

fn run(folder: &Path, source: &str, code: &str) -> Result<()> {
    let package = "[package]\nname = 'game'\nedition = '2024'\n";
    files::replace(
        &folder.join("Cargo.toml"),
        format!("{package}[dependencies]\nevoforge.{source}"),
    )?;
    files::replace(&folder.join("src/main.rs"), code)?;
    let said = process::read(&mut users_cargo("run", folder)?)?;
    ensure!(said.matches(" triangles from evo1:").count() == 5, "the program said: {said}");
    Ok(())
}
