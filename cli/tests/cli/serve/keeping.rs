//! What the server reads and writes on its own disk. Kills are in `chaos.rs`.

use evoforge::{Genome, Species};
use serde_json::json;

use super::Process;
use super::player::Player;
use crate::as_saved::{from_chat, resaved};
use crate::shell::Shell;

#[test]
fn rules_are_read_in_any_encoding() {
    let shell = Shell::new();
    let file = shell.path("Mes règles.TOML");
    for bytes in resaved("# Zoë’s\n[market]\npots = 3\n") {
        shell.write("Mes règles.TOML", bytes);
        let process = Process::start(&["--config", file.to_str().unwrap()]);
        assert_eq!(process.client().get("/api/rules").ok()["pots"], 3);
    }
}

#[test]
fn a_code_from_a_chat_can_be_brought() {
    let (process, genome) = (Process::start(&[]), Genome::random(Species::FLOWER, 1));
    let ada = Player::new(&process.client(), "Ada");
    for code in from_chat(&genome) {
        let brought = ada.post("/api/items", json!({"code": code})).ok();
        let kept = Genome::from_code(brought["item"]["code"].as_str().unwrap()).unwrap();
        assert_eq!(kept.fingerprint(), genome.fingerprint());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_a_read_only_folder_loses_no_purchase() {
    use crate::disk::mishaps::{BLOCK, on_full_disk};

    let shell = Shell::new();
    let data = shell.path("data");
    let options = ["--data", data.to_str().unwrap(), "--set", "market.starting_coins=100000"];
    let cramped = Process::start_with(|command| {
        *command = on_full_disk(command.args(options), (1 << 20) / BLOCK);
        command.stderr(std::process::Stdio::null());
    });
    let ada = Player::new(&cramped.client(), "Ada");
    let mut confirmed = ada.me();
    let refusal = loop {
        let purchase = ada.post("/api/starters/flower/0/buy", json!({}));
        if purchase.status != 200 {
            break purchase;
        }
        confirmed = ada.me();
    };
    refusal.refused(500, "internal");
    assert!(confirmed["inventory"].as_array().unwrap().len() > 1);
    assert_eq!(ada.me(), confirmed);
    drop(cramped);

    let serve = "serve --listen 127.0.0.1:0 --stop-with-stdin --data";
    let locked = shell.read_only(&format!("{serve} data"));
    assert!(locked.stderr.contains("database"), "{locked:?}");
    shell.read_only(&format!("{serve} .")).fails(1, "cannot open ./evoforge.sqlite");
    let roomy = Process::start(&options);
    assert_eq!(roomy.client().with_token(&ada.token).get("/api/me").ok(), confirmed);
}
