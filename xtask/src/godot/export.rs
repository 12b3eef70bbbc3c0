//! Exporting a project as a release game for this computer.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::{Ending, Godot, run_checked};
use crate::files;
use crate::platform::Platform;

const PRESET: &str = "xtask";
const TIME_LIMIT: Duration = Duration::from_secs(300);

impl Godot {
    /// Empties `folder` and exports the game `name` into it. Gives the game's path.
    pub fn export(&self, project: &Path, folder: &Path, name: &str) -> Result<PathBuf> {
        let platform = Platform::host()?;
        let template = self.release_template(platform)?;
        files::replace(&project.join("export_presets.cfg"), presets(platform, &template))?;
        files::create_empty_folder(folder)?;
        let extension = match platform {
            Platform::Linux(cpu) => cpu.name(),
            Platform::Windows(_) => "exe",
            Platform::MacOs => "app",
        };
        let game = folder.join(format!("{name}.{extension}"));
        let mut export = self.headless(project);
        export.args(["--export-release", PRESET]).arg(&game);
        run_checked(export, Ending::Any, TIME_LIMIT).context("the export failed")?;
        Ok(game)
    }
}

/// Runs an exported game with no window, and judges it by its log.
pub fn run_exported(game: &Path, user_args: &[&str], ending: Ending) -> Result<()> {
    let program = program_of(game.to_owned())?;
    // A release build buffers stdout, which would put its lines out of order with stderr's.
    let settings = program.with_file_name("override.cfg");
    files::replace(&settings, "[application]\nrun/flush_stdout_on_print=true\n")?;
    let mut run = Command::new(program);
    run.args(["--headless", "--"]).args(user_args);
    run.current_dir(game.parent().context("a game is in a folder")?);
    let outcome = run_checked(run, ending, TIME_LIMIT);
    std::fs::remove_file(settings)?;
    outcome.context("the exported game failed")
}

/// The game itself, or the program in its macOS bundle, which is named after the project.
fn program_of(game: PathBuf) -> Result<PathBuf> {
    if !game.is_dir() {
        return Ok(game);
    }
    let program = files::list(&game.join("Contents/MacOS"))?.pop();
    program.with_context(|| format!("{} holds no program", game.display()))
}

fn presets(platform: Platform, template: &Path) -> String {
    let (platform_name, architecture, options) = match platform {
        Platform::Linux(cpu) => ("Linux", cpu.name(), ""),
        Platform::Windows(cpu) => {
            ("Windows Desktop", cpu.name(), "application/modify_resources=false")
        }
        Platform::MacOs => (
            "macOS",
            "universal",
            "application/bundle_identifier=\"org.evoforge.game\"\n\
             codesign/entitlements/disable_library_validation=true",
        ),
    };
    let template = template.to_string_lossy().replace('\\', r"\\").replace('"', r#"\""#);
    format!(
        r#"; Written by `cargo xtask`.
[preset.0]
name="{PRESET}"
platform="{platform_name}"
runnable=true
export_filter="all_resources"
include_filter="*.json,*.txt"
exclude_filter=""
export_path=""

[preset.0.options]
custom_template/release="{template}"
binary_format/architecture="{architecture}"
{options}
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Cpu;

    #[test]
    fn a_windows_path_is_escaped_in_the_preset() {
        let presets = presets(Platform::Windows(Cpu::X86_64), Path::new(r"C:\new\t.exe"));
        assert!(presets.contains(r#"custom_template/release="C:\\new\\t.exe""#), "{presets}");
    }
}
