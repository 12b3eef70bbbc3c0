use evoforge_world::{Client, Mode, Pose, Secret, limits};

use crate::table::{ANN, BOB, CY, GENOMES, Table, bare, secret};

fn own_name(table: &Table, peer: i64) -> &str {
    table.clients[&peer].name_of(table.player(peer)).unwrap()
}

#[test]
fn the_secret_and_not_the_name_brings_an_inventory_back() {
    let mut table = Table::for_two(bare(Mode::Free));
    let (ann, seed) = (table.player(ANN), table.pocket(ANN, &GENOMES[0]));
    table.leave(ANN);
    table.join(CY, "Ann");
    assert!(table.inventory(CY).is_empty() && table.player(CY) != ann);
    assert_eq!(own_name(&table, CY), "Ann (2)");
    table.join(ANN, "Ann");
    assert_eq!((table.player(ANN), table.inventory(ANN)[0].id), (ann, seed));
    assert_eq!(own_name(&table, ANN), "Ann");

    table.join_as(9, Client::new(&secret(ANN), "Ann", Pose::default()));
    assert!(table.closed(ANN).unwrap().contains("somewhere else"));
    assert_eq!((table.inventory(9)[0].id, table.server.player_of(ANN)), (seed, None));
}

#[test]
fn names_that_look_alike_are_numbered() {
    let mut table = Table::with(bare(Mode::Free));
    table.join(ANN, "Philomena");
    let twins = ["PHILOMENA", "Phi1omena", "Phil0mena", "Philornena", "Рhilоmеnа", "Philo  ména."];
    for (index, name) in twins.into_iter().enumerate() {
        table.join(10 + index as i64, name);
        let given = own_name(&table, 10 + index as i64);
        assert!(given.ends_with(&format!(" ({})", index + 2)), "{given}");
    }
    table.join(BOB, "小林 Zoë");
    assert_eq!(own_name(&table, BOB), "小林 Zoë");
}

#[test]
fn names_are_plain_and_bounded() {
    let mut table = Table::with(bare(Mode::Free));
    for name in
        ["", "...", "A\nB", "Ann (2)", "[b]Ann", "A\u{200b}nn", "A\u{3164}", &"a".repeat(9000)]
    {
        table.join(ANN, name);
        assert!(table.closed(ANN).unwrap().starts_with("A name has 1 to 24"), "{name:?}");
    }
}

#[test]
fn what_one_server_hears_opens_no_door() {
    let secret = Secret::generate().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Table::with(bare(Mode::Free)));
    let hello = |table: &mut Table| {
        table.connect(ANN, Client::new(&secret, "Ann", Pose::default()));
        table.step(0.1);
        table.client(ANN).outgoing(0.0).remove(0).bytes
    };
    let (heard, other) = (hello(&mut first), hello(&mut second));
    assert!(!heard.windows(32).any(|bytes| bytes == secret.0));
    assert_ne!(heard[2..34], other[2..34], "each world gets a key of its own");
    first.server.receive(ANN, &heard, 1.0);
    assert!(first.server.player_of(ANN).is_some());
    for table in [&mut first, &mut second] {
        table.connect(BOB, Client::new(&secret, "Ann", Pose::default()));
        table.server.receive(BOB, &heard, 1.0);
        table.step(1.0);
        assert_eq!(table.closed(BOB), Some("The player's proof is wrong."));
    }
}

#[test]
fn passers_by_do_not_fill_the_world_up() {
    let mut table = Table::for_two(bare(Mode::Free));
    let [ann, bob] = [ANN, BOB].map(|peer| table.player(peer));
    table.pocket(ANN, &GENOMES[0]);
    table.leave(ANN);
    table.leave(BOB);
    for number in 1..limits::ACCOUNTS {
        let mut client =
            Client::new(&Secret::generate().unwrap(), &number.to_string(), Pose::default());
        table.server.connect(CY, 1.0);
        client.receive(&table.server.flush(1.0).unwrap().packets[0].1.bytes);
        table.server.receive(CY, &client.outgoing(1.0)[0].bytes, 1.0);
        assert!(table.server.player_of(CY).is_some());
    }
    table.join(ANN, "Ann");
    assert_eq!((table.player(ANN), table.inventory(ANN).len()), (ann, 1));
    assert_eq!(table.client(ANN).name_of(bob), None);
}
