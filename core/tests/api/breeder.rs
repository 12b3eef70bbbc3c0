use std::collections::BTreeSet;

use evoforge::{Breeder, Breeding, Genome, Lineage, Species, limits};
use serde_json::{Value, json};

use crate::common::{assert_refused_unchanged, encodings, resaved};

fn breeder() -> Breeder {
    Breeder::new(Species::PATTERN, 8, 1, Breeding::new()).unwrap()
}

fn shown(breeder: &Breeder) -> Vec<Genome> {
    breeder.population().iter().map(|place| place.genome.clone()).collect()
}

#[test]
fn one_pick_of_eight_stays_in_place_among_seven_children() {
    for encoding in encodings() {
        let mut breeder = Breeder::new(encoding, 8, 1, Breeding::new()).unwrap();
        let parent = shown(&breeder)[5].clone();
        breeder.set_picked(5, true).unwrap();
        breeder.breed().unwrap();
        let mut children = shown(&breeder);
        assert_eq!(children.remove(5), parent);
        assert_eq!((children.len(), breeder.generation()), (7, 1));
        assert!(children.iter().all(|child| child.origin().parents == [parent.id()]));
        assert!(breeder.population().iter().all(|place| !place.picked));
    }
}

#[test]
fn two_picks_give_unlike_children_of_both_even_if_they_are_twins() {
    for encoding in encodings() {
        let mut breeder = Breeder::new(encoding, 6, 2, Breeding::new()).unwrap();
        for twins in [false, true] {
            if twins {
                breeder.put(4, shown(&breeder)[1].cloned(0, &Breeding::new())).unwrap();
            }
            let before = shown(&breeder);
            breeder.breed_from(&[4, 1]).unwrap();
            let after = shown(&breeder);
            assert_eq!([&after[4], &after[1]], [&before[4], &before[1]]);
            for child in [0, 2, 3, 5].map(|index| &after[index]) {
                assert_eq!(child.origin().parents, [before[4].id(), before[1].id()]);
                let others = after.iter().filter(|&other| other != child);
                assert!(
                    others.into_iter().all(|other| child.difference(other).unwrap() > 0.08),
                    "{child:?}"
                );
            }
        }
    }
}

#[test]
fn every_one_of_several_picks_has_children_and_no_pick_still_breeds() {
    let mut breeder = breeder();
    let before = shown(&breeder);
    breeder.breed_from(&[0, 1, 2]).unwrap();
    let parents: BTreeSet<_> =
        shown(&breeder)[3..].iter().flat_map(|c| c.origin().parents.clone()).collect();
    assert_eq!(parents, before[..3].iter().map(Genome::id).collect());

    let before = shown(&breeder);
    breeder.breed().unwrap();
    assert!(
        shown(&breeder)
            .iter()
            .zip(before)
            .all(|(child, parent)| child.origin().parents == [parent.id()])
    );
}

#[test]
fn a_lock_holds_through_breeding_and_restart() {
    let mut breeder = breeder();
    breeder.breed_from(&[0]).unwrap();
    breeder.set_locked(3, true).unwrap();
    let kept = breeder.population()[3].clone();
    breeder.breed_from(&[0]).unwrap();
    breeder.breed().unwrap();
    breeder.restart().unwrap();
    assert_eq!(breeder.population()[3], kept);
    assert_eq!(shown(&breeder).iter().filter(|genome| genome.origin().generation == 0).count(), 7);
}

#[test]
fn undo_and_redo_retrace_each_step_and_a_retry_differs() {
    let mut breeder = breeder();
    assert!(!breeder.can_undo() && !breeder.undo() && !breeder.redo());
    let mut history = vec![shown(&breeder)];
    for step in 0..3 {
        if step == 1 { breeder.restart() } else { breeder.breed_from(&[step]) }.unwrap();
        history.push(shown(&breeder));
    }
    for earlier in history[..3].iter().rev() {
        assert!(breeder.undo() && shown(&breeder) == *earlier);
    }
    assert!(breeder.redo() && breeder.can_redo() && shown(&breeder) == history[1]);
    breeder.undo();
    breeder.breed_from(&[0]).unwrap();
    assert!(!breeder.can_redo() && shown(&breeder) != history[1]);
}

#[test]
fn strength_applies_to_the_next_step() {
    let stray = |strength: f64| -> f32 {
        let mut breeder = breeder();
        breeder.breeding_mut().set("strength", strength).unwrap();
        breeder.breed_from(&[0]).unwrap();
        shown(&breeder).iter().map(|child| child.difference(&shown(&breeder)[0]).unwrap()).sum()
    };
    assert!(stray(0.0) * 1.5 < stray(1.0));
}

