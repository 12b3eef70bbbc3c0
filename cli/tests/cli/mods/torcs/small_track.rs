//! What is written, checked on a track of our own.

use std::collections::BTreeSet;

use evoforge::{Color, Image, Species};
use glam::Vec3;

use super::survey::Survey;
use super::{MOD, picture, with_small_track};
use crate::mods::snapshot;

const TRACK: &str = "out/tracks/road/evo-evoforge";

#[test]
fn only_the_chosen_stand_on_the_meadow_each_at_least_once() {
    let shell = with_small_track();
    let species = [Species::BUILDING, Species::BUILDING, Species::BUILDING, Species::ARTEFACT];
    let choose = |(seed, species)| {
        let genome = shell.starter(&format!("chosen/{seed}.evo"), species, seed);
        format!("{species}_{}", &genome.fingerprint().to_string()[..10])
    };
    let chosen: BTreeSet<String> = (0..).zip(species).map(choose).collect();
    shell.run(&format!("{MOD} chosen -o out")).notes();
    let survey = Survey::of(&shell.read(&format!("{TRACK}/strip.ac")));
    assert_eq!(BTreeSet::from_iter(survey.things.iter().map(|it| it.key.clone())), chosen);
    assert!(survey.things.len() > 10);
    assert_eq!(survey.faults(), [].into());
    for thing in &survey.things[..4] {
        assert!(thing.outward_share() > 0.9);
        for object in &thing.objects {
            let texture = Image::load(shell.path(&format!("{TRACK}/{}", object.texture))).unwrap();
            assert!(texture.width().is_power_of_two() && texture.height().is_power_of_two());
        }
    }
    assert_eq!(shell.text(&format!("{TRACK}/readme.txt")), "The track's licence");
}

#[test]
fn the_survey_finds_what_is_misplaced() {
    let shell = with_small_track();
    shell.run(&format!("{MOD} house.evo -o out")).notes();
    let model = shell.read(&format!("{TRACK}/strip.ac"));
    let moves = [
        ([100.0, 0.0, 5.0], "touches the track"),
        ([100.0, 1.0, 25.0], "floats"),
        ([100.0, -1.0, 25.0], "is buried"),
        ([100.0, 0.0, 25.0], "overlaps another"),
        ([100.0, 0.0, -22.0], "stands on water"),
        ([100.0, 0.0, -22.0], "faces away"),
        ([100.0, 6.0, -80.0], "stands on a roof"),
        ([100.0, 0.0, -45.0], "overlaps scenery"),
    ];
    for (place, fault) in moves {
        let mut survey = Survey::of(&model);
        let objects = &mut survey.things[0].objects;
        let middle = objects[0].vertices.iter().sum::<Vec3>() / objects[0].vertices.len() as f32;
        let shift = Vec3::from(place) - middle.with_y(0.0);
        objects.iter_mut().flat_map(|it| &mut it.vertices).for_each(|it| *it += shift);
        assert!(survey.faults().contains_key(fault), "{fault}: {:?}", survey.faults());
    }
}

#[test]
fn a_livery_replaces_the_paint_alone_and_a_folder_replaces_no_file() {
    let shell = with_small_track();
    shell.write("blue.png", picture(8, |_, _| [0, 0, 250, 255]).to_png());
    let before = snapshot(&shell.path(""));
    for _ in 0..2 {
        let notes = shell.run(&format!("{MOD} blue.png --option layout=folder --install")).notes();
        assert!(notes.contains("1 drivers keep their liveries"), "{notes}");
        let [stock, ours] = ["cars/kart", "drivers/human/1"]
            .map(|folder| Image::load(shell.path(&format!("game/{folder}/kart.rgb"))).unwrap());
        assert_eq!(ours.pixel(3, 9), Color::rgb(0, 0, 250));
        assert_eq!([20, 28].map(|x| ours.pixel(x, 9)), [20, 28].map(|x| stock.pixel(x, 9)));
    }
    let after = snapshot(&shell.path(""));
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    shell.run("mod torcs --game-folder game --uninstall").notes();
    assert!(snapshot(&shell.path("")) == before);
}

#[cfg(target_os = "linux")]
#[test]
fn an_overlay_links_the_game_and_selects_the_track() {
    let shell = with_small_track();
    shell.starter("paint.evo", Species::PATTERN, 1);
    let (before, game) = (snapshot(&shell.path("")), snapshot(&shell.path("game")));
    let overlay = ".local/share/evoforge/torcs/evoforge";
    for _ in 0..2 {
        shell.run(&format!("{MOD} paint.evo house.evo --install")).notes();
    }
    assert!(snapshot(&shell.path("game")) == game);
    assert!(shell.path(&format!("{overlay}/tracks/road/strip")).is_symlink());
    assert!(
        shell.text(&format!("{overlay}/config/raceman/quickrace.xml")).contains("evo-evoforge")
    );
    let livery = |folder: &str| shell.read(&format!("{folder}/drivers/robot/1/kart.rgb"));
    assert!(livery(overlay) != livery("game"));
    shell.run("mod torcs --game-folder game --uninstall").notes();
    assert!(snapshot(&shell.path("")) == before);
}

#[test]
fn a_bred_road_changes_and_keeps_its_line_and_its_alpha() {
    let shell = with_small_track();
    shell.run(&format!("{MOD} house.evo --option surfaces=bred -o out")).notes();
    let [stock, bred] = ["game/data/textures", TRACK]
        .map(|folder| Image::load(shell.path(&format!("{folder}/lane.rgb"))).unwrap());
    let pairs = || stock.pixels().iter().zip(bred.pixels());
    assert!(pairs().all(|(old, new)| old.a == new.a));
    let change = |(old, new): (&Color, &Color)| {
        old.to_bytes()
            .into_iter()
            .zip(new.to_bytes())
            .map(|(a, b)| usize::from(a.abs_diff(b)))
            .sum::<usize>()
    };
    assert!(pairs().map(change).sum::<usize>() > 20 * stock.pixels().len());
    let column = |x| (0..64).map(|y| i32::from(bred.pixel(x, y).g)).sum::<i32>() / 64;
    assert!(column(33) > column(10) + 50);
}
