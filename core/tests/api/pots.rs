use std::collections::BTreeSet;

use evoforge::{Breeding, Genome, Inventory, Item, Pot, PotRules, Species};

use crate::common::{assert_refused_unchanged, resaved};

fn flower(seed: u64) -> Genome {
    Genome::random(Species::FLOWER, seed)
}

fn sown(genome: Genome, seconds: f64) -> Pot {
    let mut pot = Pot::new(7);
    pot.sow(genome).unwrap();
    pot.advance(seconds).unwrap();
    pot
}

fn growth(pot: &Pot) -> f64 {
    (pot.flower().unwrap().growth() * 1e6).round() / 1e6
}

fn with_rules(change: impl FnOnce(&mut PotRules)) -> Pot {
    let (mut pot, mut rules) = (Pot::new(0), PotRules::default());
    change(&mut rules);
    pot.set_rules(rules).unwrap();
    pot.sow(flower(0)).unwrap();
    pot
}

#[test]
fn a_flower_grows_in_the_set_time_in_steps_of_any_size() {
    for (seconds, steps) in [(1.0, 60), (60.0, 7), (5.0 * 3600.0, 1_000_000)] {
        let mut pot = with_rules(|rules| rules.grow_seconds = seconds);
        for step in 0..steps {
            assert!(!pot.is_in_bloom(), "at step {step}");
            pot.advance(seconds / f64::from(steps)).unwrap();
        }
        assert!(pot.is_in_bloom(), "{seconds} s");
    }
    assert!(with_rules(|rules| rules.grow_seconds = 0.0).is_in_bloom());
}

#[test]
fn water_speeds_growth_until_the_soil_dries() {
    let mut at_once = sown(flower(0), 0.0);
    at_once.water().unwrap();
    let mut in_steps = at_once.clone();
    at_once.advance(21.0).unwrap();
    (0..3).for_each(|_| in_steps.advance(7.0).unwrap());
    assert_eq!([growth(&at_once), growth(&in_steps), at_once.wetness()], [0.6, 0.6, 0.0]);

    let mut thirsty = with_rules(|rules| rules.dry_speed = 0.0);
    thirsty.advance(1e9).unwrap();
    thirsty.water().unwrap();
    thirsty.advance(1e9).unwrap();
    assert_eq!(growth(&thirsty), 0.5);
}

#[test]
fn growth_carries_on_across_a_save_whatever_the_clock_does() {
    const SAVED_AT: f64 = 1_800_000_000.0;
    let state = resaved(&sown(flower(0), 15.0).get_state(Some(SAVED_AT)));
    let clocks = [
        (None, 0.25),
        (Some(SAVED_AT + 30.0), 0.75),
        (Some(0.0), 0.25),
        (Some(f64::NAN), 0.25),
        (Some(1e300), 1.0),
    ];
    for (now, expected) in clocks {
        let mut pot = Pot::new(0);
        pot.set_state(&state, now).unwrap();
        assert_eq!(growth(&pot), expected, "at {now:?}");
        pot.advance(6.0).unwrap();
        assert_eq!(growth(&pot), (expected + 0.1_f64).min(1.0));
    }
}

#[test]
fn a_restored_pot_is_the_same_and_breeds_on_the_same() {
    let mut pot = sown(flower(0), 60.0);
    pot.water().unwrap();
    pot.like("Zoë").unwrap();
    pot.pollinate(3, &Breeding::new()).unwrap();
    let mut restored = Pot::new(99);
    restored.set_state(&resaved(&pot.get_state(None)), Some(1e9)).unwrap();
    assert_eq!(restored, pot);
    assert_eq!(restored.pollinate(2, &Breeding::new()), pot.pollinate(2, &Breeding::new()));
}

#[test]
fn pollinating_crossing_and_cloning_each_offer_up_to_five_seedlings() {
    let (mut pot, other, breeding) =
        (sown(flower(0), 60.0), sown(flower(1), 60.0), Breeding::new());
    let offers = [
        (pot.pollinate(5, &breeding).unwrap().to_vec(), vec![flower(0).id()], 5),
        (
            pot.cross_pollinate(&other, 5, &breeding).unwrap().to_vec(),
            vec![flower(0).id(), flower(1).id()],
            5,
        ),
        (pot.clone_flower(5, &breeding).unwrap().to_vec(), vec![flower(0).id()], 1),
    ];
    for (seedlings, parents, looks) in offers {
        let genomes = || seedlings.iter().map(Item::genome);
        assert!(genomes().all(|genome| genome.origin().parents == parents));
        assert_eq!(genomes().map(Genome::id).collect::<BTreeSet<_>>().len(), 5);
        assert_eq!(genomes().map(Genome::fingerprint).collect::<BTreeSet<_>>().len(), looks);
    }
    assert_eq!(pot.seedlings()[0].genome().fingerprint(), flower(0).fingerprint());
    assert_refused_unchanged(&mut pot, "1 to 5", |pot| pot.pollinate(6, &breeding).map(drop));

    let (chosen, mut next) = (pot.seedlings()[2].clone(), Pot::new(1));
    assert_refused_unchanged(&mut pot, "pot is taken", |pot| pot.sow_seedling(2, None));
    pot.sow_seedling(2, Some(&mut next)).unwrap();
    assert_eq!((next.flower(), pot.seedlings().len()), (Some(&chosen), 4));
}

