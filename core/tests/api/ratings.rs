use evoforge::internal::{SELECTION_PRESSURE, scaled_fitness};
use evoforge::{Breeder, Breeding, Genome, Selection, Species};

use crate::common::{assert_refused_unchanged, encodings, resaved};

fn breeder(selection: Selection, seed: u64) -> Breeder {
    let mut breeder = Breeder::new(Species::SWORD, 12, seed, Breeding::new()).unwrap();
    breeder.set_selection(selection);
    breeder
}

fn genomes(breeder: &Breeder) -> Vec<Genome> {
    breeder.population().iter().map(|place| place.genome.clone()).collect()
}

#[test]
fn fitness_is_the_papers_equation_with_a_pressure_of_three() {
    assert_eq!(SELECTION_PRESSURE, 3.0);
    assert_eq!(scaled_fitness(&[1.0, 0.0, 0.0]), [1.5, 0.5, 0.5]);
    assert_eq!(scaled_fitness(&[0.25, 0.5, 0.75]), [0.25, 0.5, 0.75]);
    assert_eq!(scaled_fitness(&[5.0, 1.0, 2.0]), [6.0, 2.0, 3.0]);
    assert_eq!(scaled_fitness(&[0.4; 3]), [1.0; 3]);
}

#[test]
fn the_best_is_a_parent_three_times_as_often_as_the_worst() {
    let mut breeder = breeder(Selection::Stars, 1);
    let stars = [5.0, 0.0, 3.0];
    (0..12).for_each(|index| breeder.set_rating(index, Some(stars[index % 3])).unwrap());
    let (parents, mut counts) = (genomes(&breeder), [0.0_f64; 3]);
    for _ in 0..100 {
        breeder.breed().unwrap();
        for child in genomes(&breeder).iter().filter(|genome| !parents.contains(genome)) {
            for id in &child.origin().parents {
                let index = parents.iter().position(|parent| parent.id() == *id).unwrap();
                counts[index % 3] += 1.0 / child.origin().parents.len() as f64;
            }
        }
        breeder.undo();
    }
    for (count, fitness) in counts.iter().zip([1.5, 0.5, 1.1]) {
        assert!((count / counts.iter().sum::<f64>() - fitness / 3.1).abs() < 0.03, "{counts:?}");
    }
}

#[test]
fn no_ratings_or_equal_ones_give_a_whole_new_generation_of_any_species() {
    for encoding in encodings() {
        let mut breeder = Breeder::new(encoding, 3, 4, Breeding::new()).unwrap();
        breeder.set_selection(Selection::GoodOrBad);
        for rating in [None, Some(0.0), Some(1.0)] {
            let before = genomes(&breeder);
            (0..3).for_each(|index| breeder.set_rating(index, rating).unwrap());
            breeder.breed().unwrap();
            let mut prints: Vec<_> = before.iter().map(Genome::fingerprint).collect();
            for place in breeder.population() {
                assert!(!prints.contains(&place.genome.fingerprint()), "{encoding:?} repeats");
                assert!(place.score.is_none() && !place.genome.origin().parents.is_empty());
                prints.push(place.genome.fingerprint());
            }
        }
    }
}

#[test]
fn favourites_and_locks_stay_and_picks_overrule_ratings() {
    let mut breeder = breeder(Selection::Stars, 2);
    for (index, stars) in [(0, 3.0), (1, 5.0), (2, 4.0), (3, 5.0), (4, 1.0), (5, 0.0)] {
        breeder.set_rating(index, Some(stars)).unwrap();
    }
    breeder.set_locked(5, true).unwrap();
    let before = genomes(&breeder);
    let stayed = |breeder: &Breeder| -> Vec<usize> {
        (0..12).filter(|&index| breeder.population()[index].genome == before[index]).collect()
    };
    breeder.breed().unwrap();
    assert_eq!(stayed(&breeder), [1, 2, 3, 5]);
    assert_eq!([0, 2].map(|index| breeder.rating(index).unwrap()), [None, Some(4.0)]);
    breeder.undo();
    assert_eq!(breeder.rating(0), Ok(Some(3.0)));
    breeder.set_picked(4, true).unwrap();
    breeder.breed().unwrap();
    assert_eq!(stayed(&breeder), [4, 5]);
}

#[test]
fn rating_for_a_trait_breeds_towards_it() {
    let mut breeder = breeder(Selection::Slider, 3);
    let reach = |genome: &Genome| genome.traits().number("reach").unwrap() / 100.0;
    let mean = |breeder: &Breeder| genomes(breeder).iter().map(reach).sum::<f64>() / 12.0;
    let start = mean(&breeder);
    for _ in 0..12 {
        for (index, genome) in genomes(&breeder).iter().enumerate() {
            breeder.set_rating(index, Some(reach(genome))).unwrap();
        }
        breeder.breed().unwrap();
    }
    assert!(mean(&breeder) > start + 0.15, "from {start} to {}", mean(&breeder));
}

#[test]
fn ratings_are_checked_saved_and_carried_between_scales() {
    let refusals = [
        (Selection::Picks, 1.0, "set its selection"),
        (Selection::GoodOrBad, 0.5, "1 for good"),
        (Selection::Stars, 6.0, "0 to 5"),
        (Selection::Slider, f64::NAN, "from 0 to 1"),
    ];
    let mut breeder = breeder(Selection::Picks, 4);
    for (selection, rating, says) in refusals {
        breeder.set_selection(selection);
        assert_refused_unchanged(&mut breeder, says, |it| it.set_rating(0, Some(rating)));
    }
    assert_refused_unchanged(&mut breeder, "no place 12", |it| it.set_rating(12, None));
    breeder.set_rating(0, Some(0.77)).unwrap();
    breeder.set_selection(Selection::Stars);
    assert_eq!(breeder.rating(0), Ok(Some(4.0)));
    let state = breeder.get_state();
    assert!(Breeder::from_state(&resaved(&state)).unwrap() == breeder);
    assert_refused_unchanged(&mut breeder, "score", |it| it.set_state(&state.replace("0.77", "7")));
}
