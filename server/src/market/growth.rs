//! Growth is worked out from the clock when it is asked for, so nothing has to tick.

use super::Rules;
use crate::error::Result;

/// The growth and the wetness of a pot, some seconds after it was last tended.
#[cfg(feature = "flowers")]
pub(super) fn after(rules: &Rules, growth: f64, watered: bool, seconds: f64) -> Result<(f64, f64)> {
    use std::sync::LazyLock;

    use evoforge::{Genome, Item, Pot, Species, named_starters};

    // The core's pots take only flowers, and how fast one grows does not depend on its genes.
    static STAND_IN: LazyLock<Genome> =
        LazyLock::new(|| named_starters(Species::FLOWER).swap_remove(0).1);

    let mut pot = Pot::new(0);
    let mut pot_rules = pot.rules();
    pot_rules.grow_seconds = rules.grow_seconds;
    pot_rules.wet_seconds = rules.wet_seconds;
    pot_rules.wet_speed = rules.wet_speed;
    pot_rules.dry_speed = rules.dry_speed;
    pot.set_rules(pot_rules)?;
    pot.sow(Item::from(STAND_IN.clone()).with_growth(growth)?)?;
    if watered {
        pot.water()?;
    }
    pot.advance(seconds)?;
    Ok((pot.uproot()?.growth(), pot.wetness()))
}

/// The core's pots come with its flowers. Without them, whatever is planted is adult at once.
#[cfg(not(feature = "flowers"))]
pub(super) fn after(_: &Rules, _: f64, _: bool, _: f64) -> Result<(f64, f64)> {
    Ok((1.0, 0.0))
}
