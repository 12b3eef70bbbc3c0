//! What `game.json` says about zones and entities.

use evoforge::Color;
use evoforge::internal::Oklab;
use serde::{Deserialize, Serialize};

use super::palette;

/// A colour, written as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Hex(pub Color);

impl Hex {
    pub(super) fn of(color: Oklab) -> Self {
        Self(palette::color(color))
    }
}

impl TryFrom<String> for Hex {
    type Error = evoforge::Error;

    fn try_from(text: String) -> evoforge::Result<Self> {
        text.parse().map(Self)
    }
}

impl From<Hex> for String {
    fn from(hex: Hex) -> Self {
        hex.0.to_string()
    }
}

/// What is strewn over a floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Dressing {
    #[default]
    Bare,
    Grass,
    /// Grass with blossoms.
    Meadow,
    Pebbles,
    /// Pebbles of every hue.
    Sprinkles,
    /// The dashes down the middle of a road.
    Markings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ZoneLook {
    pub name: String,
    pub floor: String,
    pub wall: String,
    /// For a block of 2×2 cells.
    pub scenery: String,
    /// For one cell.
    pub small_scenery: String,
    /// Cells to one repeat of the floor.
    pub floor_span: f64,
    /// How much the floor's bright parts shine.
    pub floor_glow: f64,
    pub dressing: Dressing,
    pub dressing_color: Hex,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct EntityLook {
    /// Plural and in lower case, such as "embers".
    pub name: String,
    pub model: String,
    /// That of its glow.
    pub color: Hex,
}

impl ZoneLook {
    pub fn check(&self) -> Result<(), String> {
        check_range("floor_span", self.floor_span, 0.25, 64.0)?;
        check_range("floor_glow", self.floor_glow, 0.0, 1.0)
    }
}

impl EntityLook {
    pub fn files(&self) -> impl Iterator<Item = &str> {
        [&*self.model].into_iter()
    }
}

pub(super) fn check_range(name: &str, value: f64, least: f64, most: f64) -> Result<(), String> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(format!("{name} is {value}, and takes {least} to {most}"))
}
