//! Mods for Debian's TORCS, measured on its tracks and raced in it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use evoforge::{Color, Image, Species};

use super::picture;
use super::survey::Survey;
use crate::mods::screen::{Running, Screen, count_pixels, keep, wait_for};
use crate::mods::{AWKWARD, snapshot};
use crate::shell::{Outcome, Shell};

const STOCK: &str = "/usr/share/games/torcs";
/// A copy that the game and the command could write to, if they tried.
const COPY: &str = "prefix/share/games/torcs";
/// Magenta buildings, and cyan cars.
const MARKED: &str = "mod torcs chosen --set palette=#ff00ff --game-folder prefix --seed 1";

fn within(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
#[ignore = "needs the game"]
fn every_stock_track_gets_a_sound_town() {
    let tracks: BTreeSet<_> =
        within(&Path::new(STOCK).join("tracks")).flat_map(|it| within(&it)).collect();
    assert_eq!(tracks.len(), 38);
    let mut failures = Vec::new();
    for (seed, track) in tracks.iter().enumerate() {
        let (shell, name) = (Shell::new(), track.file_name().unwrap().display());
        shell
            .run(&format!("mod torcs --track {name} --seed {seed} --option liveries=none -o out"))
            .notes();
        let folder = shell.path("out").join(track.parent().unwrap().strip_prefix(STOCK).unwrap());
        let is_model = |it: &PathBuf| {
            !it.is_symlink() && it.extension().is_some_and(|it| it == "ac" || it == "acc")
        };
        let model = fs::read(within(&folder.join("evo-evoforge")).find(is_model).unwrap()).unwrap();
        let survey = Survey::of(&model);
        let (count, faults) = (survey.things.len(), survey.faults());
        println!("{name}: {count} things, {} MB", model.len() / 1_000_000);
        if count < 30 || !faults.is_empty() {
            failures.push(format!("{name}: {count} things, {faults:?}"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
#[ignore = "needs the game"]
fn an_overlay_is_raced_and_changes_nothing() {
    let shell = with_game();
    let (game, stock) = (snapshot(&shell.path(COPY)), stock_race(&shell));
    let build = |line: &str| {
        let mut command = shell.command(&format!("{MARKED} --option surfaces=bred {line}"));
        command.args(["--name", AWKWARD]);
        command
    };
    Outcome::of(&mut build("-o out")).notes();
    let moved = shell.path("Zoë's \"mod\" $(touch p)");
    fs::rename(shell.path("out"), &moved).unwrap();
    let written = snapshot(&moved);
    race(&shell, &mut at_home(&shell, moved.join("play.sh")), "torcs-overlay")
        .shows_the_mod(&stock);
    assert!(snapshot(&moved) == written);
    race(&shell, &mut build("--play"), "torcs-installed").shows_the_mod(&stock);
    Outcome::of(shell.command("mod torcs --game-folder prefix --uninstall --name").arg(AWKWARD))
        .notes();
    assert!(!shell.path(".local/share/evoforge/torcs").exists());
    assert!(snapshot(&shell.path(COPY)) == game);
}

#[test]
#[ignore = "needs the game"]
fn a_folder_is_raced_in_the_game_itself() {
    let shell = with_game();
    let (game, stock) = (snapshot(&shell.path(COPY)), stock_race(&shell));
    shell.edit(".torcs/config/raceman/quickrace.xml", "g-track-1", "evo-evoforge");
    let mut play = shell.command(&format!("{MARKED} --option layout=folder --play"));
    race(&shell, &mut play, "torcs-folder").shows_the_mod(&stock);
    shell.run("mod torcs --game-folder prefix --uninstall").notes();
    assert!(snapshot(&shell.path(COPY)) == game);
}

/// A home folder with the marked content, and the game installed in `prefix` with one track.
fn with_game() -> Shell {
    let shell = Shell::new();
    let script = format!(
        "mkdir -p {COPY}/tracks/road prefix/games .torcs/config/raceman
        for part in {STOCK}/*; do [ $part = {STOCK}/tracks ] || cp -Rp $part {COPY}; done
        cp -Rp {STOCK}/tracks/road/g-track-1 {COPY}/tracks/road
        sed \"s|^DATADIR=.*|DATADIR=$PWD/{COPY}|\" /usr/games/torcs >prefix/games/torcs
        chmod +x prefix/games/torcs
        sed s/openal/disabled/ {STOCK}/config/sound.xml >.torcs/config/sound.xml
        sed s/forza/g-track-1/ {STOCK}/config/raceman/quickrace.xml >.torcs/config/raceman/quickrace.xml"
    );
    Outcome::of(at_home(&shell, "sh".into()).args(["-ec", &script])).succeeds();
    for seed in 0..3 {
        shell.starter(&format!("chosen/{seed}.evo"), Species::BUILDING, seed);
    }
    shell.write("chosen/cyan.png", picture(8, |_, _| [0, 255, 255, 255]).to_png());
    shell
}

fn at_home(shell: &Shell, program: PathBuf) -> Command {
    let mut command = Command::new(program);
    command.current_dir(shell.path("")).env("HOME", shell.path("")).env_remove("XDG_DATA_HOME");
    command
}

struct Race {
    frame: Image,
    warnings: BTreeSet<String>,
}

fn stock_race(shell: &Shell) -> Race {
    let stock = race(shell, &mut at_home(shell, shell.path("prefix/games/torcs")), "torcs-stock");
    assert!(stock.marks().iter().all(|&count| count < 100), "{:?}", stock.marks());
    stock
}

fn race(shell: &Shell, command: &mut Command, name: &str) -> Race {
    let screen = Screen::new(640, 480);
    // Only once, since a pointer that moves takes the focus from a menu's entry.
    screen.input("mousemove 5 5");
    let mut game = Running::start(screen.host(command), &shell.path("log"));
    let log = || String::from_utf8_lossy(&shell.read("log")).into_owned();
    let frame = wait_for("the race", || {
        assert!(!game.has_ended(), "{}", log());
        // Each menu's first entry leads to a quick race, where the damage gauge is pure green.
        screen.input("key Return");
        let frame = screen.capture();
        let gauges = &frame.pixels()[frame.pixels().len() * 7 / 8..];
        (gauges.iter().filter(|&&it| it == Color::rgb(0, 255, 0)).count() > 50).then_some(frame)
    });
    keep(&frame, name);
    let is_warning =
        |line: &&str| ["warning", "error"].iter().any(|it| line.to_lowercase().contains(it));
    Race { frame, warnings: log().lines().filter(is_warning).map(Into::into).collect() }
}

impl Race {
    /// The magenta pixels, and the cyan ones.
    fn marks(&self) -> [usize; 2] {
        let stands_out = |a: u8, b: u8, rest: u8| a.min(b) > 90 && rest < a.min(b) / 3;
        [
            count_pixels(&self.frame, |it| stands_out(it.r, it.b, it.g)),
            count_pixels(&self.frame, |it| {
                stands_out(it.g, it.b, it.r) && it.g.abs_diff(it.b) < 20
            }),
        ]
    }

    #[track_caller]
    fn shows_the_mod(&self, stock: &Self) {
        assert!(self.marks().iter().all(|&count| count > 3000), "{:?}", self.marks());
        assert_eq!(self.warnings.difference(&stock.warnings).next(), None);
    }
}
