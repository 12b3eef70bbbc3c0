//! `cargo xtask dist`: the packages of a release.

pub mod archive;
mod binaries;
mod demo;
mod linkage;
mod runtime;
mod sdk;
mod target;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::binaries::Binaries;
pub use self::sdk::cmake;
use self::target::System;
pub use self::target::Target;
use crate::licences::{self, ADDON, COMMAND, Linked, Notices, SDK};
use crate::{addon, files, repo};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, clap::Args)]
pub struct Options {
    /// What to build for; may be repeated [default: this computer]
    #[arg(long, value_name = "TRIPLE", value_parser = Target::parse)]
    target: Vec<Target>,
    /// Build nothing, but join the add-on zips below this folder into one for all their platforms
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["target", "parts"])]
    merge: Option<PathBuf>,
    /// The packages to make [default: all that can be made for the target]
    #[arg(value_name = "PART")]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// The Godot add-on
    Addon,
    /// Headers and libraries for C and C++
    Sdk,
    /// The `evoforge` command
    Command,
    /// The demo, as an exported game
    Demo,
}

impl Part {
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The Cargo packages that it holds.
    fn packages(self) -> &'static [&'static str] {
        match self {
            Self::Addon => &[ADDON],
            Self::Sdk => &[SDK],
            Self::Command => &[COMMAND],
            Self::Demo => &[ADDON, COMMAND],
        }
    }

    fn check_possible(self, target: Target) -> Result<()> {
        let triple = target.triple;
        let is_library = matches!(self, Self::Addon | Self::Sdk);
        ensure!(is_library || target.system != System::Android, "{triple} has only addon and sdk");
        ensure!(
            self != Self::Demo || target.runs_here(),
            "the demo for {triple} can be exported only on that kind of computer"
        );
        Ok(())
    }

    /// The name of its zip, and of the folder in that.
    pub fn title(self, target: Target) -> String {
        format!("evoforge-{}-{VERSION}-{}", self.name(), target.label())
    }

    pub fn zip(self, target: Target) -> PathBuf {
        output().join(self.title(target) + ".zip")
    }
}

/// Prints the path of each zip.
pub fn run(options: &Options) -> Result<()> {
    if let Some(folder) = &options.merge {
        return merge(folder);
    }
    let targets =
        if options.target.is_empty() { vec![Target::host()?] } else { options.target.clone() };
    for &target in &targets {
        options.parts.iter().try_for_each(|part| part.check_possible(target))?;
        target.check_toolchain()?;
    }
    targets.into_iter().try_for_each(|target| build(target, &options.parts))
}

/// Makes the `chosen` packages, or all that are possible if there are none.
pub fn build(target: Target, chosen: &[Part]) -> Result<()> {
    let linked = Linked::in_packages()?;
    let problems = licences::problems(&linked)?;
    ensure!(problems.is_empty(), "{}", problems.join("\n    "));

    let mut parts = Part::value_variants().to_vec();
    parts.retain(|part| part.check_possible(target).is_ok());
    parts.retain(|part| chosen.is_empty() || chosen.contains(part));
    let work = repo::target()?.join("packages").join(target.triple);
    let packages = parts.iter().flat_map(|part| part.packages()).copied().collect();
    let binaries = Binaries::build(target, &packages, work.join("binaries"))?;
    for part in parts {
        let (contents, scratch) = (work.join(part.name()), work.join("scratch"));
        files::create_empty_folder(&contents)?;
        files::create_empty_folder(&scratch)?;
        assemble(part, &binaries, &linked, &contents, &scratch)?;
        archive::pack(&contents, &part.zip(target))?;
        println!("{}", part.zip(target).display());
    }
    Ok(())
}

fn assemble(
    part: Part,
    binaries: &Binaries,
    linked: &Linked,
    contents: &Path,
    scratch: &Path,
) -> Result<()> {
    let target = binaries.target;
    let folder =
        contents.join(if part == Part::Addon { addon::FOLDER.into() } else { part.title(target) });
    let mut notices = Notices::default();
    notices.add_lexicon()?;
    match part {
        Part::Addon => addon::place(target.platform, |role| binaries.library(role), contents)?,
        Part::Sdk => sdk::install(binaries, &folder, scratch)?,
        Part::Command => files::copy(&binaries.command(), &folder.join(target.command_name()))?,
        Part::Demo => demo::export(binaries, &folder, scratch, &mut notices)?,
    }
    for package in part.packages() {
        notices.add_crates(linked.of(package)?)?;
    }
    notices.write(&folder)?;
    let readme = repo::root().join("xtask/packages").join(part.name()).with_extension("txt");
    files::copy(&readme, &folder.join("README.txt"))
}

fn merge(folder: &Path) -> Result<()> {
    let title = format!("evoforge-addon-{VERSION}");
    let mut zips = files::walk(folder, |_| true)?;
    zips.retain(|file| {
        let label = files::name(file).strip_prefix(&title).and_then(|it| it.strip_suffix(".zip"));
        label.is_some_and(|label| label.starts_with('-'))
    });
    ensure!(!zips.is_empty(), "{} holds no {title}-PLATFORM.zip", folder.display());
    for zip in &zips {
        eprintln!("Joining {}", zip.display());
    }
    let joined = output().join(title + ".zip");
    archive::join(&zips, &joined)?;
    println!("{}", joined.display());
    Ok(())
}

fn output() -> PathBuf {
    repo::root().join("dist")
}
