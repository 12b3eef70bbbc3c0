//! How a theme feels.

use evoforge::internal::Random;
use serde::{Deserialize, Serialize};

use super::Landscape;
use super::phrase::{Phrase, Term};
use super::tables::MOODS;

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

impl Mood {
    /// Every mood. A lexicon's file numbers them in this order.
    pub const ALL: &[Self] = &[
        Self::Action,
        Self::Aggressive,
        Self::Bouncy,
        Self::Bright,
        Self::Calm,
        Self::Dark,
        Self::Driving,
        Self::Eerie,
        Self::Epic,
        Self::Grooving,
        Self::Humorous,
        Self::Intense,
        Self::Mysterious,
        Self::Mystical,
        Self::Relaxed,
        Self::Romantic,
        Self::Somber,
        Self::Suspenseful,
        Self::Unnerving,
        Self::Uplifting,
    ];

    /// Its name in `game.json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Action => "action",
            Self::Aggressive => "aggressive",
            Self::Bouncy => "bouncy",
            Self::Bright => "bright",
            Self::Calm => "calm",
            Self::Dark => "dark",
            Self::Driving => "driving",
            Self::Eerie => "eerie",
            Self::Epic => "epic",
            Self::Grooving => "grooving",
            Self::Humorous => "humorous",
            Self::Intense => "intense",
            Self::Mysterious => "mysterious",
            Self::Mystical => "mystical",
            Self::Relaxed => "relaxed",
            Self::Romantic => "romantic",
            Self::Somber => "somber",
            Self::Suspenseful => "suspenseful",
            Self::Unnerving => "unnerving",
            Self::Uplifting => "uplifting",
        }
    }

    /// The word with the firmest mood decides. Where none has one, the landscape does.
    pub(super) fn choose(phrase: &Phrase, landscape: Landscape, random: &mut Random) -> Self {
        // What is said of the subject outweighs it: a "lonely lighthouse" is lonely.
        let others = phrase.others.iter().map(|term| (term, if term.is_noun() { 2 } else { 5 }));
        let votes = others.chain([(&phrase.subject, 3)]).filter_map(|(term, count)| {
            Self::suggested_by(term).map(|(mood, weight)| (mood, weight * count))
        });
        let firmest = votes.max_by_key(|vote| vote.1);
        firmest.map_or_else(|| random.pick(&Self::usual_in(landscape)), |vote| vote.0)
    }

    fn suggested_by(term: &Term) -> Option<(Self, u32)> {
        let names = MOODS.names(&term.text);
        let listed = Self::ALL.iter().find(|mood| names.contains(&mood.name()));
        listed.map(|&mood| (mood, 2)).or_else(|| Some((term.entry?.mood()?, 1)))
    }

    fn usual_in(landscape: Landscape) -> [Self; 2] {
        match landscape {
            Landscape::Volcano => [Self::Intense, Self::Epic],
            Landscape::Snow => [Self::Calm, Self::Mystical],
            Landscape::Coast => [Self::Relaxed, Self::Uplifting],
            Landscape::Reef => [Self::Calm, Self::Mysterious],
            Landscape::Forest => [Self::Mystical, Self::Calm],
            Landscape::Garden => [Self::Bright, Self::Calm],
            Landscape::Farm => [Self::Relaxed, Self::Humorous],
            Landscape::Desert => [Self::Mysterious, Self::Action],
            Landscape::Cave => [Self::Mysterious, Self::Suspenseful],
            Landscape::Swamp => [Self::Eerie, Self::Mysterious],
            Landscape::Graveyard => [Self::Eerie, Self::Dark],
            Landscape::Castle => [Self::Epic, Self::Action],
            Landscape::City => [Self::Grooving, Self::Driving],
            Landscape::Factory => [Self::Driving, Self::Grooving],
            Landscape::Space => [Self::Mysterious, Self::Epic],
            Landscape::Sky => [Self::Uplifting, Self::Bright],
            Landscape::Sweets => [Self::Bouncy, Self::Bright],
            Landscape::Dream => [Self::Mystical, Self::Mysterious],
        }
    }
}