#[test]
fn resizing_keeps_the_first_places_and_never_drops_a_locked_one() {
    let mut breeder = breeder();
    let before = shown(&breeder);
    breeder.resize(10).unwrap();
    assert_eq!((&shown(&breeder)[..8], breeder.lineage().len()), (&before[..], 10));
    breeder.set_locked(2, true).unwrap();
    assert_refused_unchanged(&mut breeder, "place 2 is locked", |b| b.resize(2));
    assert_refused_unchanged(&mut breeder, "2 to 64", |b| b.resize(65));
    breeder.resize(3).unwrap();
    assert_eq!(shown(&breeder), before[..3]);
    assert_eq!(Breeder::from_state(&breeder.get_state()).unwrap(), breeder);
    assert!(breeder.undo() && breeder.undo());
    assert_eq!(shown(&breeder), before);
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut breeder = breeder();
    let classic = Genome::random(Species::PATTERN.encoding("classic").unwrap(), 0);
    assert_refused_unchanged(&mut breeder, "classic pattern", |b| b.put(0, classic));
    assert_refused_unchanged(&mut breeder, "artefact", |b| {
        b.put(0, Genome::random(Species::ARTEFACT, 0))
    });
    assert_refused_unchanged(&mut breeder, "0 to 7", |b| b.breed_from(&[0, 8]));
    assert_refused_unchanged(&mut breeder, "0 to 7", |b| b.set_locked(8, true));
    assert_refused_unchanged(&mut breeder, "with itself", |b| b.breed_from(&[2, 2]));
    (1..8).for_each(|index| breeder.set_locked(index, true).unwrap());
    assert_refused_unchanged(&mut breeder, "every place is locked", |b| b.breed_from(&[0]));
    assert_refused_unchanged(&mut breeder, "unlock", |b| {
        b.put(1, Genome::random(Species::PATTERN, 0))
    });
    assert!(Breeder::new(Species::PATTERN, 1, 0, Breeding::new()).is_err());
}

#[test]
fn a_restored_breeder_is_the_same_and_breeds_on_the_same() {
    let mut original = breeder();
    original.breeding_mut().set("breeder", "Zoë").unwrap();
    original.breeding_mut().set("strength", 0.3).unwrap();
    original.breed_from(&[1]).unwrap();
    original.breed_from(&[2, 3]).unwrap();
    original.undo();
    original.set_locked(0, true).unwrap();
    original.set_picked(6, true).unwrap();
    let mut restored = Breeder::new(Species::ARTEFACT, 2, 9, Breeding::new()).unwrap();
    restored.set_state(&resaved(&original.get_state())).unwrap();
    assert_eq!(restored, original);
    original.breed().unwrap();
    restored.breed().unwrap();
    assert_eq!(restored, original);
}

#[test]
fn a_bad_state_is_named_and_changes_nothing() {
    let mut breeder = breeder();
    let state = breeder.get_state();
    let with = |pointer: &str, value: Value| {
        let mut json: Value = serde_json::from_str(&state).unwrap();
        *json.pointer_mut(pointer).unwrap() = value;
        json.to_string()
    };
    let stranger = Genome::random(Species::ARTEFACT, 0);
    let mixed = with("/population/0/id", json!(stranger.id())).replace(
        "\"lineage\":[",
        &format!("\"lineage\":[{},", json!({"genome": stranger.to_code()})),
    );
    let cases = [
        (state[..200].to_owned(), "truncated"),
        ("[]".into(), "lacks"),
        (Lineage::new().get_state(), "its kind is \"lineage\""),
        (with("/format", json!(2)), "update Evoforge"),
        (with("/population", json!([])), "2 to 64"),
        (with("/lineage", json!([])), "not in its lineage"),
        (with("/lineage/0/genome", json!("evo1:aaaa")), "lineage[0].genome"),
        (with("/breeding", json!({"strength": "9"})), "strength"),
        (mixed, "differ in species"),
    ];
    for (state, says) in cases {
        assert_refused_unchanged(&mut breeder, says, |b| b.set_state(&state));
    }
}

#[test]
fn a_long_session_stays_bounded_and_keeps_its_credits() {
    let mut breeder = breeder();
    let mut largest = 0;
    for step in 0..2000 {
        breeder.breeding_mut().set("breeder", if step == 0 { "Ada" } else { "Bo" }).unwrap();
        let parent = shown(&breeder)[0].clone();
        for place in [1, 0] {
            breeder.put(place, parent.cloned(place as u64, breeder.breeding())).unwrap();
        }
        largest = largest.max(breeder.lineage().len());
    }
    assert!(largest < 2000, "{largest}");
    let latest = &shown(&breeder)[0];
    assert!((1000..1999).contains(&breeder.lineage().ancestors(latest).len()));
    assert_eq!(breeder.lineage().breeders(latest), ["Ada", "Bo"]);
    let mut restored = Breeder::from_state(&breeder.get_state()).unwrap();
    assert_eq!(restored, breeder);
    assert_eq!((0..).take_while(|_| restored.undo()).count(), limits::UNDO_STEPS);
}

#[test]
fn a_shortened_history_keeps_the_nearest_steps_and_only_their_genomes() {
    let mut breeder = breeder();
    let mut populations = vec![shown(&breeder)];
    for step in 0..6 {
        breeder.breed_from(&[step]).unwrap();
        populations.push(shown(&breeder));
    }
    assert!(breeder.undo() && breeder.undo());
    breeder.shorten_history(1);
    let mut breeder = Breeder::from_state(&breeder.get_state()).unwrap();
    let kept: BTreeSet<_> = populations[3..6].iter().flatten().map(Genome::id).collect();
    assert_eq!(breeder.lineage().genomes().map(Genome::id).collect::<BTreeSet<_>>(), kept);
    assert!(breeder.redo() && !breeder.can_redo());
    assert_eq!(shown(&breeder), populations[5]);
    assert!(breeder.undo() && breeder.undo() && !breeder.can_undo());
    assert_eq!(shown(&breeder), populations[3]);
}
