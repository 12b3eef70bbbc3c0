use std::collections::BTreeSet;

use evoforge::{Genome, Species};
use evoforge_world::{Action, Error, Event, Mode, Pose, Refusal, Server, Settings, cross, limits};

use crate::table::{ANN, BOB, CY, GENOMES, Table, With, at, bare};

#[test]
fn a_new_world_is_scattered_with_varied_seeds_that_the_host_grounds() {
    let starter_center = [100.0, 5.0, 0.0];
    let mut table = Table::for_two(Settings::default().with(|it| {
        it.seed = 1;
        it.starter_center = starter_center;
    }));
    let world = table.server.world();
    assert_eq!(world.iter().map(|seed| seed.seed.key).collect::<BTreeSet<_>>().len(), 40);
    assert_eq!(world.within(starter_center, 20.01).len(), 40);
    assert!((5..=15).contains(&world.within(starter_center, 10.0).len()));

    assert_eq!(table.to_ground.len(), 40);
    let (id, [x, _, z]) = table.to_ground[0];
    table.server.report(id, Pose::at([x, -2.0, z]), true);
    table.step(0.1);
    assert_eq!(table.seen(ANN, id).stored_pose.position, [x, -2.0, z]);
    table.assert_agreement();
}

#[test]
fn taken_starters_are_replaced_slowly() {
    let mut table = Table::for_two(bare(Mode::Free).with(|it| {
        it.starter_seeds = 3;
        it.starter_radius = 4.0;
    }));
    table.ask(ANN, Action::PickUp(table.lying()[0])).unwrap();
    let counts = [29.0, 2.0, 31.0, 31.0].map(|seconds| {
        table.step(seconds);
        table.lying().len()
    });
    assert_eq!(counts, [2, 3, 3, 3]);
}

#[test]
fn planting_uses_the_seed_and_drops_five_offspring() {
    let mut table = Table::for_two(bare(Mode::Free));
    let id = table.plant(ANN, at(3.0, 0.0));
    assert!(table.inventory(ANN).is_empty());
    assert!(table.events[&BOB].contains(&Event::Planted { id, by: table.player(ANN) }));
    assert_eq!(table.seen(BOB, id).seed.genome().unwrap(), GENOMES[0]);
    assert_eq!(table.lying().len(), 5);
    assert_eq!(table.to_ground.len(), 5);
    assert_eq!(table.server.world().within([3.0, 0.0, 0.0], 1.5).len(), 6);
    for seed in table.lying() {
        assert_eq!(
            table.seen(BOB, seed).seed.genome().unwrap().origin().parents,
            [GENOMES[0].id()]
        );
    }
    table.refuses(BOB, Action::PickUp(id), Refusal::NotASeed);
    table.assert_agreement();
}

#[test]
fn a_late_report_on_a_seed_does_not_move_what_grew_from_it() {
    let mut table = Table::for_two(bare(Mode::Free));
    let seed = table.pocket(ANN, &GENOMES[0]);
    let id = table.ask(ANN, Action::Plant { seed, pose: at(3.0, 0.0) }).unwrap().unwrap();
    table.server.report(seed, at(1.0, 1.0), true);
    assert_eq!(table.server.world().get(id).unwrap().pose, at(3.0, 0.0));
}

#[test]
fn a_cross_plants_what_its_preview_shows() {
    let mut table = Table::for_two(bare(Mode::Free));
    let [a, b] = [0, 1].map(|index| table.pocket(ANN, &GENOMES[index]));
    let sword = table.pocket(ANN, &Genome::random(Species::SWORD, 1));
    let pose = at(2.0, 0.0);
    table.refuses(ANN, Action::Cross { seeds: [a, a], pose }, Refusal::SameSeed);
    table.refuses(ANN, Action::Cross { seeds: [a, sword], pose }, Refusal::Incompatible);
    table.refuses(BOB, Action::Cross { seeds: [a, b], pose }, Refusal::NotInInventory);
    let id = table.ask(ANN, Action::Cross { seeds: [a, b], pose }).unwrap().unwrap();
    assert_eq!(
        table.seen(BOB, id).seed.genome().unwrap(),
        cross(&GENOMES[0], &GENOMES[1]).unwrap()
    );
    assert_eq!((table.inventory(ANN).len(), table.lying().len()), (1, 5));
}

#[test]
fn of_two_who_reach_for_one_thing_only_one_gets_it() {
    let mut table = Table::for_two(bare(Mode::Free));
    let [seed, id] = [true, false].map(|as_seed| table.put(&GENOMES[0], at(1.0, 0.0), as_seed));
    for peer in [ANN, BOB] {
        table.client(peer).request(Action::PickUp(seed));
        table.client(peer).request(Action::Grab { id, alone: false });
    }
    table.step(0.1);
    assert_eq!(table.answers(ANN), [Ok(None), Ok(None)]);
    assert_eq!(table.answers(BOB), [Err(Refusal::Gone), Err(Refusal::Carried)]);
    assert_eq!([ANN, BOB].map(|peer| table.inventory(peer).len()), [1, 0]);
    table.refuses(BOB, Action::Delete(id), Refusal::Carried);
    table.refuses(BOB, Action::Release { id, pose: at(0.0, 0.0) }, Refusal::NotCarrying);
}

