//! What players keep: inventories and flower pots.

mod inventory;
#[cfg(feature = "flowers")]
mod pot;
mod stored_state;

use godot::prelude::*;

#[cfg(feature = "world")]
pub use self::inventory::EvoInventory;
use crate::report::Fallible;
use crate::resources::EvoGenome;

fn to_index(index: i64) -> Fallible<usize> {
    Ok(usize::try_from(index).map_err(|_| format!("an index cannot be {index}; count from 0"))?)
}

fn to_genomes(items: &[evoforge::Item]) -> Array<Gd<EvoGenome>> {
    items.iter().map(|item| EvoGenome::wrap(item.genome().clone())).collect()
}

/// Emits a signal, unless the handler of an earlier one freed the object.
pub fn emit(id: InstanceId, signal: &str, arguments: &[Variant]) {
    if let Ok(mut object) = Gd::<Object>::try_from_instance_id(id) {
        object.emit_signal(signal, arguments);
    }
}
