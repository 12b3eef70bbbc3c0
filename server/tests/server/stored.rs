//! The databases and rules that earlier releases stored: every answer is as it was, and trade goes on.

#[path = "../../../tests/stored/releases.rs"]
mod releases;

use std::fs;
use std::time::Duration;

use evoforge::{Genome, Image, Species};
use evoforge_server::{Config, Settings};
use serde_json::{Value, json};

use self::releases::Stored;
use crate::harness::Server;
use crate::http::{Client, Reply};
use crate::player::{PASSWORD, Player, id};
use crate::postgres;
use crate::studio::{each, open_bench, open_room, photo, upload, visitor};

const SQLITE: &str = "evoforge.sqlite";
const DUMP: &str = "dump.sql";
const RULES: &str = "rules.toml";
/// A clock can only go forwards, so all happens in the year 2200, and nothing has expired.
const NOW_MS: i64 = 7_258_161_600_000;
/// Every rule, none at its default. Pots grow only while they are wet.
const UNUSUAL_RULES: &str = r#"[market]
starting_coins = 3_000_000
accounts_per_day = 3
session_seconds = 1_000_000
min_price = 11
max_price = 1_000_000_000
fee_percent = 7
listing_seconds = 500_000
starter_price = 12
harvest_coins = 6
watering_coins = 3
daily_coins = 150
daily_items = 100
pots = 5
inventory = 50
most_seedlings = 4
grow_seconds = 80
wet_seconds = 10.0
wet_speed = 4.0
dry_speed = 0.0

[rates]
enabled = false
factor = 3

[studio]
benches = 50
photos = 40
rooms = 30
days = 20
games = { torcs = "games/torcs" }
"#;

fn configure(config: &mut Config, stored: &Stored, now: i64) {
    config.settings = Settings::read(Some(&stored.path(RULES)), &[""; 0]).unwrap();
    config.clock.advance(Duration::from_millis((now - config.clock.now()) as u64));
}

/// A server on a copy of each stored database, an hour after it was stored.
fn reopened() -> impl Iterator<Item = (Stored, Server)> {
    let all = ["sqlite", "postgres"].into_iter().flat_map(Stored::all);
    all.filter_map(|stored| {
        let is_sqlite = stored.path(SQLITE).exists();
        let url = if is_sqlite { None } else { Some(postgres::restore(&stored.path(DUMP))?) };
        let server = Server::start(&[], |config| {
            configure(config, &stored, NOW_MS + 3_600_000);
            config.database = url;
            if is_sqlite {
                fs::write(config.data.join(SQLITE), stored.read(SQLITE)).unwrap();
            }
        });
        Some((stored, server))
    })
}

/// Sends a row's request.
fn ask(server: &Client, row: &Value) -> Reply {
    let headers = row["headers"].as_object().unwrap().iter();
    let client =
        headers.fold(server.clone(), |it, (name, value)| it.with(name, value.as_str().unwrap()));
    let [method, path] = ["method", "path"].map(|it| row[it].as_str().unwrap());
    client.try_json(method, path, &json!({})).unwrap()
}

fn sign_in(server: &Server, name: &str) -> Client {
    let session = server.post("/api/sessions", json!({"name": name, "password": PASSWORD})).ok();
    server.with_token(session["token"].as_str().unwrap())
}

#[test]
fn a_database_answers_as_it_did_and_goes_on() {
    for (stored, server) in reopened() {
        let rows = stored.expected();
        for row in &rows {
            stored.assert_holds(&row["path"].to_string(), &ask(&server, row).ok(), &row["answer"]);
        }
        let row =
            |start: &str| rows.iter().find(|it| it["path"].as_str().unwrap().starts_with(start));
        let path = |start| row(start).unwrap()["path"].as_str().unwrap();
        trade(&server, path("/api/gifts/"));
        visit_studio(&server, path("/api/studio/rooms/"));
    }
}