#[test]
fn a_stored_flower_keeps_its_growth_and_likes() {
    let (mut pot, mut inventory) = (sown(flower(0), 30.0), Inventory::new());
    assert_eq!(["Ada", "Bo", "Ada"].map(|name| pot.like(name).unwrap()), [true, true, false]);
    inventory.add(Genome::random(Species::ARTEFACT, 0)).unwrap();
    assert_eq!((pot.store(&mut inventory), pot.flower()), (Ok(1), None));

    let mut restored = Inventory::new();
    restored.set_state(&resaved(&inventory.get_state())).unwrap();
    assert_eq!(restored, inventory);
    assert_refused_unchanged(&mut restored, "species is artefact", |bag| pot.sow_stored(bag, 0));
    pot.sow_stored(&mut restored, 1).unwrap();
    assert_eq!((growth(&pot), pot.flower().unwrap().likes(), restored.items().len()), (0.5, 2, 1));

    restored.set_capacity(Some(1));
    assert_refused_unchanged(&mut pot, "inventory is full", |pot| pot.store(&mut restored));
    restored.set_state(&inventory.get_state()).unwrap();
    assert_eq!(restored.items().len(), 2, "a limit never drops what was saved");
}

#[test]
fn an_empty_pot_refuses_everything_but_sowing() {
    let (mut pot, adult, breeding) = (Pot::new(0), sown(flower(0), 60.0), Breeding::new());
    type Action<'a> = &'a dyn Fn(&mut Pot) -> evoforge::Result<()>;
    let actions: [Action; 7] = [
        &Pot::water,
        &|pot| pot.like("Ada").map(drop),
        &|pot| pot.uproot().map(drop),
        &|pot| pot.store(&mut Inventory::new()).map(drop),
        &|pot| pot.pollinate(5, &breeding).map(drop),
        &|pot| pot.clone_flower(5, &breeding).map(drop),
        &|pot| pot.cross_pollinate(&adult, 5, &breeding).map(drop),
    ];
    for action in actions {
        assert_refused_unchanged(&mut pot, "empty pot", action);
    }
    assert_refused_unchanged(&mut pot, "there are none", |pot| pot.take_seedling(0));
}

#[test]
fn other_mistakes_are_named_and_change_nothing() {
    let (mut pot, breeding) = (sown(flower(0), 60.0), Breeding::new());
    pot.pollinate(2, &breeding).unwrap();
    let classic = Genome::random(Species::FLOWER.encoding("classic").unwrap(), 0);
    let partners = [
        (Pot::new(0), "empty pot"),
        (sown(flower(1), 30.0), "50% grown"),
        (sown(classic, 60.0), "same encoding"),
    ];
    for (partner, says) in partners {
        assert_refused_unchanged(&mut pot, says, |pot| {
            pot.cross_pollinate(&partner, 5, &breeding).map(drop)
        });
    }
    for seconds in [-1.0, f64::NAN, f64::INFINITY] {
        assert_refused_unchanged(&mut pot, "finite number of 0 or more", |pot| {
            pot.advance(seconds)
        });
        let mut rules = PotRules::default();
        rules.grow_seconds = seconds;
        assert_refused_unchanged(&mut pot, "grow_seconds", |pot| pot.set_rules(rules));
    }
    let state = pot.get_state(None);
    let stranger = Genome::random(Species::PATTERN, 0).to_code();
    let states = [
        (state.replace("\"growth\":1.0", "\"growth\":7"), "flower.growth"),
        (state.replace(&flower(0).to_code(), &stranger), "takes flowers"),
        (Inventory::new().get_state(), "inventory"),
    ];
    for (state, says) in states {
        assert_refused_unchanged(&mut pot, says, |pot| pot.set_state(&state, None));
    }
}
