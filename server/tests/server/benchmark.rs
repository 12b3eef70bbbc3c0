//! `cargo test --workspace --exclude xtask --test server benchmark -- --ignored --nocapture`

use std::time::{Duration, Instant};

use crate::harness::Server;
use crate::player::Player;

const SIZES: [usize; 2] = [10_000, 100_000];
const ROUNDS: usize = 15;

/// `count` open listings from 100 sellers, after a fifth as many that have expired.
fn fill(server: &Server, count: usize) {
    Player::new(server, "Ada").starter("flower");
    let (expired, all, later) = (count / 5, count + count / 5, server.config.clock.now() * 2);
    let numbers = |last| {
        format!("WITH RECURSIVE s(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM s WHERE n < {last})")
    };
    for sql in [
        numbers(100) + " INSERT INTO accounts SELECT n, 'p' || n, 'p' || n, '', 0 FROM s",
        numbers(all + 1)
            + " INSERT INTO items (id, code, species, owner, generation, tradable, contributors,
                contributor_count, growth, harvested, likes)
            SELECT n, code, species, n % 100 + 1, 1, 1, '[]', 0, 0, 0, n % 7 / 6 * (n % 13)
            FROM s, items",
        "INSERT INTO listings SELECT id, id, owner, 10 + id * 7919 % 9990, 0, NULL
            FROM items WHERE id > 1"
            .into(),
        format!(
            "INSERT INTO offers SELECT l.id, item, seller, species, price, likes,
                CASE WHEN l.id <= {expired} + 1 THEN 0 ELSE {later} END
            FROM listings l JOIN items i ON i.id = l.item"
        ),
    ] {
        server.sql(&sql);
    }
    // As PostgreSQL soon does by itself.
    if server.config.database.is_some() {
        server.sql("ANALYZE");
    }
}

fn await_tidying(server: &Server) {
    while !server.sql("SELECT 'left' FROM offers WHERE expires_at = 0 LIMIT 1").is_empty() {
        std::thread::sleep(Duration::from_millis(200));
    }
}

/// The first page of each sort, the page four fifths in, one seller's, and one species'.
fn paths(server: &Server, count: usize) -> Vec<String> {
    let sorts = [
        ("newest", "listing", "DESC"),
        ("oldest", "listing", "ASC"),
        ("cheapest", "price", "ASC"),
        ("dearest", "price", "DESC"),
        ("likes", "likes", "DESC"),
    ];
    let pages = |(sort, key, direction)| {
        let deep = server.sql(&format!(
            "SELECT {key} || '.' || listing FROM offers
            ORDER BY {key} {direction}, listing {direction} LIMIT 1 OFFSET {}",
            count * 4 / 5
        ));
        ["", &format!("&after={}", deep[0]), "&seller=7", "&species=flower"]
            .map(|more| format!("/api/listings?sort={sort}{more}"))
    };
    sorts.into_iter().flat_map(pages).collect()
}

/// The ratio of the medians. The two take turns, so that other load weighs on both.
fn ratio(servers: &[Server; 2], paths: [&str; 2]) -> f64 {
    let mut times = [Vec::new(), Vec::new()];
    for side in (0..2 * ROUNDS).map(|turn| turn % 2) {
        let began = Instant::now();
        let reply = servers[side].get(paths[side]);
        times[side].push(began.elapsed().as_secs_f64() * 1000.0);
        assert_eq!(reply.ok()["listings"].as_array().unwrap().len(), 24);
    }
    let [small, large] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    println!("{:55} {small:6.2} ms {large:6.2} ms {:5.2}", paths[1], large / small);
    large / small
}

fn compare(start: fn() -> Server) {
    let servers = SIZES.map(|_| start());
    servers.iter().zip(SIZES).for_each(|(server, count)| fill(server, count));
    servers.iter().for_each(await_tidying);
    let [small, large] = [0, 1].map(|side| paths(&servers[side], SIZES[side]));
    let worst = small.iter().zip(&large).map(|(a, b)| ratio(&servers, [a, b])).fold(0.0, f64::max);
    println!("The worst ratio is {worst:.2}. For comparison, without the indexes by price:");
    for index in ["price", "seller_price", "species_price"] {
        servers.iter().for_each(|it| drop(it.sql(&format!("DROP INDEX offers_by_{index}"))));
    }
    ratio(&servers, ["/api/listings?sort=dearest"; 2]);
    assert!(worst <= 2.0);
}

#[test]
#[ignore = "a benchmark"]
fn browsing_scales_on_sqlite() {
    compare(|| Server::sqlite(&[]));
}

#[test]
#[ignore = "a benchmark"]
fn browsing_scales_on_postgres() {
    compare(|| Server::postgres(&[]).unwrap());
}
