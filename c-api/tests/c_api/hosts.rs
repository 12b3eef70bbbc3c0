//! Whole C programs.

use std::fs;

use evoforge::{Genome, Species, Style};

use crate::toolchain::{Language, Linking, Program};

fn example_breeds_as_rust_does(language: Language, linking: Linking) {
    let [mother, father] = [1, 2].map(|seed| Genome::random(Species::ARTEFACT, seed));
    let child = mother.crossed(&father, 3).unwrap().mutated(4);
    let style = Style::new().with("surface", "blocky").unwrap().with("scale", 2.0).unwrap();

    let example = Program::compile("examples/breed.c", language, linking);
    let printed = example.run(&[]);
    assert!(printed.starts_with(&format!("artefact {}, volume ", child.id())), "{printed}");
    assert!(printed.contains(&format!("{} triangles", child.to_mesh(&style).indices.len() / 3)));
    assert_eq!(Genome::load(example.folder().join("child.evo")).unwrap(), child);
    let exported = fs::read(example.folder().join("child.glb")).unwrap();
    assert!(exported == child.to_bytes(evoforge::Format::Glb, &style).unwrap());
}

#[test]
fn the_example_runs_on_the_shared_library() {
    example_breeds_as_rust_does(Language::C99, Linking::Shared);
}

#[test]
fn the_example_runs_on_the_static_library() {
    example_breeds_as_rust_does(Language::C99, Linking::Static);
}

#[test]
fn the_example_runs_as_cpp() {
    example_breeds_as_rust_does(Language::Cpp17, Linking::Shared);
}

fn checks_pass(source: &str) {
    let program = Program::compile(source, Language::C99, Linking::Shared);
    assert_eq!(program.run(&[]).trim(), "passed");
}

#[test]
fn calls_do_what_the_header_says() {
    checks_pass("tests/c_api/programs/usage.c");
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    checks_pass("tests/c_api/programs/misuse.c");
}

#[test]
fn breeders_lineages_and_pots_play_by_their_rules() {
    checks_pass("tests/c_api/programs/playing.c");
}

#[test]
fn meshes_come_as_each_engine_wants_them() {
    checks_pass("tests/c_api/programs/layouts.c");
}

#[test]
fn jobs_can_be_polled_cancelled_and_run_by_the_host() {
    checks_pass("tests/c_api/programs/jobs.c");
}

#[test]
fn searches_step_and_survive_their_fitness_functions() {
    checks_pass("tests/c_api/programs/search.c");
}

#[test]
fn a_designed_game_plays_in_c_as_it_does_in_rust() {
    let program = Program::compile("tests/c_api/programs/design.c", Language::C99, Linking::Shared);
    let printed = program.run(&[]);
    let game = evoforge_designer::Game::load(program.folder().join("game")).unwrap();
    let ends = game.plan().levels.iter().map(|level| {
        let mut play = level.play();
        level.solution.inputs().for_each(|input| play.tick(input));
        format!("{} {}", play.ticks(), play.score())
    });
    assert_eq!(printed.lines().collect::<Vec<_>>(), ends.collect::<Vec<_>>());
}
