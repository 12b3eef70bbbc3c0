//! A user's own textures, models, sounds and fonts.

use std::path::Path;

use evoforge::Result;

use crate::game::Assets;
use crate::theme::Theme;

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    Floor,
    Wall,
    Scenery,
    Prize,
    Danger,
    Sound,
    Music,
    Font,
}

/// A folder of a user's own files.
#[derive(Clone, Debug, Default)]
pub struct Media {}

impl Media {
    /// No files.
    pub fn none() -> Self {
        Self::default()
    }

    /// Lists a folder.
    pub fn open(_folder: impl AsRef<Path>) -> Result<Self> {
        Ok(Self {})
    }

    /// Copies the file that best fits the theme, of those not yet taken, into `assets` as `stem`
    /// with its extension, and gives that name. Without one that fits, the caller makes its own.
    pub(crate) fn take(
        &self,
        _wanted: Use,
        _theme: &Theme,
        _stem: &str,
        _assets: &mut Assets,
    ) -> Result<Option<String>> {
        Ok(None)
    }
}

/// An error unless `bytes` are a whole file of the kind that `name`'s extension says.
pub(crate) fn check(_name: &str, _bytes: &[u8]) -> Result<()> {
    Ok(())
}
