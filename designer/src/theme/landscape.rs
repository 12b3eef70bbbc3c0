//! Where a theme is set.

use evoforge::internal::Random;
use serde::{Deserialize, Serialize};

use super::phrase::{Phrase, Term};
use super::tables::{DWELLERS, PLACES};

/// How firmly a word points to a landscape. The lexicon's guesses stay below both.
const PLACE: u32 = 100;
const DWELLER: u32 = 70;
/// From here up, a guess is taken at its word.
const CLEAR: u32 = 30;
/// The subject counts a little more, yet a "space pirate" is in space.
const SUBJECT_VOTES: u32 = 5;
const OTHER_VOTES: u32 = 4;
/// A "frozen castle" is in the snow.
const MODIFIER_VOTES: u32 = 6;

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

impl Landscape {
    /// Every landscape. A lexicon's file numbers them in this order.
    pub const ALL: &[Self] = &[
        Self::Volcano,
        Self::Snow,
        Self::Coast,
        Self::Reef,
        Self::Forest,
        Self::Garden,
        Self::Farm,
        Self::Desert,
        Self::Cave,
        Self::Swamp,
        Self::Graveyard,
        Self::Castle,
        Self::City,
        Self::Factory,
        Self::Space,
        Self::Sky,
        Self::Sweets,
        Self::Dream,
    ];

    /// Its name in `game.json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Volcano => "volcano",
            Self::Snow => "snow",
            Self::Coast => "coast",
            Self::Reef => "reef",
            Self::Forest => "forest",
            Self::Garden => "garden",
            Self::Farm => "farm",
            Self::Desert => "desert",
            Self::Cave => "cave",
            Self::Swamp => "swamp",
            Self::Graveyard => "graveyard",
            Self::Castle => "castle",
            Self::City => "city",
            Self::Factory => "factory",
            Self::Space => "space",
            Self::Sky => "sky",
            Self::Sweets => "sweets",
            Self::Dream => "dream",
        }
    }

    /// Also says whether the tables, rather than a guess, chose it.
    pub(super) fn choose(phrase: &Phrase, random: &mut Random) -> (Self, bool) {
        let mut votes: Vec<_> = Self::ALL.iter().map(|&landscape| (landscape, 0)).collect();
        let mut listed = Vec::new();
        let votes_of = |term: &Term| {
            if !term.is_noun() && PLACES.has(&term.text) { MODIFIER_VOTES } else { OTHER_VOTES }
        };
        let others = phrase.others.iter().map(|term| (term, votes_of(term)));
        for (term, count) in others.chain([(&phrase.subject, SUBJECT_VOTES)]) {
            for (landscape, weight) in Self::suggested_by(term) {
                votes[landscape as usize].1 += weight * count;
                listed.extend((weight >= DWELLER).then_some(landscape));
            }
        }
        let most = votes.iter().map(|vote| vote.1).max().unwrap_or(0);
        if most == 0 {
            return (random.pick(Self::ALL), false);
        }
        let least = if most >= CLEAR * SUBJECT_VOTES { most } else { most.div_ceil(2) };
        votes.retain(|vote| vote.1 >= least);
        let landscape = random.weighted(&votes);
        (landscape, listed.contains(&landscape))
    }

    fn suggested_by(term: &Term) -> Vec<(Self, u32)> {
        for (table, weight) in [(PLACES, PLACE), (DWELLERS, DWELLER)] {
            let names = table.names(&term.text);
            if !names.is_empty() {
                let listed = Self::ALL.iter().filter(|one| names.contains(&one.name()));
                return listed.map(|&landscape| (landscape, weight)).collect();
            }
        }
        term.entry.iter().flat_map(|entry| entry.landscapes()).collect()
    }
}
