//! What an `EvoBreeder` holds. Its population is made on first use, so that the order in which a
//! scene or a script sets properties does not matter, and none is made in vain.

use std::cell::OnceCell;

use evoforge::{Breeder, Breeding, Encoding, Selection, Species, Value, limits};

use crate::arguments::fresh_seed;
use crate::report::Fallible;

pub struct Stock {
    encoding: Encoding,
    wishes: Wishes,
    breeder: OnceCell<Breeder>,
    /// What a scene held but could not be read, kept until the first action so that saving loses
    /// nothing.
    pub unreadable: Option<String>,
}

/// What outlasts a change of species. What is not set follows the species.
#[derive(Clone, Default)]
struct Wishes {
    size: Option<usize>,
    selection: Option<Selection>,
    breeding: Breeding,
}

impl Default for Stock {
    fn default() -> Self {
        Self::empty(Species::ARTEFACT.into(), Wishes::default())
    }
}

impl From<Breeder> for Stock {
    fn from(breeder: Breeder) -> Self {
        let species = breeder.encoding().species();
        let wishes = Wishes {
            size: Some(breeder.population().len()).filter(|&it| it != Breeder::usual_size(species)),
            selection: Some(breeder.selection()).filter(|&it| it != Selection::usual_for(species)),
            breeding: breeder.breeding().clone(),
        };
        let empty = Self::empty(breeder.encoding(), wishes);
        Self { breeder: breeder.into(), ..empty }
    }
}

impl Stock {
    fn empty(encoding: Encoding, wishes: Wishes) -> Self {
        Self { encoding, wishes, breeder: OnceCell::new(), unreadable: None }
    }

    /// A `fixed` species overrules what was set, but not a population that exists.
    pub fn encoding(&self, fixed: Option<Species>) -> Encoding {
        match (self.breeder.get(), fixed) {
            (Some(breeder), _) => breeder.encoding(),
            (None, Some(species)) if species != self.encoding.species() => species.into(),
            (None, _) => self.encoding,
        }
    }

    pub fn size(&self, species: Species) -> usize {
        self.wishes.size.unwrap_or(Breeder::usual_size(species))
    }

    pub fn selection(&self, species: Species) -> Selection {
        self.wishes.selection.unwrap_or(Selection::usual_for(species))
    }

    pub fn breeding(&self) -> &Breeding {
        &self.wishes.breeding
    }

    pub fn is_populated(&self) -> bool {
        self.breeder.get().is_some()
    }

    pub fn breeder(&self, fixed: Option<Species>) -> &Breeder {
        self.breeder.get_or_init(|| self.starters(self.encoding(fixed), fresh_seed()))
    }

    pub fn act<T>(&mut self, action: impl FnOnce(&mut Breeder) -> Fallible<T>) -> Fallible<T> {
        let existing = self.breeder.take();
        let mut breeder = existing.unwrap_or_else(|| self.starters(self.encoding, fresh_seed()));
        let outcome = action(&mut breeder);
        let unreadable = self.unreadable.take().filter(|_| outcome.is_err());
        *self = Self { unreadable, ..breeder.into() };
        outcome
    }

    pub fn reset(&mut self, seed: u64) {
        *self = self.starters(self.encoding, seed).into();
    }

    /// Another encoding means another population.
    pub fn set_encoding(&mut self, encoding: Encoding) {
        if encoding != self.encoding(None) {
            *self = Self::empty(encoding, self.wishes.clone());
        }
        self.encoding = encoding;
    }

    /// Like `set_encoding`, but puts what it holds on a shelf, and takes back from there the latest
    /// that `fits`. The editor undoes a change only by setting the old value.
    pub fn exchange(
        &mut self,
        encoding: Encoding,
        shelf: &mut Vec<Self>,
        fits: impl Fn(Encoding) -> bool,
    ) -> Fallible<()> {
        let wishes = self.wishes.clone();
        let found = shelf.iter().rposition(|stock| fits(stock.encoding));
        let next =
            found.map_or_else(|| Self::empty(encoding, wishes.clone()), |at| shelf.remove(at));
        shelf.push(std::mem::replace(self, next));
        self.wishes = wishes;
        let species = self.encoding.species();
        let (size, selection) = (self.size(species), self.selection(species));
        if let Some(breeder) = self.breeder.get_mut() {
            breeder.breeding_mut().clone_from(&self.wishes.breeding);
            if breeder.selection() != selection {
                breeder.set_selection(selection);
            }
            if breeder.population().len() != size {
                breeder.resize(size)?;
            }
        }
        Ok(())
    }

    pub fn set_size(&mut self, size: i64) -> Fallible<()> {
        let most = limits::POPULATION;
        let refusal = || format!("population_size cannot be {size}: it takes 2 to {most}");
        let size = size.try_into().ok().filter(|n| (2..=most).contains(n)).ok_or_else(refusal)?;
        if let Some(breeder) = self.breeder.get_mut() {
            breeder.resize(size)?;
        }
        self.wishes.size = Some(size);
        Ok(())
    }

    pub fn set_selection(&mut self, selection: Selection) {
        self.wishes.selection = Some(selection);
        if let Some(breeder) = self.breeder.get_mut() {
            breeder.set_selection(selection);
        }
    }

    pub fn set_setting(&mut self, name: &str, value: Value) -> Fallible<()> {
        self.wishes.breeding.set(name, value)?;
        if let Some(breeder) = self.breeder.get_mut() {
            breeder.breeding_mut().clone_from(&self.wishes.breeding);
        }
        Ok(())
    }

    fn starters(&self, encoding: Encoding, seed: u64) -> Breeder {
        let species = encoding.species();
        let mut breeder = Breeder::new(encoding, self.size(species), seed, self.breeding().clone())
            .expect("the size was checked when it was set");
        breeder.set_selection(self.selection(species));
        breeder
    }
}
