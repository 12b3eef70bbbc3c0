use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use evoforge_server::limits;
use serde_json::json;

use crate::harness::{Server, on_both};
use crate::player::Player;

/// The routes with a token that do not act on something of the caller's, named in the request.
/// Any other route with a token, present or future, must refuse another account.
const FOR_ANY_ACCOUNT: &[&str] = &[
    "DELETE /api/sessions",
    "GET /api/me",
    "GET /api/me/ledger",
    "POST /api/items",
    "POST /api/items/{id}/water",
    "POST /api/items/{id}/like",
    "POST /api/listings/{id}/buy",
    "POST /api/gifts/{token}/claim",
    "POST /api/starters/{species}/{index}/buy",
];

/// The market's routes that change something without a token.
const FOR_ANYONE: &[&str] = &["POST /api/accounts", "POST /api/sessions", "POST /gift/{token}"];

on_both! {
    fn every_owners_route_refuses_another_account(server, "market.grow_seconds=0") {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let document = server.get("/openapi.json").ok();
        let mut tried = 0;
        for (pattern, methods) in document["paths"].as_object().unwrap() {
            for (method, operation) in methods.as_object().unwrap() {
                let method = method.to_uppercase();
                let route = format!("{method} {pattern}");
                if operation["security"].is_null() {
                    let is_open = method == "GET" || pattern.contains("/studio");
                    assert!(is_open || FOR_ANYONE.contains(&&*route), "{route} needs no token");
                    continue;
                }
                let anonymous = server.try_json(&method, &pattern.replace(['{', '}'], ""), &json!({}));
                anonymous.unwrap().refused(401, "unauthorized");
                if FOR_ANY_ACCOUNT.contains(&&*route) {
                    continue;
                }
                let item = ada.planted("flower");
                let (id, body) = match &*route {
                    "DELETE /api/listings/{id}" => (ada.sell(&item, 10), json!({})),
                    "POST /api/listings" => (String::new(), json!({"item": item, "price": 10})),
                    "POST /api/items/{id}/breed" => (item, json!({"how": "clone"})),
                    _ => (item, json!({})),
                };
                let (path, before) = (pattern.replace("{id}", &id), ada.me());
                bo.try_json(&method, &path, &body).unwrap().refused(403, "forbidden");
                assert_eq!(ada.me(), before, "{route}");
                ada.try_json(&method, &path, &body).unwrap().ok();
                tried += 1;
            }
        }
        assert!(tried >= 9, "only {tried}");
        let cross = json!({"how": "cross", "partner": ada.planted("flower")});
        bo.breed(&bo.planted("flower"), cross).refused(403, "forbidden");
    }

    fn bad_requests_get_a_reason(server, "market.grow_seconds=0", "market.daily_items=1") {
        let ada = Player::new(server, "Ada");
        let flower = ada.planted("flower");
        let item = format!("/api/items/{flower}");
        for path in [
            "/api/listings?limit=101", "/api/listings?limit=-1", "/api/listings?sort=1;--",
            "/api/listings?after=x", "/api/listings?species=cat", "/api/items/99999999999999999999",
            "/api/starters/cat", &format!("{item}/picture.png?size={}", limits::PICTURE_SIDE + 1),
        ] {
            server.get(path).refused(400, "invalid");
        }
        for (path, body) in [
            (format!("{item}/breed"), json!({"how": "clone", "count": 6})),
            (format!("{item}/breed"), json!({"how": "cross"})),
            (format!("{item}/breed"), json!({"how": "pollinate", "strength": 2})),
            (format!("{item}/sow"), json!({"pot": 12})),
            (format!("{item}/gift"), json!({"greeting": "a\0b"})),
            (format!("{item}/gift"), json!({"greeting": "a".repeat(281)})),
            ("/api/items".into(), json!({"code": "nonsense"})),
        ] {
            ada.post(&path, body).refused(400, "invalid");
        }
        ada.post("/api/items", json!({"code": "a".repeat(40_000)})).refused(413, "too_large");
        ada.breed(&flower, json!({"how": "clone"})).refused(409, "conflict");
        server.get("/api/items/77").refused(404, "not_found");
        server.get("/nowhere").refused(404, "not_found");
    }
}

#[test]
fn a_large_body_is_refused_before_it_has_arrived() {
    let server = Server::sqlite(&[]);
    for (promised, sent) in [(1 << 30, 0), (1 << 20, limits::BODY_BYTES + 1)] {
        let mut stream = TcpStream::connect(server.url.strip_prefix("http://").unwrap()).unwrap();
        let head =
            "POST /api/accounts HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json";
        let request = format!("{head}\r\ncontent-length: {promised}\r\n\r\n{}", " ".repeat(sent));
        stream.write_all(request.as_bytes()).unwrap();
        let status = BufReader::new(stream).lines().next().unwrap().unwrap();
        assert!(status.contains(" 413 "), "{status}");
    }
}

#[test]
fn guessing_passwords_is_slowed() {
    let server = Server::sqlite(&["rates.enabled=true"]);
    let guess = || server.post("/api/sessions", json!({"name": "Ada", "password": "a guess!"}));
    let allowed = (0..100).take_while(|_| guess().status == 401).count() as u32;
    assert!((limits::SIGN_INS.burst..40).contains(&allowed), "{allowed}");
    let refusal = std::iter::repeat_with(guess).find(|reply| reply.status != 401).unwrap();
    refusal.refused(429, "rate_limited");
    server.get("/health").ok();
    server.advance(refusal.header("retry-after").parse().unwrap());
    guess().refused(401, "unauthorized");
}

#[test]
fn other_sites_cannot_drive_a_local_server() {
    let server = Server::sqlite(&[]);
    let status = |method, headers: &[_]| server.send(method, "/health", headers, &[]).status;
    assert_eq!(status("GET", &[("origin", &*server.url)]), 200);
    assert_eq!(status("GET", &[("host", "localhost:80")]), 200);
    assert_eq!(status("GET", &[("host", "localhost.example.org")]), 403);
    assert_eq!(status("GET", &[("sec-fetch-site", "cross-site")]), 403);
    let link = [("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "document")];
    assert_eq!((status("GET", &link), status("POST", &link)), (200, 403));
    for origin in ["https://example.org", "null", "http://127.0.0.1:1"] {
        assert_eq!(status("POST", &[("origin", origin)]), 403, "{origin}");
    }
    let proxied =
        Server::start(&[], |config| config.public_url = Some("https://example.org".into()));
    proxied.with("host", "example.org").with("origin", "https://example.org").get("/health").ok();
}
