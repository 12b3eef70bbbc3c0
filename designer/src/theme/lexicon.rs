//! The baked lexicon, read in place. `lexicon/bake/layout.py` writes it and describes its layout.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use evoforge::{Color, Result};

use super::{Landscape, Mood};
use crate::error::{malformed, too_large};
use crate::limits::LEXICON_BYTES;

const MAGIC: &[u8] = b"EVOLEX";
const VERSION: u16 = 1;
const CHECKSUM_AT: usize = 8;
const COUNT_AT: usize = 12;
const OFFSETS_AT: usize = 16;
pub(super) const WORD_LETTERS: usize = 20;
const WORD_SOUNDS: usize = 24;

/// Words and what goes with them. Clones share one copy.
#[derive(Clone, Default)]
pub struct Lexicon(Bytes);

#[derive(Clone)]
enum Bytes {
    Fixed(&'static [u8]),
    Shared(Arc<[u8]>),
}

impl Default for Bytes {
    fn default() -> Self {
        Self::Fixed(&[])
    }
}

impl Lexicon {
    /// No words. Common themes still find their landscape and mood, but titles have no puns.
    pub fn empty() -> Self {
        Self::default()
    }

    /// The one that is built in.
    #[cfg(feature = "lexicon")]
    pub fn built_in() -> Self {
        Self(Bytes::Fixed(include_bytes!("../../lexicon/lexicon.bin")))
    }

    /// Reads a lexicon's file, and checks all of it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > LEXICON_BYTES {
            let size = bytes.len();
            return Err(too_large(format!(
                "the lexicon has {size} bytes, and the limit is {LEXICON_BYTES}"
            )));
        }
        let Some(&[low, high, ..]) = bytes.strip_prefix(MAGIC) else {
            return Err(malformed("this is not a lexicon; use the lexicon.bin of this release"));
        };
        let version = u16::from_le_bytes([low, high]);
        if version != VERSION {
            return Err(malformed(format!(
                "the lexicon has format {version}, and this release reads format {VERSION}"
            )));
        }
        let lexicon = Self(Bytes::Shared(bytes.into()));
        match lexicon.damage() {
            None => Ok(lexicon),
            Some(cause) => {
                Err(malformed(format!("the lexicon is damaged: {cause}; get a fresh copy")))
            }
        }
    }

    fn damage(&self) -> Option<String> {
        let Some(body) = self.bytes().get(COUNT_AT..).filter(|body| body.len() >= 4) else {
            return Some("it is cut short".into());
        };
        if self.number(CHECKSUM_AT) != Some(crc32fast::hash(body) as usize) {
            return Some("its checksum does not match".into());
        }
        let count = self.count();
        let mut previous = "";
        (0..count).find_map(|index| {
            let is_fine = self.entry(index).is_some_and(|entry| {
                std::mem::replace(&mut previous, entry.word) < entry.word && entry.is_valid(count)
            });
            (!is_fine).then(|| format!("word {index} cannot be read"))
        })
    }

    pub(super) fn find(&self, word: &str) -> Option<Entry<'_>> {
        let (mut low, mut high) = (0, self.count());
        while low < high {
            let middle = low + (high - low) / 2;
            let entry = self.entry(middle)?;
            match entry.word.cmp(word) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return Some(entry),
                Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// A word's associations, nearest first, or an irregular form's base.
    pub(super) fn links<'a>(
        &'a self,
        entry: &Entry<'a>,
    ) -> impl Iterator<Item = Entry<'a>> + use<'a> {
        entry.link_indices().filter_map(|index| self.entry(index))
    }

    fn bytes(&self) -> &[u8] {
        match &self.0 {
            Bytes::Fixed(bytes) => bytes,
            Bytes::Shared(bytes) => bytes,
        }
    }

    fn number(&self, at: usize) -> Option<usize> {
        Some(u32::from_le_bytes(*self.bytes().get(at..)?.first_chunk()?) as usize)
    }

    fn count(&self) -> usize {
        self.number(COUNT_AT).unwrap_or(0)
    }

    fn entry(&self, index: usize) -> Option<Entry<'_>> {
        let record = self.bytes().get(self.number(OFFSETS_AT + 4 * index)?..)?;
        let (&[flags, rarity, mood], mut rest) = record.split_first_chunk()?;
        let mut field = || {
            let (&length, tail) = rest.split_first()?;
            let (field, tail) = tail.split_at_checked(length.into())?;
            rest = tail;
            Some(field)
        };
        let word = str::from_utf8(field()?).ok()?;
        let (sounds, landscapes, colors, links) = (field()?, field()?, field()?, field()?);
        Some(Entry { word, rarity, sounds, flags, mood, landscapes, colors, links })
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Lexicon").field("words", &self.count()).finish()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Flag {
    /// It means something, and is not there only for its sound.
    Lemma = 1,
    /// It can be a noun.
    Noun = 2,
    /// It is usually a noun.
    MainlyNoun = 4,
    /// It is usually an adjective.
    MainlyAdjective = 8,
    /// It has a plural in plain -s.
    TakesS = 16,
    /// It is an irregular form of its one link.
    Form = 32,
    /// It is not fit for all ages.
    Blocked = 64,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub word: &'a str,
    /// Higher for rarer words.
    pub rarity: u8,
    /// Its phonemes, or none if they are unknown.
    pub sounds: &'a [u8],
    flags: u8,
    mood: u8,
    landscapes: &'a [u8],
    colors: &'a [u8],
    links: &'a [u8],
}

impl<'a> Entry<'a> {
    pub fn is(self, flag: Flag) -> bool {
        self.flags & flag as u8 != 0
    }

    pub fn mood(self) -> Option<Mood> {
        Mood::ALL.get(usize::from(self.mood)).copied()
    }

    /// Likely landscapes, each with a weight.
    pub fn landscapes(self) -> impl Iterator<Item = (Landscape, u32)> + use<'a> {
        self.landscapes.as_chunks().0.iter().filter_map(|&[landscape, weight]| {
            Some((*Landscape::ALL.get(usize::from(landscape))?, weight.into()))
        })
    }

    pub fn colors(self) -> impl Iterator<Item = Color> + use<'a> {
        self.colors.as_chunks().0.iter().map(|&[r, g, b]| Color::rgb(r, g, b))
    }

    fn link_indices(self) -> impl Iterator<Item = usize> + use<'a> {
        self.links.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into())
    }

    fn is_valid(self, count: usize) -> bool {
        let is_plain =
            |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_lowercase());
        self.word.len() <= WORD_LETTERS
            && self.word.split(' ').all(is_plain)
            && self.sounds.len() <= WORD_SOUNDS
            && self.link_indices().all(|index| index < count)
    }
}
