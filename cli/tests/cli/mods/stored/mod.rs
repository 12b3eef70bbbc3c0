//! A modder's template from an earlier release builds the same mod, and what that release installed
//! is replaced and removed.

#[path = "../../../../../tests/stored/releases.rs"]
mod releases;

use std::path::Path;

use evoforge::{Breeding, Format, Genome, Image, Species, Style};

use self::releases::{Stored, copy_folder};
use super::snapshot;
use crate::shell::Shell;

const PART: &str = "mods";
const BUILD: &str = "mod --template delve chosen --name Zoë's --seed 18446744073709551615";
const MODS: &str = "Games/delve/mods";
const RECORD: &str = "Games/delve/mods/zoes/.evoforge-mod.json";
/// Makes the template one whose mod is an archive in a folder that others share.
const PACKAGED: [&str; 2] = ["format = 1", "format = 1\npackage = '{{ name }}.zip'"];

/// A home with the game, the stored template and the chosen genomes.
fn home(stored: &Stored) -> Shell {
    let shell = Shell::new();
    copy_folder(&stored.path("template"), &shell.path("delve"));
    copy_folder(&stored.path("chosen"), &shell.path("chosen"));
    shell.write("Games/delve/delve.pak", "the game");
    shell
}

fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "png" || it == "rgb")
}

/// A game's saves know an item by its key, which is in the names of its files.
#[test]
fn a_template_builds_the_same_files_and_text_from_the_same_genomes() {
    for stored in Stored::all(PART) {
        let shell = home(&stored);
        assert!(shell.run(&format!("{BUILD} -o out")).notes().contains("Turn on Zoë's"));
        let [now, then] =
            [shell.path("out"), stored.path("installed/zoes")].map(|it| snapshot(&it));
        assert_eq!(Vec::from_iter(now.keys()), Vec::from_iter(then.keys()));
        for (path, bytes) in now.iter().filter(|(path, _)| !path.starts_with(".evoforge-mod.json"))
        {
            let [now, then] = [bytes, &then[path]].map(|bytes| match is_picture(path) {
                true => Image::from_bytes(bytes).unwrap().width().to_string(),
                false => String::from_utf8_lossy(bytes).into_owned(),
            });
            assert_eq!(now, then, "{}", path.display());
        }
    }
}

#[test]
fn an_installed_mod_is_replaced_or_removed_and_the_players_files_stay() {
    for stored in Stored::all(PART) {
        for (folder, is_packaged) in [("installed", false), ("packaged", true)] {
            for is_rebuilt in [false, true] {
                let shell = home(&stored);
                if is_packaged {
                    shell.edit("delve/template.toml", PACKAGED[0], PACKAGED[1]);
                }
                shell.write(&format!("{MODS}/mine.zip"), "mine");
                let before = snapshot(&shell.path(""));
                copy_folder(&stored.path(folder), &shell.path(MODS));
                if is_rebuilt {
                    shell.run("mod --template delve --name Zoë's --install").notes();
                }
                shell.run("mod --template delve --name Zoë's --uninstall").notes();
                assert!(snapshot(&shell.path("")) == before, "{folder} left something behind");
            }
        }
    }
}

#[test]
fn an_edited_mod_or_one_from_a_later_release_is_left_alone() {
    for stored in Stored::all(PART) {
        let shell = home(&stored);
        copy_folder(&stored.path("installed"), &shell.path(MODS));
        shell.write(&format!("{MODS}/zoes/mod.lua"), "edited");
        shell.refuses(&format!("{BUILD} --install"), 1, "mod.lua was edited");
        shell.write(RECORD, r#"{"format": 999, "files": ["of another shape"]}"#);
        shell.refuses(&format!("{BUILD} --install"), 1, "update Evoforge");
        shell.refuses("mod --template delve --name Zoë's --uninstall", 1, "update Evoforge");
    }
}

#[test]
#[ignore = "`cargo xtask stored` runs it"]
fn write_release() {
    let stored = Stored::create(PART);
    let template = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/mods/stored/template");
    copy_folder(&template, &stored.path("template"));
    let breeding = Breeding::new().with("breeder", "A & B").unwrap();
    let genome = |species| Genome::random(species, 1).mutated_with(2, &breeding);
    for species in [Species::SWORD, Species::ARTEFACT, Species::BUILDING] {
        stored.write(&format!("chosen/my {species}.evo"), genome(species).to_json());
    }
    // The key of a texture's own picture follows its genome, and that of any other its pixels.
    let (texture, style) = (genome(Species::TEXTURE), Style::new().with("size", 16).unwrap());
    stored.write("chosen/bred.png", texture.to_bytes(Format::Png, &style).unwrap());
    stored.write("chosen/plain.png", genome(Species::PATTERN).to_image(&style).to_png());
    for folder in ["installed", "packaged"] {
        let shell = home(&stored);
        if folder == "packaged" {
            shell.edit("delve/template.toml", PACKAGED[0], PACKAGED[1]);
        }
        shell.write(&format!("{MODS}/other"), "");
        shell.run(&format!("{BUILD} --install")).notes();
        std::fs::remove_file(shell.path(MODS).join("other")).unwrap();
        copy_folder(&shell.path(MODS), &stored.path(folder));
    }
}
