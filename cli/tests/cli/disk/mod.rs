//! A full disk, a read-only folder and a kill lose nothing that was saved.

#[cfg(feature = "designer")]
mod games;
pub mod mishaps;

use std::collections::BTreeMap;
use std::path::PathBuf;

use evoforge::Species;

use self::mishaps::{BLOCK, killed_in_a_file, on_full_disk};
use crate::mods::{snapshot, with_delve};
use crate::shell::{Outcome, Shell};

const MOD: &str = "mod --template delve --game-folder Games/delve";
/// Every way in which the command writes, except for a game. Each `N` becomes 1 for an earlier run, and 2 for a later.
const WRITERS: [&str; 7] = [
    "new pattern --seed N -o out/a.evo",
    "grow N.evo --set size=16 -o out/a.obj",
    "grow N.evo --set size=16 -o out/a.ac",
    "sheet pattern --count 2 --seed N --set size=32 -o out/sheet.png",
    "sheet pattern --count 1 --seed N --set size=32 --save out",
    "search sword --want damage=0.. --count 1 --seed N --set size=32 -o out",
    "mod --template delve --seed N -o out",
];

fn with_small_delve() -> Shell {
    let shell = with_delve();
    shell.edit("delve/template.toml", "count = 6", "count = 2");
    shell
}

/// A home folder in which `writer` has run once, and the line for its second run.
fn after_one_run(writer: &str) -> (Shell, String) {
    let shell = with_small_delve();
    shell.starter("1.evo", Species::BUILDING, 1);
    shell.starter("2.evo", Species::BUILDING, 2);
    shell.run(&writer.replace('N', "1")).notes();
    (shell, writer.replace('N', "2"))
}

/// The files that a player sees.
fn visible(shell: &Shell) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = snapshot(&shell.path(""));
    files.retain(|path, bytes| !path.to_string_lossy().contains("/.") && bytes != b"folder");
    files
}

#[test]
fn a_full_disk_or_a_read_only_folder_changes_nothing_and_is_named() {
    for writer in WRITERS {
        let (finished, line) = after_one_run(writer);
        let before = snapshot(&finished.path(""));
        finished.run(&line).notes();
        let written = snapshot(&finished.path("")).into_iter();
        let written = written.filter(|(path, bytes)| before.get(path) != Some(bytes));
        let largest = written.map(|(_, bytes)| bytes.len()).max().unwrap();

        let (shell, _) = after_one_run(writer);
        // With the second limit, only the largest of its files fails.
        for blocks in [0, (largest - 1) / BLOCK] {
            Outcome::of(&mut on_full_disk(&shell.command(&line), blocks)).fails(1, "too large");
            assert!(snapshot(&shell.path("")) == before, "{line}, with {blocks} blocks");
        }
        shell.read_only(&line).fails(1, "out");
        assert!(snapshot(&shell.path("")) == before, "{line}, read-only");

        let saved = visible(&shell);
        let mut doomed = killed_in_a_file(&shell.command(&line), (largest - 1) / BLOCK);
        assert_eq!(Outcome::of(&mut doomed).status, None);
        assert!(visible(&shell) == saved, "{line}, killed");
        shell.run(&line).notes();
        assert!(visible(&shell) == visible(&finished), "{line}, repeated");
    }
}

#[test]
fn a_mod_that_cannot_be_moved_in_gives_way_to_the_earlier_one() {
    let (shell, line) = after_one_run("mod --template delve --seed N -o out");
    let before = snapshot(&shell.path(""));
    // Three files go, the record is replaced, and three files come.
    for rename in 1..=7 {
        shell.with_failing_rename(&line, rename).fails(1, "No space left");
        assert!(snapshot(&shell.path("")) == before, "rename {rename}");
    }
    shell.with_failing_rename(&line, 8).notes();
}

#[test]
fn a_mod_killed_at_any_moment_can_be_installed_again_or_uninstalled() {
    let [earlier, install, uninstall] =
        ["--install --seed 1", "--install --seed 2", "--uninstall"].map(|it| format!("{MOD} {it}"));
    let clean = with_small_delve();
    let bare = visible(&clean);
    clean.run(&install).notes();
    for (first, killed) in
        [(None, &install), (Some(&earlier), &install), (Some(&earlier), &uninstall)]
    {
        let survivor = |change| {
            let shell = with_small_delve();
            first.iter().for_each(|line| drop(shell.run(line).notes()));
            shell.kills(killed, change).then_some(shell)
        };
        let mut kills = 0;
        while let (Some(again), Some(removed)) = (survivor(kills + 1), survivor(kills + 1)) {
            kills += 1;
            again.run(&install).notes();
            let same_names = snapshot(&again.path("")).keys().eq(snapshot(&clean.path("")).keys());
            assert!(same_names && visible(&again) == visible(&clean), "{killed}, at {kills}");
            // It may rightly find nothing to remove.
            drop(removed.run(&uninstall));
            let left = snapshot(&removed.path("")).into_iter().filter(|it| it.1 != b"folder");
            assert!(BTreeMap::from_iter(left) == bare, "{killed}, at {kills}");
        }
        assert!(kills >= 7, "{killed} was killed {kills} times");
    }
}
