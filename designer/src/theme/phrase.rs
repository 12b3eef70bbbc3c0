//! From what was typed to dictionary words, and the one among them that the game is about.

use deunicode::deunicode_char;
use evoforge::Result;

use super::lexicon::{Entry, Flag, Lexicon, WORD_LETTERS};
use super::tables::{self, BLOCKED, SMALL_WORDS};
use crate::error::{argument, too_large};
use crate::limits::THEME_CHARS;

const LAST_RESORT: &str = "mystery";
/// Regular endings, each with what it replaced.
const ENDINGS: [(&str, &str); 12] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
    ("ing", "e"),
    ("ing", ""),
    ("ed", "e"),
    ("ed", ""),
    ("est", ""),
    ("iest", "y"),
];
const PLURAL_ENDINGS: usize = 6;

pub(super) struct Phrase<'a> {
    /// The rarest noun.
    pub subject: Term<'a>,
    /// The other words that mean something, in order.
    pub others: Vec<Term<'a>>,
}

/// A word or a compound, in its dictionary form.
pub(super) struct Term<'a> {
    pub text: String,
    pub entry: Option<Entry<'a>>,
    /// Whether the lexicon or the tables have it.
    pub is_known: bool,
}

pub(super) fn one_line(phrase: &str) -> Result<String> {
    let length = phrase.chars().count();
    if length > THEME_CHARS {
        return Err(too_large(format!(
            "the theme has {length} characters, and the limit is {THEME_CHARS}; a few words do best"
        )));
    }
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || "\u{200b}\u{feff}".contains(c);
    let words: Vec<_> = phrase.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Err(argument("the theme is empty; give a word or a phrase, such as \"volcano\""));
    }
    Ok(words.join(" "))
}

impl<'a> Phrase<'a> {
    pub fn read(line: &str, lexicon: &'a Lexicon) -> Self {
        let mut terms = terms(&words(line), lexicon);
        if terms.iter().any(|term| !SMALL_WORDS.has(&term.text)) {
            terms.retain(|term| !SMALL_WORDS.has(&term.text));
        }
        // The last of equals wins, since English puts a phrase's head there.
        let subject = match (0..terms.len()).max_by_key(|&index| terms[index].rank()) {
            Some(index) => terms.remove(index),
            None => Term::new(LAST_RESORT, lexicon),
        };
        if !subject.is_known {
            terms.extend(halves(&subject.text, lexicon).into_iter().flatten());
        }
        Self { subject, others: terms }
    }
}

impl<'a> Term<'a> {
    fn new(text: &str, lexicon: &'a Lexicon) -> Self {
        let entry = lexicon.find(text).filter(|entry| entry.is(Flag::Lemma));
        Self {
            text: text.into(),
            entry,
            is_known: entry.is_some() || tables::is_common_theme(text),
        }
    }

    /// The dictionary form of `word`, or nothing if it is not fit for all ages.
    fn read(word: &str, lexicon: &'a Lexicon) -> Option<Self> {
        let irregular = lexicon.find(word).filter(|entry| entry.is(Flag::Form));
        let base = irregular.and_then(|entry| lexicon.links(&entry).next());
        let mut forms = vec![base.map_or(word, |entry| entry.word).to_owned()];
        if !SMALL_WORDS.has(word) {
            forms.extend(stems(word, &ENDINGS));
        }
        for form in &forms {
            let term = Self::new(form, lexicon);
            let is_flagged = lexicon.find(form).is_some_and(|entry| entry.is(Flag::Blocked));
            if is_flagged || tables::is_blocked(form) {
                return None;
            } else if term.is_known {
                return Some(term);
            }
        }
        // An invention may be a blocked word joined to a harmless one.
        let hides_blocked = splits(word).flat_map(|(a, b)| [(a, b), (b, a)]).any(|(one, other)| {
            let mut forms = stems(one, &ENDINGS[..1]).into_iter().chain([one.into()]);
            Self::new(other, lexicon).is_known && forms.any(|form| tables::is_blocked(&form))
        });
        (!hides_blocked).then(|| Self::new(word, lexicon))
    }

