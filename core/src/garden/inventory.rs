use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::error::{Error, Result};
use crate::genome::Genome;
use crate::state;

/// A genome as a player owns it: a seed, or a plant with its growth and its likes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde(with = "state::as_code")]
    genome: Genome,
    #[serde(deserialize_with = "share")]
    pub(super) growth: f64,
    #[serde(deserialize_with = "state::names")]
    pub(super) liked_by: BTreeSet<String>,
}

pub(super) fn share<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let value = f64::deserialize(deserializer)?;
    let in_range = (0.0..=1.0).contains(&value).then_some(value);
    in_range.ok_or_else(|| de::Error::custom("expected a number from 0 to 1"))
}

/// A seed that has not begun to grow.
impl From<Genome> for Item {
    fn from(genome: Genome) -> Self {
        Self { genome, growth: 0.0, liked_by: BTreeSet::new() }
    }
}

impl Item {
    /// What it is.
    pub fn genome(&self) -> &Genome {
        &self.genome
    }

    /// From 0 for a seed to 1 for an adult.
    pub fn growth(&self) -> f64 {
        self.growth
    }

    /// The same at another stage of growth, from 0 to 1.
    pub fn with_growth(self, growth: f64) -> Result<Self> {
        if !(0.0..=1.0).contains(&growth) {
            return Err(Error::argument(format!("growth is a number from 0 to 1, not {growth}")));
        }
        Ok(Self { growth, ..self })
    }

    /// How many people like it.
    pub fn likes(&self) -> usize {
        self.liked_by.len()
    }

    /// Whether someone of this name likes it.
    pub fn is_liked_by(&self, name: &str) -> bool {
        self.liked_by.contains(name)
    }
}

/// What a player carries, of any species, in the order that it was added. Nothing grows here.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inventory {
    items: Vec<Item>,
    capacity: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    items: Vec<Item>,
}

impl Inventory {
    /// An empty inventory with no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many items fit, if there is a limit.
    pub fn capacity(&self) -> Option<usize> {
        self.capacity
    }

    /// Sets the limit. It only stops additions: items beyond it stay, also when a state is loaded.
    pub fn set_capacity(&mut self, capacity: Option<usize>) {
        self.capacity = capacity;
    }

    /// Everything in it.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The item with this index.
    pub fn item(&self, index: usize) -> Result<&Item> {
        self.items.get(index).ok_or_else(|| Error::no_such("item", index, self.items.len()))
    }

    /// Whether nothing more fits.
    pub fn is_full(&self) -> bool {
        self.capacity.is_some_and(|capacity| self.items.len() >= capacity)
    }

    /// Adds an [`Item`], or a [`Genome`] as a seed, and gives its index.
    pub fn add(&mut self, item: impl Into<Item>) -> Result<usize> {
        if self.is_full() {
            return Err(Error::state("the inventory is full; take something out first"));
        }
        self.items.push(item.into());
        Ok(self.items.len() - 1)
    }

    /// Takes an item out. Those after it move up.
    pub fn take(&mut self, index: usize) -> Result<Item> {
        self.item(index)?;
        Ok(self.items.remove(index))
    }

    /// Its items as JSON. The capacity is the game's to set, and is left out.
    pub fn get_state(&self) -> String {
        state::write("inventory", &State { items: self.items.clone() })
    }

    /// Takes the items that [`get_state`](Self::get_state) described. On an error, nothing changes.
    pub fn set_state(&mut self, state: &str) -> Result<()> {
        self.items = state::read::<State>("inventory", state)?.items;
        Ok(())
    }
}
