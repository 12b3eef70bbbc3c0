//! `template.toml`. `docs/mods/templates.md` describes each field.

use std::collections::BTreeMap;

use evoforge::{Setting, Species, Style};
use serde::Deserialize;

use crate::error::Result;
use crate::escape::Language;
use crate::files::Inner;
use crate::playground::Playground;
use crate::shape::Blocks;
use crate::steps::Step;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub format: u32,
    pub title: String,
    pub summary: String,
    /// What the player does with the finished mod.
    pub then: Option<String>,
    pub step: Option<Step>,
    /// Names that the game's own mods have.
    #[serde(default)]
    pub reserved: Vec<String>,
    /// The name of one archive that takes the place of all files.
    pub package: Option<String>,
    #[serde(default)]
    pub options: BTreeMap<String, ModOption>,
    #[serde(default)]
    pub content: BTreeMap<String, Content>,
    #[serde(default)]
    pub text: Vec<Text>,
    /// Files of the template, and where they go as they are.
    #[serde(default)]
    pub copy: BTreeMap<Inner, String>,
    pub game: Option<GameEntry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModOption {
    pub default: String,
    pub help: String,
    /// Empty allows any text.
    #[serde(default)]
    pub choices: Vec<String>,
}

/// One kind of thing in a mod.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub species: String,
    /// How many are bred for a player who chose nothing.
    pub count: usize,
    /// Whether finished images count as this kind.
    #[serde(default)]
    pub images: bool,
    pub family: Option<Family>,
    pub most_vertices: Option<usize>,
    #[serde(default)]
    pub style: Settings,
    #[serde(default)]
    pub files: BTreeMap<String, Output>,
}

/// Offspring that are bred ahead, for a game that cannot breed.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub litter: usize,
    pub generations: u8,
}

/// A file for each item, in the format of its extension.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Output {
    pub path: String,
    /// For a mesh: the path of each part's texture.
    pub textures: Option<String>,
    #[serde(default)]
    pub style: Settings,
    /// For a mesh: factors for each axis, applied before `offset`. A negative one mirrors.
    pub stretch: Option<[f32; 3]>,
    #[serde(default)]
    pub offset: [f32; 3],
    /// For a mesh: how many boxes may describe its shape.
    pub boxes: Option<u8>,
    /// For a mesh: how to rebuild it from blocks.
    pub blocks: Option<Blocks>,
    /// Keeps a mesh's own file out of the mod, for a game that takes only its shape and textures.
    #[serde(default)]
    pub omit: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub from: Inner,
    pub to: String,
    /// The kind of content for each of whose items it is written.
    pub each: Option<String>,
    /// An expression that must hold for it to be written.
    pub when: Option<String>,
    /// By default the extension of `to` decides.
    pub language: Option<Language>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameEntry {
    /// Something that only the game's data folder holds.
    pub marker: Inner,
    /// How to get the game.
    pub get: String,
    /// Where mods go, below the player's folder.
    pub mods: Option<Inner>,
    /// The program's arguments that start it with the mod.
    pub play: Option<Vec<String>>,
    pub playground: Option<Playground>,
    #[serde(default)]
    pub linux: Places,
    #[serde(default)]
    pub windows: Places,
    #[serde(default)]
    pub macos: Places,
}

/// Where a game may be on one system, the likeliest first.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Places {
    pub data: Vec<String>,
    pub player: Vec<String>,
    pub programs: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Settings(BTreeMap<String, toml::Value>);

impl Settings {
    pub fn apply(&self, species: Species, style: &mut Style) -> Result {
        for (name, value) in &self.0 {
            let Setting { name, .. } = species.setting(name)?;
            style.set(name, value.as_str().map_or_else(|| value.to_string(), Into::into))?;
        }
        Ok(())
    }
}
