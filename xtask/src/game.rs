//! `cargo xtask game`: a designed game's folder as a program of its own.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cargo::Profile;
use crate::godot::{self, Ending};
use crate::licences::{self, Linked, Notices};
use crate::{addon, files, repo};

const PROJECT: &str = r#"config_version=5

[application]
config/name="{name}"
run/main_scene="res://addons/evoforge/game/standalone.tscn"
config/features=PackedStringArray("4.4", "GL Compatibility")
boot_splash/show_image=false
boot_splash/bg_color=Color(0.06, 0.05, 0.11, 1)

[display]
window/size/viewport_width=1280
window/size/viewport_height=720
window/stretch/mode="canvas_items"
window/stretch/aspect="expand"

[rendering]
renderer/rendering_method="gl_compatibility"
textures/vram_compression/import_etc2_astc=true
anti_aliasing/quality/msaa_3d=2
"#;

/// Gives the game's path. Of what `output` holds, only files with the same names are replaced.
pub fn export(folder: &Path, output: &Path, profile: Profile, is_checked: bool) -> Result<PathBuf> {
    ensure!(
        folder.join("game.json").is_file(),
        "{} is not a game's folder: it has no game.json",
        folder.display()
    );
    let (folder, output) = (fs::canonicalize(folder)?, path::absolute(output)?);
    ensure!(
        fs::canonicalize(&output).ok().as_ref() != Some(&folder),
        "the output cannot be the game's own folder; choose another"
    );
    let (godot, name) = (godot::find()?, program_name(&folder));
    let work = repo::target()?.join("standalone");
    let (project, staged) = (work.join("project"), work.join("staged"));
    files::replace(&project.join("project.godot"), PROJECT.replace("{name}", &name))?;
    copy_game(&folder, &project.join("game"))?;
    addon::build_into(&project, profile)?;
    let game = godot.export(&project, &staged, &name)?;
    if is_checked {
        check(&game)?;
    }
    let mut notices = Notices::default();
    notices.add_lexicon()?;
    notices.add_engine(&godot, &project)?;
    notices.add_crates(Linked::in_packages()?.of(licences::ADDON)?)?;
    notices.write(&staged)?;
    files::copy_folder(&staged, &output, |_| true)?;
    if godot.private_root.is_some() {
        eprintln!(
            "This Godot's template needs the libraries in the cache, so the game runs only here. \
             To share one, set GODOT to an official build."
        );
    }
    Ok(output.join(game.strip_prefix(&staged)?))
}

/// Has an exported game replay its winning inputs.
pub fn check(game: &Path) -> Result<()> {
    godot::run_exported(game, &["--check"], Ending::Line("replayed to the end"))
        .context("the game did not replay to its end; if you edited its levels, add --unchecked")
}

/// Godot is told to ignore the copy, so it imports and runs nothing of it. The add-on exports it.
fn copy_game(folder: &Path, copy: &Path) -> Result<()> {
    files::create_empty_folder(copy)?;
    for file in files::list(folder)? {
        let name = files::name(&file);
        if file.is_file() && !name.is_empty() && !name.starts_with('.') {
            files::replace(&copy.join(name), files::read(&file)?)?;
        }
    }
    files::replace(&copy.join(".gdignore"), "")
}

/// The folder's name, less whatever a file system or `project.godot` might take amiss.
fn program_name(folder: &Path) -> String {
    let words = files::name(folder).split(|c: char| !c.is_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if name.is_empty() { "game".into() } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_named_after_its_folder_in_plain_words() {
        assert_eq!(program_name(Path::new("games/My \"best\" game.v2")), "My-best-game-v2");
        assert_eq!(program_name(Path::new("games/???")), "game");
    }

    #[test]
    fn a_folder_with_no_game_is_refused_before_anything_is_built() {
        let folder = tempfile::tempdir().unwrap();
        let output = folder.path().join("out");
        let error = export(folder.path(), &output, Profile::Dev, true).unwrap_err();
        assert!(error.to_string().contains("it has no game.json"), "{error}");
        assert!(!output.exists());
    }
}
