//! The worlds that earlier releases stored open whole, and their players play on.

#[path = "../../../tests/stored/releases.rs"]
mod releases;

use std::fs;

use evoforge_world::{Action, Mode, Object, Pose, Refusal, Seed, Server};
use serde_json::{Value, json};
use tempfile::TempDir;

use self::releases::Stored;
use crate::table::{ANN, BOB, CY, GENOMES, Table, at, bare};

const PART: &str = "worlds";

fn open(stored: &Stored, row: &Value, folder: &TempDir) -> Table {
    let file = row["file"].as_str().unwrap();
    let path = folder.path().join(file);
    if !path.exists() {
        fs::write(&path, stored.read(file)).unwrap();
    }
    Table::new(Server::open(&path, bare(Mode::Free)).unwrap())
}

fn of_seed(seed: &Seed) -> Value {
    json!([seed.id, seed.genome().unwrap().id(), seed.key, seed.generation, seed.contributors])
}

fn of_object(object: &Object) -> Value {
    let Pose { position, rotation, scale } = object.pose;
    json!({
        "seed": of_seed(&object.seed),
        "is_seed": object.is_seed,
        "pose": [position, rotation, scale],
        "owner": object.owner,
        "is_protected": object.is_protected,
        "is_resting": object.is_resting,
    })
}

fn of_world(server: &Server) -> Value {
    json!({
        "mode": format!("{:?}", server.mode()),
        "objects": Value::from_iter(server.world().iter().map(of_object)),
        "statistics": Value::from_iter(server.statistics().rows()),
    })
}

/// What Ann finds: her number, her seeds, and Bob's name.
fn of_ann(table: &mut Table) -> Value {
    json!({
        "player": table.player(ANN),
        "inventory": Value::from_iter(table.inventory(ANN).iter().map(of_seed)),
        "neighbour": table.client(ANN).name_of(1),
    })
}

#[test]
fn a_world_has_all_its_objects_and_knows_its_players() {
    for stored in Stored::all(PART) {
        for row in stored.expected() {
            let (file, folder) = (row["file"].as_str().unwrap(), TempDir::new().unwrap());
            let mut table = open(&stored, &row, &folder);
            stored.assert_holds(file, &of_world(&table.server), &row["world"]);
            table.join(ANN, "Zoë");
            stored.assert_holds(file, &of_ann(&mut table), &row["ann"]);
            table.join(CY, "B0b");
            assert_eq!((table.player(CY), table.inventory(CY)), (3, &[][..]));
            assert_eq!(table.client(CY).name_of(3), Some("B0b (2)"));
            table.assert_agreement();
        }
    }
}

#[test]
fn a_world_is_played_on_and_saved_again() {
    for stored in Stored::all(PART) {
        for row in stored.expected() {
            let folder = TempDir::new().unwrap();
            let mut table = open(&stored, &row, &folder);
            table.join(ANN, "Zoë");
            table.join(BOB, "Bob");
            let [tower, top, guarded, last] =
                ["tower", "top", "guarded", "last_id"].map(|it| row[it].as_u64().unwrap());
            table.refuses(BOB, Action::Delete(guarded), Refusal::Protected);
            let before = table.seen(ANN, top).pose;
            table.ask(ANN, Action::Move { id: tower, pose: at(-3.0, 3.0) }).unwrap();
            assert_eq!(table.seen(ANN, top).pose != before, table.server.mode() == Mode::Glued);

            let seeds = [0, 1].map(|slot| table.inventory(ANN)[slot].id);
            let crossed = table.ask(ANN, Action::Cross { seeds, pose: at(0.0, -4.0) }).unwrap();
            assert!(crossed.unwrap() > last, "an id was used again");
            table.assert_agreement();
            let digest = table.server.world().digest();
            drop(table);
            assert_eq!(open(&stored, &row, &folder).server.world().digest(), digest);
        }
    }
}

#[test]
#[ignore = "`cargo xtask stored` runs it"]
fn write_release() {
    let (stored, mut rows) = (Stored::create(PART), Vec::new());
    for mode in [Mode::Free, Mode::Glued, Mode::Rigid] {
        let file = format!("{mode:?}.redb").to_lowercase();
        let mut settings = bare(mode);
        (settings.seed, settings.starter_seeds) = (u64::MAX, 2);
        let mut table = Table::new(Server::open(&stored.path(&file), settings).unwrap());
        table.join(BOB, "Bob");
        table.join(ANN, "Zoë");
        let tower = table.plant(BOB, at(3.0, 0.0));
        let fallen = *table.lying().last().unwrap();
        table.server.report(fallen, at(1.0, 2.0), true);
        table.ask(ANN, Action::PickUp(fallen)).unwrap();
        let seeds = [fallen, table.pocket(ANN, &GENOMES[1])];
        let turned = Pose { rotation: [0.0, 0.6, 0.0, 0.8], scale: 1.5, ..at(-4.0, -2.0) };
        let guarded = table.ask(ANN, Action::Cross { seeds, pose: turned }).unwrap().unwrap();
        table.ask(ANN, Action::Protect { id: guarded, on: true }).unwrap();
        // Only the boxes that are stored with them make the two touch.
        let top = table.put(&GENOMES[2], Pose::at([3.0, 0.1, 0.0]), false);
        table.pocket(ANN, &GENOMES[3]);
        table.pocket(ANN, &GENOMES[1]);
        let last_id = table.put(&GENOMES[0], at(1.0, 0.0), true);
        table.ask(BOB, Action::Delete(last_id)).unwrap();
        let ann = of_ann(&mut table);
        [ANN, BOB].into_iter().for_each(|peer| table.leave(peer));
        table.step(0.0);
        rows.push(json!({
            "file": file, "world": of_world(&table.server), "ann": ann,
            "tower": tower, "top": top, "guarded": guarded, "last_id": last_id,
        }));
    }
    stored.write_expected(&rows);
}
