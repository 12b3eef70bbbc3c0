use std::process::Command;

use serde_json::json;

use super::Process;
use super::player::{PASSWORD, Player};
use crate::shell::Shell;

#[test]
#[cfg(unix)]
fn it_needs_no_setup_stops_cleanly_and_logs_no_secret() {
    let mut process = Process::start(&[]);
    let ada = Player::new(&process.client(), "Ada");
    let gift = ada.act(&ada.starter("flower"), "gift").ok()["token"].take();
    let gift = gift.as_str().unwrap();
    assert_eq!(ada.get(&format!("/gift/{gift}")).status, 200);
    // Waiting would close it, and so stop the server another way.
    let _input = process.child.stdin.take();
    Command::new("sh").args(["-c", &format!("kill {}", process.child.id())]).status().unwrap();
    assert!(process.child.wait().unwrap().success());
    let log = process.log();
    assert!(log.contains("GET /gift/{token} 200") && log.ends_with("stopped\n"), "{log}");
    assert!([PASSWORD, &ada.token, gift].iter().all(|secret| !log.contains(secret)), "{log}");

    let data = process.folder.path().join("evoforge-data");
    let mut again = Process::start(&["--data", data.to_str().unwrap()]);
    assert_eq!(again.client().with_token(&ada.token).get("/api/me").ok()["coins"], 190);
    drop(again.child.stdin.take());
    assert!(again.child.wait().unwrap().success());
}

#[test]
fn rules_come_from_a_file_and_then_from_set() {
    let shell = Shell::new();
    shell.write("rules.toml", "[market]\nfee_percent = 5\npots = 3");
    let file = shell.path("rules.toml");
    let process = Process::start(&["--config", file.to_str().unwrap(), "--set", "market.pots=4"]);
    let rules = process.client().get("/api/rules").ok();
    assert_eq!((&rules["fee_percent"], &rules["pots"]), (&json!(5), &json!(4)));
    for (options, cause) in [
        ("--set market.fee=1", "unknown field `fee`"),
        ("--set market.fee_percent=101", "from 0 to 100"),
        ("--set market.grow_seconds=nan", "grow_seconds"),
        ("--set pots", "SECTION.NAME=VALUE"),
        ("--database hunter2", "must start with postgres://"),
    ] {
        let line = format!("serve --listen 127.0.0.1:0 --stop-with-stdin {options}");
        let output = shell.command(&line).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(cause), "{error}");
        assert!(!error.contains("hunter2"));
    }
}
