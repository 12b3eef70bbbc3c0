//! Random play over a bad network, and random damage to its messages.

use std::collections::BTreeMap;

use evoforge_world::{Action, Client, Event, Mode, Object, Peer, Pose, Settings};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::table::{ANN, BOB, GENOMES, Table, With, at, bare, secret};

pub fn random_pose(random: &mut Pcg64) -> Pose {
    at(random.random_range(-6.0..6.0), random.random_range(-6.0..6.0))
}

pub fn random_action(client: &Client, random: &mut Pcg64) -> Action {
    let mut any = |ids: Vec<u64>| *ids.get(random.random_range(0..ids.len().max(1))).unwrap_or(&0);
    let near = client.world().within([0.0; 3], 12.0);
    let ids = |test: &dyn Fn(&Object) -> bool| {
        near.iter().filter(|it| test(it)).map(|it| it.id()).collect()
    };
    let (lying, id) = (any(ids(&|it| it.is_seed)), any(ids(&|it| !it.is_seed)));
    let held = any(ids(&|it| it.carrier == client.player()));
    let seeds = [(); 2].map(|()| any(client.inventory().iter().map(|seed| seed.id).collect()));
    let pose = random_pose(random);
    match random.random_range(0..16) {
        0..=3 => Action::PickUp(lying),
        4 => Action::Plant { seed: seeds[0], pose },
        5 => Action::Cross { seeds, pose },
        6 | 7 => Action::Grab { id, alone: random.random() },
        8 | 9 => Action::Release { id: held, pose },
        10 => Action::Move { id, pose },
        11 => Action::Delete([lying, id, seeds[0]][random.random_range(0..3)]),
        12 => Action::Give { seed: seeds[0], to: random.random_range(1..9) },
        13 => Action::Protect { id, on: random.random() },
        14 => Action::Say("hello".into()),
        _ => Action::Statistics,
    }
}

pub fn lively(mode: Mode) -> Settings {
    bare(mode).with(|it| {
        it.starter_seeds = 8;
        it.starter_radius = 6.0;
        it.replenish_seconds = 0.5;
        it.most_seeds = 30;
    })
}

#[test]
fn random_play_over_a_bad_network_ends_in_one_world() {
    for mode in [Mode::Free, Mode::Glued, Mode::Rigid] {
        let mut random = Pcg64::seed_from_u64(mode as u64);
        let mut table = Table::with(lively(mode));
        let far = (0..600).map(|index| (GENOMES[0].clone(), at(index as f32 * 2.0 + 20.0, 0.0)));
        table.server.fill(far, true).unwrap();
        // Reliable packets wait in order. The others wait for any time, and half never arrive.
        let mut on_the_way: BTreeMap<Peer, [Vec<Vec<u8>>; 2]> = BTreeMap::new();
        let mut confirmed = 0;
        for round in 0..260 {
            let is_playing = round < 200;
            for peer in (1..=8).filter(|_| is_playing) {
                if !table.clients.contains_key(&peer) || random.random_bool(0.02) {
                    assert!(!table.clients.contains_key(&peer) || table.closed(peer).is_none());
                    table.connect(peer, Client::new(&secret(peer), "Player", Pose::default()));
                    on_the_way.insert(peer, Default::default());
                }
                let client = table.client(peer);
                client.set_pose(random_pose(&mut random));
                let held =
                    client.world().iter().find(|it| it.carrier == client.player()).map(Object::id);
                client.carry(held.unwrap_or(0), random_pose(&mut random));
                if random.random_bool(0.4) {
                    client.request(random_action(client, &mut random));
                }
            }
            if is_playing {
                let id = random.random_range(1..800);
                table.server.report(id, random_pose(&mut random), random.random());
            }
            table.now += 0.06;
            table.send();
            for (peer, packet) in table.server.flush(table.now).unwrap().packets {
                if packet.reliable || random.random() {
                    on_the_way.get_mut(&peer).unwrap()[usize::from(packet.reliable)]
                        .push(packet.bytes);
                }
            }
            for (&peer, [loose, ordered]) in &mut on_the_way {
                let count =
                    if is_playing { random.random_range(0..=ordered.len()) } else { ordered.len() };
                let loose = loose.extract_if(.., |_| random.random_bool(0.3));
                for bytes in ordered.drain(..count).chain(loose) {
                    for event in table.client(peer).receive(&bytes) {
                        assert!(!matches!(event, Event::Closed(_)), "{event:?}");
                        confirmed += usize::from(matches!(event, Event::Confirmed { .. }));
                    }
                }
            }
        }
        assert!(confirmed > 150 && table.server.statistics().crossovers > 0, "{confirmed}");
        table.assert_agreement();
        for object in table.server.world().iter() {
            assert!(
                table
                    .clients
                    .keys()
                    .all(|&peer| table.seen(peer, object.id()).carrier == object.carrier)
            );
        }
    }
}

#[test]
fn motion_that_arrives_after_a_release_is_ignored() {
    let mut table = Table::for_two(bare(Mode::Free));
    let id = table.put(&GENOMES[0], at(1.0, 0.0), false);
    table.ask(ANN, Action::Grab { id, alone: false }).unwrap();
    table.client(ANN).carry(id, at(5.0, 0.0));
    table.now += 0.1;
    table.send();
    let late = table.server.flush(table.now).unwrap().packets.remove(0).1;
    table.client(ANN).request(Action::Release { id, pose: at(2.0, 0.0) });
    table.step(0.0);
    let events = table.client(BOB).receive(&late.bytes);
    assert_eq!(events, [Event::PlayerMoved(table.player(ANN))]);
    assert_eq!(table.seen(BOB, id).pose, at(2.0, 0.0));
}

fn damage(bytes: &mut Vec<u8>, random: &mut Pcg64) {
    let place = random.random_range(0..bytes.len());
    match random.random_range(0..6) {
        0 => bytes.truncate(place),
        1 => bytes[place..].fill_with(|| random.random()),
        2 => bytes[place..].iter_mut().take(4).for_each(|byte| *byte = 0xff),
        3 => bytes[0] = random.random_range(0..21),
        _ => bytes[place] = random.random(),
    }
}

#[test]
fn damaged_messages_harm_nobody_else() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut table = Table::for_two(lively(Mode::Glued));
    let mut closures = 0;
    for _ in 0..4000 {
        table.now += 0.06;
        let mut client = table.clients.remove(&BOB).unwrap();
        let action = random_action(&client, &mut random);
        client.request(action);
        client.set_pose(random_pose(&mut random));
        for mut packet in client.outgoing(table.now) {
            if random.random_bool(0.1) {
                damage(&mut packet.bytes, &mut random);
            }
            table.server.receive(BOB, &packet.bytes, table.now);
        }
        let mut is_closed = false;
        for (peer, mut packet) in table.server.flush(table.now).unwrap().packets {
            if peer == ANN {
                table.client(ANN).receive(&packet.bytes);
                continue;
            }
            if random.random_bool(0.1) {
                damage(&mut packet.bytes, &mut random);
            }
            is_closed |= matches!(client.receive(&packet.bytes)[..], [Event::Closed(_)]);
        }
        for object in client.world().iter() {
            assert!(object.pose.position.iter().all(|along| along.is_finite()));
        }
        table.clients.insert(BOB, client);
        if is_closed || random.random_bool(0.05) {
            closures += usize::from(is_closed);
            table.connect(BOB, Client::new(&secret(BOB), "Bob", Pose::default()));
        }
    }
    table.leave(BOB);
    table.step(0.1);
    assert!(closures > 100, "{closures}");
    table.assert_agreement();
}
