//! Formatting Rust, GDScript, C and C++. The `sdk` suite checks the last two.

use anyhow::Result;

use crate::{cargo, clang, gdtoolkit, process, repo, suites};

pub fn apply() -> Result<()> {
    rustfmt(&[])?;
    gdtoolkit::format()?;
    clang::format()
}

pub fn check() -> Result<()> {
    suites::worst_of([rustfmt(&["--check"]), gdtoolkit::check_format()])
}

fn rustfmt(options: &[&str]) -> Result<()> {
    cargo::require("fmt", "rustfmt")?;
    let mut results = vec![process::run(cargo::command("fmt").arg("--all").args(options))];
    for manifest in [repo::bench_manifest(), repo::fuzz_manifest()].iter().filter(|it| it.is_file())
    {
        let mut fmt = cargo::command("fmt");
        results.push(process::run(fmt.args(options).arg("--manifest-path").arg(manifest)));
    }
    suites::worst_of(results)
}