fn trade(server: &Server, gift: &str) {
    let ([zoe, bo], cy) = (["zoË", "Bo"].map(|it| sign_in(server, it)), Player::new(server, "Cy"));
    let fourth = server.post("/api/accounts", json!({"name": "Di", "password": PASSWORD}));
    fourth.refused(429, "rate_limited");
    let coins = |player: &Client| player.get("/api/me").ok()["coins"].as_i64().unwrap();
    let (before, listing) = (coins(&zoe), server.get("/api/listings").ok()["listings"][0].take());
    let bought = id(&cy.buy(&id(&listing)).ok()["item"]);
    assert_eq!(coins(&zoe), before + listing["price"].as_i64().unwrap());
    bo.post(&format!("/api/listings/{}/buy", cy.sell(&bought, 20)), json!({})).ok();
    cy.post(&format!("{gift}/claim"), json!({})).ok();

    let half_grown = id(&bo.get("/api/me").ok()["balcony"][0]);
    let tend = |action, body| bo.post(&format!("/api/items/{half_grown}/{action}"), body).ok();
    tend("water", json!({}));
    server.advance(10);
    assert_eq!(tend("harvest", json!({}))["earned"], 6);
    let child = id(&tend("breed", json!({"how": "pollinate", "count": 1}))["seeds"][0]);
    assert_eq!(server.get(&format!("/api/items/{child}/picture.png?size=16")).status, 200);
    let unbalanced = "SELECT name FROM accounts
        WHERE coins <> (SELECT SUM(amount) FROM ledger WHERE account = accounts.id)";
    assert_eq!(server.sql(unbalanced), [""; 0]);
}

fn visit_studio(server: &Server, room: &str) {
    let (first, second) = (visitor(server, 1), visitor(server, 2));
    let bench = open_bench(&first, "texture").ok();
    let order = json!({"code": each(&bench, "code")[0], "photo": bench["photo"], "format": "png", "size": 16});
    let grown = Image::from_bytes(&first.post("/api/studio/files", order).bytes).unwrap();
    assert_eq!((grown.width(), grown.height()), (16, 8));
    assert_eq!(change(&first, &bench, json!({"do": "undo"}))["generation"], 0);

    let shown = second.get(room).ok();
    vote(&second, &shown, 3, 5);
    assert_eq!(second.post(&format!("{room}/advance"), json!({"round": 2})).ok()["round"], 3);
}

fn change(visitor: &Client, bench: &Value, action: Value) -> Value {
    let change = json!({"version": bench["version"], "action": action});
    visitor.post("/api/studio/benches/texture", change).ok()
}

fn vote(visitor: &Client, room: &Value, place: usize, stars: u8) {
    let vote = json!({"genome": each(room, "id")[place], "stars": stars});
    visitor.post(&format!("/api/studio/rooms/{}/votes", id(room)), vote).ok();
}

#[test]
fn a_name_signs_in_after_unicode_has_changed_its_look_alikes() {
    for (_, server) in reopened() {
        server.sql("UPDATE accounts SET name_key = 'as it once was' WHERE name = 'Zoë'");
        assert_eq!(sign_in(&server, "Zoë").get("/api/me").ok()["name"], "Zoë");
    }
}

/// So the stored databases would not open if a released migration were edited.
#[test]
fn a_migration_that_differs_from_the_one_applied_is_refused() {
    for (_, server) in reopened() {
        let other = "(SELECT checksum FROM _sqlx_migrations WHERE version = 2)";
        server.sql(&format!("UPDATE _sqlx_migrations SET checksum = {other} WHERE version = 1"));
        let error = evoforge_server::Server::start(server.config.clone()).err().unwrap();
        assert!(error.to_string().contains("modified"), "{error}");
    }
}

#[test]
#[ignore = "`cargo xtask stored` runs it"]
fn write_release() {
    let url = postgres::new_database().expect("PostgreSQL is installed");
    for (part, url) in [("sqlite", None), ("postgres", Some(url))] {
        let stored = Stored::create(part);
        stored.write(RULES, UNUSUAL_RULES);
        let server = Server::start(&[], |config| {
            configure(config, &stored, NOW_MS);
            config.database.clone_from(&url);
        });
        let mut rows = [fill_market(&server), fill_studio(&server)].concat();
        server.advance(60);
        rows.iter_mut().for_each(|row| row["answer"] = ask(&server, row).ok());
        stored.write_expected(&rows);
        if let Some(url) = url {
            stored.write(DUMP, postgres::dump(&url));
            continue;
        }
        for table in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'") {
            assert_ne!(server.sql(&format!("SELECT 'a row' FROM {table}")), [""; 0], "{table}");
        }
        let folder = server.stop();
        stored.write(SQLITE, fs::read(folder.path().join(SQLITE)).unwrap());
    }
}

