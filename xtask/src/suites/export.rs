//! Exports `tests/godot` as a release game and runs that.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::engine::TIME_LIMIT;
use crate::godot::{self, Ending, Godot};
use crate::platform::Platform;
use crate::{files, repo};

const PRESET: &str = "tests";

pub fn test(godot: &Godot) -> Result<()> {
    let platform = Platform::host()?;
    let project = repo::test_project();
    let template = godot.release_template(platform)?;
    files::replace(&project.join("export_presets.cfg"), presets(platform, &template))?;

    let folder = repo::target()?.join("export");
    files::create_empty_folder(&folder)?;
    let game = folder.join(match platform {
        Platform::Linux(cpu) => format!("tests.{}", cpu.name()),
        Platform::Windows(_) => "tests.exe".to_owned(),
        Platform::MacOs => "tests.app".to_owned(),
    });
    let mut export = godot.headless(&project);
    export.args(["--export-release", PRESET]).arg(&game);
    godot::run_checked(export, Ending::Any, TIME_LIMIT).context("the export failed")?;

    let program = program_of(game)?;
    // A release build buffers stdout, which would put its lines out of order with stderr's.
    let settings = "[application]\nrun/flush_stdout_on_print=true\n";
    files::replace(&program.with_file_name("override.cfg"), settings)?;
    let mut run = Command::new(program);
    run.arg("--headless").current_dir(&folder);
    godot::run_checked(run, Ending::TestSummary, TIME_LIMIT).context("the exported game failed")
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
            "application/bundle_identifier=\"org.evoforge.tests\"\n\
             codesign/entitlements/disable_library_validation=true",
        ),
    };
    let template = template.to_string_lossy().replace('\\', r"\\").replace('"', r#"\""#);
    format!(
        r#"; Written by `cargo xtask test export`.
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
