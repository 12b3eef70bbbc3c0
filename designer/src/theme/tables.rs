//! The small tables that are always built in, so that common themes work without a lexicon.

/// Lines of `name: word word`, where `_` joins the two words of a compound.
#[derive(Clone, Copy)]
pub(super) struct Table(&'static str);

pub(super) const PLACES: Table = Table(include_str!("../../lexicon/tables/places.txt"));
pub(super) const DWELLERS: Table = Table(include_str!("../../lexicon/tables/dwellers.txt"));
pub(super) const EMBLEMS: Table = Table(include_str!("../../lexicon/tables/emblems.txt"));
pub(super) const MOODS: Table = Table(include_str!("../../lexicon/tables/moods.txt"));
pub(super) const SMALL_WORDS: Table = Table(include_str!("../../lexicon/tables/small_words.txt"));
pub(super) const BLOCKED: Table = Table(include_str!("../../lexicon/tables/blocked.txt"));
const SAYINGS: &str = include_str!("../../lexicon/tables/sayings.txt");

impl Table {
    fn rows(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        lines(self.0).filter_map(|line| line.split_once(": "))
    }

    pub fn words(self, name: &str) -> impl Iterator<Item = &'static str> {
        self.rows().filter(move |row| row.0 == name).flat_map(|row| row.1.split(' '))
    }

    /// The names under which `word` stands.
    pub fn names(self, word: &str) -> Vec<&'static str> {
        let word = word.replace(' ', "_");
        let lists = |words: &str| words.contains(&word) && words.split(' ').any(|w| w == word);
        self.rows().filter(|row| lists(row.1)).map(|row| row.0).collect()
    }

    pub fn has(self, word: &str) -> bool {
        !self.names(word).is_empty()
    }
}

pub(super) fn is_common_theme(word: &str) -> bool {
    [PLACES, DWELLERS, MOODS].iter().any(|table| table.has(word))
}

pub(super) fn is_blocked(word: &str) -> bool {
    BLOCKED.rows().flat_map(|row| row.1.split(' ')).any(|pattern| match pattern.strip_suffix('*') {
        Some(start) => match start.strip_prefix('*') {
            Some(middle) => word.contains(middle),
            None => word.starts_with(start),
        },
        None => word == pattern,
    })
}

pub(super) fn sayings() -> impl Iterator<Item = &'static str> {
    lines(SAYINGS).flat_map(|line| line.split('|'))
}

fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().filter(|line| !line.starts_with('#'))
}
