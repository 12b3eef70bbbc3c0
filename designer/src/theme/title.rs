//! A title: a saying in which a word gives way to one that sounds like it and suits the theme.

use evoforge::internal::Random;

use super::Landscape;
use super::lexicon::{Entry, Flag, Lexicon};
use super::phrase::{Phrase, Term};
use super::sounds;
use super::tables::{self, EMBLEMS, PLACES, SMALL_WORDS};

const TITLE_CHARS: usize = 40;
/// How many of the subject's associations are near enough to pun on.
const NEAR_ASSOCIATIONS: usize = 10;
/// How many of the best titles the seed picks from.
const SHORTLIST: usize = 6;
/// What a title without a pun costs, on the scale of [`sounds::pun_cost`].
const STOCK_COST: u32 = 9;
/// What it costs to pun on a word that is near the subject, or merely of its landscape.
const NEAR_COST: u32 = 4;
const FAR_COST: u32 = 7;
/// The only small words that carry enough stress to be punned on.
const STRESSED_SMALL_WORDS: [&str; 9] =
    ["no", "be", "go", "two", "one", "all", "more", "here", "there"];

const ABOUT_NOUNS: [&str; 10] = [
    "Much Ado About *",
    "The Good, the Bad and the *",
    "Mind the *!",
    "Once Upon a *",
    "A * Too Far",
    "The * Strikes Back",
    "Not Without My *!",
    "Honey, I Lost the *",
    "The Great * Caper",
    "One * to Rule Them All",
];
const ABOUT_ADJECTIVES: [&str; 5] =
    ["Too * to Handle", "Born to Be *", "The Fast and the *", "Truly, Madly, *", "Some Like It *"];
const ABOUT_ANYTHING: [&str; 6] = [
    "Operation *",
    "Ready, Set, *!",
    "Much Ado About *",
    "* or Bust!",
    "Lights, Camera, *!",
    "Destination: *",
];
/// One for each letter, to alliterate with.
const ESCAPADES: [&str; 26] = [
    "Antics",
    "Bonanza",
    "Capers",
    "Dash",
    "Escapade",
    "Frenzy",
    "Galore",
    "Hullabaloo",
    "Incident",
    "Jamboree",
    "Kerfuffle",
    "Lark",
    "Mayhem",
    "Nonsense",
    "Odyssey",
    "Panic",
    "Quest",
    "Rumpus",
    "Shenanigans",
    "Trouble",
    "Uproar",
    "Voyage",
    "Whirl",
    "Xpress",
    "Yonder",
    "Zigzag",
];

#[derive(Clone)]
pub(super) struct Title {
    pub text: String,
    pub origin: String,
    /// Lower is better.
    cost: u32,
    /// The word that was put in and the one that gave way.
    swap: (String, String),
}

/// A word to work into a saying.
struct Guest {
    word: String,
    sounds: Vec<u8>,
    /// How far it is from the theme: 0 for the subject.
    cost: u32,
    is_plural: bool,
}

/// `landscape` lends its emblems, so it is given only if it plainly suits the theme.
pub(super) fn choose(
    phrase: &Phrase,
    landscape: Option<Landscape>,
    lexicon: &Lexicon,
    random: &mut Random,
) -> Title {
    let guests = guests(phrase, landscape, lexicon);
    let puns =
        tables::sayings().filter_map(|saying| pun(saying, &phrase.subject, &guests, lexicon));
    let mut titles: Vec<_> = puns.collect();
    titles.extend(stock_titles(&phrase.subject));
    let mut ranked: Vec<_> = titles.into_iter().map(|title| (random.seed(), title)).collect();
    ranked.sort_by_key(|(lot, title)| (title.cost, *lot));

    let best = ranked[0].1.cost;
    let mut shortlist: Vec<(&Title, u32)> = Vec::new();
    for (_, title) in &ranked {
        let repeats = shortlist.iter().filter(|(other, _)| other.swap == title.swap).count();
        let is_wanted = shortlist.len() < 3 || title.cost <= best + 2;
        if repeats < 2 && is_wanted && shortlist.len() < SHORTLIST {
            shortlist.push((title, 5u32.saturating_sub(title.cost - best).max(2)));
        }
    }
    random.weighted(&shortlist).clone()
}

fn guests(phrase: &Phrase, landscape: Option<Landscape>, lexicon: &Lexicon) -> Vec<Guest> {
    let subject = &phrase.subject;
    let near: Vec<_> = subject.entry.iter().flat_map(|entry| lexicon.links(entry)).collect();
    let mut entries: Vec<(Entry, u32)> = Vec::new();
    let nouns = phrase.others.iter().filter(|term| term.is_noun()).take(4);
    entries.extend(nouns.filter_map(|term| Some((term.entry?, NEAR_COST))));
    let nearest = near.iter().take(NEAR_ASSOCIATIONS);
    let vivid = nearest.filter(|entry| tables::is_common_theme(entry.word));
    entries.extend(vivid.map(|&entry| (entry, NEAR_COST)));
    for emblem in landscape.iter().flat_map(|landscape| EMBLEMS.words(landscape.name())) {
        let is_near = PLACES.has(&subject.text) || near.iter().any(|entry| entry.word == emblem);
        let cost = if is_near { NEAR_COST } else { FAR_COST };
        entries.extend(lexicon.find(emblem).map(|entry| (entry, cost)));
    }
    // "Time: Only Bedtime Will Tell" says one thing twice.
    entries.retain(|(entry, _)| !entry.word.contains(&subject.text));
    entries.extend(subject.entry.map(|entry| (entry, 0)));

    let mut guests = Vec::new();
    for (entry, cost) in entries {
        let (word, sounds) = (entry.word.into(), entry.sounds.into());
        guests.push(Guest { word, sounds, cost, is_plural: false });
        if entry.is(Flag::TakesS) {
            let (word, sounds) = (format!("{}s", entry.word), sounds::plural(entry.sounds));
            guests.push(Guest { word, sounds, cost, is_plural: true });
        }
    }
    guests
}

