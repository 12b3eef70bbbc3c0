use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

/// One fact about a genome, for a game's rules to use.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Trait {
    /// A measure or a count, rounded to three decimals.
    Number(f64),
    /// A word.
    Label(&'static str),
    /// A description for people to read.
    Text(String),
}

/// A genome's traits by name. They follow from its genes alone, whatever the style.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Traits(BTreeMap<&'static str, Trait>);

impl Traits {
    /// Every trait, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, Trait)> {
        self.0.iter().map(|(&name, value)| (name, value.clone()))
    }

    /// The trait of this name, if it is a number.
    pub fn number(&self, name: &str) -> Option<f64> {
        match self.0.get(name)? {
            Trait::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The trait of this name, if it is a label.
    pub fn label(&self, name: &str) -> Option<&'static str> {
        match self.0.get(name)? {
            Trait::Label(label) => Some(label),
            _ => None,
        }
    }

    /// Any trait as text.
    pub fn text(&self, name: &str) -> Option<String> {
        self.0.get(name).map(Trait::to_string)
    }

    pub(crate) fn with_text(mut self, name: &'static str, text: String) -> Self {
        self.0.insert(name, Trait::Text(text));
        self
    }

    pub(crate) fn with_number(mut self, name: &'static str, number: f32) -> Self {
        self.0.insert(name, Trait::Number((f64::from(number) * 1000.0).round() / 1000.0 + 0.0));
        self
    }

    pub(crate) fn with_label(mut self, name: &'static str, label: &'static str) -> Self {
        self.0.insert(name, Trait::Label(label));
        self
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Label(label) => label.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
