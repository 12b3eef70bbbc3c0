use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use serde_json::json;

use super::player::Player;
use super::{Process, postgres};

#[test]
fn fifty_buyers_on_two_instances_make_one_sale() {
    let Some(url) = postgres::new_database() else { return };
    let rules = ["--set", "rates.enabled=false", "--set", "market.accounts_per_day=51"];
    let instances = [(); 2].map(|()| Process::start(&[&["--database", &url], &rules[..]].concat()));
    let player = |index: usize| Player::new(&instances[index % 2].client(), &format!("p{index}"));
    let (seller, buyers) = (player(50), Vec::from_iter((0..50).map(player)));
    let flower = seller.starter("flower");
    let (listing, start) = (seller.sell(&flower, 100), Barrier::new(buyers.len()));
    let replies: Vec<_> = thread::scope(|scope| {
        let buy = |buyer: &Player| {
            buyer.me();
            start.wait();
            buyer.buy(&listing)
        };
        let threads = Vec::from_iter(buyers.iter().map(|buyer| scope.spawn(move || buy(buyer))));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
    for (buyer, reply) in buyers.iter().zip(replies) {
        if reply.status == 200 {
            assert_eq!(
                (buyer.coins(), &buyer.item(&flower)["owner"]["id"]),
                (100, &json!(buyer.id))
            );
        } else {
            reply.refused(409, "gone");
            assert_eq!(buyer.coins(), 200);
        }
    }
    assert_eq!(seller.coins(), 200 - 10 - 10 + 100);
}

#[test]
fn trade_goes_on_while_every_growing_thread_is_busy() {
    let process = Process::start(&["--set", "rates.enabled=false"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| Player::new(&process.client(), name));
    let flower = ada.starter("flower");
    let picture = format!("/api/items/{flower}/picture.png?size=1024");
    let crowd = 80 + thread::available_parallelism().unwrap().get();
    let (answered, (refused, refusals)) = (AtomicUsize::new(0), std::sync::mpsc::channel());
    thread::scope(|scope| {
        for _ in 0..crowd {
            scope.spawn(|| {
                // The server is killed before most get their turn.
                let Ok(reply) = ada.try_json("GET", &picture, &json!({})) else { return };
                answered.fetch_add(1, Ordering::Relaxed);
                if reply.status == 503 {
                    refused.send(()).unwrap();
                }
            });
        }
        let process = process;
        refusals.recv_timeout(std::time::Duration::from_secs(60)).expect("the queue fills");
        bo.buy(&ada.sell(&flower, 10)).ok();
        Player::new(&process.client(), "Cy");
        assert!(answered.load(Ordering::Relaxed) < crowd - 16, "the trade waited for the pictures");
    });
}
