use std::thread;

use serde_json::{Value, json};

use super::{each, open_room, visitor};
use crate::harness::on_both;
use crate::http::{Client, Reply};

fn path(room: &Value) -> String {
    format!("/api/studio/rooms/{}", room["id"].as_str().unwrap())
}

fn vote(visitor: &Client, room: &Value, place: usize, stars: i64) -> Reply {
    let vote = json!({"genome": each(room, "id")[place], "stars": stars});
    visitor.post(&format!("{}/votes", path(room)), vote)
}

fn advance(visitor: &Client, room: &Value) -> Reply {
    visitor.post(&format!("{}/advance", path(room)), json!({"round": room["round"]}))
}

on_both! {
    fn a_vote_counts_once_and_reaches_the_gallery(server) {
        let [ann, bob] = [1, 2].map(|number| visitor(server, number));
        let name = "<b>'); DROP TABLE studio_rooms; --";
        let room = open_room(&ann, name, 2).ok();
        vote(&ann, &room, 0, 1).ok();
        vote(&ann, &room, 0, 5).ok();
        vote(&ann, &room, 1, 5).ok();
        vote(&ann, &room, 2, 1).ok();
        vote(&ann, &room, 0, 6).refused(400, "invalid");
        assert!(advance(&ann, &room).refused(409, "conflict").contains("1 of its 2"));
        let seen = &vote(&bob, &room, 0, 4).ok()["places"][0];
        assert_eq!(json!([seen["votes"], seen["average"], seen["own"]]), json!([2, 4.5, 4]));

        let next = advance(&bob, &room).ok();
        assert_eq!(json!([next["round"], next["voters"]]), json!([2, 0]));
        assert_eq!(next["places"][0], *seen);
        assert_eq!(vote(&bob, &next, 0, 4).ok()["places"][0], *seen);
        assert!(vote(&bob, &room, 2, 5).refused(409, "conflict").contains("no longer"));

        let gallery = |query: &str| server.get(&format!("/api/studio/gallery{query}")).ok();
        let best = gallery("");
        let averages = best["exhibits"].as_array().unwrap().iter().map(|it| it["average"].as_f64());
        assert_eq!(averages.flatten().collect::<Vec<_>>(), [4.5, 5.0, 1.0]);
        assert_eq!(best["exhibits"][0]["room_name"], name);
        assert_eq!(gallery("?species=sword"), best);
        assert_eq!(gallery("?species=building")["exhibits"], json!([]));
        assert_eq!(server.get("/api/studio/rooms").ok()["rooms"][0]["cover"], seen["specimen"]);
    }

    fn two_instances_count_each_vote_and_advance_once(server) {
        let twin = server.twin();
        let crowd: Vec<Client> = (0..8).map(|n| visitor([server, &twin][n % 2], n / 2)).collect();
        let room = open_room(&crowd[0], "Race", 4).ok();
        let together = |act: &(dyn Fn(&Client) -> Reply + Sync)| -> Vec<Value> {
            thread::scope(|scope| {
                let threads = Vec::from_iter(crowd.iter().map(|one| scope.spawn(|| act(one).ok())));
                threads.into_iter().map(|thread| thread.join().unwrap()).collect()
            })
        };
        together(&|one| vote(one, &room, 5, 5));
        let answers = together(&|one| advance(one, &room));
        let now = crowd[0].get(&path(&room)).ok();
        assert_eq!(json!([now["round"], now["places"][5]["votes"]]), json!([2, 4]));
        assert_ne!(each(&now, "id"), each(&room, "id"));
        assert!(answers.iter().all(|answer| *answer == now));
    }

    fn rooms_refuse_nonsense_and_stuffing(server) {
        let me = visitor(server, 0);
        for (name, quorum) in [(" ", 1), ("a\nb", 1), (&"x".repeat(41), 1), ("a", 0), ("a", 101)] {
            open_room(&me, name, quorum).refused(400, "invalid");
        }
        me.get("/api/studio/rooms/none").refused(404, "not_found");
        let room = open_room(&me, "Class", 1).ok();
        for number in 0..30 {
            vote(&visitor(server, number), &room, 0, 5).ok();
        }
        vote(&visitor(server, 30), &room, 0, 5).refused(409, "conflict");
        assert_eq!(vote(&me, &room, 0, 2).ok()["places"][0]["average"], 4.9);
    }
}
