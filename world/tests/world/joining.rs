use evoforge::{Breeding, Genome, Species};
use evoforge_world::{Action, Client, Event, Mode, Pose, limits};

use crate::table::{ANN, BOB, GENOMES, Table, at, bare, secret};

/// A square of artefacts four metres apart, around the origin.
fn field(side: i32) -> Table {
    let mut table = Table::with(bare(Mode::Free));
    let along = |index: i32| (index - side / 2) as f32 * 4.0;
    let place = |index| (GENOMES[0].clone(), at(along(index % side), along(index / side)));
    table.server.fill((0..side * side).map(place), false).unwrap();
    table
}

fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    glam::Vec3::from(a).distance(b.into())
}

#[test]
fn the_surroundings_come_first_and_cost_the_same_in_any_world() {
    let start = at(9.0, -5.0);
    let costs = [32, 100].map(|side| {
        let mut table = field(side);
        table.connect(ANN, Client::new(&secret(ANN), "Ann", start));
        let mut trips = 0;
        while !table.client(ANN).has_surroundings() {
            table.step(0.1);
            trips += 1;
        }
        let near = table.server.world().within(start.position, limits::SURROUNDINGS).len();
        assert_eq!(table.client(ANN).world().len(), near);
        assert!(table.client(ANN).progress() < 0.2);

        while !table.client(ANN).is_complete() {
            table.step(0.1);
        }
        let loaded = table.events[&ANN].iter().filter_map(|event| match event {
            Event::Loaded(id) => Some(distance(table.seen(ANN, *id).pose.position, start.position)),
            _ => None,
        });
        assert!(loaded.clone().is_sorted() && loaded.count() as i32 == side * side);
        table.assert_agreement();
        (trips, near)
    });
    assert_eq!(costs[0], costs[1]);
}

#[test]
fn a_client_that_does_not_acknowledge_gets_one_window() {
    let mut table = field(48);
    table.connect(ANN, Client::new(&secret(ANN), "Ann", Pose::default()));
    (0..4).for_each(|_| table.step(0.1));
    let before = table.client(ANN).bytes_received();
    assert!(before < 3 * (limits::WINDOW * (limits::CHUNK_BYTES + 1000)) as u64);
    for second in 1..10 {
        let output = table.server.flush(second.into()).unwrap();
        assert!(output.packets.iter().all(|(_, packet)| !packet.reliable));
    }
    assert!(!table.client(ANN).is_complete());
}

#[test]
fn edits_during_a_download_are_neither_lost_nor_doubled() {
    let mut table = field(48);
    let corner = at(90.0, 90.0);
    table.join_as(BOB, Client::new(&secret(BOB), "Bob", corner));
    table.connect(ANN, Client::new(&secret(ANN), "Ann", Pose::default()));
    (0..4).for_each(|_| table.step(0.1));
    let ids = |table: &Table, at| -> Vec<_> {
        table.server.world().nearest(at, 3, 20.0).iter().map(|object| object.id()).collect()
    };
    let (far, near) = (ids(&table, corner.position), ids(&table, [0.0; 3]));
    assert!(table.client(ANN).world().get(far[0]).is_none());
    table.server.report(far[0], at(1.0, 1.0), true);
    table.server.report(near[0], at(95.0, 95.0), true);
    table.ask(BOB, Action::Delete(far[1])).unwrap();
    table.ask(ANN, Action::Delete(near[1])).unwrap();
    table.ask(BOB, Action::Move { id: far[2], pose: corner }).unwrap();
    table.put(&GENOMES[1], corner, true);
    table.client(ANN).set_pose(at(-60.0, 0.0));
    assert!(!table.client(ANN).is_complete());
    (0..30).for_each(|_| table.step(0.1));
    assert!(table.client(ANN).is_complete());
    table.assert_agreement();
}

#[test]
fn the_grid_finds_what_a_full_search_does() {
    let table = field(32);
    let world = table.server.world();
    for (point, radius) in
        [([0.3, 0.0, -7.9], 9.0), ([-70.0, 5.0, 8.0], 30.0), ([1e4, 0.0, 0.0], 1e9)]
    {
        let mut all: Vec<_> = world.iter().map(|it| distance(it.pose.position, point)).collect();
        all.retain(|&found| found <= radius);
        all.sort_by(f32::total_cmp);
        for (found, count) in
            [(world.within(point, radius), all.len()), (world.nearest(point, 7, radius), 7)]
        {
            let found: Vec<_> = found.iter().map(|it| distance(it.pose.position, point)).collect();
            assert_eq!(found, all[..count]);
        }
    }
    assert!(world.nearest([f32::NAN; 3], 1, f32::NAN).is_empty());
    assert!(world.within([0.0; 3], -1e9).is_empty());
}

#[test]
fn an_artefact_of_generation_fifty_costs_under_a_kilobyte() {
    let bred = |seed| {
        let next = |parent: Genome, _| parent.litter(1, seed, &Breeding::new()).unwrap().remove(0);
        ((0..50).fold(Genome::random(Species::ARTEFACT, seed), next), at(seed as f32, 0.0))
    };
    let mut table = Table::with(bare(Mode::Free));
    table.server.fill((0..16).map(bred), false).unwrap();
    table.join(ANN, "Ann");
    let each = table.client(ANN).bytes_received() / 16;
    println!("{each} bytes each");
    assert!(each < 1000, "{each} bytes each");
}
