//! What a player can do with a pot. An action that fails is reported and changes nothing.

use evoforge::{Genome, Inventory, Item, Pot};
use godot::prelude::*;

use super::FlowerPot;
use super::display::Pace;
use super::keeper::{Keeper, News};
use crate::arguments::seed_or_fresh;
use crate::convert::state::from_dictionary;
use crate::garden::inventory::EvoInventory;
use crate::garden::{to_genomes, to_index};
use crate::report::{Fallible, attempt};
use crate::resources::EvoGenome;

type Seedlings = Array<Gd<EvoGenome>>;

impl FlowerPot {
    pub fn sow(&self, genome: Option<Gd<EvoGenome>>) -> bool {
        self.act(|keeper| keeper.sow(EvoGenome::required(genome.as_ref())?.into())).is_some()
    }

    pub fn sow_stored(&self, index: i64) -> bool {
        let sown = self.act(|keeper| {
            let index = to_index(index)?;
            keeper.trade("removed", |pot, inventory| {
                let item = inventory.item(index)?.clone();
                pot.sow_stored(inventory, index).map(|()| item)
            })?;
            keeper.announce_sowing();
            Ok(())
        });
        sown.is_some()
    }

    pub fn sow_seedling(&self, index: i64, target: &Variant) -> bool {
        let moved = attempt(|| {
            let (index, target) = (to_index(index)?, Self::from_variant(target)?);
            let seedling = self.read().pot.seedling(index)?.clone();
            target.keeper.borrow_mut().change(|keeper| keeper.sow(seedling))?;
            self.keeper.borrow_mut().change(|keeper| Ok(keeper.pot.take_seedling(index)?))?;
            Ok(target)
        });
        moved.map(|target| [&target, self].map(|pot| pot.settle(Pace::AtOnce))).is_some()
    }

    pub fn water(&self) -> bool {
        self.act(|keeper| Ok(keeper.pot.water().map(|()| keeper.signal("watered", []))?)).is_some()
    }

    pub fn like(&self, name: GString) -> bool {
        let is_new = self.act(|keeper| {
            let is_new = keeper.pot.like(&name.to_string())?;
            if is_new {
                keeper.signal("liked", [name.to_variant()]);
            }
            Ok(is_new)
        });
        is_new == Some(true)
    }

    pub fn uproot(&self) -> Option<Gd<EvoGenome>> {
        self.act(|keeper| {
            let genome = wrap(&keeper.pot.uproot()?);
            keeper.signal("emptied", [genome.to_variant()]);
            Ok(genome)
        })
    }

    pub fn store(&self) -> bool {
        let stored = self.act(|keeper| {
            let item = keeper.trade("added", |pot, inventory| {
                pot.store(inventory).and_then(|index| inventory.item(index).cloned())
            })?;
            keeper.signal("emptied", [wrap(&item).to_variant()]);
            Ok(())
        });
        stored.is_some()
    }

    pub fn store_seedling(&self, index: i64) -> bool {
        let stored = self.act(|keeper| {
            let index = to_index(index)?;
            keeper.trade("added", |pot, inventory| {
                pot.store_seedling(index, inventory).and_then(|at| inventory.item(at).cloned())
            })
        });
        stored.is_some()
    }

    pub fn take_seedling(&self, index: i64) -> Option<Gd<EvoGenome>> {
        self.act(|keeper| Ok(wrap(&keeper.pot.take_seedling(to_index(index)?)?)))
    }

    pub fn discard_seedlings(&self) {
        self.act(|keeper| {
            keeper.pot.discard_seedlings();
            Ok(())
        });
    }

    pub fn pollinate(&self, seed: i64) -> Seedlings {
        self.breed(seed, None, |pot, keeper| {
            pot.pollinate(keeper.seedling_count, &keeper.breeding).map(drop)
        })
    }

    pub fn clone_flower(&self, seed: i64) -> Seedlings {
        self.breed(seed, None, |pot, keeper| {
            pot.clone_flower(keeper.seedling_count, &keeper.breeding).map(drop)
        })
    }

    pub fn cross_pollinate(&self, partner: &Variant, seed: i64) -> Seedlings {
        let other = attempt(|| match Self::from_variant(partner)? {
            other if other.id == self.id => {
                Err("cannot cross-pollinate a flower with itself; pollinate it instead".into())
            }
            other => Ok(other.read().pot.clone()),
        });
        let Some(other) = other else { return Array::new() };
        self.breed(seed, other.flower().map(|flower| flower.genome().clone()), |pot, keeper| {
            pot.cross_pollinate(&other, keeper.seedling_count, &keeper.breeding).map(drop)
        })
    }

    pub fn advance(&self, seconds: f64) -> bool {
        let advanced = self.keeper.borrow_mut().advance(seconds);
        attempt(|| advanced).map(|()| self.settle(Pace::InTurn)).is_some()
    }

    pub fn set_state(&self, state: &AnyDictionary) -> bool {
        let Some(text) = attempt(|| from_dictionary(state)) else { return false };
        let loaded = self.act(|keeper| Ok(keeper.pot.set_state(&text, keeper.clock())?));
        loaded.map(|()| self.record_contents()).is_some()
    }

    fn breed(
        &self,
        seed: i64,
        partner: Option<Genome>,
        breed: impl FnOnce(&mut Pot, &Keeper) -> evoforge::Result<()>,
    ) -> Seedlings {
        let seedlings = self.act(|keeper| {
            let mut pot = keeper.pot.clone();
            pot.reseed(seed_or_fresh(seed));
            breed(&mut pot, keeper)?;
            keeper.pot = pot;
            keeper.news.push(News::Lineage(partner.into_iter().chain(keeper.genomes()).collect()));
            let seedlings = to_genomes(keeper.pot.seedlings());
            keeper.signal("bred", [seedlings.duplicate_shallow().to_variant()]);
            Ok(seedlings)
        });
        seedlings.unwrap_or_default()
    }
}

impl Keeper {
    fn sow(&mut self, flower: Item) -> Fallible<()> {
        self.pot.sow(flower)?;
        self.announce_sowing();
        Ok(())
    }

    fn announce_sowing(&mut self) {
        self.news.push(News::Lineage(self.flower().into_iter().collect()));
        let genome = self.wrapped_flower().to_variant();
        self.signal("sown", [genome]);
    }

    fn advance(&mut self, seconds: f64) -> Fallible<()> {
        let was_in_bloom = self.pot.is_in_bloom();
        self.pot.advance(seconds)?;
        if self.pot.is_in_bloom() && !was_in_bloom {
            self.signal("bloomed", []);
            self.signal("changed", []);
        }
        Ok(())
    }

    /// Moves an item to or from the inventory, which then emits `signal`.
    fn trade(
        &mut self,
        signal: &'static str,
        trade: impl FnOnce(&mut Pot, &mut Inventory) -> evoforge::Result<Item>,
    ) -> Fallible<Item> {
        let mut inventory = super::class::living::<EvoInventory>(self.inventory)
            .ok_or("the pot has no inventory; set its inventory to an EvoInventory")?;
        let item = inventory.bind_mut().edit(|inventory| trade(&mut self.pot, inventory))?;
        self.news.push(News::Inventory(inventory.instance_id(), signal, item.genome().clone()));
        Ok(item)
    }
}

fn wrap(item: &Item) -> Gd<EvoGenome> {
    EvoGenome::wrap(item.genome().clone())
}
