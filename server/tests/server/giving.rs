use serde_json::json;

use crate::harness::on_both;
use crate::player::{Player, id};

on_both! {
    fn a_gift_is_shown_to_anyone_and_claimed_once(server) {
        let [ada, bo] = ["<script>\"Ada", "Bo"].map(|name| Player::new(server, name));
        let flower = ada.starter("flower");
        let give = || {
            let link = ada.post(&format!("/api/items/{flower}/gift"), json!({"greeting": "<b>Hi {{7*7}}"}));
            link.ok()["url"].as_str().unwrap().strip_prefix(&server.url).unwrap().to_owned()
        };
        let (replaced, path) = (give(), give());
        assert_eq!(server.get(&replaced).status, 404);
        ada.try_sell(&flower, 10).refused(409, "conflict");

        let page = server.get(&path).text();
        assert!(page.contains("&lt;script&gt;&quot;Ada") && page.contains("&lt;b&gt;Hi {{7*7}}"));
        assert!(!page.contains("<script") && !page.contains("<b>"));
        assert!(page.contains(&format!("<img src=\"/api/items/{flower}/picture.png")));

        let submit = |form: &str| server.send("POST", &path, &[], form.as_bytes());
        let taken = submit("name=Bo&password=some+password&new=true");
        assert!(taken.status == 409 && taken.text().contains("<form"));
        assert!(submit("name=Zo%C3%AB&password=some+password&new=true").text().contains("It is yours"));
        assert_eq!(ada.item(&flower)["owner"]["name"], "Zoë");
        bo.post(&format!("{}/claim", path.replace("/gift/", "/api/gifts/")), json!({})).refused(409, "gone");
        assert!(!server.get(&path).text().contains("<form"));
    }

    fn a_gift_can_be_taken_back(server) {
        let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(server, name));
        let flower = ada.starter("flower");
        let token = ada.act(&flower, "gift").ok()["token"].take();
        let claim = format!("/api/gifts/{}/claim", token.as_str().unwrap());
        ada.post(&claim, json!({})).refused(409, "conflict");
        ada.delete(&format!("/api/items/{flower}/gift")).ok();
        bo.post(&claim, json!({})).refused(404, "not_found");
        assert_eq!(id(&ada.me()["inventory"][0]), flower);
    }
}
