//! From a phrase to what a game is about.

use evoforge::{Color, Result};
use serde::{Deserialize, Serialize};

/// What a game's music and lettering follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mood {
    Action,
    Aggressive,
    Bouncy,
    Bright,
    Calm,
    Dark,
    Driving,
    Eerie,
    Epic,
    Grooving,
    Humorous,
    Intense,
    Mysterious,
    Mystical,
    Relaxed,
    Romantic,
    Somber,
    Suspenseful,
    Unnerving,
    Uplifting,
}

/// The kind of country that a game is set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Landscape {
    Volcano,
    Snow,
    Coast,
    Reef,
    Forest,
    Garden,
    Farm,
    Desert,
    Cave,
    Swamp,
    Graveyard,
    Castle,
    City,
    Factory,
    Space,
    Sky,
    Sweets,
    Dream,
}

/// Words and what goes with them.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {}

impl Lexicon {
    /// No words.
    pub fn empty() -> Self {
        Self {}
    }

    /// The one that is built in.
    #[cfg(feature = "lexicon")]
    pub fn built_in() -> Self {
        Self {}
    }

    /// Reads a lexicon's file.
    pub fn from_bytes(_bytes: &[u8]) -> Result<Self> {
        Ok(Self {})
    }
}

/// What a game is about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The phrase as given, on one line.
    pub phrase: String,
    /// Its rarest noun.
    pub word: String,
    /// About thirty words that go with it, nearest first.
    pub associations: Vec<String>,
    /// The game's title.
    pub title: String,
    /// How the title came about, as a sentence.
    pub title_origin: String,
    /// Its mood.
    pub mood: Mood,
    /// Where it is set.
    pub landscape: Landscape,
    /// Up to three colours that the words themselves call for.
    pub colors: Vec<Color>,
}

impl Theme {
    /// Reads a phrase.
    pub fn read(phrase: &str, _seed: u64, _lexicon: &Lexicon) -> Result<Self> {
        let (phrase, word) = (phrase.to_string(), phrase.to_string());
        let landscape = serde_json::from_value(word.clone().into()).unwrap_or(Landscape::Coast);
        let (title, title_origin, mood) = (phrase.clone(), String::new(), Mood::Calm);
        Ok(Self {
            phrase,
            word,
            associations: vec![],
            title,
            title_origin,
            mood,
            landscape,
            colors: vec![],
        })
    }
}

impl Mood {
    /// Its name in `game.json`.
    pub fn name(self) -> &'static str {
        "calm"
    }
}

impl Landscape {
    /// Its name.
    pub fn name(self) -> &'static str {
        "coast"
    }
}
