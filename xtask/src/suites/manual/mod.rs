//! The suite of the manual: its links hold, and its code runs. `docs/development.md` has the rules.

mod commands;
mod coverage;
mod links;
mod page;

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use self::page::{Mark, Page};
use super::engine::{TIME_LIMIT, TestProject};
use super::worst_of;
use crate::demo::server::{HURRIED, Server};
use crate::godot::{self, Ending, Godot};
use crate::{files, process, repo};

/// What needs no build.
pub fn check() -> Result<()> {
    let (root, pages) = (repo::root(), Page::all()?);
    worst_of([links::check(&root, &pages), coverage::check(&root, &pages)])
}

pub fn run_examples(test_project: &mut TestProject) -> Result<()> {
    let (godot, pages) = (test_project.prepare()?, Page::all()?);
    let scratch = repo::target()?.join("tmp/manual");
    files::create_empty_folder(&scratch)?;
    worst_of([
        commands::run(&pages, &godot, &scratch),
        // Some scripts load what the commands made.
        run_scripts(&pages, &godot, &scratch),
        run_rust(&pages),
    ])
}

fn run_scripts(pages: &[Page], godot: &Godot, scratch: &Path) -> Result<()> {
    for block in pages.iter().flat_map(|page| &page.blocks) {
        if let ("gdscript", Some(Mark::Example(name))) = (block.language.as_str(), &block.mark) {
            files::replace(&scratch.join(format!("scripts/{name}.gd")), &block.code)?;
        }
    }
    let server = Server::start(&scratch.join("market"), &HURRIED)?;
    let mut command = godot.headless(&repo::test_project());
    command.args(["--script", "res://manual/run.gd"]).env("EVOFORGE_MANUAL", scratch);
    server.serve(&mut command);
    godot::run_checked(command, Ending::TestSummary, TIME_LIMIT)
}

/// As doctests against the core of the dev build.
fn run_rust(pages: &[Page]) -> Result<()> {
    let built = repo::target()?.join("debug");
    let has_rust = |page: &&Page| page.blocks.iter().any(|block| block.language == "rust");
    worst_of(pages.iter().filter(has_rust).map(|page| {
        let mut rustdoc = Command::new("rustdoc");
        rustdoc.current_dir(repo::root()).arg("--test").arg(&page.path);
        rustdoc.args(["--edition", "2024", "-L"]).arg(built.join("deps"));
        let core = built.join("libevoforge.rlib");
        process::run(rustdoc.arg(format!("--extern=evoforge={}", core.display())))
    }))
}
