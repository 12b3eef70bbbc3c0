//! The demo as an exported game, with the command that serves its market.

use std::path::Path;

use anyhow::Result;

use super::binaries::Binaries;
use super::runtime;
use crate::godot;
use crate::licences::Notices;
use crate::{addon, files, repo};

const MORE_SETTINGS: &str = "
[application]
; Keeps the tour's lines in order with its errors.
run/flush_stdout_on_print=true
[rendering]
; Godot exports for Apple silicon only with this.
textures/vram_compression/import_etc2_astc=true
";

pub fn export(
    binaries: &Binaries,
    folder: &Path,
    project: &Path,
    notices: &mut Notices,
) -> Result<()> {
    let (godot, target, source) = (godot::find()?, binaries.target, repo::demo_project());
    let is_source = |folder: &Path| !folder.ends_with(".godot") && !folder.ends_with(addon::FOLDER);
    files::copy_folder(&source, project, is_source)?;
    let settings = files::read_text(&source.join("project.godot"))? + MORE_SETTINGS;
    files::replace(&project.join("project.godot"), settings)?;
    addon::place(target.platform, |role| binaries.library(role), project)?;
    addon::list_extension(project)?;
    godot.import(project)?;

    // Debian's template needs a launcher, which should be the only program in sight.
    let game_folder =
        if godot.private_root.is_some() { folder.join("game") } else { folder.into() };
    let game = godot.export(project, &game_folder, "evoforge-demo")?;
    files::copy(&binaries.command(), &game_folder.join(target.command_name()))?;
    notices.add_engine(&godot, project)?;
    if let Some(root) = &godot.private_root {
        runtime::bundle(root, &game, &folder.join("evoforge-demo"), notices)?;
    }
    Ok(())
}
