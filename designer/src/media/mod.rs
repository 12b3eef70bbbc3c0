//! A user's own textures, models, sounds and fonts.

mod check;
mod choice;
mod folder;
mod tags;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use evoforge::internal::{excerpt, read_up_to};
use evoforge::{Image, Result};

pub(crate) use self::check::check;
use self::choice::Wish;
use crate::error::too_large;
use crate::game::Assets;
use crate::limits;
use crate::theme::Theme;

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    Floor,
    Wall,
    Scenery,
    Prize,
    Danger,
    /// A zone's ambience.
    Sound,
    Music,
    Collect,
    Destroy,
    Death,
    Exit,
    Font,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Texture,
    Model,
    Sound,
    Font,
}

#[derive(Clone, Debug)]
struct Entry {
    path: PathBuf,
    /// Its path within the folder, with forward slashes.
    name: String,
    /// In lower case.
    extension: String,
    kind: Kind,
    /// The words of its tags, of its own name and of its folders' names, in order of weight.
    words: [Vec<String>; 3],
}

/// A folder of a user's own files. Cloning it is cheap.
#[derive(Clone, Debug, Default)]
pub struct Media {
    entries: Arc<[Entry]>,
}

impl Media {
    /// No files.
    pub fn none() -> Self {
        Self::default()
    }

    /// Lists a folder and those within it, and reads each `tags.txt`. Any other file is read only
    /// when a design chooses it.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        Ok(Self { entries: folder::list(folder.as_ref())?.into() })
    }

    /// The path within the folder of each file that could be chosen, in order.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    /// Copies the file that best fits the theme, of those not yet taken, into `assets` as `stem`
    /// with its extension, and gives that name. Without one that fits, the caller makes its own.
    pub(crate) fn take(
        &self,
        wanted: Use,
        theme: &Theme,
        stem: &str,
        assets: &mut Assets,
    ) -> Result<Option<String>> {
        let wish = Wish::new(wanted, theme);
        let fitting = self.entries.iter().filter_map(|entry| Some((wish.fit(entry)?, entry)));
        let free = fitting.filter(|(_, entry)| {
            let origin = entry.origin();
            assets.0.values().all(|asset| asset.origin != origin)
        });
        let Some((_, entry)) = free.min_by_key(|&(fit, _)| Reverse(fit)) else { return Ok(None) };
        // The files that the designer makes itself need far less than one file's limit.
        let room = limits::GAME_BYTES - limits::ASSET_BYTES;
        let used: usize = assets.0.values().map(|asset| asset.bytes.len()).sum();
        let bytes = read_up_to(
            &entry.path,
            |_| limits::ASSET_BYTES,
            |bytes| match entry.import(bytes)? {
                bytes if used + bytes.len() <= room => Ok(bytes),
                _ => {
                    Err(too_large(format!("with it, the chosen files are over {} MiB", room >> 20)))
                }
            },
        )?;
        let extension = if entry.kind == Kind::Texture { "png" } else { &entry.extension };
        Ok(Some(assets.add(format!("{stem}.{extension}"), bytes, entry.origin())))
    }
}

impl Entry {
    fn origin(&self) -> String {
        format!("from the media folder: {}", excerpt(&self.name, 1000))
    }

    /// Its bytes as a game stores them.
    fn import(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        if bytes.len() > limits::ASSET_BYTES {
            return Err(too_large(format!("it is over {} MiB", limits::ASSET_BYTES >> 20)));
        }
        if self.kind == Kind::Texture {
            let image = Image::from_bytes(bytes)?;
            let sides = [image.width(), image.height()];
            let longest = sides[0].max(sides[1]);
            if longest <= limits::PICTURE_SIDE {
                return Ok(image.to_png());
            }
            let [width, height] = sides.map(|side| (side * limits::PICTURE_SIDE / longest).max(1));
            return Ok(image.resized(width, height)?.to_png());
        }
        let mut bytes = bytes.to_vec();
        if self.extension == "wav" {
            check::simplify_wav(&mut bytes);
        }
        check::contents(&self.extension, &bytes).map(|()| bytes)
    }
}
