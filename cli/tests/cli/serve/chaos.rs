//! Random trade on two instances that are killed in turn. Each client repeats a request until it is
//! answered, and keeps its own books, which the server's must match to the coin.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::http::Client;
use super::player::{Player, all_pages, id};
use super::{Process, postgres};

const PLAYERS: usize = 6;
const THREADS: usize = 8;
const KILLS: usize = 10;
const RULES: [&str; 3] = ["rates.enabled=false", "market.grow_seconds=0", "market.pots=100"];

#[derive(Default)]
struct Books {
    /// Each item with its last known owner. Threads race, so this is often out of date.
    items: Vec<(String, usize)>,
    /// Each listing with its seller and price.
    listings: Vec<(String, usize, i64)>,
    buyers: BTreeMap<String, usize>,
    /// What each player gained or spent, apart from rewards.
    gains: [i64; PLAYERS],
}

struct Market {
    instances: [RwLock<Client>; 2],
    players: [Player; PLAYERS],
    books: Mutex<Books>,
    retries: AtomicUsize,
}

impl Market {
    /// Nothing, if it is refused.
    fn ask(&self, step: usize, player: usize, route: &str, body: Value) -> Option<Value> {
        let (method, path) = route.split_once(' ').unwrap();
        for attempt in step..step + 1000 {
            let client = self.instances[attempt % 2].read().unwrap().clone();
            let client = client.with_token(&self.players[player].token);
            match client.with("idempotency-key", &step.to_string()).try_json(method, path, &body) {
                Ok(reply) if matches!(reply.status, 403 | 409) => return None,
                Ok(reply) if reply.status != 503 => return Some(reply.ok()),
                _ => self.retries.fetch_add(1, Relaxed),
            };
        }
        panic!("{route} is never answered");
    }

    fn step(&self, step: usize) -> Option<()> {
        let mut state = step as u64;
        let mut below = |count: usize| {
            state = (state ^ state >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).wrapping_add(1);
            (state >> 33) as usize % count
        };
        let books = || self.books.lock().unwrap();
        let (anyone, price, action) = (below(PLAYERS), 10 + below(400) as i64, below(20));
        // Among the latest few, so that threads collide.
        let item = books().items.iter().rev().take(24).cycle().nth(below(24)).cloned();
        let listing = books().listings.iter().rev().take(4).cycle().nth(below(4)).cloned();
        let ask = |player, route: String, body| self.ask(step, player, &route, body);
        match (action, item, listing) {
            (1..=5, Some((item, owner)), _) => {
                let body = json!({"item": item, "price": price});
                let listed = ask(owner, "POST /api/listings".into(), body)?;
                let mut books = books();
                books.gains[owner] -= (price + 9) / 10;
                books.listings.push((id(&listed["listing"]), owner, price));
            }
            (6..=11, _, Some((listing, seller, price))) => {
                let bought = ask(anyone, format!("POST /api/listings/{listing}/buy"), json!({}))?;
                let mut books = books();
                match books.buyers.insert(listing, anyone) {
                    Some(earlier) => assert_eq!(earlier, anyone, "it was sold twice"),
                    None => {
                        books.gains[anyone] -= price;
                        books.gains[seller] += price;
                        books.items.push((id(&bought["item"]), anyone));
                    }
                }
            }
            (12, _, Some((listing, seller, _))) => {
                ask(seller, format!("DELETE /api/listings/{listing}"), json!({}))?;
            }
            (13.., Some((item, owner)), _) => {
                let verbs = ["sow", "sow", "harvest", "harvest", "store", "water", "like"];
                let (verb, player) = (verbs[action - 13], if action < 18 { owner } else { anyone });
                ask(player, format!("POST /api/items/{item}/{verb}"), json!({}))?;
            }
            _ => {
                let bought = ask(anyone, "POST /api/starters/flower/0/buy".into(), json!({}))?;
                let mut books = books();
                books.gains[anyone] -= 10;
                books.items.push((id(&bought["item"]), anyone));
            }
        }
        Some(())
    }
}

fn coins_balance(operations: usize, storage: [&str; 2]) {
    // Enough that the fees do not bring trade to a halt.
    let starting_coins = 1500 + operations as i64 / 2;
    let coins = format!("market.starting_coins={starting_coins}");
    let rules = RULES.into_iter().chain([&*coins]).flat_map(|rule| ["--set", rule]);
    let arguments = Vec::from_iter(rules.chain(storage));
    let mut processes = [(); 2].map(|()| Process::start(&arguments));
    let market = Market {
        instances: processes.each_ref().map(|process| process.client().into()),
        players: std::array::from_fn(|n| Player::new(&processes[0].client(), &format!("p{n}"))),
        books: Mutex::default(),
        retries: AtomicUsize::new(0),
    };
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let trade = || {
            let steps = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            steps.take_while(|&step| step < operations).for_each(|step| _ = market.step(step));
        };
        let traders = [(); THREADS].map(|()| scope.spawn(trade));
        for kill in 1..=KILLS {
            let is_due = || next.load(Relaxed) >= operations * kill / (KILLS + 1);
            while !is_due() && !traders.iter().all(|trader| trader.is_finished()) {
                thread::sleep(Duration::from_millis(5));
            }
            // Requests wait meanwhile, since another program could take the freed port.
            let mut client = market.instances[kill % 2].write().unwrap();
            processes[kill % 2].child.kill().unwrap();
            processes[kill % 2] = Process::start(&arguments);
            *client = processes[kill % 2].client();
        }
    });

    let books = market.books.into_inner().unwrap();
    for (player, gain) in market.players.iter().zip(books.gains) {
        let client = processes[0].client().with_token(&player.token);
        let ledger = all_pages(&client, "/api/me/ledger?limit=100", "entries");
        let sum = |counts: fn(&Value) -> bool| -> i64 {
            let entries = ledger.iter().filter(|entry| counts(&entry["reason"]));
            entries.map(|entry| entry["amount"].as_i64().unwrap()).sum()
        };
        let rewards = sum(|reason| reason == "harvest" || reason == "watering");
        let coins = client.get("/api/me").ok()["coins"].as_i64().unwrap();
        assert_eq!(coins, sum(|_| true), "the ledger");
        assert_eq!(coins, starting_coins + gain + rewards, "the clients' books");
        assert!(rewards <= 2 * 200, "the allowance of two days, in case midnight passed");
    }
    let (sales, retries) = (books.buyers.len(), market.retries.into_inner());
    println!("{operations} operations, {sales} sales, {retries} requests cut off");
    assert!(sales > operations / 50 && retries > 0);
}

#[test]
fn coins_balance_on_postgres() {
    if let Some(url) = postgres::new_database() {
        coins_balance(10_000, ["--database", &url]);
    }
}

#[test]
fn coins_balance_on_sqlite() {
    let folder = tempfile::TempDir::new().unwrap();
    coins_balance(1000, ["--data", folder.path().to_str().unwrap()]);
}
