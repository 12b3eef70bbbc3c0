//! The player's seeds, mirrored into an `EvoInventory`.

use evoforge::{Genome, Inventory, Item};
use evoforge_world::{Id, Seed};
use godot::prelude::*;

use super::notices::Notices;
use crate::garden::EvoInventory;
use crate::report::attempt;
use crate::resources::EvoGenome;

#[derive(Default)]
pub struct Pocket {
    slots: Vec<(Id, Genome)>,
    mirror: Option<InstanceId>,
}

impl Pocket {
    pub fn slot(&self, slot: i64) -> Option<&(Id, Genome)> {
        self.slots.get(usize::try_from(slot).ok()?)
    }

    pub fn mirror(
        &mut self,
        seeds: &[Seed],
        mut inventory: Gd<EvoInventory>,
        notices: &mut Notices,
    ) {
        let id = inventory.instance_id();
        let is_same = seeds.iter().map(|seed| seed.id).eq(self.slots.iter().map(|slot| slot.0));
        if self.mirror.replace(id) == Some(id) && is_same {
            return;
        }
        let mut old = std::mem::take(&mut self.slots);
        let mut added = Vec::new();
        for seed in seeds {
            if let Some(at) = old.iter().position(|slot| slot.0 == seed.id) {
                self.slots.push(old.remove(at));
            } else if let Some(genome) = attempt(|| Ok(seed.genome()?)) {
                added.push(genome.clone());
                self.slots.push((seed.id, genome));
            }
        }
        attempt(|| inventory.bind_mut().edit(|inventory| self.refill(inventory)));
        let removed = old.into_iter().map(|(_, genome)| ("removed", genome));
        for (signal, genome) in removed.chain(added.into_iter().map(|genome| ("added", genome))) {
            notices.add_for(id, signal, vslice![EvoGenome::wrap(genome)]);
        }
        notices.add_for(id, "changed", &[]);
    }

    /// The server's limit counts, and not the inventory's capacity.
    fn refill(&self, inventory: &mut Inventory) -> evoforge::Result<()> {
        let mut filled = Inventory::new();
        for (_, genome) in &self.slots {
            filled.add(Item::from(genome.clone()))?;
        }
        filled.set_capacity(inventory.capacity());
        *inventory = filled;
        Ok(())
    }
}
