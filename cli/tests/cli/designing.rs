use evoforge::Image;
use evoforge_designer::{Design, Game};

use crate::shell::Shell;

const QUICK: &str = "--set levels=1 --set generations=20";

#[test]
fn a_theme_becomes_a_folder_with_the_users_own_media() {
    let shell = Shell::new();
    let lava = Image::from_rgba(2, 1, &[200, 40, 0, 255, 90, 10, 0, 255]).unwrap().to_png();
    shell.write("mine/volcano_floor.png", &lava);
    let outcome = shell.run(&format!("design Volcano --seed 5 {QUICK} --media mine -o out/game"));
    let game = Game::load(shell.path("out/game")).expect(&outcome.stderr);
    assert_eq!(outcome.stdout.trim(), game.plan().title);
    assert!(outcome.notes().contains("account.txt"));
    assert_eq!((game.plan().seed, game.plan().levels.len()), (5, 1));
    assert!(game.files().any(|(_, bytes)| bytes == lava));
    assert!(game.account().contains("volcano_floor.png"));
}

#[test]
fn a_design_that_cannot_be_made_says_why_and_writes_nothing() {
    let shell = Shell::new();
    shell.write("bad/tags.txt", "\nlava floor");
    shell.write("cut/floor.png", b"\x89PNG\r\n\x1a\n");
    for (arguments, status, cause) in [
        ("\t", 2, "theme"),
        ("lonely lighthouse", 2, "unexpected argument"),
        ("cave --set levels=0", 2, "from 1 to 8"),
        ("cave --set size=8", 2, "no setting \"size\""),
        ("cave --media absent", 1, "cannot read the media folder absent"),
        ("cave --media bad", 1, "tags.txt: line 2"),
        (&format!("cave --media cut {QUICK}"), 1, "floor.png: the PNG image is truncated"),
    ] {
        shell.run(&format!("design {arguments} -o game")).fails(status, cause);
        assert!(!shell.path("game").exists());
    }
}

#[test]
fn an_occupied_folder_is_refused_before_the_work() {
    let shell = Shell::new();
    shell.write("game/thesis.txt", "mine");
    // The work would end in this file's error.
    shell.write("cut/floor.png", b"");
    let refusal = Game::check_destination(shell.path("game")).unwrap_err().to_string();
    let (_, cause) = refusal.rsplit_once(shell.path("game").to_str().unwrap()).unwrap();
    shell.run("design cave --media cut -o game").fails(1, cause);
    assert_eq!(shell.read("game/thesis.txt"), b"mine");
}

#[test]
fn design_settings_are_listed() {
    let shell = Shell::new();
    let (text, list) =
        (shell.run("settings design").succeeds(), shell.run("settings design --json").json());
    for (index, setting) in Design::all().iter().enumerate() {
        assert!(text.contains(&format!("{} (design)\n  {}", setting.name, setting.help)));
        assert_eq!(list[index]["name"], setting.name);
    }
}
