use evoforge::{Genome, Image, Species};

use crate::shell::Shell;

#[test]
fn search_saves_what_was_asked_for_and_loses_nothing() {
    let shell = Shell::new();
    let line = "search sword --want damage=40..60 --want element=fire --set size=16 -o loot --seed";
    let outcome = shell.run(&format!("{line} 1"));
    assert!(outcome.stderr.starts_with("Found 8 of 8") && !outcome.stderr.contains('\r'));
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(0), 8));
    for path in outcome.stdout.lines() {
        let sword = shell.load(path);
        assert!((40.0..=60.0).contains(&sword.traits().number("damage").unwrap()));
        assert_eq!(sword.traits().label("element"), Some("fire"));
    }
    assert_eq!(shell.run(&format!("{line} 1")).stdout, outcome.stdout);
    assert!(shell.run(&format!("{line} 2")).stdout.contains("08-2.png"));
}

#[test]
fn an_impossible_search_fails_but_saves_the_nearest() {
    let shell = Shell::new();
    let outcome = shell.run("search sword --want speed=200.. --count 2 --budget 50 -o near");
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(1), 2));
    let speed = shell.load("near/01.png").traits().number("speed").unwrap();
    for words in [&format!("01.png: speed is {speed}, not 200 or more"), "not met", "--seed"] {
        assert!(outcome.stderr.contains(words), "{outcome:?}");
    }
}

#[test]
fn search_draws_a_chart_and_keeps_its_genomes() {
    let shell = Shell::new();
    let line = "search sword --chart damage=20..80 element=fire,ice --cells 2 --seed 1 -o a";
    assert!(shell.run(line).notes().contains("4 of 4 cells"));
    assert!(Image::load(shell.path("a/chart/chart.png")).unwrap().width() > 256);
    let sword = shell.load("a/chart/damage=50..80,element=ice.png");
    assert_eq!(sword.traits().label("element"), Some("ice"));
}

#[test]
fn search_starts_from_a_genome_in_its_encoding() {
    let shell = Shell::new();
    let start = Genome::random(Species::SWORD.encoding("classic").unwrap(), 1);
    shell.write("a.evo", start.to_json());
    shell.run("search sword --from a.evo --count 2 --seed 1 -o kin").notes();
    assert_eq!(shell.load("kin/01.png"), start);
    assert!(shell.load("kin/02.png").origin().generation > 0);
    shell.run("search pattern --from a.evo -o kin").fails(1, "cannot start from");
}

#[test]
fn a_wrong_search_says_why_and_writes_nothing() {
    let shell = Shell::new();
    for (arguments, cause) in [
        ("--want edge=1", "damage, element, reach"),
        ("--want element=lava", "fire, earth"),
        ("--want damage=1.. --want damage=..9", "wanted twice"),
        ("--count 0", "1 to 256"),
        ("--chart damage edge", "no sword trait \"edge\""),
        ("--cells 4", "--chart"),
    ] {
        shell.run(&format!("search sword {arguments} -o a")).fails(2, cause);
    }
    assert!(!shell.path("a").exists());
}
