//! What `game.json` says.

use std::collections::BTreeSet;
use std::sync::Arc;

use evoforge::internal::seed_as_text;
use serde::{Deserialize, Serialize};

use crate::art::{Atmosphere, EntityLook, ZoneLook};
use crate::audio::Effects;
use crate::play::{Cell, EntityType, Grid, Play, Recording};
use crate::theme::Mood;

/// The version of `game.json` that this release writes, and the latest that it reads.
pub const FORMAT: u32 = 1;
/// Cells along the side of a tile, which is the unit of zoning.
pub(crate) const TILE: usize = 10;

const TEXTURE: &[&str] = &["png"];
const MODEL: &[&str] = &["glb"];
const SOUND: &[&str] = &["wav", "ogg", "mp3"];
const FONT: &[&str] = &["ttf", "otf"];

/// A game, less the files that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// See [`FORMAT`].
    pub format: u32,
    /// What the game is called.
    pub title: String,
    /// The phrase that it was designed from.
    pub theme: String,
    /// The word of that phrase that it is about.
    pub theme_word: String,
    /// What its music and lettering follow.
    pub mood: Mood,
    /// The seed that it was designed from.
    #[serde(with = "seed_as_text")]
    pub seed: u64,
    /// The file of the title's font.
    pub font: String,
    /// The file of the music.
    pub music: String,
    pub(crate) effects: Effects,
    pub(crate) atmosphere: Atmosphere,
    /// How each type of entity looks. The first is the prize, and the second the danger.
    pub(crate) entity_looks: [EntityLook; 2],
    /// The kinds of place that the levels are made of.
    pub zones: Vec<Zone>,
    /// In the order of play.
    pub levels: Vec<Level>,
}

/// A kind of place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Zone {
    #[serde(flatten)]
    pub(crate) look: ZoneLook,
    /// The file that is heard there.
    pub sound: String,
}

/// One level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Level {
    /// What is new here, as a sentence or two for the player.
    #[serde(default)]
    pub hint: String,
    /// Where the player begins.
    pub start: Cell,
    /// Where the player must go.
    pub exit: Cell,
    /// The two types of entity.
    #[doc(hidden)]
    pub entity_types: [EntityType; 2],
    /// How the simulated player won.
    #[serde(default)]
    pub solution: Recording,
    /// For each tile of 10×10 cells, row by row, its index in [`Plan::zones`].
    pub zones: Vec<Vec<u8>>,
    /// Its cells.
    pub grid: Grid,
}

impl Plan {
    /// The name of every file that it uses.
    pub fn files(&self) -> BTreeSet<&str> {
        self.slots().into_iter().map(|(name, _)| name).collect()
    }

    /// Each name of a file, with the extensions that will do in its place.
    pub(super) fn slots(&self) -> Vec<(&str, &'static [&'static str])> {
        let mut slots = vec![(&*self.font, FONT), (&*self.music, SOUND)];
        slots.extend(self.effects.files().map(|name| (name, SOUND)));
        let entities = self.entity_looks.iter().flat_map(EntityLook::files);
        slots.extend(self.atmosphere.files().chain(entities).map(|name| (name, MODEL)));
        for Zone { look, sound } in &self.zones {
            slots.extend([(&*look.floor, TEXTURE), (&*look.wall, TEXTURE), (&**sound, SOUND)]);
            slots.extend([(&*look.scenery, MODEL), (&*look.small_scenery, MODEL)]);
        }
        slots
    }
}

impl Level {
    /// The kinds of entity that it has.
    pub fn entity_types(&self) -> &[EntityType] {
        &self.entity_types
    }

    /// A fresh try at it.
    pub fn play(&self) -> Play {
        Play::new(Arc::new(self.grid.clone()), self.start, self.exit, &self.entity_types)
    }

    /// Steps along the shortest way from the start to the exit, if there is one.
    pub fn path_length(&self) -> Option<usize> {
        self.grid.path_length(self.start, self.exit)
    }

    /// The index of the zone that `cell` lies in.
    pub fn zone_at(&self, cell: Cell) -> usize {
        let [column, row] = cell.map(|index| usize::from(index) / TILE);
        self.zones.get(row).and_then(|zones| zones.get(column)).map_or(0, |&zone| zone.into())
    }
}
