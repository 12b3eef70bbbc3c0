//! Flower pots, as in the Petalz game.

use serde::{Deserialize, Serialize};

use super::inventory::share;
use super::{Inventory, Item};
use crate::error::{Error, ErrorKind, Result};
use crate::genome::Genome;
use crate::random::Seeds;
use crate::settings::{BREEDER, Breeding};
use crate::species::Species;
use crate::state;

/// How fast things grow in a [`Pot`]. A flower never dies.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PotRules {
    /// From seedling to adult, at speed 1. With 0, a flower is adult as soon as it is sown.
    pub grow_seconds: f64,
    /// How long the soil stays wet after watering.
    pub wet_seconds: f64,
    /// The speed in wet soil.
    pub wet_speed: f64,
    /// The speed in dry soil. With 0, nothing grows without water.
    pub dry_speed: f64,
}

/// A minute to grow, and water doubles the speed for a quarter of a minute.
impl Default for PotRules {
    fn default() -> Self {
        Self { grow_seconds: 60.0, wet_seconds: 15.0, wet_speed: 2.0, dry_speed: 1.0 }
    }
}

/// A pot: at most one flower, and the seedlings that it last gave.
///
/// Time passes only through [`advance`](Self::advance). An action that fails changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Pot {
    rules: PotRules,
    contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    flower: Option<Item>,
    #[serde(deserialize_with = "share")]
    wetness: f64,
    seedlings: Vec<Item>,
    seed: Seeds,
    /// Only in a state: the clock when it was taken.
    saved_at: Option<f64>,
}

fn check_amount(name: &str, value: f64) -> Result<()> {
    if value.is_finite() && value >= 0.0 {
        return Ok(());
    }
    Err(Error::argument(format!("{name} must be a finite number of 0 or more, not {value}")))
}

fn check_is_flower(item: &Item) -> Result<()> {
    match item.genome().species() {
        species if species == Species::FLOWER => Ok(()),
        other => {
            let message = format!("a pot takes flowers, and this genome's species is {other}");
            Err(Error::new(ErrorKind::Incompatible, message))
        }
    }
}

impl Pot {
    /// The most seedlings that one pollination or cloning gives.
    pub const MOST_SEEDLINGS: usize = 5;

    /// An empty pot. Its seedlings will follow from `seed`.
    pub fn new(seed: u64) -> Self {
        let contents = Contents {
            flower: None,
            wetness: 0.0,
            seedlings: Vec::new(),
            seed: Seeds(seed),
            saved_at: None,
        };
        Self { rules: PotRules::default(), contents }
    }

    /// Makes its next seedlings follow from `seed`.
    pub fn reseed(&mut self, seed: u64) {
        self.contents.seed = Seeds(seed);
    }

    /// Its rules.
    pub fn rules(&self) -> PotRules {
        self.rules
    }

    /// Changes the rules from now on. The flower keeps the growth that it has.
    pub fn set_rules(&mut self, rules: PotRules) -> Result<()> {
        check_amount("grow_seconds", rules.grow_seconds)?;
        check_amount("wet_seconds", rules.wet_seconds)?;
        check_amount("wet_speed", rules.wet_speed)?;
        check_amount("dry_speed", rules.dry_speed)?;
        self.rules = rules;
        Ok(())
    }

    /// What grows in it.
    pub fn flower(&self) -> Option<&Item> {
        self.contents.flower.as_ref()
    }

    /// Whether it holds a fully grown flower.
    pub fn is_in_bloom(&self) -> bool {
        self.flower().is_some_and(|flower| flower.growth >= 1.0)
    }

    /// From 1 just after watering to 0 when dry.
    pub fn wetness(&self) -> f64 {
        self.contents.wetness
    }

    /// The seedlings on offer, until they are taken or the next ones replace them.
    pub fn seedlings(&self) -> &[Item] {
        &self.contents.seedlings
    }

    /// Sows a [`Genome`], or replants an [`Item`] as it was, in an empty pot.
    pub fn sow(&mut self, flower: impl Into<Item>) -> Result<()> {
        let flower = flower.into();
        check_is_flower(&flower)?;
        if self.flower().is_some() {
            return Err(Error::state("the pot is taken; uproot or store its flower first"));
        }
        self.contents.flower = Some(flower);
        self.advance(0.0)
    }

    /// Sows an item from an inventory.
    pub fn sow_stored(&mut self, inventory: &mut Inventory, index: usize) -> Result<()> {
        self.sow(inventory.item(index)?.clone())?;
        inventory.take(index).map(drop)
    }

    /// Takes the flower out. Its seedlings stay on offer.
    pub fn uproot(&mut self) -> Result<Item> {
        self.contents.flower.take().ok_or_else(|| empty("uproot"))
    }

    /// Moves the flower to an inventory, and gives its index there.
    pub fn store(&mut self, inventory: &mut Inventory) -> Result<usize> {
        let index = inventory.add(self.flower().ok_or_else(|| empty("store"))?.clone())?;
        self.contents.flower = None;
        Ok(index)
    }

    /// Wets the soil.
    pub fn water(&mut self) -> Result<()> {
        self.flower().ok_or_else(|| empty("water"))?;
        self.contents.wetness = 1.0;
        Ok(())
    }

    /// Records that someone likes the flower. Each name counts once, and this says whether it is new.
    pub fn like(&mut self, name: &str) -> Result<bool> {
        let flower = self.contents.flower.as_mut().ok_or_else(|| empty("like"))?;
        Breeding::new().set(BREEDER.name, name).map_err(|error| error.within("a bad name"))?;
        Ok(flower.liked_by.insert(name.into()))
    }