impl Guest {
    fn pun_cost(&self, original: Entry) -> Option<u32> {
        if self.is_plural && !sounds::ends_in_s(original.sounds) {
            None
        } else if self.cost == 0 {
            sounds::pun_cost(&self.sounds, original.sounds)
        } else {
            sounds::plain_pun_cost(&self.sounds, original.sounds)
        }
    }
}

/// The best pun on `saying`, if it has one.
fn pun(saying: &str, subject: &Term, guests: &[Guest], lexicon: &Lexicon) -> Option<Title> {
    let lower = saying.to_ascii_lowercase();
    let words: Vec<_> = lower.split(' ').map(bare).collect();
    let says = |word: &str| {
        let word = word.trim_end_matches('s');
        words.iter().any(|said| said.trim_end_matches('s') == word)
    };
    if says(&subject.text) {
        return None;
    }
    let mut titles = Vec::new();
    for original in words.iter().filter_map(|word| lexicon.find(word)) {
        for guest in guests {
            let Some(cost) = guest.pun_cost(original) else { continue };
            let (new, old) = (&guest.word, original.word);
            let is_unstressed = SMALL_WORDS.has(old) && !STRESSED_SMALL_WORDS.contains(&old);
            let follows_a = words.windows(2).any(|pair| pair == ["a", old]);
            if says(new) || is_unstressed || (guest.is_plural && follows_a) {
                continue;
            }
            let mut text = replaced(saying, old, new);
            if guest.cost > 0 {
                text = format!("{}: {text}", capitalized(&subject.text));
            }
            // Too little of a short saying is left to know it by, unless the sound is very near.
            let is_telling = words.len() > 2 && words.iter().any(|w| *w != old && w.len() > 3);
            titles.push(Title {
                text,
                origin: format!("It plays on \"{saying}\", with \"{new}\" for \"{old}\"."),
                cost: cost + guest.cost + if cost > 2 && !is_telling { 2 } else { 0 },
                swap: (new.clone(), old.into()),
            });
        }
    }
    titles
        .into_iter()
        .filter(|title| title.text.len() <= TITLE_CHARS)
        .min_by_key(|title| title.cost)
}

/// Titles that work for any word. At least one is short enough.
fn stock_titles(subject: &Term) -> Vec<Title> {
    let word = &subject.text;
    let frames: &[&str] = match subject {
        _ if subject.is(Flag::MainlyAdjective) => &ABOUT_ADJECTIVES,
        _ if subject.is(Flag::MainlyNoun) && subject.is(Flag::TakesS) => &ABOUT_NOUNS,
        _ => &ABOUT_ANYTHING,
    };
    let title = |text, origin, kind: &str| Title {
        text,
        origin,
        cost: STOCK_COST,
        swap: (word.clone(), kind.into()),
    };
    let origin = format!("It puts \"{word}\" into a stock phrase.");
    let mut titles: Vec<_> = frames
        .iter()
        .map(|frame| title(replaced(frame, "*", word), origin.clone(), frame))
        .collect();
    let initial = word.bytes().next().and_then(|letter| letter.checked_sub(b'a'));
    if let Some(escapade) = initial.and_then(|index| ESCAPADES.get(usize::from(index))) {
        let text = format!("{} {escapade}", capitalized(word));
        titles.push(title(text, format!("It alliterates on \"{word}\"."), escapade));
    }
    titles.retain(|title| title.text.len() <= TITLE_CHARS);
    titles
}

/// `saying` with `word` for each `original`, and "a" or "an" to suit.
fn replaced(saying: &str, original: &str, word: &str) -> String {
    let mut parts: Vec<String> = Vec::new();
    for part in saying.split(' ') {
        if !bare(part).eq_ignore_ascii_case(original) {
            parts.push(part.into());
            continue;
        }
        if let Some(article) =
            parts.last_mut().filter(|last| ["a", "an", "A", "An"].contains(&last.as_str()))
        {
            article.truncate(1);
            let sounds_like_you =
                ["eu", "uk", "uni", "use", "ut"].iter().any(|start| word.starts_with(start));
            if word.starts_with(['a', 'e', 'i', 'o', 'u']) && !sounds_like_you {
                article.push('n');
            }
        }
        parts.push(capitalized(word) + &part[original.len()..]);
    }
    parts.join(" ")
}

fn bare(word: &str) -> &str {
    word.trim_end_matches([',', '!', '?'])
}

fn capitalized(words: &str) -> String {
    let capitalize = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
    words.split_whitespace().map(capitalize).collect::<Vec<_>>().join(" ")
}
