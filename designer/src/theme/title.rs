//! A title: a saying in which a word gives way to one that sounds like it and suits the theme.

use evoforge::internal::Random;

use super::Landscape;
use super::lexicon::{Entry, Flag, Lexicon};
use super::phrase::{Phrase, Term};
use super::sounds;
use super::tables::{self, EMBLEMS, SMALL_WORDS};

const TITLE_CHARS: usize = 40;
/// How many of the subject's associations are near enough to pun on.
const NEAR_ASSOCIATIONS: usize = 10;
/// How many of the best titles the seed picks from.
const SHORTLIST: usize = 6;
/// What a title without a pun costs, on the scale of [`sounds::pun_cost`].
const STOCK_COST: u32 = 8;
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
    "Keep Calm and * On",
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
}

/// `landscape` lends its emblems, so it is given only if it plainly suits the theme.
pub(super) fn choose(
    phrase: &Phrase,
    landscape: Option<Landscape>,
    lexicon: &Lexicon,
    random: &mut Random,
) -> Title {
    let mut titles = puns(&phrase.subject, &guests(phrase, landscape, lexicon), lexicon);
    titles.extend(stock_titles(&phrase.subject));
    let mut ranked: Vec<_> = titles.into_iter().map(|title| (random.seed(), title)).collect();
    ranked.sort_by_key(|(lot, title)| (title.cost, *lot));

    let best = ranked[0].1.cost;
    let mut shortlist: Vec<(&Title, u32)> = Vec::new();
    for (_, title) in &ranked {
        let repeats = shortlist.iter().filter(|(other, _)| other.swap == title.swap).count();
        let is_wanted = shortlist.len() < 3 || title.cost <= best + 3;
        if repeats < 2 && is_wanted && shortlist.len() < SHORTLIST {
            shortlist.push((title, 6u32.saturating_sub(title.cost - best).max(1)));
        }
    }
    random.weighted(&shortlist).clone()
}

fn guests(phrase: &Phrase, landscape: Option<Landscape>, lexicon: &Lexicon) -> Vec<Guest> {
    let mut entries: Vec<(Entry, u32)> = Vec::new();
    if let Some(subject) = phrase.subject.entry {
        entries.push((subject, 0));
        let near = lexicon.links(&subject).take(NEAR_ASSOCIATIONS).zip(0..);
        let vivid = near.filter(|(entry, _)| tables::is_common_theme(entry.word));
        entries.extend(vivid.map(|(entry, place)| (entry, 3 + place / 4)));
    }
    let nouns = phrase.others.iter().filter(|term| term.is_noun()).take(4);
    entries.extend(nouns.filter_map(|term| Some((term.entry?, 3))));
    let emblems = landscape.iter().flat_map(|landscape| EMBLEMS.words(landscape.name()));
    entries.extend(emblems.filter_map(|word| Some((lexicon.find(word)?, 5))));

    let mut guests = Vec::new();
    for (entry, cost) in entries.into_iter().filter(|(entry, _)| !entry.sounds.is_empty()) {
        guests.push(Guest { word: entry.word.into(), sounds: entry.sounds.into(), cost });
        if entry.is(Flag::TakesS) {
            let sounds = sounds::plural(entry.sounds);
            guests.push(Guest { word: format!("{}s", entry.word), sounds, cost });
        }
    }
    guests
}

fn puns(subject: &Term, guests: &[Guest], lexicon: &Lexicon) -> Vec<Title> {
    let mut titles = Vec::new();
    for saying in tables::sayings() {
        let lower = saying.to_ascii_lowercase();
        let words: Vec<_> = lower.split(' ').map(bare).collect();
        for &original in &words {
            let Some(entry) = lexicon.find(original) else { continue };
            // Too little of a short saying is left to know it by, unless the sound is very near.
            let others = words.iter().filter(|word| **word != original && word.len() > 3).count();
            for guest in guests {
                let Some(cost) = sounds::pun_cost(&guest.sounds, entry.sounds) else { continue };
                let is_small =
                    SMALL_WORDS.has(original) && !STRESSED_SMALL_WORDS.contains(&original);
                let is_same =
                    |word: &&str| word.trim_end_matches('s') == guest.word.trim_end_matches('s');
                if is_small || words.iter().any(is_same) || guest.word == format!("{original}ing") {
                    continue;
                }
                let mut text = replaced(saying, original, &guest.word);
                if guest.cost > 0 {
                    text = format!("{}: {text}", capitalized(&subject.text));
                }
                let is_faint = cost > 2 && (others == 0 || words.len() < 3);
                titles.push(Title {
                    text,
                    origin: format!(
                        "It plays on \"{saying}\", with \"{}\" for \"{original}\".",
                        guest.word
                    ),
                    cost: cost + guest.cost + 2 * u32::from(is_faint),
                    swap: (guest.word.clone(), original.into()),
                });
            }
        }
    }
    titles.retain(|title| title.text.len() <= TITLE_CHARS);
    titles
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
            if word.starts_with(['a', 'e', 'i', 'o', 'u']) && !word.starts_with("uni") {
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
