//! Pots, and what a player does with their flowers.

mod look;
mod rules;
mod seedlings;

use std::ffi::c_char;
use std::mem::MaybeUninit;

use evoforge::{Item, Pot};

use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::genome::{EvoGenome, inner};
use crate::inventory::EvoInventory;
use crate::pointers::{required, text};
use crate::status::{EvoStatus, Failure};

/// Holds one flower, and the seedlings that it offers. One thread may change it, or any number read it.
///
/// An action that is not possible as things stand gives `EVO_STATUS_INVALID_STATE`.
/// A library that was built without flowers has no `evo_pot_` functions.
pub struct EvoPot(Pot);

/// In place of the time: flowers do not grow while the game is closed.
pub const EVO_NO_CLOCK: f64 = -1.0;

fn clock(now: f64) -> Option<f64> {
    (now.is_finite() && now != EVO_NO_CLOCK).then_some(now)
}

/// Makes an empty pot, whose seedlings follow from `seed`. Free it with `evo_pot_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_new(seed: u64, out: Option<&mut MaybeUninit<Box<EvoPot>>>) -> EvoStatus {
    boundary::produce(out, || Ok(Box::new(EvoPot(Pot::new(seed)))))
}

/// 1 if it holds a flower.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_has_flower(pot: Option<&EvoPot>) -> i32 {
    boundary::get(|| Ok(required(pot, "pot")?.0.flower().is_some().into()))
}

/// Its flower. Free it with `evo_genome_free`, and draw it with the style setting "growth".
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_flower(
    pot: Option<&EvoPot>,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let empty = || Failure::new(EvoStatus::InvalidState, "the pot is empty".into());
        Ok(EvoGenome::boxed(required(pot, "pot")?.0.flower().ok_or_else(empty)?.genome().clone()))
    })
}

/// How far its flower has grown, from 0 to 1 for an adult. An empty pot gives 0.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_growth(pot: Option<&EvoPot>) -> f64 {
    boundary::get(|| Ok(required(pot, "pot")?.0.flower().map_or(0.0, Item::growth)))
}

/// How wet its soil is, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_wetness(pot: Option<&EvoPot>) -> f64 {
    boundary::get(|| Ok(required(pot, "pot")?.0.wetness()))
}

/// How many like its flower.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_likes(pot: Option<&EvoPot>) -> usize {
    boundary::get(|| Ok(required(pot, "pot")?.0.flower().map_or(0, Item::likes)))
}

/// Sows a flower in an empty pot.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_sow(pot: Option<&mut EvoPot>, genome: Option<&EvoGenome>) -> EvoStatus {
    boundary::run(|| Ok(required(pot, "pot")?.0.sow(inner(genome, "genome")?.clone())?))
}

/// Moves a flower from an inventory to an empty pot, with its growth and likes.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_sow_stored(
    pot: Option<&mut EvoPot>,
    inventory: Option<&mut EvoInventory>,
    index: usize,
) -> EvoStatus {
    boundary::run(|| {
        Ok(required(pot, "pot")?.0.sow_stored(&mut required(inventory, "inventory")?.0, index)?)
    })
}

/// Throws its flower away. Its seedlings stay on offer.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_uproot(pot: Option<&mut EvoPot>) -> EvoStatus {
    boundary::run(|| Ok(required(pot, "pot")?.0.uproot().map(drop)?))
}

/// Moves its flower to the end of an inventory.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_store(
    pot: Option<&mut EvoPot>,
    inventory: Option<&mut EvoInventory>,
) -> EvoStatus {
    boundary::run(|| {
        Ok(required(pot, "pot")?.0.store(&mut required(inventory, "inventory")?.0).map(drop)?)
    })
}

/// Wets the soil.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_water(pot: Option<&mut EvoPot>) -> EvoStatus {
    boundary::run(|| Ok(required(pot, "pot")?.0.water()?))
}

/// Records that someone likes its flower. Each name counts once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_pot_like(pot: Option<&mut EvoPot>, name: *const c_char) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(name, "name") }?;
        Ok(required(pot, "pot")?.0.like(name).map(drop)?)
    })
}

/// Lets time pass. One long step gives the same as many short ones.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_advance(pot: Option<&mut EvoPot>, seconds: f64) -> EvoStatus {
    boundary::run(|| Ok(required(pot, "pot")?.0.advance(seconds)?))
}

/// What is in it as JSON, without its rules. Free it with `evo_buffer_free`.
///
/// `now` is your clock in seconds, or `EVO_NO_CLOCK`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_get_state(
    pot: Option<&EvoPot>,
    now: f64,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoBuffer::boxed(required(pot, "pot")?.0.get_state(clock(now)))))
}

/// Takes what `evo_pot_get_state` described. If both calls had a clock, the time between them passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_pot_set_state(
    pot: Option<&mut EvoPot>,
    state: *const c_char,
    now: f64,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let state = unsafe { text(state, "state") }?;
        Ok(required(pot, "pot")?.0.set_state(state, clock(now))?)
    })
}

/// Frees a pot. What you took from it stays valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_free(pot: Option<Box<EvoPot>>) {
    boundary::free(pot);
}
