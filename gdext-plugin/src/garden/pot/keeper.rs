//! A pot's contents and settings.

use std::rc::Rc;
use std::time::{SystemTime, UNIX_EPOCH};

use evoforge::{Breeding, Genome, Item, Pot, PotRules, PotStyle};
use godot::init::is_editor_hint;
use godot::prelude::*;

use super::display::{Look, Scene};
use crate::breeding::EvoLineage;
use crate::garden::stored_state::Unreadable;
use crate::live::Following;
use crate::report::Fallible;
use crate::resources::{EvoGenome, EvoStyle};
use crate::warnings;

/// What must wait until no borrow is held, because it may run a script.
pub enum News {
    Signal(&'static str, Vec<Variant>),
    Inventory(InstanceId, &'static str, Genome),
    Lineage(Vec<Genome>),
}

/// Other nodes are known by id, since they may be freed at any time.
pub struct Keeper {
    pub pot: Pot,
    pub pot_style: Option<PotStyle>,
    pub soil_marker: Option<InstanceId>,
    pub seedling_marker: Option<InstanceId>,
    pub inventory: Option<InstanceId>,
    pub lineage: Option<Gd<EvoLineage>>,
    pub style: Option<Gd<EvoStyle>>,
    pub following: Option<Following>,
    /// What was read from the style since it last changed.
    pub look: Option<Rc<Look>>,
    pub breeding: Breeding,
    pub seedling_count: usize,
    pub auto_advance: bool,
    /// Whether its contents were ever set. Until then it is waiting for a starter, not empty.
    pub has_started: bool,
    pub unreadable: Option<Unreadable>,
    pub news: Vec<News>,
    /// The flower's resource, so that the inspector is given the same one each time.
    wrapped: Option<Gd<EvoGenome>>,
}

impl Default for Keeper {
    fn default() -> Self {
        Self {
            pot: Pot::new(0),
            pot_style: Some(PotStyle::default()),
            soil_marker: None,
            seedling_marker: None,
            inventory: None,
            lineage: None,
            style: None,
            following: None,
            look: None,
            breeding: Breeding::new(),
            seedling_count: Pot::MOST_SEEDLINGS,
            auto_advance: true,
            has_started: false,
            unreadable: None,
            news: Vec::new(),
            wrapped: None,
        }
    }
}

impl Keeper {
    pub fn change<T>(&mut self, action: impl FnOnce(&mut Self) -> Fallible<T>) -> Fallible<T> {
        let result = action(self)?;
        (self.has_started, self.unreadable) = (true, None);
        self.signal("changed", []);
        Ok(result)
    }

    pub fn signal<const N: usize>(&mut self, name: &'static str, arguments: [Variant; N]) {
        self.news.push(News::Signal(name, arguments.into()));
    }

    pub fn flower(&self) -> Option<Genome> {
        self.pot.flower().map(|flower| flower.genome().clone())
    }

    pub fn wrapped_flower(&mut self) -> Option<Gd<EvoGenome>> {
        let flower = self.flower()?;
        let is_current = |it: &Gd<EvoGenome>| it.bind().genome().is_ok_and(|it| *it == flower);
        self.wrapped.take_if(|wrapped| !is_current(wrapped));
        Some(self.wrapped.get_or_insert_with(|| EvoGenome::wrap(flower)).clone())
    }

    /// The flower and its seedlings.
    pub fn genomes(&self) -> Vec<Genome> {
        let items = self.pot.flower().into_iter().chain(self.pot.seedlings());
        items.map(|item| item.genome().clone()).collect()
    }

    pub fn set_genome(&mut self, mut genome: Option<Gd<EvoGenome>>) -> Fallible<()> {
        let flower = genome.as_mut().map(|genome| {
            EvoGenome::fill_if_blank(genome, evoforge::Species::FLOWER, &self.breeding);
            genome.bind().genome().cloned()
        });
        self.replace_flower(flower.transpose()?)?;
        self.wrapped = genome;
        Ok(())
    }

    /// The new flower is as old as the one before, or adult if there was none.
    pub fn replace_flower(&mut self, genome: Option<Genome>) -> Fallible<()> {
        if genome == self.flower() {
            return Ok(());
        }
        let mut pot = self.pot.clone();
        let growth = pot.uproot().map_or(1.0, |flower| flower.growth());
        if let Some(genome) = genome {
            pot.sow(Item::from(genome).with_growth(growth)?)?;
        }
        self.pot = pot;
        Ok(())
    }

    pub fn set_growth(&mut self, growth: f64) -> Fallible<()> {
        let mut pot = self.pot.clone();
        let flower = pot.uproot().map_err(|_| "an empty pot has no growth; sow a flower first")?;
        pot.sow(flower.with_growth(growth)?)?;
        self.pot = pot;
        Ok(())
    }

    pub fn set_rule(&mut self, edit: impl FnOnce(&mut PotRules)) -> Fallible<()> {
        let mut rules = self.pot.rules();
        edit(&mut rules);
        Ok(self.pot.set_rules(rules)?)
    }

    pub fn set_pot_style(&mut self, number: i64) -> Fallible<()> {
        let mut choices = [None].into_iter().chain(PotStyle::ALL.iter().copied().map(Some));
        let chosen = usize::try_from(number).ok().and_then(|index| choices.nth(index));
        self.pot_style =
            chosen.ok_or(format!("pot_style cannot be {number}: it takes a POT_ constant"))?;
        Ok(())
    }

    pub fn pot_style_number(&self) -> i64 {
        let index = PotStyle::ALL.iter().position(|&style| Some(style) == self.pot_style);
        index.map_or(0, |index| index as i64 + 1)
    }

    pub fn set_seedling_count(&mut self, count: i64) -> Fallible<()> {
        let most = Pot::MOST_SEEDLINGS;
        let valid = usize::try_from(count).ok().filter(|count| (1..=most).contains(count));
        self.seedling_count = valid.ok_or(format!(
            "seedling_count cannot be {count}: it takes a whole number from 1 to {most}"
        ))?;
        Ok(())
    }

    /// The wall clock, if the time between a save and a load counts. The editor has none, so its
    /// scenes do not age before the game starts.
    pub fn clock(&self) -> Option<f64> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?;
        (self.auto_advance && !is_editor_hint()).then_some(now.as_secs_f64())
    }

    pub fn warnings(&self) -> PackedStringArray {
        let rules = self.pot.rules();
        let water_helps = rules.wet_speed > 0.0 && rules.wet_seconds > 0.0;
        let is_barren = rules.grow_seconds > 0.0 && rules.dry_speed == 0.0 && !water_helps;
        let barren = "Nothing can grow here. Raise dry_speed, or both wet_speed and wet_seconds.";
        let unreadable = self.unreadable.as_ref().map(|state| state.warning.clone());
        warnings::list([unreadable, is_barren.then(|| barren.into())])
    }

    pub fn stored_state(&self) -> GString {
        match &self.unreadable {
            Some(unreadable) => unreadable.text.clone(),
            None if self.has_started => (&self.pot.get_state(self.clock())).into(),
            None => GString::new(),
        }
    }

    pub fn set_stored_state(&mut self, text: GString) {
        if !text.is_empty() {
            let error = self.pot.set_state(&text.to_string(), self.clock()).err();
            self.unreadable = error.map(|error| Unreadable::report(text, &error));
            self.has_started = true;
        }
    }

    pub fn scene(&mut self) -> Scene {
        Scene {
            look: self.look.get_or_insert_with(|| Rc::new(Look::of(self.style.clone()))).clone(),
            pot_style: self.pot_style,
            flower: self.pot.flower().map(|flower| (flower.genome().clone(), flower.growth())),
            seedlings: self.pot.seedlings().iter().map(|item| item.genome().clone()).collect(),
            wetness: self.pot.wetness() as f32,
            soil_marker: self.soil_marker,
            seedling_marker: self.seedling_marker,
        }
    }
}
