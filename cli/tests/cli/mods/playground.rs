//! What `--play` prepares. `echo` stands for the program, to show its arguments.
#![cfg(target_os = "linux")]

use super::with_delve;
use crate::shell::Shell;

const PLAY: &str = "mod --template delve --play";

fn with_playground(folder: &str, file: &str) -> Shell {
    let shell = with_delve();
    let playground = format!(
        "play = ['{{{{ game.playground }}}}']
        playground.folder = '{folder}'
        playground.text = {{ 'save.jinja' = '{file}' }}
        playground.base = {{ folder = 'quests', marker = 'quest.ini', prefer = ['z'], get = 'get a quest' }}
        #"
    );
    shell.edit("delve/template.toml", "play = ", &playground);
    shell.write("delve/save.jinja", "{{ name }} in {{ base }}");
    std::os::unix::fs::symlink("/bin/echo", shell.path("Games/delve/delve")).unwrap();
    shell
}

#[test]
fn a_playground_is_made_once_and_is_then_the_players() {
    let shell = with_playground("saves", "save.txt");
    let lacking = shell.run(PLAY);
    assert!(lacking.status == Some(1) && lacking.stderr.contains("get a quest"), "{lacking:?}");
    for quest in ["a", "z"] {
        shell.write(&format!("Games/delve/quests/{quest}/quest.ini"), "");
    }
    assert!(shell.run(PLAY).stdout.ends_with("Games/delve/saves/evoforge\n"));
    let save = "Games/delve/saves/evoforge/save.txt";
    assert_eq!(shell.text(save), "evoforge in z");
    shell.write(save, "played");
    shell.run(PLAY).notes();
    shell.run("mod --template delve --uninstall").notes();
    assert_eq!(shell.text(save), "played");

    shell.write("Games/delve/saves/mine/map", "mine");
    let taken = shell.run(&format!("{PLAY} --name mine"));
    assert!(taken.status == Some(1) && taken.stderr.contains("did not put there"), "{taken:?}");
    assert!(!shell.path("Games/delve/saves/mine/save.txt").exists());
}

#[test]
fn a_playground_that_a_kill_left_unfinished_is_finished() {
    let was_killed = |&change: &usize| {
        let shell = with_playground("saves", "save.txt");
        shell.edit("delve/template.toml", "count = 6", "count = 1");
        shell.write("Games/delve/quests/z/quest.ini", "");
        let was_killed = shell.kills(PLAY, change);
        shell.run(PLAY).notes();
        assert_eq!(shell.text("Games/delve/saves/evoforge/save.txt"), "evoforge in z");
        was_killed
    };
    assert!((1..).take_while(was_killed).count() > 10);
}

#[test]
fn a_playground_stays_in_its_folder() {
    for (folder, file) in [("..", "save.txt"), ("saves", "../save.txt")] {
        with_playground(folder, file).refuses(PLAY, 1, "not a path inside");
    }
}
