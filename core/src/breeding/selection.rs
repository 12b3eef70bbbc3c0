//! Ratings, and choosing parents by them, after Yoon and Kim's building and texture evolvers.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, find};
use crate::random::Random;
use crate::species::Species;

/// The paper's K: how many times likelier a parent the best is than the worst.
pub const SELECTION_PRESSURE: f64 = 3.0;

/// How a player tells a [`Breeder`](crate::Breeder) what pleases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Selection {
    /// Picking the parents.
    #[default]
    Picks,
    /// Ratings of 1 for good and 0 for bad.
    GoodOrBad,
    /// Ratings of 0 to 5 stars.
    Stars,
    /// Ratings anywhere from 0 to 1.
    Slider,
}

impl Selection {
    /// Every way.
    pub const ALL: &[Self] = &[Self::Picks, Self::GoodOrBad, Self::Stars, Self::Slider];

    /// The way of a species' paper, with which a new breeder starts.
    pub fn usual_for(species: Species) -> Self {
        let rated = [(Species::BUILDING, Self::Stars), (Species::TEXTURE, Self::GoodOrBad)];
        rated.into_iter().find(|(it, _)| *it == species).map_or(Self::Picks, |(_, way)| way)
    }

    /// Its name, as states spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Picks => "picks",
            Self::GoodOrBad => "good_or_bad",
            Self::Stars => "stars",
            Self::Slider => "slider",
        }
    }

    /// The way of this name, in any letter case.
    pub fn find(name: &str) -> Result<Self> {
        find("selection", name, Self::ALL.iter().map(|&selection| (selection.name(), selection)))
    }

    /// The score from 0 to 1 that a rating on this scale stands for.
    pub(super) fn score(self, rating: f64) -> Result<f64> {
        let (top, takes) = match self {
            Self::Picks => {
                let message = "this breeder takes picks; set its selection to good_or_bad, stars or slider to rate";
                return Err(Error::state(message));
            }
            Self::GoodOrBad => (1.0, "1 for good or 0 for bad"),
            Self::Stars => (5.0, "0 to 5 whole stars"),
            Self::Slider => (1.0, "a number from 0 to 1"),
        };
        if (0.0..=top).contains(&rating) && (self == Self::Slider || rating.fract() == 0.0) {
            return Ok(rating / top);
        }
        Err(Error::argument(format!("a rating cannot be {rating}: {self} takes {takes}")))
    }

    /// The rating on this scale that is nearest to a score.
    pub(super) fn rating(self, score: f64) -> Option<f64> {
        match self {
            Self::Picks => None,
            Self::GoodOrBad => Some(score.round()),
            Self::Stars => Some((5.0 * score).round()),
            Self::Slider => Some(score),
        }
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// The paper's equation 1: each score's lead over the worst, plus the best's lead over K − 1.
///
/// If all scores are equal, so that it gives every one 0, each gets 1 instead.
pub fn scaled_fitness(scores: &[f64]) -> Vec<f64> {
    let worst = scores.iter().copied().fold(f64::INFINITY, f64::min);
    let best = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let floor = if best > worst { (best - worst) / (SELECTION_PRESSURE - 1.0) } else { 1.0 };
    scores.iter().map(|score| score - worst + floor).collect()
}

/// An index, each as likely as its share of the fitness.
pub(super) fn spin(fitness: &[f64], random: &mut Random) -> usize {
    let mut roll = f64::from(random.between(0.0, 1.0)) * fitness.iter().sum::<f64>();
    let passes = |share: &f64| {
        roll -= share;
        roll < 0.0
    };
    fitness.iter().position(passes).unwrap_or(fitness.len() - 1)
}
