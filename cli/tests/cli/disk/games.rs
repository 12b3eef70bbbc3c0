//! Designing takes too long to repeat, so this test program runs again and only saves a game.

use std::env;
use std::process::Command;

use evoforge_designer::Game;

use super::mishaps::{on_full_disk, with_mishap};
use crate::mods::snapshot;
use crate::shell::{Outcome, Shell};

const CHILD: [&str; 4] =
    ["disk::games::save_the_later_game", "--exact", "--ignored", "--nocapture"];

#[test]
#[ignore = "the other test here runs it"]
fn save_the_later_game() {
    if let Ok(Err(error)) = Game::load("later").map(|game| game.save("out")) {
        println!("refused: {error}");
    }
}

#[test]
fn a_game_survives_a_full_disk_and_can_be_saved_again_after_any_kill() {
    let shell = Shell::new();
    let design = "design cave --seed 1 --set levels=1 --set generations=20 -o";
    shell.run(&format!("{design} later")).notes();
    let (earlier, out) = (Game::load(shell.path("later")).unwrap(), shell.path("out"));
    shell.edit("later/game.json", &earlier.plan().title, "Later");
    let later = Game::load(shell.path("later")).unwrap();
    later.save(&out).unwrap();
    let finished = snapshot(&out);
    earlier.save(&out).unwrap();
    let before = snapshot(&out);
    let saver = || {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(CHILD).current_dir(shell.path(""));
        command
    };

    assert!(Outcome::of(&mut on_full_disk(&saver(), 8)).stdout.contains("too large"));
    shell.read_only(&format!("{design} out")).fails(1, "Permission denied");
    assert!(snapshot(&out) == before);
    let mut kills = 0;
    while with_mishap(&mut saver(), "KILL_AT", 1 + 5 * kills).status.is_none() {
        kills += 1;
        let is_whole = |game: Game| [&earlier, &later].iter().any(|it| it.files().eq(game.files()));
        assert!(Game::load(&out).ok().is_none_or(is_whole), "half a game opens at kill {kills}");
        later.save(&out).unwrap();
        assert!(snapshot(&out) == finished, "kill {kills}");
        earlier.save(&out).unwrap();
    }
    assert!(kills > 10, "it was killed {kills} times");
}
