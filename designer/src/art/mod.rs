//! How a game looks.

use evoforge::{Color, Result};
use serde::{Deserialize, Serialize};

use crate::game::Assets;
use crate::media::Media;
use crate::theme::Theme;

/// How many zones a game has.
pub(crate) const ZONES: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Art {
    pub atmosphere: Atmosphere,
    pub zones: [ZoneLook; ZONES],
    /// The prize, and the danger.
    pub entities: [EntityLook; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Atmosphere {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ZoneLook {
    pub name: String,
    pub floor: String,
    pub wall: String,
    pub scenery: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct EntityLook {
    /// Plural and in lower case, such as "embers".
    pub name: String,
    pub model: String,
}

/// The colours of a map, known before any asset is grown.
#[derive(Clone, Debug)]
pub(crate) struct MapColors {
    pub open_space: Color,
    pub zones: [Color; ZONES],
}

impl Atmosphere {
    pub fn files(&self) -> impl Iterator<Item = &str> {
        [].into_iter()
    }
}

impl ZoneLook {
    pub fn files(&self) -> impl Iterator<Item = &str> {
        [].into_iter()
    }
}

impl EntityLook {
    pub fn files(&self) -> impl Iterator<Item = &str> {
        [].into_iter()
    }
}

pub(crate) fn map_colors(_theme: &Theme, _seed: u64) -> MapColors {
    let zones = [Color::rgb(220, 200, 140), Color::rgb(110, 170, 90), Color::rgb(150, 150, 160)];
    MapColors { open_space: Color::rgb(30, 70, 110), zones }
}

pub(crate) fn make(
    _theme: &Theme,
    _seed: u64,
    _media: &Media,
    _assets: &mut Assets,
) -> Result<Art> {
    let entities =
        ["gems", "golems"].map(|name| EntityLook { name: name.into(), model: String::new() });
    Ok(Art { atmosphere: Atmosphere {}, zones: Default::default(), entities })
}
