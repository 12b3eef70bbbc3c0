//! Private Python environments in the cache, and the checks on our own Python.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::unavailable::Unavailable;
use crate::{apt, cache, files, process, repo, suites};

const SCRIPTS: &str = "designer/lexicon/bake";
/// NumPy is there for its types.
const CHECKERS: [&str; 3] = ["ruff==0.17.8", "mypy==2.5.0", "numpy==2.4.6"];

pub fn lint() -> Result<()> {
    let python = install(&CHECKERS.join("-").replace("==", "-"), &CHECKERS)?;
    let mypy_cache = repo::root().join("target/tmp/mypy");
    let run = |module_and_options: &[&str]| {
        let mut command = Command::new(&python);
        command.env("MYPY_CACHE_DIR", &mypy_cache).env("RUFF_NO_CACHE", "true");
        command.arg("-m").args(module_and_options).arg(".");
        process::run(command.current_dir(repo::root().join(SCRIPTS)))
    };
    suites::worst_of([run(&["ruff", "check"]), run(&["ruff", "format", "--check"]), run(&["mypy"])])
}

/// Returns the Python of the environment `name`, which has the `requirements`.
pub fn install(name: &str, requirements: &[&str]) -> Result<PathBuf> {
    let python = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    let environment = cache::folder()?.join(name);
    if !environment.join(python).exists() {
        // The environment links to a system Python that has since been removed.
        files::remove_folder(&environment)?;
    }
    cache::ensure(&environment, |scratch| {
        let wanted = requirements.join(", ");
        let system_python = system_python(&wanted)?;
        eprintln!("Installing {wanted} with pip into {}", environment.display());
        process::run(Command::new(system_python).args(["-m", "venv"]).arg(scratch))?;
        process::run(
            Command::new(scratch.join(python))
                .args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"])
                .args(requirements),
        )
        .context(Unavailable::Program(format!("cannot install {wanted}; check the network")))
    })?;
    Ok(environment.join(python))
}

fn system_python(wanted: &str) -> Result<&'static str> {
    let find = || {
        ["python3", "python", "py"].into_iter().find(|python| {
            process::read(Command::new(python).args(["-c", "import ensurepip, venv"])).is_ok()
        })
    };
    if find().is_none() && apt::is_present() {
        apt::install(&["python3-venv"])?;
    }
    find().context(Unavailable::Program(format!("{wanted} needs Python 3 with venv; install it")))
}
