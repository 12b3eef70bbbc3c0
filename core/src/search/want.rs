//! What is asked of one trait.

use std::fmt;

use super::vocabulary::Term;
use crate::content::Traits;
use crate::error::{Error, Result, quoted};

#[derive(Clone, Debug)]
pub(super) struct Want {
    pub name: &'static str,
    pub values: Values,
}

#[derive(Clone, Debug)]
pub(super) enum Values {
    /// Both ends count, and an open one is infinite.
    Range(f64, f64),
    AnyOf(Vec<&'static str>),
}

impl Want {
    /// Reads `40..60`, `40..`, `..60` or `50` for a number, and `fire` or `fire,ice` for a label.
    pub fn parse(term: &Term, text: &str) -> Result<Self> {
        if !term.labels.is_empty() {
            let mut labels = Vec::new();
            for label in text.split(',') {
                let label = term.label(label)?;
                if !labels.contains(&label) {
                    labels.push(label);
                }
            }
            return Ok(Self { name: term.name, values: Values::AnyOf(labels) });
        }
        let end = |text: &str, open: f64| match text.trim() {
            "" => Some(open),
            // In `1...5`, neither dot can be told from a decimal point.
            text if text.ends_with('.') => None,
            text => text.parse().ok(),
        };
        let ends = match text.split_once("..").filter(|_| !text.contains("...")) {
            Some((low, high)) => end(low, f64::NEG_INFINITY).zip(end(high, f64::INFINITY)),
            None => text.trim().parse().ok().map(|value| (value, value)),
        };
        let (low, high) = ends.ok_or_else(|| {
            let (name, text) = (term.name, quoted(text));
            Error::argument(format!(
                "{name} is a number, so it cannot be {text}; write 40..60, 40.., ..60 or 50"
            ))
        })?;
        Self::range(term, low, high)
    }

    pub fn range(term: &Term, low: f64, high: f64) -> Result<Self> {
        let name = term.name;
        if !term.labels.is_empty() {
            let labels = term.labels.join(", ");
            return Err(Error::argument(format!("{name} is not a number, but one of {labels}")));
        }
        if !(low <= high && low < f64::INFINITY && high > f64::NEG_INFINITY) {
            return Err(Error::argument(format!(
                "{name} cannot be from {low} to {high}: give two numbers, the lower first"
            )));
        }
        Ok(Self { name, values: Values::Range(low, high) })
    }

    /// 0 if it is met. Otherwise the way to the range in the trait's own unit, or 1 for a label.
    pub fn gap(&self, traits: &Traits) -> f64 {
        match &self.values {
            Values::Range(low, high) => {
                traits.number(self.name).map_or(1.0, |it| (it - it.clamp(*low, *high)).abs())
            }
            Values::AnyOf(labels) => {
                traits.label(self.name).filter(|it| labels.contains(it)).map_or(1.0, |_| 0.0)
            }
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AnyOf(ref labels) => f.write_str(&labels.join(" or ")),
            Self::Range(low, high) if low == high => write!(f, "{low}"),
            Self::Range(f64::NEG_INFINITY, f64::INFINITY) => f.write_str("anything"),
            Self::Range(low, f64::INFINITY) => write!(f, "{low} or more"),
            Self::Range(f64::NEG_INFINITY, high) => write!(f, "{high} or less"),
            Self::Range(low, high) => write!(f, "{low} to {high}"),
        }
    }
}
