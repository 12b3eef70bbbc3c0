use evoforge::{Breeder, Breeding, Genome, Species};

use crate::common::encodings;

fn shown(breeder: &Breeder) -> Vec<Genome> {
    breeder.population().iter().map(|place| place.genome.clone()).collect()
}

fn brightness(genome: &Genome) -> f64 {
    genome.traits().number("brightness").unwrap()
}

/// The mean brightness on offer after a player has picked the brightest or the darkest four times,
/// against that of a plain litter of the same last pick.
fn lead_over_a_plain_litter(sign: f64) -> f64 {
    let lead = |seed| {
        let mut breeder = Breeder::new(Species::PATTERN, 8, seed, Breeding::new()).unwrap();
        let mut lead = 0.0;
        for _ in 0..4 {
            let liking = |&place: &usize| sign * brightness(&shown(&breeder)[place]);
            let pick = (0..8).max_by(|a, b| liking(a).total_cmp(&liking(b))).unwrap();
            let mut plain = breeder.clone();
            plain.breeding_mut().set("learning", false).unwrap();
            let [learned, plain] = [&mut breeder, &mut plain].map(|breeder| {
                breeder.breed_from(&[pick]).unwrap();
                shown(breeder).iter().map(brightness).sum::<f64>() / 8.0
            });
            lead += (learned - plain) / 4.0;
        }
        lead
    };
    (0..6).map(lead).sum::<f64>() / 6.0
}

#[test]
fn offspring_lean_the_way_that_the_picks_did() {
    let [brighter, darker] = [1.0, -1.0].map(lead_over_a_plain_litter);
    assert!(brighter > 0.005 && darker < -0.005, "{brighter} {darker}");
}

#[test]
fn a_learned_litter_is_of_unlike_children_that_can_be_stored() {
    for encoding in encodings() {
        let mut breeder = Breeder::new(encoding, 8, 3, Breeding::new()).unwrap();
        for pick in [0, 3] {
            breeder.breed_from(&[pick]).unwrap();
        }
        let family = shown(&breeder);
        for (place, child) in family.iter().enumerate().filter(|it| it.0 != 3) {
            assert_eq!(child.origin().parents, [family[3].id()]);
            assert_eq!(Genome::from_code(&child.to_code()).unwrap(), *child);
            let is_unlike = |other| child.difference(other).unwrap() > 0.05;
            assert!(family[..place].iter().all(is_unlike), "{child:?}");
        }
    }
}

#[test]
fn the_history_is_all_that_it_learns_from() {
    let mut breeder = Breeder::new(Species::SWORD, 8, 1, Breeding::new()).unwrap();
    for pick in [1, 4, 2] {
        breeder.breed_from(&[pick]).unwrap();
    }
    let mut state: serde_json::Value = serde_json::from_str(&breeder.get_state()).unwrap();
    let mut restored = Breeder::from_state(&state.to_string()).unwrap();
    state["past"] = serde_json::json!([]);
    let mut forgetful = Breeder::from_state(&state.to_string()).unwrap();
    for breeder in [&mut breeder, &mut restored, &mut forgetful] {
        breeder.breed_from(&[5]).unwrap();
    }
    assert_eq!(shown(&restored), shown(&breeder));
    assert_ne!(shown(&forgetful), shown(&breeder));
}

#[test]
fn every_size_of_population_is_filled_and_fixed_settings_hold() {
    for size in [2, 3, 5, 64] {
        let mut breeder = Breeder::new(Species::SWORD, size, 1, Breeding::new()).unwrap();
        breeder.breed_from(&[1]).unwrap();
        let is_child = |genome: &&Genome| genome.origin().generation == 1;
        assert_eq!(shown(&breeder).iter().filter(is_child).count(), size - 1);
    }
    let radial = Breeding::new().with("symmetry", "radial").unwrap();
    let mut breeder = Breeder::new(Species::ARTEFACT, 8, 1, radial).unwrap();
    breeder.breed_from(&[0]).unwrap();
    assert!(shown(&breeder).iter().all(|it| it.traits().label("symmetry") == Some("radial")));
}
