//! An account, and its usual actions. The command's tests use it too.

#![allow(dead_code, reason = "each of them needs a part")]

use std::ops::Deref;

use serde_json::{Value, json};

use super::http::{Client, Reply};

pub const PASSWORD: &str = "a long password";

pub fn id(thing: &Value) -> String {
    thing["id"].as_str().unwrap().into()
}

pub struct Player {
    pub id: String,
    pub token: String,
    client: Client,
}

impl Player {
    pub fn new(server: &Client, name: &str) -> Self {
        let made = server.post("/api/accounts", json!({"name": name, "password": PASSWORD})).ok();
        let token = made["token"].as_str().unwrap();
        Self { id: id(&made["player"]), token: token.into(), client: server.with_token(token) }
    }

    pub fn me(&self) -> Value {
        self.get("/api/me").ok()
    }

    pub fn coins(&self) -> i64 {
        self.me()["coins"].as_i64().unwrap()
    }

    pub fn item(&self, item: &str) -> Value {
        self.get(&format!("/api/items/{item}")).ok()
    }

    pub fn act(&self, item: &str, action: &str) -> Reply {
        self.post(&format!("/api/items/{item}/{action}"), json!({}))
    }

    pub fn starter(&self, species: &str) -> String {
        id(&self.post(&format!("/api/starters/{species}/0/buy"), json!({})).ok()["item"])
    }

    pub fn planted(&self, species: &str) -> String {
        id(&self.act(&self.starter(species), "sow").ok()["item"])
    }

    pub fn breed(&self, item: &str, wish: Value) -> Reply {
        self.post(&format!("/api/items/{item}/breed"), wish)
    }

    pub fn child(&self, item: &str) -> String {
        id(&self.breed(item, json!({"how": "clone", "count": 1})).ok()["seeds"][0])
    }

    pub fn try_sell(&self, item: &str, price: i64) -> Reply {
        self.post("/api/listings", json!({"item": item, "price": price}))
    }

    pub fn sell(&self, item: &str, price: i64) -> String {
        id(&self.try_sell(item, price).ok()["listing"])
    }

    pub fn buy(&self, listing: &str) -> Reply {
        self.post(&format!("/api/listings/{listing}/buy"), json!({}))
    }
}

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

/// The entries of every page. `path` must have a query.
pub fn all_pages(client: &Client, path: &str, field: &str) -> Vec<Value> {
    let (mut entries, mut after) = (Vec::new(), String::new());
    loop {
        let page = client.get(&format!("{path}{after}")).ok();
        entries.extend_from_slice(page[field].as_array().unwrap());
        let Some(next) = page["next"].as_str() else { return entries };
        after = format!("&after={next}");
    }
}
