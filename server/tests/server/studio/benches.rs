use evoforge::{Genome, Image};
use serde_json::{Value, json};

use super::{each, open_bench, open_room, photo, upload, visitor};
use crate::harness::{Server, on_both};
use crate::http::{Client, Reply};

fn act(visitor: &Client, bench: &Value, action: Value) -> Reply {
    let path = format!("/api/studio/benches/{}", each(bench, "species")[0]);
    visitor.post(&path, json!({"version": bench["version"], "action": action}))
}

on_both! {
    fn a_bench_breeds_and_undoes_across_instances(server) {
        let twin = server.twin();
        let (here, there) = (visitor(server, 1), visitor(&twin, 1));
        let first = open_bench(&here, "sword").ok();
        assert_eq!(each(&first, "id").len(), 12);
        assert_ne!(each(&open_bench(&visitor(server, 2), "sword").ok(), "id"), each(&first, "id"));

        let picked = act(&there, &first, json!({"do": "pick", "place": 3, "picked": true})).ok();
        act(&here, &first, json!({"do": "restart"})).refused(409, "conflict");
        let gentle = act(&here, &picked, json!({"do": "strength", "strength": 0.25})).ok();
        let bred = act(&here, &gentle, json!({"do": "breed"})).ok();
        let child = Genome::from_code(each(&bred, "code")[0]).unwrap();
        assert_eq!(child.origin().parents[0].to_string(), each(&first, "id")[3]);
        assert_eq!(bred["strength"], 0.25);
        assert_eq!(open_bench(&there, "sword").ok(), bred);

        let undone = act(&there, &bred, json!({"do": "undo"})).ok();
        assert_eq!(undone["places"], picked["places"]);
        assert_eq!(act(&here, &undone, json!({"do": "redo"})).ok()["places"], bred["places"]);
    }

    fn ratings_are_checked_and_carry_over(server) {
        let me = visitor(server, 1);
        let bench = open_bench(&me, "sword").ok();
        let bench = act(&me, &bench, json!({"do": "selection", "selection": "stars"})).ok();
        for (place, rating) in [(12, 1), (0, 6)] {
            let action = json!({"do": "rate", "place": place, "rating": rating});
            act(&me, &bench, action).refused(400, "invalid");
        }
        let bench = act(&me, &bench, json!({"do": "rate", "place": 2, "rating": 4})).ok();
        let bench = act(&me, &bench, json!({"do": "selection", "selection": "slider"})).ok();
        assert_eq!(bench["places"][2]["rating"], 0.8);
        open_bench(&me, "dragon").refused(400, "invalid");
        assert!(open_bench(server, "sword").refused(400, "invalid").contains("Studio-Visitor"));
    }

    fn a_photo_stays_with_the_bench(server) {
        let me = visitor(server, 1);
        upload(&me, b"a poem").refused(400, "invalid");
        upload(&me, &photo(8, 8).to_png()[..40]).refused(400, "invalid");
        assert!(upload(&me, &photo(1025, 1).to_png()).refused(413, "too_large").contains("1024"));
        let bench = upload(&me, &photo(48, 24).to_png()).ok();

        let twin = server.twin();
        assert_eq!(open_bench(&visitor(&twin, 1), "texture").ok(), bench);
        let code = each(&bench, "code")[0];
        let order = json!({"code": code, "photo": bench["photo"], "format": "png", "size": 48});
        let grown = Image::from_bytes(&twin.post("/api/studio/files", order).bytes).unwrap();
        assert_eq!((grown.width(), grown.height()), (48, 24));
        assert_eq!(act(&me, &bench, json!({"do": "drop_photo"})).ok()["photo"], Value::Null);
    }

    fn storage_is_bounded(server, "studio.benches=20", "studio.photos=10", "studio.rooms=10") {
        let [first, second, third] = [1, 2, 3].map(|number| visitor(server, number));
        let png = photo(4, 4).to_png();
        upload(&first, &png).ok();
        assert!(upload(&second, &png).refused(409, "conflict").contains("photos"));
        assert!(open_bench(&third, "sword").refused(409, "conflict").contains("benches"));
        open_room(&first, "One", 1).ok();
        assert!(open_room(&second, "Two", 1).refused(409, "conflict").contains("rooms"));

        server.advance(31 * 24 * 60 * 60);
        let used = open_bench(&first, "texture").ok();
        open_bench(&third, "sword").ok();
        assert_eq!(open_bench(&first, "texture").ok(), used);
        open_room(&second, "Two", 1).ok();
        assert_eq!(server.get("/api/studio/rooms").ok()["rooms"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_bench_remembers_twenty_steps() {
    let server = Server::sqlite(&[]);
    let me = visitor(&server, 1);
    let mut bench = open_bench(&me, "sword").ok();
    for _ in 0..22 {
        bench = act(&me, &bench, json!({"do": "breed"})).ok();
    }
    while bench["can_undo"] == true {
        bench = act(&me, &bench, json!({"do": "undo"})).ok();
    }
    assert_eq!(bench["generation"], 2);
}
