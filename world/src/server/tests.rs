//! A full world. Breeding its genomes would take minutes, so here they share one run of bytes.

use evoforge::{Genome, Species};

use super::{Server, Settings};
use crate::protocol::ToClient;
use crate::{Action, Client, Event, Object, Pose, Refusal, Secret, Seed, limits};

/// One round trip, which gives the client's events.
fn step(server: &mut Server, client: &mut Client) -> Vec<Event> {
    let now = server.now + 0.25;
    client.outgoing(now).iter().for_each(|packet| server.receive(1, &packet.bytes, now));
    let packets = server.flush(now).unwrap().packets;
    packets.iter().flat_map(|(_, packet)| client.receive(&packet.bytes)).collect()
}

fn ask(server: &mut Server, client: &mut Client, action: Action) -> Result<(), Refusal> {
    client.request(action);
    let answer = |event| match event {
        Event::Confirmed { .. } => Some(Ok(())),
        Event::Refused { reason, .. } => Some(Err(reason)),
        _ => None,
    };
    step(server, client).into_iter().find_map(answer).unwrap()
}

#[test]
fn a_server_stops_at_the_bytes_that_a_client_takes() {
    let settings = Settings { starter_seeds: 1, replenish_seconds: 0.0, ..Settings::default() };
    let mut server = Server::in_memory(Settings { starter_radius: 0.0, ..settings }).unwrap();
    let (genome, pose) = (Genome::random(Species::ARTEFACT, 1), Pose::default());
    let small = Seed::new(&genome, Vec::new()).unwrap();
    let of_size = |bytes: usize| {
        Object::new(Seed { bytes: vec![0; bytes].into(), ..small.clone() }, false, pose, None)
    };
    let (largest, starter) = (of_size(limits::GENOME_BYTES), server.world().get(1).unwrap());
    server.add(of_size(limits::GENOME_BYTES - starter.genome_bytes()));
    let count = limits::WORLD_BYTES / limits::GENOME_BYTES - 1;
    let ids: Vec<_> = (0..count).map(|_| server.add(largest.clone())).collect();

    let mut client = Client::new(&Secret([1; 32]), "Ann", pose);
    server.connect(1, 0.0);
    while !client.is_complete() {
        assert!(!matches!(step(&mut server, &mut client)[..], [.., Event::Closed(_)]));
    }
    assert_eq!(client.world().len(), count + 2);
    let error = server.fill([(genome, pose)], false).unwrap_err().to_string();
    assert!(error.contains("256 MiB of their genomes"), "{error}");

    let plant = Action::Plant { seed: 1, pose };
    ask(&mut server, &mut client, Action::PickUp(1)).unwrap();
    assert_eq!(ask(&mut server, &mut client, plant.clone()), Err(Refusal::WorldFull));
    assert_eq!(server.world().len(), count + 1, "no starter has taken the place");
    ids[..7].iter().for_each(|&id| _ = server.remove(id));
    ask(&mut server, &mut client, plant).unwrap();

    // Only a server that breaks the rules sends more.
    let is_taken = |id: &u64| {
        let object = Object { seed: Seed { id: *id, ..largest.seed.clone() }, ..largest.clone() };
        client.receive(&ToClient::Added(object).packet().bytes) == [Event::Added(*id)]
    };
    assert_eq!((1_000_000..1_000_009).take_while(is_taken).count(), 6);
}