#[test]
fn carrying_is_shown_and_only_releasing_is_stored() {
    let mut table = Table::for_two(bare(Mode::Free));
    let [id, other] = [1.0, 2.0].map(|x| table.put(&GENOMES[0], at(x, 0.0), false));
    table.ask(ANN, Action::Grab { id, alone: false }).unwrap();
    table.refuses(ANN, Action::Grab { id: other, alone: false }, Refusal::HandsFull);
    table.client(ANN).carry(id, at(5.0, 0.0));
    table.client(BOB).carry(id, at(9.0, 0.0));
    table.step(0.1);
    table.client(ANN).carry(id, at(50.0, 0.0));
    table.step(0.1);
    let seen = table.seen(BOB, id);
    assert_eq!((seen.pose, seen.stored_pose), (at(5.0, 0.0), at(1.0, 0.0)));

    let pose = Pose { position: [4.0, 2.0, 0.0], rotation: [0.0, 1.0, 0.0, 0.0], scale: 2.0 };
    table.ask(ANN, Action::Release { id, pose }).unwrap();
    let seen = table.seen(BOB, id);
    assert_eq!((seen.pose, seen.stored_pose, seen.carrier), (pose, pose, None));
    table.assert_agreement();
}

#[test]
fn what_cannot_be_put_down_goes_back() {
    let ends: [fn(&mut Table, u64); 2] = [
        |table, _| table.leave(ANN),
        |table, id| {
            table.refuses(ANN, Action::Release { id, pose: at(99.0, 0.0) }, Refusal::OutOfReach)
        },
    ];
    for end in ends {
        let mut table = Table::for_two(bare(Mode::Free));
        let id = table.put(&GENOMES[0], at(1.0, 0.0), false);
        table.ask(ANN, Action::Grab { id, alone: false }).unwrap();
        table.client(ANN).carry(id, at(5.0, 0.0));
        table.step(0.1);
        end(&mut table, id);
        table.step(0.1);
        assert_eq!(table.seen(BOB, id).pose, at(1.0, 0.0));
        table.ask(BOB, Action::Grab { id, alone: false }).unwrap();
    }
}

#[test]
fn artefacts_and_seeds_can_be_deleted_anywhere() {
    let mut table = Table::for_two(bare(Mode::Free));
    let pocketed = table.pocket(ANN, &GENOMES[0]);
    table.refuses(BOB, Action::Delete(pocketed), Refusal::Gone);
    let [seed, artefact, held] =
        [true, false, false].map(|it| table.put(&GENOMES[0], at(1.0, 0.0), it));
    table.refuses(ANN, Action::Grab { id: seed, alone: false }, Refusal::NotAnArtefact);
    table.ask(ANN, Action::Grab { id: held, alone: false }).unwrap();
    table.ask(ANN, Action::Delete(held)).unwrap();
    table.ask(ANN, Action::Grab { id: artefact, alone: false }).unwrap();
    for id in [pocketed, seed, artefact] {
        table.ask(ANN, Action::Delete(id)).unwrap();
    }
    assert!(table.inventory(ANN).is_empty() && table.client(BOB).world().is_empty());
}

#[test]
fn only_the_planter_protects_and_then_only_they_may_touch() {
    let mut table = Table::for_two(bare(Mode::Free));
    let (id, pose) = (table.plant(ANN, at(3.0, 0.0)), at(4.0, 0.0));
    table.refuses(BOB, Action::Protect { id, on: true }, Refusal::NotOwner);
    table.refuses(ANN, Action::Protect { id: table.lying()[0], on: true }, Refusal::NotAnArtefact);
    table.ask(ANN, Action::Protect { id, on: true }).unwrap();
    for action in [
        Action::Delete(id),
        Action::Move { id, pose },
        Action::Grab { id, alone: true },
        Action::Protect { id, on: false },
    ] {
        table.refuses(BOB, action, Refusal::Protected);
    }
    table.ask(ANN, Action::Move { id, pose }).unwrap();
    table.ask(ANN, Action::Protect { id, on: false }).unwrap();
    table.ask(BOB, Action::Delete(id)).unwrap();
}

#[test]
fn seeds_can_be_given_until_an_inventory_is_full() {
    let mut table = Table::for_two(bare(Mode::Free));
    let [ann, bob] = [ANN, BOB].map(|peer| table.player(peer));
    let seed = table.pocket(ANN, &GENOMES[0]);
    table.refuses(ANN, Action::Give { seed, to: ann }, Refusal::NoSuchPlayer);
    table.refuses(ANN, Action::Give { seed, to: 99 }, Refusal::NoSuchPlayer);
    table.refuses(BOB, Action::Give { seed, to: ann }, Refusal::NotInInventory);
    table.ask(ANN, Action::Give { seed, to: bob }).unwrap();
    assert_eq!((table.inventory(ANN).len(), table.inventory(BOB)[0].id), (0, seed));

    (0..limits::INVENTORY).for_each(|_| _ = table.pocket(ANN, &GENOMES[1]));
    table.refuses(BOB, Action::Give { seed, to: ann }, Refusal::TheirInventoryFull);
    let lying = table.put(&GENOMES[0], at(1.0, 0.0), true);
    table.refuses(ANN, Action::PickUp(lying), Refusal::InventoryFull);
}

