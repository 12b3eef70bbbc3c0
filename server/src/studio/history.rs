//! Storing a breeder in bounded space.

use evoforge::{Breeder, Genome};
use serde_json::Value;

use super::limits::BREEDER_BYTES;
use crate::error::{Error, Result};

/// Its state with up to `steps` to undo, or fewer if those would not fit, and with no ancestors
/// beyond them. Left alone, a breeder's state grows to some two thousand genomes.
pub fn state_of(breeder: &Breeder, steps: usize) -> Result<String> {
    let mut state: Value = serde_json::from_str(&breeder.get_state())?;
    for steps in [steps, steps / 2, steps / 4, 0] {
        for history in ["past", "future"] {
            if let Some(history) = state[history].as_array_mut() {
                history.drain(..history.len().saturating_sub(steps));
            }
        }
        state["lineage"] = members(breeder, &state)?;
        let text = state.to_string();
        if text.len() <= BREEDER_BYTES {
            return Ok(text);
        }
    }
    Err(Error::too_large("these genomes have outgrown the studio; download them, and start afresh"))
}

/// The part of the lineage that the places in `state` name.
fn members(breeder: &Breeder, state: &Value) -> Result<Value> {
    fn list(value: &Value) -> impl Iterator<Item = &Value> {
        value.as_array().into_iter().flatten()
    }
    let populations = list(&state["past"]).chain(list(&state["future"]));
    let places = populations.chain([&state["population"]]).flat_map(list);
    let genome = |place: &Value| breeder.lineage().get(place["id"].as_str()?.parse().ok()?);
    let keep: Vec<Genome> = places.filter_map(genome).cloned().collect();
    let mut lineage = breeder.lineage().clone();
    lineage.prune(&keep, 0);
    let pruned: Value = serde_json::from_str(&lineage.get_state())?;
    Ok(pruned["members"].clone())
}
