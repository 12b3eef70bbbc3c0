use evoforge_world::{Action, Client, Event, Mode, Pose, Refusal, limits};

use crate::table::{ANN, BOB, CY, GENOMES, Table, With, at, bare, secret};

#[test]
fn nothing_is_handled_out_of_reach() {
    let mut table = Table::for_two(bare(Mode::Free));
    let (far, seed) = (at(limits::REACH + 1.5, 0.0), table.pocket(ANN, &GENOMES[0]));
    let [lying, id] = [true, false].map(|as_seed| table.put(&GENOMES[0], far, as_seed));
    let near = table.put(&GENOMES[0], at(1.0, 0.0), false);
    for action in [
        Action::PickUp(lying),
        Action::Plant { seed, pose: far },
        Action::Grab { id, alone: false },
        Action::Move { id, pose: at(1.0, 0.0) },
        Action::Move { id: near, pose: far },
        Action::Delete(id),
    ] {
        table.refuses(ANN, action, Refusal::OutOfReach);
    }
    table.client(ANN).set_pose(at(1.0, 0.0));
    table.ask(ANN, Action::PickUp(lying)).unwrap();
}

#[test]
fn a_jump_gains_no_reach_unless_the_game_made_it() {
    let mut table = Table::for_two(bare(Mode::Free));
    let far = at(1000.0, 0.0);
    let [a, b] = [(); 2].map(|()| table.put(&GENOMES[0], far, true));
    for peer in [ANN, BOB] {
        table.client(peer).set_pose(far);
        table.refuses(peer, Action::PickUp(a), Refusal::OutOfReach);
    }
    table.server.teleport(table.player(ANN), far.position);
    table.ask(ANN, Action::PickUp(a)).unwrap();
    let start = table.now;
    while table.ask(BOB, Action::PickUp(b)).is_err() {}
    assert!((20.0..23.0).contains(&(table.now - start)), "{}", table.now - start);
}

#[test]
fn poses_are_checked() {
    let mut table = Table::for_two(bare(Mode::Free));
    let (id, seed) = (table.put(&GENOMES[0], at(1.0, 0.0), false), table.pocket(ANN, &GENOMES[0]));
    let fine = at(2.0, 0.0);
    table.client(ANN).set_pose(at(f32::NAN, 0.0));
    for (pose, reason) in [
        (at(f32::NAN, 0.0), Refusal::NotAPose),
        (at(0.0, f32::INFINITY), Refusal::NotAPose),
        (Pose { rotation: [0.0; 4], ..fine }, Refusal::NotAPose),
        (Pose { rotation: [f32::NAN; 4], ..fine }, Refusal::NotAPose),
        (Pose { scale: f32::NAN, ..fine }, Refusal::NotAPose),
        (Pose { scale: -1.0, ..fine }, Refusal::Scale),
        (Pose { scale: 8.1, ..fine }, Refusal::Scale),
        (at(1e6, 0.0), Refusal::BeyondTheEdge),
    ] {
        table.refuses(ANN, Action::Move { id, pose }, reason);
        table.refuses(ANN, Action::Plant { seed, pose }, reason);
    }
    assert_eq!(table.server.player_poses()[0].1, Pose::default());
    table.join_as(CY, Client::new(&secret(CY), "Cy", at(f32::NAN, 0.0)));
    assert!(table.closed(CY).unwrap().contains("cannot start there"));
}

#[test]
fn chat_is_one_bounded_plain_line() {
    let mut table = Table::for_two(bare(Mode::Free));
    for line in ["", "  ", "a\nAnn: b", "a\0", "\u{1b}[2J", "a\u{202e}b", &"🌱".repeat(5000)] {
        table.refuses(ANN, Action::Say(line.into()), Refusal::BadText);
    }
    table.ask(ANN, Action::Say("🌱".repeat(limits::CHAT_CHARS))).unwrap();
}

#[test]
fn haste_is_refused_and_a_flood_is_dropped() {
    let mut table = Table::for_two(bare(Mode::Free));
    for (action, allowed) in [(Action::Statistics, 60), (Action::Say("hi".into()), 8)] {
        table.step(10.0);
        table.take_events(ANN);
        (0..100).for_each(|_| _ = table.client(ANN).request(action.clone()));
        table.step(0.0);
        let wanted = [vec![Ok(None); allowed], vec![Err(Refusal::TooFast); 100 - allowed]].concat();
        assert_eq!(table.answers(ANN), wanted);
    }
    (0..2000).for_each(|_| _ = table.client(ANN).request(Action::Statistics));
    table.step(0.0);
    assert_eq!(table.closed(ANN), Some("Too many messages came too fast."));
    assert_eq!(table.dropped, [ANN]);
    table.ask(BOB, Action::Statistics).unwrap();
}

#[test]
fn an_oversized_or_unreadable_message_ends_the_connection() {
    let mut table = Table::for_two(bare(Mode::Free));
    table.server.receive(ANN, &[2; limits::CLIENT_MESSAGE_BYTES + 1], table.now);
    table.server.receive(BOB, &[200], table.now);
    table.step(0.1);
    assert_eq!(table.closed(ANN), Some("A message was over 1200 bytes."));
    assert!(table.closed(BOB).unwrap().contains("could not read"));
    assert!(table.server.player_poses().is_empty());
}

#[test]
fn another_protocol_is_named_on_both_sides() {
    let mut table = Table::with(bare(Mode::Free));
    table.connect(ANN, Client::new(&secret(ANN), "Ann", Pose::default()));
    table.server.receive(ANN, &[0, 9, 1, 2, 3], 0.0);
    table.step(0.1);
    assert!(
        table.closed(ANN).unwrap().contains("server speaks protocol 1 and the client protocol 9")
    );
    let events = Client::new(&secret(ANN), "Ann", Pose::default()).receive(&[0, 9]);
    assert!(
        matches!(&events[..], [Event::Closed(why)] if why.contains("server speaks protocol 9"))
    );
}

#[test]
fn connections_are_bounded() {
    let mut table = Table::for_two(bare(Mode::Free).with(|it| it.most_players = 2));
    table.join(CY, "Cy");
    assert_eq!(table.closed(CY), Some("The server is full: it takes 2."));
    table.dropped.clear();
    (0..=limits::STRANGERS as i64).for_each(|peer| table.server.connect(100 + peer, table.now));
    table.step(1.0);
    assert_eq!(table.dropped.len(), 1);
    table.step(limits::HELLO_SECONDS);
    assert_eq!(table.dropped.len(), limits::STRANGERS + 1);
}

#[test]
fn a_genome_that_does_not_match_its_key_is_not_read() {
    let mut table = Table::for_two(bare(Mode::Free));
    table.pocket(ANN, &GENOMES[0]);
    let mut seed = table.inventory(ANN)[0].clone();
    seed.bytes = GENOMES[1].to_compact().into();
    assert!(seed.genome().is_err());
}