    pub fn is(&self, flag: Flag) -> bool {
        self.entry.is_some_and(|entry| entry.is(flag))
    }

    /// Without a lexicon, this goes by the word's ending.
    pub fn is_noun(&self) -> bool {
        let describes = || ["y", "ed", "ing", "ous"].iter().any(|end| self.text.ends_with(end));
        self.entry.map_or_else(|| self.is_known && !describes(), |entry| entry.is(Flag::MainlyNoun))
    }

    /// Nouns come before other words, and then rare words before common ones.
    fn rank(&self) -> (u8, u8) {
        let class = match self.entry {
            _ if self.is_noun() => 5,
            Some(entry) if entry.is(Flag::Noun) && !entry.is(Flag::MainlyAdjective) => 4,
            _ if self.is_known => 3,
            _ if self.text.starts_with(|c: char| c.is_ascii_digit()) => 1,
            _ if self.text.len() > 2 => 2,
            _ => 0,
        };
        (class, self.entry.map_or(self.text.len() as u8, |entry| entry.rarity))
    }
}

/// Lower-case ASCII words and numbers. Other scripts are transliterated, and emoji named.
fn words(line: &str) -> Vec<String> {
    let mut ascii = String::new();
    let mut was_digit = false;
    for c in line.chars() {
        if std::mem::replace(&mut was_digit, c.is_numeric()) != c.is_numeric() {
            ascii.push(' ');
        }
        let latin = deunicode_char(c).unwrap_or(" ");
        if c.is_alphanumeric() {
            ascii.extend(latin.chars().filter(char::is_ascii_alphanumeric));
        } else if latin.len() > 1 {
            ascii.extend([" ", latin, " "]);
        } else {
            ascii.push_str(latin);
        }
    }
    ascii.make_ascii_lowercase();
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric() && c != '\'');
    words
        .filter(|word| !(word.contains('\'') && SMALL_WORDS.has(word)))
        .map(|word| word.strip_suffix("'s").unwrap_or(word).replace('\'', ""))
        .filter(|word| !word.is_empty())
        .map(|word| word.chars().take(WORD_LETTERS).collect())
        .collect()
}

fn terms<'a>(mut words: &[String], lexicon: &'a Lexicon) -> Vec<Term<'a>> {
    let mut terms = Vec::new();
    while let [first, rest @ ..] = words {
        let pair = rest.first().map(|second| format!("{first} {second}"));
        if pair.as_ref().is_some_and(|pair| BLOCKED.has(pair)) {
            words = &rest[1..];
            continue;
        }
        let compound = pair.and_then(|pair| {
            let forms = [pair.clone()].into_iter().chain(stems(&pair, &ENDINGS[..PLURAL_ENDINGS]));
            forms.map(|form| Term::new(&form, lexicon)).find(|term| term.is_known)
        });
        words = if compound.is_some() { &rest[1..] } else { rest };
        terms.extend(compound.or_else(|| Term::read(first, lexicon)));
    }
    terms
}

/// What `word` may be a regular form of.
fn stems(word: &str, endings: &[(&str, &str)]) -> Vec<String> {
    let mut stems = Vec::new();
    for (ending, replaced) in endings {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() > 1) else { continue };
        stems.push(format!("{stem}{replaced}"));
        // "Hopped" is from "hop".
        if replaced.is_empty() && matches!(stem.as_bytes(), [.., a, b] if a == b) {
            stems.push(stem[..stem.len() - 1].into());
        }
    }
    stems
}

/// The two words that an invention such as "snowcastle" is made of.
fn halves<'a>(word: &str, lexicon: &'a Lexicon) -> Option<[Term<'a>; 2]> {
    splits(word).find_map(|(first, second)| {
        let halves = [Term::read(first, lexicon)?, Term::read(second, lexicon)?];
        let is_telling = halves.iter().any(|half| tables::is_common_theme(&half.text));
        (is_telling && halves.iter().all(|half| half.is_known)).then_some(halves)
    })
}

/// Every way to cut `word` into two parts of three letters or more.
fn splits(word: &str) -> impl Iterator<Item = (&str, &str)> {
    (3..word.len().saturating_sub(2)).map(|at| word.split_at(at))
}