#[test]
fn the_oldest_unpicked_seeds_wither() {
    let mut table = Table::for_two(bare(Mode::Free).with(|it| {
        it.most_seeds = 7;
        it.starter_seeds = 2;
    }));
    let starters = table.lying();
    table.plant(ANN, at(3.0, 0.0));
    let first = table.lying();
    table.plant(ANN, at(6.0, 0.0));
    assert_eq!(table.lying().len(), 2 + 7);
    assert_eq!(table.lying()[..4], [&starters[..], &first[5..]].concat());
    table.assert_agreement();
}

#[test]
fn a_rigid_body_is_stored_where_it_comes_to_rest() {
    let mut table = Table::for_two(bare(Mode::Rigid));
    let [high, falling, low] = [4.0, 2.0, 0.0].map(|y| Pose::at([1.0, y, 0.0]));
    let id = table.plant(ANN, high);
    table.server.report(id, falling, false);
    table.server.report(id, Pose::at([f32::NAN; 3]), true);
    table.step(0.1);
    let seen = table.seen(BOB, id);
    assert_eq!((seen.pose, seen.stored_pose, seen.is_resting), (falling, high, false));
    table.server.report(id, low, true);
    table.ask(BOB, Action::Grab { id, alone: false }).unwrap();
    table.server.report(id, high, true);
    table.step(0.1);
    let seen = table.seen(BOB, id);
    assert_eq!((seen.pose, seen.stored_pose, seen.is_resting), (low, low, true));
}

#[test]
fn players_see_each_other_come_move_speak_and_go() {
    let mut table = Table::for_two(bare(Mode::Free));
    let bob = table.player(BOB);
    table.client(BOB).set_pose(at(2.0, 3.0));
    table.ask(BOB, Action::Say("[b]héllo[/b] 🌱".into())).unwrap();
    assert_eq!(table.client(ANN).players().collect::<Vec<_>>(), [(bob, at(2.0, 3.0))]);
    table.leave(BOB);
    table.step(0.1);
    let said = Event::Said { player: bob, text: "[b]héllo[/b] 🌱".into() };
    for event in [Event::PlayerJoined(bob), Event::PlayerMoved(bob), said, Event::PlayerLeft(bob)] {
        assert!(table.events[&ANN].contains(&event), "{event:?}");
    }
    assert_eq!(table.client(ANN).name_of(bob), Some("Bob"));
}

#[test]
fn statistics_count_contributors_down_a_lineage() {
    let mut table = Table::for_two(bare(Mode::Free));
    let pose = at(3.0, 0.0);
    table.plant(ANN, pose);
    let seed = table.lying()[0];
    table.ask(BOB, Action::PickUp(seed)).unwrap();
    table.ask(BOB, Action::Plant { seed, pose }).unwrap();
    let planters = [ANN, BOB].map(|peer| table.player(peer));
    table.step(120.0 - table.now);
    [ANN, BOB].into_iter().for_each(|peer| table.leave(peer));
    table.step(1000.0);

    table.join(CY, "Cy");
    let seeds = [*table.lying().last().unwrap(), table.pocket(CY, &GENOMES[1])];
    table.ask(CY, Action::PickUp(seeds[0])).unwrap();
    let id = table.ask(CY, Action::Cross { seeds, pose }).unwrap().unwrap();
    assert_eq!(table.seen(CY, id).seed.contributors, [planters[0], planters[1], table.player(CY)]);

    table.ask(CY, Action::Statistics).unwrap();
    let Event::Statistics(statistics) = &table.events[&CY][0] else { panic!() };
    let figures: Vec<_> =
        statistics.rows().iter().map(|row| (row.1 * 10.0).round() / 10.0).collect();
    let table_one = [3., 2., 1.5, 1., 1.5, 1., 0.5, 2., 2., 3., 1., 3., 15., 4., 3., 2., 1.];
    assert_eq!(figures, [&table_one[..], &[1.3, 0.7, 0.3, 1.3]].concat());
}

#[test]
fn the_hosts_own_mistakes_are_named() {
    let settings = Settings::default().with(|it| it.starter_radius = f32::NAN);
    let error = Server::in_memory(settings).err().unwrap();
    assert!(error.to_string().starts_with("starter_radius is NaN"), "{error}");

    let mut server = Server::in_memory(bare(Mode::Free)).unwrap();
    let items = [at(0.0, 0.0), at(1e9, 0.0)].map(|pose| (GENOMES[0].clone(), pose));
    let message = "cannot add item 1. That is beyond the edge of the world.";
    assert_eq!(server.fill(items, false), Err(Error::Argument(message.into())));
    assert!(server.world().is_empty());
    std::thread::spawn(move || drop(server)).join().unwrap();
}
