//! The words that genes can hold, such as a roof's shape. A share code and an id hold a word's place
//! in its enum, so only a stored genome with that word shows that the order has stayed.

use std::collections::{BTreeMap, BTreeSet};

use evoforge::Genome;

use super::releases::{string_places, variants_in};
use crate::common::{edited, json_of};

/// One word, with its whole enum to tell it from a namesake.
pub type Word = (Vec<String>, String);

#[derive(Default)]
pub struct Words {
    /// The enum at each kind of place in an encoding's genes. It is empty for other text.
    enums: BTreeMap<String, Vec<String>>,
}

impl Words {
    /// Each word of a genome, with its JSON pointer.
    pub fn of(&mut self, genome: &Genome) -> Vec<(String, Word)> {
        let json = json_of(genome);
        let mut words = Vec::new();
        for place in string_places(&json["genes"]).iter().map(|it| format!("/genes{it}")) {
            let kind = format!("{:?}{}", genome.encoding(), place.replace(char::is_numeric, ""));
            let names = self.enums.entry(kind).or_insert_with(|| {
                let refusal = edited(genome, |it| *it.pointer_mut(&place).unwrap() = "?".into());
                refusal.err().map(|error| variants_in(&error.to_string())).unwrap_or_default()
            });
            if !names.is_empty() {
                let word = json.pointer(&place).unwrap().as_str().unwrap().into();
                words.push((place, (names.clone(), word)));
            }
        }
        words
    }

    /// Every word of the enums that it has met.
    pub fn all(&self) -> BTreeSet<Word> {
        let words = |names: &Vec<String>| {
            Vec::from_iter(names.iter().map(|name| (names.clone(), name.clone())))
        };
        self.enums.values().flat_map(words).collect()
    }
}