fn request(method: &str, path: &str, headers: &Value) -> Value {
    json!({"method": method, "path": path, "headers": headers})
}

/// Gives the requests whose answers show all that it stored.
fn fill_market(server: &Server) -> Vec<Value> {
    let [zoe, bo] = ["Zoë", "Bo"].map(|name| Player::new(server, name));
    let (parent, partner) = (zoe.planted("flower"), zoe.planted("flower"));
    let half_grown = bo.planted("sword");
    for _ in 0..2 {
        [&parent, &partner].into_iter().for_each(|flower| _ = bo.act(flower, "water").ok());
        server.advance(10);
    }
    bo.act(&half_grown, "water").ok();
    bo.act(&parent, "like").ok();
    zoe.act(&parent, "harvest").ok();
    let seeds = zoe.breed(&parent, json!({"how": "cross", "partner": partner, "count": 4})).ok();
    let [sold, listed, given, promised] = [0, 1, 2, 3].map(|it| id(&seeds["seeds"][it]));
    bo.buy(&zoe.sell(&sold, 2_000_000)).ok();
    zoe.sell(&listed, 77);
    let wrap = |item: &str| {
        let gift =
            zoe.post(&format!("/api/items/{item}/gift"), json!({"greeting": "Für dich"})).ok();
        format!("/api/gifts/{}", gift["token"].as_str().unwrap())
    };
    bo.post(&format!("{}/claim", wrap(&given)), json!({})).ok();
    let gift = wrap(&promised);
    zoe.delete(&format!("/api/items/{partner}")).ok();
    let outsider = Genome::random(Species::BUILDING, u64::MAX).to_code();
    bo.post("/api/items", json!({"code": outsider, "growth": 0.25})).ok();

    let signed = |player: &Player| json!({"authorization": format!("Bearer {}", player.token)});
    let mut once = signed(&bo);
    once["idempotency-key"] = "once".into();
    let mut requests = vec![request("POST", "/api/starters/texture/0/buy", &once)];
    for player in [&zoe, &bo] {
        let paths = ["/api/me", "/api/me/ledger", &format!("/api/neighbours/{}", player.id)];
        requests.extend(paths.map(|path| request("GET", path, &signed(player))));
    }
    let family = format!("/api/items/{sold}/family");
    let paths =
        ["/api/rules", "/api/listings", "/api/neighbours", "/api/statistics", &gift, &family];
    requests.extend(paths.map(|path| request("GET", path, &json!({}))));
    requests
}

fn fill_studio(server: &Server) -> Vec<Value> {
    let (first, second) = (visitor(server, 1), visitor(server, 2));
    let rate = json!({"do": "rate", "place": 2, "rating": 1});
    let actions = [json!({"do": "strength", "strength": 0.25}), rate, json!({"do": "breed"})];
    let bench = upload(&first, &photo(16, 8).to_png()).ok();
    actions.into_iter().fold(bench, |bench, action| change(&first, &bench, action));

    let room = open_room(&first, "Zoë's forge", 2).ok();
    let path = format!("/api/studio/rooms/{}", id(&room));
    vote(&first, &room, 0, 5);
    vote(&second, &room, 0, 4);
    vote(&second, &room, 1, 1);
    vote(&first, &first.post(&format!("{path}/advance"), json!({"round": 1})).ok(), 2, 3);

    let headers = json!({"studio-visitor": format!("{:032}", 1)});
    let paths = [&path, "/api/studio/rooms", "/api/studio/gallery"];
    let mut requests = Vec::from(paths.map(|path| request("GET", path, &headers)));
    requests.push(request("PUT", "/api/studio/benches/texture", &headers));
    requests
}
