//! The traits that can be asked for, and the labels that they take.

use crate::content::{Trait, Traits};
use crate::error::find;
use crate::error::{Error, Result};
use crate::random::Random;
use crate::settings::Breeding;
use crate::species::Encoding;

const COLORS: &str = "black white grey pink red brown orange yellow green teal blue purple";

/// Species, trait and labels; the first row that fits counts. A test checks that no genome has a
/// label that is missing here.
const LABELS: &[(&str, &str, &str)] = &[
    ("classic artefact", "container", "box"),
    ("classic artefact", "symmetry", "none"),
    ("classic building", "footprint", "rectangle grown"),
    ("classic building", "kind", "block"),
    ("classic building", "roof", "flat"),
    ("artefact", "container", "box sphere cylinder"),
    ("artefact", "symmetry", "none mirror fourfold round radial spiral wheel crystal"),
    ("flower", "heart", "filaments stamens seeds"),
    ("sword", "element", "none fire earth holy poison ice storm arcane shadow"),
    ("texture", "source", "brick stone wood facade blocks tiles roof metal"),
    ("building", "footprint", "rectangle L U polygon"),
    ("building", "roof", "flat gable hip mansard gambrel shed sawtooth pyramid dome"),
    ("building", "kind", "cottage villa town_house apartments tower office warehouse barn chapel"),
    ("building", "material", "brick plaster stone boards timber concrete glass metal"),
];

/// The traits of one encoding.
#[derive(Clone, Debug)]
pub(super) struct Vocabulary {
    encoding: Encoding,
    example: Traits,
}

/// A trait that can be asked for.
#[derive(Clone, Debug)]
pub(super) struct Term {
    pub name: &'static str,
    /// Empty for a number.
    pub labels: Vec<&'static str>,
}

impl Vocabulary {
    pub fn of(encoding: Encoding) -> Self {
        let genes = (encoding.codec.random)(&mut Random::new(0), &Breeding::new());
        Self { encoding, example: genes.traits() }
    }

    pub fn term(&self, name: &str) -> Result<Term> {
        let species = self.encoding.species();
        let known = self.example.iter().filter(|(_, value)| !matches!(value, Trait::Text(_)));
        let terms = known.map(|(name, value)| (name, (name, value)));
        let (name, value) = find(&format!("{species} trait"), name, terms)?;
        if matches!(value, Trait::Number(_)) {
            return Ok(Term { name, labels: Vec::new() });
        }
        let owners = [species.name(), &format!("{} {species}", self.encoding)];
        let listed = LABELS.iter().find(|row| owners.contains(&row.0) && row.1 == name);
        let labels = listed.map(|row| row.2).or(name.ends_with("color").then_some(COLORS));
        let unlisted = || Error::argument(format!("the labels of {name} cannot be searched for"));
        Ok(Term { name, labels: labels.ok_or_else(unlisted)?.split(' ').collect() })
    }
}

impl Term {
    pub fn label(&self, label: &str) -> Result<&'static str> {
        find(self.name, label, self.labels.iter().map(|&label| (label, label)))
    }
}
