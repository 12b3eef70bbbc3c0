//! What a player does in a tick, and a record of many ticks.

use std::fmt;

use evoforge::internal::quoted;
use serde::{Deserialize, Serialize};

use super::space::{Point, scaled};
use crate::limits;

const FULL: i32 = 100;

/// Which way the player walks, as a stick would say it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input([i8; 2]);

impl Input {
    /// Standing still.
    pub const NONE: Self = Self([0; 2]);

    /// `right` is towards later columns and `down` towards later rows, each from -1 to 1. What is
    /// not a number counts as 0.
    pub fn new(right: f32, down: f32) -> Self {
        Self([right, down].map(|part| (part.clamp(-1.0, 1.0) * FULL as f32).round() as i8))
    }

    /// The two arguments of [`new`](Self::new).
    pub fn direction(self) -> [f32; 2] {
        self.0.map(|part| f32::from(part) / FULL as f32)
    }

    /// One of the compass's eight directions, or none.
    pub(super) fn compass(signs: Point) -> Self {
        Self(signs.map(|sign| (sign.signum() * FULL) as i8))
    }

    /// The move of one tick. A diagonal is no faster than a straight line.
    pub(super) fn stride(self, speed: i32) -> Point {
        let stick = self.0.map(i32::from);
        if stick[0] * stick[0] + stick[1] * stick[1] > FULL * FULL {
            scaled(stick, speed)
        } else {
            stick.map(|part| part * speed / FULL)
        }
    }
}

const COMPASS: [(&str, Point); 9] = [
    ("_", [0, 0]),
    ("E", [1, 0]),
    ("SE", [1, 1]),
    ("S", [0, 1]),
    ("SW", [-1, 1]),
    ("W", [-1, 0]),
    ("NW", [-1, -1]),
    ("N", [0, -1]),
    ("NE", [1, -1]),
];

/// The simulated player's inputs. In JSON it is text such as `E12 _3 SW8`: a direction, or `_` for
/// none, and its ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Recording(pub(super) Vec<Input>);

impl Recording {
    /// One input for each tick.
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = Input> {
        self.0.iter().copied()
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.0.chunk_by(|a, b| a == b).enumerate() {
            let word = COMPASS.iter().find(|(_, signs)| Input::compass(*signs) == run[0]);
            let gap = if index == 0 { "" } else { " " };
            write!(f, "{gap}{}{}", word.map_or("_", |found| found.0), run.len())?;
        }
        Ok(())
    }
}

#[doc(hidden)]
impl From<Recording> for String {
    fn from(recording: Recording) -> Self {
        recording.to_string()
    }
}

#[doc(hidden)]
impl TryFrom<String> for Recording {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut inputs = Vec::new();
        for run in text.split_whitespace() {
            let word = run.trim_end_matches(|c: char| c.is_ascii_digit());
            let signs = COMPASS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let (Some((_, signs)), Ok(ticks)) = (signs, run[word.len()..].parse::<usize>()) else {
                return Err(format!("{} is not a direction and ticks, such as NE12", quoted(run)));
            };
            if ticks > limits::RECORDING_TICKS - inputs.len() {
                return Err(format!("it is longer than {} ticks", limits::RECORDING_TICKS));
            }
            inputs.resize(inputs.len() + ticks, Input::compass(*signs));
        }
        Ok(Self(inputs))
    }
}
