//! What breeders, lineages, inventories and pots save.

use evoforge::{Breeder, Breeding, Genome, Inventory, Lineage, Selection, Species};

use crate::genomes::starter;
use crate::{accepted, is_due, is_new};

pub fn samples() -> Vec<Vec<u8>> {
    let breeding = Breeding::new().with("breeder", "Ann").unwrap().with("strength", 0.4).unwrap();
    let mut breeder = Breeder::new(Species::PATTERN, 3, 1, breeding).unwrap();
    for parents in [&[0][..], &[1, 2], &[1]] {
        breeder.breed_from(parents).unwrap();
    }
    breeder.undo();
    breeder.set_locked(2, true).unwrap();
    let mut states = vec![breeder.get_state()];
    breeder.set_selection(Selection::Stars);
    breeder.set_rating(0, Some(4.0)).unwrap();
    let mut lineage = breeder.lineage().clone();
    lineage.prune(&[breeder.population()[0].genome.clone()], 1);
    let mut inventory = Inventory::new();
    for species in [Species::BUILDING, Species::TEXTURE] {
        inventory.add(starter(species).clone()).unwrap();
    }
    states.extend([breeder.get_state(), lineage.get_state(), inventory.get_state()]);
    #[cfg(feature = "flowers")]
    states.push(pots::sample());
    states.into_iter().map(String::into_bytes).collect()
}

pub fn check(input: &[u8]) -> bool {
    let state = &String::from_utf8_lossy(input);
    #[cfg(feature = "flowers")]
    if pots::check(state).is_some() {
        return true;
    }
    breeder(state).or_else(|| lineage(state)).or_else(|| inventory(state)).is_some()
}

fn breeder(state: &str) -> Option<()> {
    let mut breeder = accepted(Breeder::from_state(state))?;
    let saved = breeder.get_state();
    assert_eq!(Breeder::from_state(&saved).as_ref(), Ok(&breeder));
    browse(breeder.lineage());
    if is_new(&saved) && is_due(32, &saved) && breeder.population().len() <= 4 {
        accepted(breeder.clone().breed());
        breeder.redo();
        accepted(breeder.breed_from(&[0]));
        while breeder.undo() {}
        assert_eq!(Breeder::from_state(&breeder.get_state()), Ok(breeder));
    }
    Some(())
}

fn lineage(state: &str) -> Option<()> {
    let [mut lineage, mut again] = [Lineage::new(), Lineage::new()];
    accepted(lineage.set_state(state))?;
    browse(&lineage);
    let kept: Vec<Genome> = lineage.genomes().step_by(2).cloned().collect();
    lineage.prune(&kept, 1);
    again.set_state(&lineage.get_state()).unwrap();
    assert_eq!(again, lineage);
    Some(())
}

fn browse(lineage: &Lineage) {
    for genome in lineage.genomes() {
        let tree = lineage.family_tree(genome, 9, 9);
        let row = |relative: usize| tree.relatives[relative].row;
        assert!(tree.kinships.iter().all(|kinship| row(kinship.parent) < row(kinship.child)));
        for name in lineage.breeders(genome) {
            Breeding::new().set("breeder", name).unwrap();
        }
    }
}

fn inventory(state: &str) -> Option<()> {
    let [mut inventory, mut again] = [Inventory::new(), Inventory::new()];
    accepted(inventory.set_state(state))?;
    assert!(inventory.items().iter().all(|item| (0.0..=1.0).contains(&item.growth())));
    again.set_state(&inventory.get_state()).unwrap();
    assert_eq!(again, inventory);
    Some(())
}

#[cfg(feature = "flowers")]
mod pots {
    use evoforge::Pot;

    use super::*;

    pub fn sample() -> String {
        let mut pot = Pot::new(1);
        pot.sow(starter(Species::FLOWER).clone()).unwrap();
        pot.advance(100.0).unwrap();
        pot.water().unwrap();
        pot.like("Bob").unwrap();
        pot.clone_flower(2, &Breeding::new()).unwrap();
        pot.get_state(Some(5.5))
    }

    pub fn check(state: &str) -> Option<()> {
        let [mut pot, mut again] = [Pot::new(1), Pot::new(2)];
        accepted(pot.set_state(state, Some(9.0)))?;
        let growth = pot.flower().map_or(0.0, |flower| flower.growth());
        assert!([growth, pot.wetness()].iter().all(|share| (0.0..=1.0).contains(share)));
        assert!(pot.seedlings().len() <= Pot::MOST_SEEDLINGS);
        again.set_state(&pot.get_state(None), None).unwrap();
        assert_eq!((again.flower(), again.seedlings()), (pot.flower(), pot.seedlings()));
        if is_due(32, state) {
            accepted(pot.clone_flower(1, &Breeding::new()));
        }
        Some(())
    }
}