    /// Lets time pass. One long step gives the same as many short ones.
    pub fn advance(&mut self, seconds: f64) -> Result<()> {
        check_amount("seconds", seconds)?;
        let (rules, contents) = (self.rules, &mut self.contents);
        let water_left = contents.wetness * rules.wet_seconds;
        let wet = seconds.min(water_left);
        contents.wetness *= if wet < water_left { 1.0 - wet / water_left } else { 0.0 };
        if let Some(flower) = &mut contents.flower {
            let grown = wet * rules.wet_speed + (seconds - wet) * rules.dry_speed;
            let needed = (1.0 - flower.growth) * rules.grow_seconds;
            // The margin keeps sixty steps of a sixtieth from ending a rounding error short.
            let is_adult = grown >= needed - 1e-9 * rules.grow_seconds;
            flower.growth = if is_adult { 1.0 } else { flower.growth + grown / rules.grow_seconds };
        }
        Ok(())
    }

    /// Offers `count` mutated seedlings of the adult flower.
    pub fn pollinate(&mut self, count: usize, breeding: &Breeding) -> Result<&[Item]> {
        self.offer("pollinate", count, |parent, seed| parent.litter(count, seed, breeding))
    }

    /// Offers `count` seedlings that take after this pot's adult flower and another pot's.
    pub fn cross_pollinate(
        &mut self,
        other: &Self,
        count: usize,
        breeding: &Breeding,
    ) -> Result<&[Item]> {
        self.offer("cross-pollinate", count, |parent, seed| {
            let partner =
                other.adult("cross-pollinate with").map_err(|e| e.within("the other pot"))?;
            parent.crossed_litter(partner, count, seed, breeding)
        })
    }

    /// Offers `count` seedlings with the adult flower's own genes.
    pub fn clone_flower(&mut self, count: usize, breeding: &Breeding) -> Result<&[Item]> {
        self.offer("clone", count, |parent, seed| {
            Ok((0..count as u64).map(|index| parent.cloned(seed ^ index, breeding)).collect())
        })
    }

    /// The seedling with this index.
    pub fn seedling(&self, index: usize) -> Result<&Item> {
        self.seedlings()
            .get(index)
            .ok_or_else(|| Error::no_such("seedling", index, self.seedlings().len()))
    }

    /// Takes a seedling off offer. Those after it move up.
    pub fn take_seedling(&mut self, index: usize) -> Result<Item> {
        self.seedling(index)?;
        Ok(self.contents.seedlings.remove(index))
    }

    /// Moves a seedling into an empty pot: `target`, or with `None` this one.
    pub fn sow_seedling(&mut self, index: usize, target: Option<&mut Self>) -> Result<()> {
        let seedling = self.seedling(index)?.clone();
        target.unwrap_or(self).sow(seedling)?;
        self.take_seedling(index).map(drop)
    }

    /// Moves a seedling to an inventory, and gives its index there.
    pub fn store_seedling(&mut self, index: usize, inventory: &mut Inventory) -> Result<usize> {
        let stored = inventory.add(self.seedling(index)?.clone())?;
        self.take_seedling(index).map(|_| stored)
    }

    /// Throws away the seedlings on offer.
    pub fn discard_seedlings(&mut self) {
        self.contents.seedlings.clear();
    }

    /// What is in it, as JSON. The rules are the game's to set, and are left out.
    ///
    /// For flowers that grow while the game is closed, pass the clock in seconds here and to
    /// [`set_state`](Self::set_state).
    pub fn get_state(&self, now: Option<f64>) -> String {
        state::write("pot", &Contents { saved_at: now, ..self.contents.clone() })
    }

    /// Takes what [`get_state`](Self::get_state) described. On an error, nothing changes.
    ///
    /// If both calls had a clock, the time between them passes. A clock that went back passes none,
    /// and one that leapt ahead only finishes the growth.
    pub fn set_state(&mut self, state: &str, now: Option<f64>) -> Result<()> {
        let mut contents: Contents = state::read("pot", state)?;
        contents.flower.iter().chain(&contents.seedlings).try_for_each(check_is_flower)?;
        let (count, most) = (contents.seedlings.len(), Self::MOST_SEEDLINGS);
        if count > most {
            let message =
                format!("bad pot state: it has {count} seedlings, and the limit is {most}");
            return Err(Error::malformed(message));
        }
        let away = now.zip(contents.saved_at.take()).map_or(0.0, |(now, then)| now - then);
        self.contents = contents;
        self.advance(if away.is_finite() { away.max(0.0) } else { 0.0 })
    }

    fn adult(&self, action: &str) -> Result<&Genome> {
        let flower = self.flower().ok_or_else(|| empty(action))?;
        if !self.is_in_bloom() {
            let percent = (flower.growth * 100.0) as u32;
            return Err(Error::state(format!(
                "cannot {action} a flower that is only {percent}% grown"
            )));
        }
        Ok(flower.genome())
    }

    fn offer(
        &mut self,
        action: &str,
        count: usize,
        breed: impl FnOnce(&Genome, u64) -> Result<Vec<Genome>>,
    ) -> Result<&[Item]> {
        let parent = self.adult(action)?;
        if !(1..=Self::MOST_SEEDLINGS).contains(&count) {
            let most = Self::MOST_SEEDLINGS;
            return Err(Error::argument(format!(
                "a flower gives 1 to {most} seedlings, not {count}"
            )));
        }
        let mut seeds = self.contents.seed;
        self.contents.seedlings =
            breed(parent, seeds.next())?.into_iter().map(Item::from).collect();
        self.contents.seed = seeds;
        Ok(self.seedlings())
    }
}

fn empty(action: &str) -> Error {
    Error::state(format!("cannot {action} an empty pot; sow a flower first"))
}
