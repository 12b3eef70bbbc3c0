//! `cargo xtask`: builds, tests and demonstrates Evoforge, setting up whatever that needs.
//!
//! Results go to stdout. Progress, and the output of the programs it runs, goes to stderr.

mod addon;
mod apt;
mod bench;
mod bench_world;
mod cache;
mod cargo;
mod clang;
mod conda;
mod demo;
mod display;
mod dist;
mod files;
mod format;
mod game;
mod gdtoolkit;
mod godot;
mod licences;
mod platform;
mod process;
mod python;
mod repo;
mod stored;
mod suites;
mod unavailable;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::cargo::Profile;
use crate::suites::Suite;

/// Builds, tests and demonstrates Evoforge.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the add-on and open the demo; with no display, play its tour
    Demo {
        /// Play the scripted tour and print the paths of its screenshots
        #[arg(long)]
        tour: bool,
        /// Play only this scene's tour, such as `forge`
        #[arg(long, value_name = "SCENE", conflicts_with = "editor")]
        only: Option<String>,
        /// Open the demo in Godot's editor
        #[arg(long, conflicts_with = "tour")]
        editor: bool,
    },
    /// Run the tests
    Test {
        /// The suites to run [default: all]
        #[arg(value_name = "SUITE")]
        suites: Vec<Suite>,
    },
    /// Format all Rust, GDScript, C and C++
    Format,
    /// Build the add-on and put it in a Godot project
    Addon {
        /// The folder that holds project.godot [default: demo-project]
        project: Option<PathBuf>,
        /// Build it for shipping: faster and smaller, with no debug checks
        #[arg(long)]
        release: bool,
        /// Leave out flowers and their pots; implies --release
        #[arg(long)]
        no_flowers: bool,
    },
    /// Export a designed game's folder as a standalone game for this kind of computer
    Game {
        /// The folder that holds game.json
        folder: PathBuf,
        /// Where to put the program and its files
        #[arg(short, long, value_name = "FOLDER")]
        output: PathBuf,
        /// Use the add-on's development build, which is larger but may already be built
        #[arg(long)]
        dev: bool,
        /// Do not replay the winning inputs first; for a game whose levels you have edited
        #[arg(long)]
        unchecked: bool,
    },
    /// Write a new release's stored files, which every later release must open
    Stored {
        /// Its folder in tests/stored, such as 0.2
        version: String,
    },
    /// Build the packages of a release into dist/
    Dist(dist::Options),
    /// Measure Evoforge against its peers
    Bench {
        /// Print rows of name, ratio and target as JSON
        #[arg(long)]
        json: bool,
        /// Leave out the comparison in Godot, and with it the add-on's release build
        #[arg(long)]
        no_godot: bool,
        /// Passed on to the benchmark
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Measure joining shared worlds of 1,000 and 10,000 artefacts
    BenchWorld {
        /// Measure a release build of the add-on
        #[arg(long)]
        release: bool,
    },
}

fn main() -> ExitCode {
    let is_rustdoc = std::env::var_os(cargo::AS_RUSTDOC).is_some();
    let result = if is_rustdoc { cargo::stand_in_for_rustdoc() } else { run(Task::parse()) };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> Result<ExitCode> {
    match task {
        Task::Test { suites } => return Ok(suites::run(&suites)),
        Task::Demo { tour, only, editor } => demo::run(tour, only.as_deref(), editor)?,
        Task::Dist(options) => dist::run(&options)?,
        Task::Format => format::apply()?,
        Task::Bench { json, no_godot, args } => bench::run(json, no_godot, &args)?,
        Task::Stored { version } => println!("{}", stored::write(&version)?.display()),
        Task::BenchWorld { release } => {
            bench_world::run(if release { Profile::Release } else { Profile::Dev })?;
        }
        Task::Game { folder, output, dev, unchecked } => {
            let profile = if dev { Profile::Dev } else { Profile::Release };
            println!("{}", game::export(&folder, &output, profile, !unchecked)?.display());
        }
        Task::Addon { project, release, no_flowers } => {
            let project = std::path::absolute(project.unwrap_or_else(repo::demo_project))?;
            let profile = match (release, no_flowers) {
                (_, true) => Profile::ReleaseWithoutFlowers,
                (true, false) => Profile::Release,
                (false, false) => Profile::Dev,
            };
            addon::install(&project, profile)?;
            println!("{}", project.join(addon::FOLDER).display());
        }
    }
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bench_passes_on_options_that_it_does_not_know() {
        let task = Task::parse_from(["xtask", "bench", "--json", "--seconds", "9"]);
        assert!(matches!(task, Task::Bench { json: true, args, .. } if args == ["--seconds", "9"]));
    }
}
