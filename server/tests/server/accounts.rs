use serde_json::json;

use crate::harness::{Server, on_both};
use crate::http::{Client, Reply};
use crate::player::{PASSWORD, Player, all_pages};

fn send(server: &Client, route: &str, name: &str, password: &str) -> Reply {
    server.post(&format!("/api/{route}"), json!({"name": name, "password": password}))
}

on_both! {
    fn tokens_last_until_they_expire_or_are_ended(server, "market.session_seconds=1000") {
        let ada = Player::new(server, "Ada");
        send(server, "sessions", "Ada", "another password").refused(401, "unauthorized");
        let again = send(server, "sessions", "ada", PASSWORD).ok();
        let again = server.with_token(again["token"].as_str().unwrap());
        ada.delete("/api/sessions").ok();
        ada.get("/api/me").refused(401, "unauthorized");
        assert_eq!(again.get("/api/me").ok()["name"], "Ada");
        server.advance(1001);
        again.get("/api/me").refused(401, "unauthorized");
    }

    fn secrets_are_stored_only_as_hashes(server) {
        let [ada, _] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let gift = ada.act(&ada.starter("flower"), "gift").ok();
        let passwords = server.sql("SELECT password_hash FROM accounts");
        assert!(passwords.iter().all(|hash| hash.starts_with("$argon2id$")), "{passwords:?}");
        assert_ne!(passwords[0], passwords[1], "each has its own salt");
        let hashes = server.sql("SELECT token_hash FROM sessions UNION SELECT token_hash FROM gifts");
        assert_eq!(hashes.len(), 3);
        for hash in hashes {
            assert!(hash != ada.token && gift["token"] != hash);
            server.with_token(&hash).get("/api/me").refused(401, "unauthorized");
            server.get(&format!("/api/gifts/{hash}")).refused(404, "not_found");
        }
    }

    fn names_stay_text_and_cannot_be_imitated(server) {
        let names = ["'); DROP TABLE accounts; --", "Zoë 花子", "paul"];
        names.iter().for_each(|name| drop(Player::new(server, name)));
        let listed = all_pages(server, "/api/neighbours?limit=2", "neighbours");
        assert_eq!(listed.iter().rev().map(|it| &it["name"]).collect::<Vec<_>>(), names);
        for alike in ["PAUL", "p\u{430}u1"] {
            send(server, "accounts", alike, PASSWORD).refused(409, "name_taken");
        }
        for bad in ["", "  ", "a\0b", "a\u{202e}b", "a\u{200b}b", &"a".repeat(33)] {
            send(server, "accounts", bad, PASSWORD).refused(400, "invalid");
            send(server, "sessions", bad, PASSWORD).refused(401, "unauthorized");
        }
        send(server, "accounts", "Bo", "short").refused(400, "invalid");
    }

    fn an_address_makes_few_accounts_across_instances(server, "market.accounts_per_day=1") {
        Player::new(server, "Ada");
        let twin = server.twin();
        let forged = twin.with("x-forwarded-for", "192.0.2.7");
        send(&forged, "accounts", "Bo", PASSWORD).refused(429, "rate_limited");
        server.advance(86_400);
        Player::new(server, "Bo");
    }
}

#[test]
fn only_the_proxys_own_entry_names_the_client() {
    let server = Server::start(&["market.accounts_per_day=1"], |config| {
        config.client_address_header = Some("X-Forwarded-For".into());
    });
    let from = |line, name| send(&server.with("x-forwarded-for", line), "accounts", name, PASSWORD);
    from("192.0.2.1", "Ada").ok();
    from("192.0.2.9, 192.0.2.1", "Bo").refused(429, "rate_limited");
    from("2001:db8::1", "Bo").ok();
    from("2001:db8::2", "Cy").refused(429, "rate_limited");
}
