//! From a phrase to what a game is about: ANGELINA-5's predesign.

mod landscape;
mod lexicon;
mod mood;
mod phrase;
mod sounds;
mod tables;
mod title;

use evoforge::internal::{Random, mix};
use evoforge::{Color, Result};

pub use self::landscape::Landscape;
pub use self::lexicon::Lexicon;
pub use self::mood::Mood;
use self::phrase::{Phrase, Term};

const ASSOCIATIONS: usize = 30;
const COLORS: usize = 3;

/// What a game is about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The phrase as given, on one line.
    pub phrase: String,
    /// Its rarest noun, in the singular and in lower-case ASCII. A phrase without a usable word
    /// is about "mystery".
    pub word: String,
    /// About thirty lower-case words that go with it, nearest first.
    pub associations: Vec<String>,
    /// The game's title, in ASCII letters, digits, spaces and `' ! ? , . - & :`.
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
    /// Reads a phrase. The seed picks the title, and settles what the words leave open.
    ///
    /// Fails if the phrase is blank, or longer than [`THEME_CHARS`](crate::limits::THEME_CHARS).
    pub fn read(phrase: &str, seed: u64, lexicon: &Lexicon) -> Result<Self> {
        let line = phrase::one_line(phrase)?;
        let phrase = Phrase::read(&line, lexicon);
        let word = phrase.subject.text.clone();
        let salt = word.bytes().fold(0, |salt, byte| mix(salt ^ u64::from(byte)));
        let random = &mut Random::salted(seed, salt.into());

        let (landscape, is_certain) = Landscape::choose(&phrase, random);
        let mood = Mood::choose(&phrase, landscape, random);
        let associations = associations(&phrase, landscape, lexicon);
        let title = title::choose(&phrase, is_certain.then_some(landscape), lexicon, random);
        Ok(Self {
            phrase: line,
            word,
            associations,
            title: title.text,
            title_origin: title.origin,
            mood,
            landscape,
            colors: colors(&phrase),
        })
    }
}

/// Mostly the subject's neighbours, then the rest of the phrase, then things of the landscape.
fn associations(phrase: &Phrase, landscape: Landscape, lexicon: &Lexicon) -> Vec<String> {
    let near = |term: &Term, count| -> Vec<&str> {
        let entry = lexicon.find(&term.text);
        entry.iter().flat_map(|entry| lexicon.links(entry)).take(count).map(|e| e.word).collect()
    };
    let known = || phrase.others.iter().filter(|term| term.is_known).take(4);
    let mut words = near(&phrase.subject, ASSOCIATIONS * 2 / 3);
    words.extend(known().map(|term| term.text.as_str()));
    words.extend(known().flat_map(|term| near(term, 3)));
    words.extend(near(&phrase.subject, ASSOCIATIONS));
    for table in [tables::PLACES, tables::DWELLERS] {
        let single = table.words(landscape.name()).filter(|word| !word.contains('_'));
        words.append(&mut single.collect());
    }

    let mut chosen: Vec<String> = Vec::new();
    for word in words.into_iter().flat_map(str::split_whitespace) {
        let is_new = word != phrase.subject.text && !chosen.iter().any(|old| old == word);
        if is_new && chosen.len() < ASSOCIATIONS {
            chosen.push(word.into());
        }
    }
    chosen
}

/// The other words come first, so that a "blue dragon" is blue before it is red.
fn colors(phrase: &Phrase) -> Vec<Color> {
    let entries = phrase.others.iter().chain([&phrase.subject]).filter_map(|term| term.entry);
    let mut chosen = Vec::new();
    for color in entries.flat_map(|entry| entry.colors()) {
        if !chosen.contains(&color) && chosen.len() < COLORS {
            chosen.push(color);
        }
    }
    chosen
}
