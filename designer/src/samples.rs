//! A game's art, sounds and lettering without the game, for tests. It is no part of the public API.

use std::collections::BTreeMap;

use evoforge::Result;

use crate::game::Assets;
use crate::{Media, Theme, art, audio, font, media};

/// Each file's bytes and origin, by its name.
pub type Files = BTreeMap<String, (Vec<u8>, String)>;

fn files<T>(make: impl FnOnce(&mut Assets) -> Result<T>) -> Result<Files> {
    let mut assets = Assets::default();
    make(&mut assets)?;
    Ok(assets.0.into_iter().map(|(name, asset)| (name, (asset.bytes, asset.origin))).collect())
}

/// The art's part of `game.json`, and its files' bytes.
pub fn art(theme: &Theme, seed: u64) -> Result<(serde_json::Value, BTreeMap<String, Vec<u8>>)> {
    let mut assets = Assets::default();
    let art::Art { atmosphere, zones, entities } =
        art::make(theme, seed, &Media::none(), &mut assets)?;
    let plan =
        serde_json::json!({ "atmosphere": atmosphere, "zones": zones, "entity_looks": entities });
    Ok((plan, assets.0.into_iter().map(|(name, asset)| (name, asset.bytes)).collect()))
}

pub fn audio(theme: &Theme, seed: u64, media: &Media) -> Result<Files> {
    files(|assets| audio::make(theme, seed, media, assets))
}

pub fn font(theme: &Theme, seed: u64, media: &Media) -> Result<Files> {
    files(|assets| font::make(theme, seed, media, assets))
}

/// What a design would take from `media`, with two floors and one file for each other use.
pub fn chosen(theme: &Theme, media: &Media) -> Result<Files> {
    use media::Use::*;
    let uses = [Floor, Floor, Wall, Scenery, Prize, Danger, Music, Sound, Collect, Death, Font];
    files(|assets| {
        uses.into_iter().enumerate().try_for_each(|(index, wanted)| {
            let stem = format!("{wanted:?}{}", if index == 1 { "2" } else { "" }).to_lowercase();
            media.take(wanted, theme, &stem, assets).map(drop)
        })
    })
}

pub fn check(name: &str, bytes: &[u8]) -> Result<()> {
    media::check(name, bytes)
}
