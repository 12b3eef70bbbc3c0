//! Builds the packages, and tries each as a new user would, outside the checkout.

mod addon;
mod command;
mod core_crate;
mod demo;
mod sdk;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, process};

use anyhow::{Context, Result, ensure};

use super::games::install_with_screen;
use super::worst_of;
use crate::dist::{self, Part, Target, archive};
use crate::{cargo, files, repo};

type Trial = fn(&Path) -> Result<()>;

const TRIALS: [(&str, Trial); 6] = [
    ("addon", addon::try_zip),
    ("sdk", sdk::try_zip),
    ("command", command::try_zip),
    ("demo", demo::try_zip),
    ("install", command::try_cargo_install),
    ("crate", core_crate::try_package_and_git),
];
const LEXICON_NOTICE: &str = "WordNet 3.0 Copyright";
const GODOT_RUST_NOTICES: [&str; 2] =
    ["Mozilla Public License Version 2.0", "https://crates.io/crates/godot-core/"];

pub fn test() -> Result<()> {
    install_with_screen(&["cmake", "curl", "g++", "libgl1", "make", "pkg-config", "torcs"])?;
    dist::build(Target::host()?, &[])?;
    files::create_empty_folder(&screenshots()?)?;
    forget_earlier_commits()?;
    // People's folders have spaces and accents in their names.
    let home = env::temp_dir().join(format!("Zoë tries Evoforge {}", process::id()));
    let outcome = worst_of(TRIALS.map(|(name, trial)| {
        eprintln!("\n-- {name}");
        let folder = home.join(name);
        files::create_empty_folder(&folder)?;
        trial(&folder).with_context(|| format!("the trial in {} failed", folder.display()))
    }));
    outcome.and_then(|()| files::remove_folder(&home))
}

fn screenshots() -> Result<PathBuf> {
    Ok(repo::target()?.join("tmp/dist"))
}

/// Unpacks a package that has one folder at its top, and gives that.
fn unpack(part: Part, folder: &Path, notices: &[&str]) -> Result<PathBuf> {
    let target = Target::host()?;
    archive::unpack(&part.zip(target), folder)?;
    let top = folder.join(part.title(target));
    check_notices(&top, notices)?;
    Ok(top)
}

fn check_notices(folder: &Path, wanted: &[&str]) -> Result<()> {
    for name in ["LICENSE-APACHE", "LICENSE-MIT", "README.txt"] {
        ensure!(folder.join(name).is_file(), "the package lacks {name}");
    }
    let notices = files::read_text(&folder.join("THIRD-PARTY-NOTICES.txt"))?;
    for words in [LEXICON_NOTICE, "\nserde_json 1."].iter().chain(wanted) {
        ensure!(notices.contains(words), "the package's notices lack `{words}`");
    }
    Ok(())
}

fn trials_target() -> Result<PathBuf> {
    Ok(repo::target()?.join("trials"))
}

/// Cargo takes a crate from git for unchanged, even if it is of another commit than last time.
fn forget_earlier_commits() -> Result<()> {
    let mut clean = cargo::command("clean");
    crate::process::run(clean.arg("--workspace").arg("--target-dir").arg(trials_target()?))
}

/// Cargo in a user's `folder`. These trials test manifests and not speed, so they share one
/// unoptimised build.
fn users_cargo(subcommand: &str, folder: &Path) -> Result<Command> {
    let mut cargo = cargo::command(subcommand);
    cargo.arg("--target-dir").arg(trials_target()?).current_dir(folder);
    for setting in
        ["opt-level=0", "debug=false", "incremental=false", "package.evoforge.opt-level=0"]
    {
        cargo.args(["--config", &format!("profile.dev.{setting}")]);
    }
    Ok(cargo)
}

/// What is fetched from here is the last commit, and not the working tree.
fn git_url() -> String {
    format!("file://{}", repo::root().display())
}
