//! The title's lettering: skeletons are given flesh in a style, traced, and written as TrueType.

mod flesh;
mod letters;
mod skeletons;
mod style;
mod trace;
mod truetype;

use evoforge::Result;
use evoforge::internal::Random;

use self::style::Style;
use crate::game::Assets;
use crate::media::{Media, Use};
use crate::theme::Theme;

/// Font units in the height of a capital. The em has 1,000.
const CAP_HEIGHT: f32 = 720.0;

/// Gives the name of the font's one file.
pub(crate) fn make(theme: &Theme, seed: u64, media: &Media, assets: &mut Assets) -> Result<String> {
    if let Some(name) = media.take(Use::Font, theme, "title", assets)? {
        return Ok(name);
    }
    let salt = crc32fast::hash(format!("font {}", theme.word).as_bytes());
    let mut random = Random::salted(seed, salt.into());
    let style = Style::new(theme.mood, theme.landscape, &mut random);
    let glyphs = letters::draw(&style, &mut random);
    let bytes = truetype::write(&glyphs, &letters::kerning(&glyphs));
    Ok(assets.add("title.ttf", bytes, format!("drawn: {style}")))
}
