//! The studio's "Install and play". A script in a scratch home stands for the game.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::thread;
use std::time::Duration;

use evoforge::{Genome, Species};
use serde_json::{Value, json};

use crate::serve::Process;
use crate::serve::http::Client;
use crate::shell::Shell;

const PLAY: &str = "/api/studio/play";

fn serve(home: &Shell, arguments: &[&str]) -> Process {
    home.write("luanti/builtin/game/item.lua", "");
    home.write("luanti/games/minetest_game/game.conf", "");
    home.write(
        "luanti/bin/luanti",
        "#!/bin/sh\necho \"$@\" >~/starting && mv ~/starting ~/started\n",
    );
    fs::set_permissions(home.path("luanti/bin/luanti"), Permissions::from_mode(0o755)).unwrap();
    home.write("torcs/config/raceman/quickrace.xml", "");
    home.write("torcs/tracks/road/loop/loop.xml", "");
    home.write("torcs/tracks/road/unfinished/notes.txt", "");
    let [luanti, torcs] = ["luanti", "torcs"].map(|game| home.path(game));
    let games = format!("studio.games={{minetest={luanti:?}, torcs={torcs:?}}}");
    Process::start_with(|command| home.adopt(command.args(["--set", &games]).args(arguments)))
}

fn order() -> Value {
    let code = Genome::random(Species::SWORD, 1).to_code();
    json!({"template": "minetest", "name": "Mine", "items": [{"code": code}]})
}

#[test]
fn only_the_page_with_the_printed_key_installs_and_plays() {
    let home = Shell::new();
    let server = serve(&home, &[]);
    let (url, key) = server.studio_link.split_once("/#key=").unwrap();
    let anyone = Client::new(url);
    let page = anyone.with("origin", url).with("studio-key", key);
    let keyed = anyone.with("studio-key", key);
    let strangers = [
        // This is all that a silent proxy would show of its clients.
        anyone.with("origin", url),
        anyone.with("origin", url).with("studio-key", "guess"),
        keyed.clone(),
        keyed.with("origin", "http://elsewhere.test"),
        keyed.with("origin", "http://rebound.test").with("host", "rebound.test"),
        page.with("sec-fetch-site", "same-site"),
        page.with("x-forwarded-for", "192.0.2.1"),
    ];
    for stranger in strangers {
        stranger.post(PLAY, order()).refused(403, "forbidden");
    }
    assert!(!home.path("luanti/mods").exists());

    let catalogue = anyone.get("/api/studio/catalogue");
    assert_eq!(catalogue.ok()["tracks"], json!(["loop"]));
    assert!(!catalogue.text().contains(key));
    let mut race = order();
    race["items"][0]["code"] = Genome::random(Species::BUILDING, 1).to_code().into();
    (race["template"], race["track"]) = ("torcs".into(), "moon".into());
    assert!(page.post(PLAY, race).refused(400, "invalid").contains("no track \"moon\""));

    page.post(PLAY, order()).ok();
    assert!(home.path("luanti/mods/mine/init.lua").is_file());
    for _ in (0..3000).take_while(|_| !home.path("started").exists()) {
        thread::sleep(Duration::from_millis(10));
    }
    assert!(home.text("started").ends_with("worlds/mine --go\n"));
}

#[test]
fn a_public_server_offers_no_playing() {
    let home = Shell::new();
    let server = serve(&home, &["--public-url", "https://studio.test"]);
    assert!(!server.studio_link.contains("key"));
    let page = Client::new(&server.url).with("origin", &server.url);
    assert!(page.post(PLAY, order()).refused(403, "forbidden").contains("loopback"));
    let catalogue = page.get("/api/studio/catalogue").ok();
    assert_eq!(catalogue["tracks"], json!([]));
    assert!(catalogue["templates"].as_array().unwrap().iter().all(|it| it["playable"] == false));
}
