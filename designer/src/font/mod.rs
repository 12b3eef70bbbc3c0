//! The title's lettering.

use evoforge::Result;

use crate::game::Assets;
use crate::media::Media;
use crate::theme::Theme;

/// Gives the name of the font's one file.
pub(crate) fn make(
    _theme: &Theme,
    _seed: u64,
    _media: &Media,
    assets: &mut Assets,
) -> Result<String> {
    Ok(assets.add("title.ttf", Vec::new(), ""))
}
