use std::thread;

use serde_json::{Value, json};

use crate::harness::{Server, on_both};
use crate::player::{Player, all_pages, id};

/// The accounts that the manual's "audit" finds.
fn audit(server: &Server) -> Vec<String> {
    let page = include_str!("../../../docs/hosting/server.md");
    server.sql(page.split("```").find_map(|block| block.strip_prefix("sql")).unwrap())
}

on_both! {
    fn a_sale_moves_the_item_and_the_coins_once(server) {
        let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| Player::new(server, name));
        let flower = ada.planted("flower");
        for price in [9, 10_000, -10, i64::MAX] {
            ada.try_sell(&flower, price).refused(400, "invalid");
        }
        ada.try_sell(&flower, 9999).refused(409, "not_enough_coins");
        let dear = ada.sell(&flower, 201);
        bo.buy(&dear).refused(409, "not_enough_coins");
        ada.try_sell(&flower, 50).refused(409, "conflict");
        ada.act(&flower, "gift").refused(409, "conflict");
        ada.delete(&format!("/api/items/{flower}")).refused(409, "conflict");
        ada.delete(&format!("/api/listings/{dear}")).ok();
        bo.buy(&dear).refused(409, "gone");

        let listing = ada.sell(&flower, 50);
        ada.buy(&listing).refused(409, "conflict");
        assert_eq!(bo.buy(&listing).ok(), bo.buy(&listing).ok());
        cy.buy(&listing).refused(409, "gone");
        assert_eq!([ada.coins(), bo.coins(), cy.coins()], [214, 150, 200]);
        assert_eq!((&ada.me()["balcony"], id(&bo.me()["inventory"][0])), (&json!([]), flower));
        let ledger = all_pages(&ada, "/api/me/ledger?limit=2", "entries");
        let amounts = Value::from_iter(ledger.iter().map(|entry| entry["amount"].clone()));
        assert_eq!(amounts, json!([50, -5, -21, -10, 200]));

        assert_eq!(audit(server), [""; 0]);
        server.sql("UPDATE accounts SET coins = coins + 1 WHERE name = 'Cy'");
        assert_eq!(audit(server), ["Cy"]);
    }

    fn retries_with_one_key_are_charged_once(server) {
        let (ada, twin) = (Player::new(server, "Ada"), server.twin());
        let keyed = [server, &twin].map(|it| it.with_token(&ada.token).with("idempotency-key", "k"));
        let buy = |turn: usize| keyed[turn % 2].post("/api/starters/flower/0/buy", json!({})).ok();
        let answers = thread::scope(|scope| {
            [0, 1, 2, 3, 4, 5].map(|turn| scope.spawn(move || buy(turn))).map(|it| it.join().unwrap())
        });
        assert!(answers.iter().all(|answer| *answer == answers[0]));
        assert_eq!((ada.coins(), ada.me()["inventory"].as_array().unwrap().len()), (190, 1));
        keyed[0].post("/api/starters/flower/1/buy", json!({})).refused(409, "conflict");
    }

    fn a_listing_lasts_six_days(server) {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let flower = ada.starter("flower");
        let longer = json!({"item": flower, "price": 10, "seconds": 6 * 86_400 + 1});
        ada.post("/api/listings", longer).refused(400, "invalid");
        let listing = ada.sell(&flower, 10);
        server.advance(6 * 86_400 - 600);
        assert_eq!(id(&server.get("/api/listings").ok()["listings"][0]), listing);
        server.advance(600);
        assert_eq!(server.get("/api/listings").ok()["listings"], json!([]));
        bo.buy(&listing).refused(409, "gone");
        bo.buy(&ada.sell(&flower, 10)).ok();
    }

    fn pages_hold_each_listing_once_in_order(server) {
        let players = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let listings = Vec::from_iter([30, 10, 30, 20, 30].into_iter().enumerate().map(|(index, price)| {
            let (seller, other) = (&players[index % 2], &players[1 - index % 2]);
            let flower = seller.starter("flower");
            let listing = seller.sell(&flower, price);
            if index == 1 || index == 2 {
                other.act(&flower, "like").ok();
            }
            listing
        }));
        let ada = format!("&seller={}", players[0].id);
        for (query, order) in [
            ("newest".into(), &[4, 3, 2, 1, 0][..]),
            ("oldest".into(), &[0, 1, 2, 3, 4]),
            ("cheapest".into(), &[1, 3, 0, 2, 4]),
            ("dearest".into(), &[4, 2, 0, 3, 1]),
            ("likes".into(), &[2, 1, 4, 3, 0]),
            (format!("likes{ada}&species=flower"), &[2, 4, 0]),
            (format!("likes{ada}&species=sword"), &[]),
        ] {
            let found = all_pages(server, &format!("/api/listings?limit=2&sort={query}"), "listings");
            let expected = Vec::from_iter(order.iter().map(|&index| listings[index].clone()));
            assert_eq!(Vec::from_iter(found.iter().map(id)), expected, "{query}");
        }
    }
}
