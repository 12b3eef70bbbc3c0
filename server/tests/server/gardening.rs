use evoforge::{Genome, Lineage, Species};
use serde_json::{Value, json};

use crate::harness::on_both;
use crate::player::{Player, id};

fn genome(item: &Value) -> Genome {
    Genome::from_code(item["code"].as_str().unwrap()).unwrap()
}

on_both! {
    fn pots_grow_by_the_clock_and_pay_once(server, "market.grow_seconds=1e5", "market.wet_seconds=1e4") {
        let ada = Player::new(server, "Ada");
        let sword = ada.planted("sword");
        let percent = || (ada.item(&sword)["growth"].as_f64().unwrap() * 100.0).round();
        assert_eq!(ada.act(&sword, "water").ok()["earned"], 0);
        server.advance(30_000);
        assert_eq!(percent(), 40.0, "10,000 s at double speed, and 20,000 s dry");
        ada.act(&sword, "harvest").refused(409, "not_grown");
        ada.breed(&sword, json!({"how": "clone"})).refused(409, "not_grown");
        ada.act(&sword, "store").ok();
        server.advance(100_000);
        ada.act(&sword, "sow").ok();
        assert_eq!(percent(), 40.0, "nothing grows in the inventory");
        server.advance(60_000);
        assert_eq!(ada.act(&sword, "harvest").ok()["earned"], 5);
        assert_eq!(ada.act(&sword, "harvest").ok()["earned"], 0);
        assert_eq!(ada.coins(), 195);
    }

    fn helping_and_growing_earn_a_bounded_amount(server, "market.grow_seconds=0", "market.daily_coins=8") {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let flowers = [(); 3].map(|()| ada.planted("flower"));
        let earned = |flower| bo.act(flower, "water").ok()["earned"].as_i64().unwrap();
        assert_eq!(flowers.each_ref().map(|flower| earned(flower)), [2, 0, 0]);
        ada.act(&flowers[0], "harvest").ok();
        ada.act(&flowers[1], "harvest").refused(409, "conflict");
        server.advance(86_400);
        assert_eq!(ada.act(&flowers[1], "harvest").ok()["earned"], 5);
        assert_eq!(earned(&flowers[0]), 2);

        ada.act(&flowers[0], "like").refused(409, "conflict");
        (0..2).for_each(|_| drop(bo.act(&flowers[0], "like").ok()));
        let visited = server.get(&format!("/api/neighbours/{}", ada.id)).ok();
        assert_eq!(visited["balcony"][0]["likes"], 1);
    }

    fn full_places_refuse_and_charge_nothing(server, "market.pots=1", "market.inventory=1", "market.grow_seconds=0") {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let (potted, held) = (ada.planted("flower"), ada.starter("flower"));
        let listing = bo.sell(&bo.starter("flower"), 10);
        let before = ada.me();
        ada.act(&held, "sow").refused(409, "no_room");
        ada.act(&potted, "store").refused(409, "no_room");
        ada.breed(&potted, json!({"how": "clone"})).refused(409, "no_room");
        ada.post("/api/starters/flower/0/buy", json!({})).refused(409, "no_room");
        ada.buy(&listing).refused(409, "no_room");
        assert_eq!((ada.me(), bo.coins()), (before, 189));
        ada.delete(&format!("/api/items/{held}")).ok();
        ada.buy(&listing).ok();
    }

    fn every_species_is_bred_drawn_and_listed(server, "market.grow_seconds=0") {
        let ada = Player::new(server, "Ada");
        for species in Species::all().iter().map(|species| species.name()) {
            let parent = ada.planted(species);
            let seeds = ada.breed(&parent, json!({"how": "pollinate", "count": 1})).ok();
            let (seed, parent) = (&seeds["seeds"][0], genome(&ada.item(&parent)));
            assert_eq!(genome(seed).origin().parents, [parent.id()]);
            assert_ne!(genome(seed).fingerprint(), parent.fingerprint());
            let picture = server.get(&format!("/api/items/{}/picture.png?size=16", id(seed)));
            assert_eq!(Genome::from_bytes(&picture.bytes).unwrap(), genome(seed));
            let listing = ada.sell(&id(seed), 10);
            let found = server.get(&format!("/api/listings?species={species}")).ok();
            assert_eq!(found["listings"].as_array().unwrap().iter().map(id).collect::<Vec<_>>(), [listing]);
        }
    }

    fn a_line_crosses_owners_and_shows_in_the_statistics(server, "market.grow_seconds=0") {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let root = ada.planted("flower");
        let (sold, unsold) = (ada.child(&root), ada.child(&root));
        ada.sell(&unsold, 70);
        bo.act(&sold, "like").ok();
        bo.buy(&ada.sell(&sold, 30)).ok();
        bo.act(&sold, "sow").ok();
        let cross = json!({"how": "cross", "partner": bo.planted("flower"), "count": 1});
        let seed = bo.breed(&sold, cross).ok()["seeds"][0].take();
        bo.act(&id(&seed), "sow").ok();
        ada.delete(&format!("/api/items/{root}")).ok();

        let family = |item: &str| server.get(&format!("/api/items/{item}/family")).ok();
        let relatives = |item: &str| family(item)["relatives"].as_array().unwrap().clone();
        let steps = |item: &str| Value::from_iter(relatives(item).iter().map(|it| it["step"].clone()));
        assert_eq!((steps(&id(&seed)), steps(&root)), (json!([0, -1, -1, -2]), json!([0, 1, 1, 2])));
        let breeders = json!([{"id": ada.id, "name": "Ada"}, {"id": bo.id, "name": "Bo"}]);
        assert_eq!(family(&id(&seed))["breeders"], breeders);
        let mut lineage = Lineage::new();
        relatives(&id(&seed)).iter().for_each(|it| lineage.add(&genome(&it["item"])));
        let named = lineage.breeders(&genome(&seed));
        assert!(["Ada", "Bo"].iter().all(|name| named.contains(&name.to_string())), "{named:?}");

        let statistics = server.get("/api/statistics").ok();
        for (figure, expected) in [
            ("/users/total", 2.0), ("/users/most_evolved", 2.0), ("/users/mean_evolved", 1.5),
            ("/users/mean_listed", 1.0), ("/users/most_listed", 2.0), ("/users/most_sold", 1.0),
            ("/users/mean_bought_or_sold", 0.5), ("/users/most_bought", 1.0),
            ("/evolution/evolved", 3.0), ("/evolution/liked", 1.0),
            ("/evolution/highest_generation", seed["generation"].as_f64().unwrap()),
            ("/evolution/mean_evolved_likes", 1.0 / 3.0), ("/evolution/mean_balcony_likes", 1.0 / 3.0),
            ("/evolution/mean_balcony_contributors", 1.0),
            ("/market/listings", 2.0), ("/market/sales", 1.0), ("/market/coins_traded", 30.0),
            ("/market/mean_listing_price", 50.0), ("/market/mean_sale_price", 30.0),
            ("/market/mean_listed_likes", 0.5), ("/market/mean_sold_likes", 1.0),
            ("/market/mean_listed_contributors", 1.0),
            ("/market/balcony_share_from_market", 2.0 / 3.0),
            ("/market/mean_generations_from_market", 0.5),
        ] {
            let value = statistics.pointer(figure).unwrap().as_f64().unwrap();
            assert!((value - expected).abs() < 1e-9, "{figure} is {value}");
        }
    }

    fn what_was_bred_offline_is_never_sold(server, "market.grow_seconds=0") {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let real = ada.planted("flower");
        let forged = genome(&ada.item(&real)).mutated(1).to_code();
        let brought = id(&bo.post("/api/items", json!({"code": forged, "growth": 1})).ok()["item"]);
        let family = server.get(&format!("/api/items/{real}/family")).ok();
        assert_eq!(family["relatives"].as_array().unwrap().len(), 1, "its claim is not believed");
        assert_eq!(bo.act(&brought, "harvest").ok()["earned"], 0);
        bo.try_sell(&brought, 10).refused(409, "not_tradable");

        let token = bo.act(&brought, "gift").ok()["token"].take();
        ada.post(&format!("/api/gifts/{}/claim", token.as_str().unwrap()), json!({})).ok();
        let seeds = ada.breed(&real, json!({"how": "cross", "partner": brought, "count": 1})).ok();
        for item in [&brought, &id(&seeds["seeds"][0])] {
            ada.try_sell(item, 10).refused(409, "not_tradable");
        }
    }
}
