//! How well a file suits a theme and a use.

use std::collections::BTreeMap;

use deunicode::deunicode;

use super::{Entry, Kind, Use};
use crate::theme::Theme;

/// The words that say what a file is for.
const USES: &[(Use, Kind, &[&str])] = &[
    (Use::Floor, Kind::Texture, &["floor", "ground"]),
    (Use::Wall, Kind::Texture, &["wall", "cliff"]),
    (Use::Scenery, Kind::Model, &["scenery", "prop"]),
    (Use::Prize, Kind::Model, &["prize", "pickup", "collectible"]),
    (Use::Danger, Kind::Model, &["danger", "enemy", "monster"]),
    (Use::Sound, Kind::Sound, &["ambience", "ambient"]),
    (Use::Music, Kind::Sound, &["music", "song", "soundtrack"]),
    (Use::Collect, Kind::Sound, &["collect", "pickup"]),
    (Use::Destroy, Kind::Sound, &["destroy"]),
    (Use::Death, Kind::Sound, &["death"]),
    (Use::Exit, Kind::Sound, &["exit", "victory"]),
    (Use::Font, Kind::Font, &["font", "title"]),
];
/// These say nothing of what a file shows.
const EMPTY_WORDS: &[&str] =
    &["and", "the", "of", "in", "on", "to", "my", "texture", "model", "sound", "audio", "image"];
/// A texture with one of these belongs to a material, and is no picture of it.
const MAPS: &[&str] = &["normal", "roughness", "displacement", "metallic", "specular", "ao"];
/// The tag of a file that suits every theme.
const ANY: &str = "any";

pub(super) struct Wish {
    wanted: Use,
    /// What each word of the theme is worth.
    worth: BTreeMap<String, usize>,
}

impl Wish {
    pub fn new(wanted: Use, theme: &Theme) -> Self {
        let nearness = (10..=40).rev().chain([10].into_iter().cycle());
        let associations = theme.associations.iter().map(String::as_str).zip(nearness);
        let (landscape, mood) = (theme.landscape.name(), theme.mood.name());
        let main = [(&*theme.word, 100), (&*theme.phrase, 60), (landscape, 50), (mood, 20)];
        let mut worth = BTreeMap::new();
        for (text, points) in main.into_iter().chain(associations) {
            for word in words(text) {
                worth.entry(word).or_insert(points);
            }
        }
        Self { wanted, worth }
    }

    /// Greater is better, and `None` is not to be used.
    pub fn fit(&self, entry: &Entry) -> Option<(usize, bool)> {
        let uses = || USES.iter().filter(|it| it.1 == entry.kind);
        let (_, _, names) = uses().find(|it| it.0 == self.wanted)?;
        let names_a_use = |word: &String| uses().any(|it| it.2.contains(&word.as_str()));
        let [tags, name, _] = &entry.words;
        // Tags overrule the file's name, and that overrules its folders.
        let stated = entry.words.iter().find(|words| words.iter().any(names_a_use));
        let serves = match stated {
            Some(words) => words.iter().any(|word| names.contains(&word.as_str())),
            None => matches!(
                self.wanted,
                Use::Floor | Use::Wall | Use::Scenery | Use::Sound | Use::Font
            ),
        };
        let is_map = entry.kind == Kind::Texture && name.iter().any(|it| MAPS.contains(&&**it));
        if !serves || (is_map && tags.is_empty()) {
            return None;
        }
        let mut found = BTreeMap::new();
        for (words, weight) in entry.words.iter().zip([3, 3, 2]) {
            for (word, worth) in words.iter().filter_map(|word| self.worth.get_key_value(word)) {
                found.entry(word).or_insert(worth * weight);
            }
        }
        let points: usize = found.values().sum();
        let about_nothing = stated.is_some() && entry.words.iter().flatten().all(names_a_use);
        let suits_all = about_nothing || entry.words.iter().flatten().any(|word| word == ANY);
        // What makes a place must fit the theme. Music, effects and fonts seldom have telling names.
        let makes_place =
            matches!(entry.kind, Kind::Texture | Kind::Model) || self.wanted == Use::Sound;
        (points > 0 || suits_all || !makes_place)
            .then_some((points + usize::from(suits_all), stated.is_some()))
    }
}

/// The words of a name such as `LavaRocks_02`, in lower case, singular and without accents.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for letter in deunicode(text).chars() {
        if after_lower_case && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        after_lower_case = letter.is_ascii_lowercase();
        spaced.push(if letter.is_ascii_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    let words = spaced.split_whitespace().filter(|word| word.len() > 1).map(singular);
    words.filter(|word| !EMPTY_WORDS.contains(&word.as_str())).collect()
}

/// Rough, but it treats a theme's words and a file's alike.
fn singular(word: &str) -> String {
    let endings = [
        ("ss", "ss"),
        ("ies", "y"),
        ("ie", "y"),
        ("oes", "o"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("sses", "ss"),
        ("xes", "x"),
        ("s", ""),
    ];
    let changed = endings.iter().find_map(|(plural, one)| {
        word.strip_suffix(plural).filter(|stem| stem.len() > 2).map(|stem| format!("{stem}{one}"))
    });
    changed.unwrap_or_else(|| word.into())
}
