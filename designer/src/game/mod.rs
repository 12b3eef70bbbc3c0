//! A finished game: its plan and its files.

mod account;
pub(crate) mod assemble;
mod assets;
mod check;
mod map;
mod plan;
mod read;
mod write;

use std::collections::BTreeMap;
use std::fmt;

pub(crate) use assets::Assets;
use evoforge::Result;
pub(crate) use map::draw_level;
pub(crate) use plan::TILE;
pub use plan::{FORMAT, Level, Plan, Zone};

use crate::error::argument;
use crate::play::Play;

const PLAN_FILE: &str = "game.json";
const MAP_FILE: &str = "map.png";
const ACCOUNT_FILE: &str = "account.txt";

/// A game, with everything that its folder holds.
#[derive(Clone, PartialEq)]
pub struct Game {
    plan: Plan,
    files: BTreeMap<String, Vec<u8>>,
}

impl Game {
    /// What `game.json` says.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The plan as `game.json`, in plain UTF-8 however the file was saved.
    pub fn to_json(&self) -> String {
        write::plan_as_json(&self.plan)
    }

    /// The bytes of one of its files.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(Vec::as_slice)
    }

    /// The name and bytes of each file, `game.json` included, in order of name.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// The designer's account of its choices, or nothing if the folder has lost it.
    pub fn account(&self) -> String {
        evoforge::internal::decode_text(self.file(ACCOUNT_FILE).unwrap_or_default()).into_owned()
    }

    /// A fresh try at a level, counted from 0.
    pub fn play(&self, level: usize) -> Result<Play> {
        let last = self.plan.levels.len() - 1;
        let missing =
            || argument(format!("there is no level {level}: they are numbered 0 to {last}"));
        self.plan.levels.get(level).map(Level::play).ok_or_else(missing)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("title", &self.plan.title)
            .field("files", &self.files.keys())
            .finish()
    }
}
