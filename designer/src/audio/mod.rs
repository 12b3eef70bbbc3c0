//! How a game sounds.

use evoforge::Result;
use serde::{Deserialize, Serialize};

use crate::art::ZONES;
use crate::game::Assets;
use crate::media::Media;
use crate::theme::Theme;

/// The names of a game's sound files.
#[derive(Clone, Debug)]
pub(crate) struct Audio {
    pub music: String,
    pub zones: [String; ZONES],
    pub effects: Effects,
}

/// The files that are heard when something happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effects {
    pub collect: String,
    pub destroy: String,
    pub death: String,
    pub exit: String,
}

impl Effects {
    pub fn files(&self) -> impl Iterator<Item = &str> {
        [&*self.collect, &*self.destroy, &*self.death, &*self.exit].into_iter()
    }
}

pub(crate) fn make(
    _theme: &Theme,
    _seed: u64,
    _media: &Media,
    assets: &mut Assets,
) -> Result<Audio> {
    let it = assets.add("silence.wav", Vec::new(), "");
    let effects =
        Effects { collect: it.clone(), destroy: it.clone(), death: it.clone(), exit: it.clone() };
    Ok(Audio { zones: [it.clone(), it.clone(), it.clone()], music: it, effects })
}
