//! What goes wrong, and what the player is told.

use std::fs;

use evoforge::Species;
use evoforge_mods::{Request, Template};

use super::{MOD, MODEL, QUICK_RACE, TRACK_XML, with_small_track};
use crate::as_saved::resaved;
use crate::mods::snapshot;

#[test]
fn each_mistake_says_what_to_do() {
    let shell = with_small_track();
    shell.starter("sword.evo", Species::SWORD, 1);
    shell.starter("statue.evo", Species::ARTEFACT, 1);
    shell.refuses("mod torcs house.evo --game-folder game -o out", 2, "give --track one of strip");
    shell.refuses(
        "mod torcs --game-folder game/cars -o out",
        1,
        "give --game-folder the one that holds",
    );
    shell.refuses(&format!("{MOD} sword.evo -o out"), 2, "It takes: artefact, building");
    shell.refuses(&format!("{MOD} statue.evo --set resolution=128 -o out"), 1, "lower `--set res");
    shell.refuses(&format!("{MOD} house.evo --set scale=40 -o out"), 1, "house.evo needs");
    fs::remove_dir_all(shell.path("game/tracks/road")).unwrap();
    shell.refuses(&format!("{MOD} house.evo -o out"), 1, "install the game's tracks");
}

#[test]
fn a_damaged_model_is_refused_with_its_cause() {
    let damage = [
        ("AC3Db", "PK", "no AC3D model"),
        ("numvert 4", "numvert 99999999999999", "a number is missing in line"),
        ("3 1 0", "4 1 0", "no such vertex in line 20"),
        ("240 0 10", "NaN 0 10", "out of range"),
        ("240 0 10", "1e30 0 10", "out of range"),
        ("tkMn0", "lane", "has no road"),
        ("kids 0", "", "cut short"),
    ];
    for (old, new, cause) in damage {
        let shell = with_small_track();
        shell.edit(MODEL, old, new);
        shell.refuses(&format!("{MOD} house.evo -o out"), 1, cause);
    }
}

#[test]
fn a_model_is_read_in_any_encoding_and_xml_in_utf16_is_named() {
    let (shell, line) = (with_small_track(), format!("{MOD} house.evo -o out"));
    shell.run(&line).notes();
    let clean = snapshot(&shell.path("out"));
    for bytes in &resaved(&shell.text(MODEL))[..2] {
        shell.write(MODEL, bytes);
        shell.run(&line).notes();
        assert!(snapshot(&shell.path("out")) == clean);
    }
    shell.write(QUICK_RACE, &resaved(&shell.text(QUICK_RACE))[1]);
    shell.refuses(&line, 1, "must be saved as UTF-8");
}

#[test]
fn no_cut_or_changed_byte_causes_a_panic() {
    let (shell, template) = (with_small_track(), Template::find("torcs").unwrap());
    let mut request = Request::default();
    request.game_folder = Some(shell.path("game"));
    request.options.insert("track".into(), "strip".into());
    request.choice.add(shell.starter("statue.evo", Species::ARTEFACT, 1));
    request.settings = vec![("resolution".into(), 6.into()), ("size".into(), 16.into())];
    template.build(&request).unwrap();
    for file in [MODEL, TRACK_XML, QUICK_RACE] {
        let (sound, mut refusals) = (shell.read(file), 0);
        for at in (0..sound.len().min(300)).step_by(3) {
            let mut changed = sound.clone();
            changed[at] = b"<>\"9-\n\xff"[at % 7];
            for bytes in [&sound[..at], &changed] {
                fs::write(shell.path(file), bytes).unwrap();
                refusals += usize::from(template.build(&request).is_err());
            }
        }
        assert!(refusals > 50, "{file} was refused {refusals} times");
        shell.write(file, sound);
    }
}
