//! What a player carries.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use evoforge::{Inventory, Item};

use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::genome::{EvoGenome, EvoGenomes, inner};
use crate::pointers::{required, text};
use crate::status::EvoStatus;

/// Genomes of any species, counted from 0, each with its growth and likes. One thread may change it,
/// or any number read it.
pub struct EvoInventory(pub(crate) Inventory);

/// Makes an empty inventory with no limit. Free it with `evo_inventory_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_new(out: Option<&mut MaybeUninit<Box<EvoInventory>>>) -> EvoStatus {
    boundary::produce(out, || Ok(Box::new(EvoInventory(Inventory::new()))))
}

/// Limits how many items can be added; 0 lifts the limit. It drops none, and is not part of the state.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_set_capacity(
    inventory: Option<&mut EvoInventory>,
    most_items: usize,
) -> EvoStatus {
    boundary::run(|| {
        required(inventory, "inventory")?.0.set_capacity((most_items > 0).then_some(most_items));
        Ok(())
    })
}

/// 1 if nothing can be added.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_is_full(inventory: Option<&EvoInventory>) -> i32 {
    boundary::get(|| Ok(required(inventory, "inventory")?.0.is_full().into()))
}

/// The number of items.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_count(inventory: Option<&EvoInventory>) -> usize {
    boundary::get(|| Ok(required(inventory, "inventory")?.0.items().len()))
}

/// Each item's genome. Free them with `evo_genomes_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_genomes(
    inventory: Option<&EvoInventory>,
    out: Option<&mut MaybeUninit<Box<EvoGenomes>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(EvoGenomes::boxed(
            required(inventory, "inventory")?.0.items().iter().map(|item| item.genome().clone()),
        ))
    })
}

/// How far an item has grown, from 0 for a seed to 1.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_growth(inventory: Option<&EvoInventory>, index: usize) -> f64 {
    boundary::get(|| Ok(required(inventory, "inventory")?.0.item(index)?.growth()))
}

/// How many like an item.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_likes(inventory: Option<&EvoInventory>, index: usize) -> usize {
    boundary::get(|| Ok(required(inventory, "inventory")?.0.item(index)?.likes()))
}

/// Adds an item at the end, with a growth from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_add(
    inventory: Option<&mut EvoInventory>,
    genome: Option<&EvoGenome>,
    growth: f64,
) -> EvoStatus {
    boundary::run(|| {
        Ok(required(inventory, "inventory")?
            .0
            .add(Item::from(inner(genome, "genome")?.clone()).with_growth(growth)?)
            .map(drop)?)
    })
}

/// Takes an item out, and those after it move up. Free its genome with `evo_genome_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_take(
    inventory: Option<&mut EvoInventory>,
    index: usize,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(EvoGenome::boxed(required(inventory, "inventory")?.0.take(index)?.genome().clone()))
    })
}

/// Its items as JSON, for your own save system. Free it with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_get_state(
    inventory: Option<&EvoInventory>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoBuffer::boxed(required(inventory, "inventory")?.0.get_state())))
}

/// Becomes what `evo_inventory_get_state` described.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_inventory_set_state(
    inventory: Option<&mut EvoInventory>,
    state: *const c_char,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let state = unsafe { text(state, "state") }?;
        Ok(required(inventory, "inventory")?.0.set_state(state)?)
    })
}

/// Frees an inventory. What you took from it stays valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_inventory_free(inventory: Option<Box<EvoInventory>>) {
    boundary::free(inventory);
}
