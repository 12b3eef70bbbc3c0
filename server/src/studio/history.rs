//! Storing a breeder in bounded space.

use evoforge::Breeder;

use super::limits::BREEDER_BYTES;
use crate::error::{Error, Result};

/// Its state with up to `steps` to undo, or fewer if those would not fit.
pub fn state_of(breeder: &Breeder, steps: usize) -> Result<String> {
    let mut breeder = breeder.clone();
    for steps in [steps, steps / 2, steps / 4, 0] {
        breeder.shorten_history(steps);
        let state = breeder.get_state();
        if state.len() <= BREEDER_BYTES {
            return Ok(state);
        }
    }
    Err(Error::too_large("these genomes have outgrown the studio; download them, and start afresh"))
}
