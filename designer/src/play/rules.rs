//! The stock of behaviours that an entity type draws on.

use serde::{Deserialize, Serialize};

/// Declares a stock: the enum, its list, and each item's name in `game.json`.
macro_rules! stock {
    ($(#[$doc:meta])* $name:ident { $($(#[$item_doc:meta])* $item:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name { $($(#[$item_doc])* #[serde(rename = $word)] $item,)* }

        impl $name {
            /// The whole stock.
            pub const ALL: &[Self] = &[$(Self::$item),*];

            /// Its name in `game.json`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$item => $word),* }
            }
        }
    };
}

stock! {
    /// How an entity moves.
    Motion {
        /// It stays put.
        Still = "still",
        /// It turns at random.
        Wander = "wander",
        /// It goes back and forth along a line.
        Patrol = "patrol",
        /// It keeps an edge or scenery on its right.
        FollowWall = "follow_wall",
        /// It walks in a small square.
        Circle = "circle",
        /// It makes for a player who comes near its home, and then goes back.
        Chase = "chase",
        /// It runs from a player who comes near.
        Flee = "flee",
        /// It rushes at a player who is in line with it, and then rests.
        Charge = "charge",
        /// It waits, and then darts two cells.
        Hop = "hop",
    }
}

stock! {
    /// What an entity does to the game.
    Rule {
        /// Collecting it gives points.
        Score = "score",
        /// Touching it kills.
        Kill = "kill",
        /// The exit opens once some are collected.
        Key = "key",
        /// Collecting it shields the player, who then defeats killers by touch.
        Shield = "shield",
        /// Collecting it makes the player faster for a while.
        Haste = "haste",
        /// Collecting it stops the other type for a while.
        Freeze = "freeze",
        /// Collecting it destroys those of the other type that are near.
        Blast = "blast",
        /// Collecting it soon after another gives more points each time.
        Combo = "combo",
        /// It slows a player who is near.
        Slow = "slow",
        /// It drags a player who is near towards it.
        Pull = "pull",
        /// It blows a player who is near away.
        Push = "push",
        /// It drains the points of a player who is near.
        Steal = "steal",
        /// It eats those of the other type that it meets.
        Hunt = "hunt",
    }
}

impl Motion {
    /// What such entities do, as the end of a sentence.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Still => "stay put",
            Self::Wander => "wander about",
            Self::Patrol => "patrol back and forth",
            Self::FollowWall => "follow the edges",
            Self::Circle => "walk in circles",
            Self::Chase => "chase you",
            Self::Flee => "run from you",
            Self::Charge => "charge when you are in line",
            Self::Hop => "hop about",
        }
    }
}

impl Rule {
    /// Whether the player takes the entity by touching it.
    pub fn is_collected(self) -> bool {
        use Rule::*;
        matches!(self, Score | Key | Shield | Haste | Freeze | Blast | Combo)
    }

    /// The rule as a sentence for the player, given the plural names of its type and the other.
    pub(crate) fn sentence(self, own: &str, other: &str) -> String {
        match self {
            Self::Score => format!("Collect the {own} for points."),
            Self::Kill => format!("Keep away from the {own}!"),
            Self::Key => format!("The exit opens once you have enough {own}."),
            Self::Shield => format!("The {own} shield you. While it lasts, run into the {other}."),
            Self::Haste => format!("The {own} make you faster."),
            Self::Freeze => format!("Collecting {own} freezes the {other}."),
            Self::Blast => format!("Collecting {own} blows up any {other} nearby."),
            Self::Combo => format!("Collect {own} in quick succession for more points."),
            Self::Slow => format!("The {own} slow you down when you are near."),
            Self::Pull => format!("The {own} drag you towards them."),
            Self::Push => format!("The {own} blow you away."),
            Self::Steal => format!("The {own} steal your points when you are near."),
            Self::Hunt => format!("The {own} eat the {other}. Get there first."),
        }
    }
}

/// How one of the two types of entity behaves in a level, and where its entities begin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EntityType {
    /// How they move.
    pub motion: Motion,
    /// How fast, in hundredths of the player's speed.
    pub speed: u8,
    /// What they do.
    pub rules: Vec<Rule>,
    /// Where each begins.
    pub cells: Vec<super::Cell>,
}

/// A set of rules that is quick to ask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules(u32);

impl Rules {
    pub fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u32 & 1 == 1
    }

    pub fn add(&mut self, rule: Rule) {
        self.0 |= 1 << rule as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<T: IntoIterator<Item = Rule>>(rules: T) -> Self {
        let mut set = Self::default();
        rules.into_iter().for_each(|rule| set.add(rule));
        set
    }
}
