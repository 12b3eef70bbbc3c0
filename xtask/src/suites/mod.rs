//! `cargo xtask test`.

mod browser;
mod dist;
mod engine;
mod export;
mod games;
mod manual;
mod peers;
mod platforms;
mod report;
mod rust;
mod sandbox;
mod sdk;
mod shaders;
mod surface;
mod workflow;

use std::env;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;

pub use self::browser::script as browser_script;
pub use self::engine::TIME_LIMIT;
pub use self::report::worst_of;
use self::report::{Outcome, Report};
use crate::cargo::Profile;
use crate::{addon, demo, format, gdtoolkit, licences, python, repo};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Suite {
    /// rustfmt and gdformat
    Format,
    /// Clippy, and the libraries' documentation, with warnings denied
    Clippy,
    /// gdlint
    Gdscript,
    /// ESLint and tsc on the studio's page
    Js,
    /// ruff and mypy on the script that bakes the designer's lexicon
    Python,
    /// The manual's links, and that a test runs each of its blocks of code
    Docs,
    /// The licences of the crates that ship
    Licences,
    /// actionlint on GitHub's workflow
    Workflow,
    /// The Rust tests, and the C programs that they compile
    Rust,
    /// The C and C++ SDK: linters, packaging, the SDL example, and leak checks
    Sdk,
    /// The studio's page in headless Chromium
    Browser,
    /// Every public name, against its listing in tests/surface
    Surface,
    /// The tests inside Godot
    Godot,
    /// The tests inside Godot that need a window
    Window,
    /// The tests inside Godot's editor
    Editor,
    /// The tests inside an exported game
    Export,
    /// A shared world with a real server and real clients
    Sandbox,
    /// Shaders, drawn by both of Godot's renderers and by OpenGL
    Shaders,
    /// The demo's scripted tour
    Demo,
    /// Mods in real TORCS, Minetest and Godot
    Games,
    /// The manual's commands, GDScript and Rust
    Manual,
    /// The golden hashes under Wine and QEMU. It builds the core twice, so it runs only when named
    Platforms,
    /// A mod in real OpenArena. It is a 422 MB download, so it runs only when named
    Openarena,
    /// The packages, tried as a new user would. It needs release builds, so it runs only when named
    Dist,
    /// Clippy on the benchmark
    Bench,
}

/// Runs the `chosen` suites, or the usual ones if there are none, carrying on after a failure.
pub fn run(chosen: &[Suite]) -> ExitCode {
    let is_wanted = |suite: &&Suite| match chosen {
        [] => ![Suite::Platforms, Suite::Openarena, Suite::Dist].contains(suite),
        _ => chosen.contains(suite),
    };
    let is_ci = env::var("CI").is_ok_and(|ci| ci == "true");
    let mut test_project = engine::TestProject::default();
    let mut report = Report::default();
    for &suite in Suite::value_variants().iter().filter(is_wanted) {
        let name = format!("{suite:?}").to_lowercase();
        eprintln!("\n== {name}");
        let start = Instant::now();
        let outcome = Outcome::of(run_suite(suite, &mut test_project), is_ci);
        eprintln!("== {name} {}", outcome.word());
        report.add(name, outcome, start.elapsed());
    }
    println!("\n{report}");
    if report.has_failure() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn run_suite(suite: Suite, test_project: &mut engine::TestProject) -> Result<()> {
    match suite {
        Suite::Format => format::check(),
        Suite::Clippy => rust::lint_workspace(),
        Suite::Gdscript => gdtoolkit::lint(),
        Suite::Js => browser::lint(),
        Suite::Python => python::lint(),
        Suite::Docs => manual::check(),
        Suite::Licences => licences::check(),
        Suite::Workflow => workflow::lint(),
        Suite::Rust => rust::test(),
        Suite::Sdk => sdk::test(),
        Suite::Browser => browser::test(),
        Suite::Surface => surface::test(&test_project.prepare()?),
        Suite::Godot => engine::test_game(&test_project.prepare()?),
        Suite::Window => engine::test_in_window(&test_project.prepare()?),
        Suite::Editor => engine::test_editor(&test_project.prepare()?),
        Suite::Export => export::test(&test_project.prepare()?),
        Suite::Sandbox => sandbox::test(&test_project.prepare()?),
        Suite::Shaders => shaders::test(),
        Suite::Demo => demo::play_tour(&addon::install(&repo::demo_project(), Profile::Dev)?, None),
        Suite::Platforms => platforms::test(),
        Suite::Games => games::test_usual(),
        Suite::Manual => manual::run_examples(test_project),
        Suite::Openarena => games::test_openarena(),
        Suite::Dist => dist::test(),
        Suite::Bench => rust::lint_bench(),
    }
}
