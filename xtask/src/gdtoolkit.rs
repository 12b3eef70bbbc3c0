//! GDScript's linter and formatter, from a private Python environment.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::{addon, files, process, python, repo};

const VERSION: &str = "4.5.0";

pub fn lint() -> Result<()> {
    run_on_scripts(&["gdtoolkit.linter"])
}

pub fn check_format() -> Result<()> {
    run_on_scripts(&["gdtoolkit.formatter", "--check"])
}

pub fn format() -> Result<()> {
    run_on_scripts(&["gdtoolkit.formatter"])
}

fn run_on_scripts(module_and_options: &[&str]) -> Result<()> {
    let root = repo::root();
    let scripts = scripts(&root)?;
    if scripts.is_empty() {
        return Ok(());
    }
    // Run as modules, because the `gdlint` and `gdformat` launchers break when their folder moves.
    let mut python = Command::new(python::install(
        &format!("gdtoolkit-{VERSION}"),
        &[&format!("gdtoolkit=={VERSION}")],
    )?);
    process::run(python.arg("-m").args(module_and_options).args(scripts).current_dir(root))
}

/// The GDScript sources below `root`, relative to it, without build output or placed add-ons.
fn scripts(root: &Path) -> Result<Vec<PathBuf>> {
    let holds_sources = |folder: &Path| {
        let name = files::name(folder);
        !name.starts_with('.') && name != "target" && !folder.ends_with(addon::FOLDER)
    };
    files::walk(root, holds_sources)?
        .iter()
        .filter(|file| files::name(file).ends_with(".gd"))
        .map(|file| Ok(file.strip_prefix(root)?.to_owned()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_source_scripts_are_checked() {
        let root = tempfile::tempdir().unwrap();
        let sources = ["game/addons/test_plugin/plugin.gd", "game/main.gd"];
        let others = ["game/addons/evoforge/a.gd", "game/.godot/a.gd", "target/a.gd", "a.gd.uid"];
        for file in sources.iter().chain(&others) {
            files::replace(&root.path().join(file), "").unwrap();
        }
        assert_eq!(scripts(root.path()).unwrap(), sources.map(PathBuf::from));
    }
}
