//! How a game sounds.

mod ambience;
mod drums;
mod effects;
mod harmony;
mod instruments;
mod melody;
mod music;
mod reverb;
mod signal;
mod styles;

use evoforge::Result;
use evoforge::internal::Random;
use serde::{Deserialize, Serialize};

use self::music::Piece;
use self::signal::Track;
use crate::art::ZONES;
use crate::game::Assets;
use crate::media::{Media, Use};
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

pub(crate) fn make(theme: &Theme, seed: u64, media: &Media, assets: &mut Assets) -> Result<Audio> {
    // Each file has its own stream, so a user's file for one leaves the others as they were.
    let stream = |name: &str| {
        Random::salted(seed, crc32fast::hash(format!("{name} {}", theme.word).as_bytes()).into())
    };
    let piece = Piece::new(theme.mood, theme.landscape, &mut stream("piece"));
    let key = piece.key;
    let mut file = |wanted, stem: &str, synthesise: &dyn Fn(&mut Random) -> (Track, String)| {
        Ok(media.take(wanted, theme, stem, assets)?.unwrap_or_else(|| {
            let (track, what) = synthesise(&mut stream(stem));
            assets.add(format!("{stem}.wav"), track.to_wav(), format!("synthesised: {what}"))
        }))
    };
    let music = file(Use::Music, "music", &|random| (piece.perform(random), piece.to_string()))?;
    let mut zones: [String; ZONES] = Default::default();
    for (zone, name) in zones.iter_mut().enumerate() {
        let synthesise = |random: &mut _| ambience::of(theme.landscape, zone, key, random);
        *name = file(Use::Sound, &format!("zone{}_sound", zone + 1), &synthesise)?;
    }
    let mut effect = |wanted, stem, synthesise: fn(&Piece, &mut Random) -> Track| -> Result<_> {
        file(wanted, stem, &|random| (synthesise(&piece, random), format!("in {key}")))
    };
    let effects = Effects {
        collect: effect(Use::Collect, "collect", effects::collect)?,
        destroy: effect(Use::Destroy, "destroy", effects::destroy)?,
        death: effect(Use::Death, "death", effects::death)?,
        exit: effect(Use::Exit, "exit", effects::exit)?,
    };
    Ok(Audio { music, zones, effects })
}
