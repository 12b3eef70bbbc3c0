mod fixed_species;
mod inspector;

use std::cell::OnceCell;

use evoforge::{Breeder, Candidate, Encoding, Selection, Species};
use godot::init::is_editor_hint;
use godot::prelude::*;

use super::EvoLineage;
use super::stock::Stock;
use crate::arguments::seed_or_fresh;
use crate::convert::state::{from_dictionary, to_dictionary};
use crate::report::{self, Fallible, attempt};
use crate::resources::EvoGenome;

/// A population of any species, bred by picking or rating. A scene saves it with its history.
///
/// ```gdscript
/// var breeder := EvoBreeder.new()
/// breeder.species = "pattern"
/// breeder.breeding_strength = 0.8
/// breeder.set_picked(2, true)
/// breeder.breed()
/// $EvoSprite2D.genome = breeder.get_genome(0)
/// ```
///
/// Each breeding setting of the species is a property that starts with `breeding_`. An action that
/// fails logs why, changes nothing and gives false. A script that extends this class can fix the
/// species with a constant, such as `const FIXED_SPECIES := "sword"`.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct EvoBreeder {
    /// What it breeds. Changing this starts afresh, in the species' default encoding.
    #[export]
    #[var(get, set)]
    species: PhantomVar<GString>,
    /// How genes are read. Empty means the species' default. Changing this starts afresh.
    #[export]
    #[var(get, set)]
    encoding: PhantomVar<GString>,
    /// How many places it has. Those that remain after a change keep their genomes.
    #[export(range = (2.0, 64.0))]
    #[var(get, set)]
    population_size: PhantomVar<i64>,
    /// How the player chooses: by `picks`, or by rating as `good_or_bad`, in `stars` or on a `slider`.
    #[export]
    #[var(get, set)]
    selection: PhantomVar<GString>,
    /// What it has shown lately, with their ancestors. The breeder rewrites it at each step, so
    /// `merge()` it into a lineage of your own to add to it.
    #[var(get, no_set)]
    lineage: PhantomVar<Option<Gd<EvoLineage>>>,
    #[var(get = _get_saved, set = _set_saved, usage_flags = [STORAGE, INTERNAL])]
    _saved: PhantomVar<GString>,
    stock: Stock,
    /// What it held in other encodings, for the editor's undo.
    shelf: Vec<Stock>,
    shown_lineage: OnceCell<Gd<EvoLineage>>,
    base: Base<Node>,
}

#[godot_api]
impl EvoBreeder {
    /// The rating of a place that has none.
    #[constant]
    const UNRATED: i32 = -1;

    /// Something changed: the population, a pick, a rating, a lock or a setting.
    #[signal]
    fn changed();

    /// Other genomes are on show. It comes before `changed`.
    #[signal]
    fn population_changed();

    /// A new generation was bred. It comes after `changed`.
    #[signal]
    fn bred(children: Array<Gd<EvoGenome>>);

    /// The genome in a place. Places count from 0.
    #[func]
    fn get_genome(&self, index: i64) -> Option<Gd<EvoGenome>> {
        self.candidate(index).map(|place| EvoGenome::wrap(place.genome))
    }

    /// The genome in each place.
    #[func]
    fn get_genomes(&self) -> Array<Gd<EvoGenome>> {
        let population = self.breeder().population();
        population.iter().map(|place| EvoGenome::wrap(place.genome.clone())).collect()
    }

    /// The highest generation on show.
    #[func]
    fn get_generation(&self) -> i64 {
        self.breeder().generation().into()
    }

    /// Whether `breed()` will take this place as a parent.
    #[func]
    fn is_picked(&self, index: i64) -> bool {
        self.candidate(index).is_some_and(|place| place.picked)
    }

    /// The places that are picked.
    #[func]
    fn get_picks(&self) -> PackedInt32Array {
        let places = (0..).zip(self.breeder().population());
        places.filter(|(_, place)| place.picked).map(|(index, _)| index).collect()
    }

    /// Picks a place as a parent, or takes the pick back.
    #[func(gd_self)]
    fn set_picked(this: Gd<Self>, index: i64, picked: bool) -> bool {
        Self::mark(this, |breeder| Ok(breeder.set_picked(place(index)?, picked)?))
    }

    /// A place's rating on the scale of `selection`, or `UNRATED`.
    #[func]
    fn get_rating(&self, index: i64) -> f64 {
        let rating = attempt(|| Ok(self.breeder().rating(place(index)?)?));
        rating.flatten().unwrap_or(Self::UNRATED.into())
    }

    /// Rates a place: 1 for good and 0 for bad, 0 to 5 stars, or 0 to 1 on a slider. `UNRATED` takes
    /// the rating back.
    #[func(gd_self)]
    fn set_rating(this: Gd<Self>, index: i64, rating: f64) -> bool {
        let rating = Some(rating).filter(|&it| it != f64::from(Self::UNRATED));
        Self::mark(this, |breeder| Ok(breeder.set_rating(place(index)?, rating)?))
    }

    /// Whether this place is safe from being replaced.
    #[func]
    fn is_locked(&self, index: i64) -> bool {
        self.candidate(index).is_some_and(|place| place.locked)
    }

    /// Locks or unlocks a place.
    #[func(gd_self)]
    fn set_locked(this: Gd<Self>, index: i64, locked: bool) -> bool {
        Self::mark(this, |breeder| Ok(breeder.set_locked(place(index)?, locked)?))
    }

    /// Fills each place that is neither picked nor locked: with the offspring of one pick, with
    /// crosses of several, or if nothing is picked, by the ratings. Where `selection` takes none, each
    /// genome then gives way to a child of its own.
    #[func(gd_self)]
    fn breed(this: Gd<Self>) -> bool {
        succeeded(Self::generate(this, |breeder| Ok(breeder.breed()?)))
    }

    /// Like `breed()`, but logs nothing. It gives the refusal for a player to read, or "" if it bred.
    #[func(gd_self)]
    fn try_breed(this: Gd<Self>) -> GString {
        refusal(Self::generate(this, |breeder| Ok(breeder.breed()?)))
    }

    /// Breeds from one place, whatever is picked.
    #[func(gd_self)]
    fn breed_from(this: Gd<Self>, index: i64) -> bool {
        succeeded(Self::generate(this, |breeder| Ok(breeder.breed_from(&[place(index)?])?)))
    }

    /// Crosses two places, whatever is picked.
    #[func(gd_self)]
    fn cross(this: Gd<Self>, first: i64, second: i64) -> bool {
        let cross = |it: &mut Breeder| Ok(it.breed_from(&[place(first)?, place(second)?])?);
        succeeded(Self::generate(this, cross))
    }

    /// Puts a genome from elsewhere in a place. It must be of the breeder's species and encoding.
    #[func(gd_self)]
    fn put(this: Gd<Self>, index: i64, genome: Option<Gd<EvoGenome>>) -> bool {
        let put =
            |it: &mut Breeder| Ok(it.put(place(index)?, EvoGenome::required(genome.as_ref())?)?);
        succeeded(Self::step(this, |stock| stock.act(put)))
    }

    /// Replaces whatever is not locked with new starters. It can be undone.
    #[func(gd_self)]
    fn restart(this: Gd<Self>) -> bool {
        succeeded(Self::step(this, |stock| stock.act(|breeder| Ok(breeder.restart()?))))
    }

    /// Like `restart()`, but logs nothing. It gives the refusal for a player to read, or "".
    #[func(gd_self)]
    fn try_restart(this: Gd<Self>) -> GString {
        refusal(Self::step(this, |stock| stock.act(|breeder| Ok(breeder.restart()?))))
    }

    /// Forgets locks, history and lineage, and starts from a seed. The same seed and the same
    /// actions give the same genomes; -1 draws one from Godot's global generator.
    #[func(gd_self)]
    fn reset(mut this: Gd<Self>, #[opt(default = -1)] seed: i64) {
        this.bind_mut().stock_mut().reset(seed_or_fresh(seed));
        Self::announce_population(&this);
    }

    /// Whether there is a step to undo.
    #[func]
    fn can_undo(&self) -> bool {
        self.breeder().can_undo()
    }

    /// Whether there is an undone step to redo.
    #[func]
    fn can_redo(&self) -> bool {
        self.breeder().can_redo()
    }

    /// Brings back the population before the last step. With none it gives false, and logs nothing.
    #[func(gd_self)]
    fn undo(this: Gd<Self>) -> bool {
        let can = this.bind().can_undo();
        can && Self::step(this, |stock| stock.act(|breeder| Ok(breeder.undo()))).is_ok()
    }

    /// Takes the last undone step again. With none it gives false, and logs nothing.
    #[func(gd_self)]
    fn redo(this: Gd<Self>) -> bool {
        let can = this.bind().can_redo();
        can && Self::step(this, |stock| stock.act(|breeder| Ok(breeder.redo()))).is_ok()
    }

    /// Population, picks, ratings, locks, settings, history and lineage, as plain data for a save system.
    #[func]
    fn get_state(&self) -> VarDictionary {
        to_dictionary(&self.breeder().get_state())
    }

    /// Becomes what `get_state()` described. A broken state changes nothing and gives false.
    #[func(gd_self)]
    fn set_state(mut this: Gd<Self>, state: AnyDictionary) -> bool {
        let loaded = from_dictionary(&state).and_then(|state| this.bind_mut().load(&state));
        succeeded(loaded.map(|()| Self::announce_population(&this)))
    }

    #[func]
    fn get_species(&self) -> GString {
        self.current_encoding().species().name().into()
    }

    #[func]
    fn set_species(&mut self, species: GString) {
        let found = attempt(|| self.admit(Species::find(&species.to_string())?));
        if let Some(species) = found.filter(|&it| it != self.current_encoding().species()) {
            self.change_encoding(species.into(), |it| it.species() == species);
        }
    }

    #[func]
    fn get_encoding(&self) -> GString {
        self.current_encoding().name().into()
    }

    #[func]
    fn set_encoding(&mut self, encoding: GString) {
        let current = self.current_encoding();
        let found = attempt(|| Ok(current.species().encoding(&encoding.to_string())?));
        if let Some(encoding) = found.filter(|&it| it != current) {
            self.change_encoding(encoding, |it| it == encoding);
        }
    }

    #[func]
    fn get_population_size(&self) -> i64 {
        self.stock.size(self.current_encoding().species()) as i64
    }

    #[func]
    fn set_population_size(&mut self, size: i64) {
        let before = self.get_population_size();
        if succeeded(self.stock_mut().set_size(size)) && size != before {
            self.announce_from_setter();
        }
    }

    #[func]
    fn get_selection(&self) -> GString {
        self.stock.selection(self.current_encoding().species()).name().into()
    }

    #[func]
    fn set_selection(&mut self, selection: GString) {
        if let Some(selection) = attempt(|| Ok(Selection::find(&selection.to_string())?)) {
            self.stock_mut().set_selection(selection);
            self.base_mut().call_deferred("emit_signal", vslice!["changed"]);
        }
    }

    #[func]
    fn get_lineage(&self) -> Option<Gd<EvoLineage>> {
        let copy = || EvoLineage::wrap(self.breeder().lineage().clone());
        Some(self.shown_lineage.get_or_init(copy).clone())
    }

    #[func]
    fn _get_saved(&self) -> GString {
        // Godot reads a class's defaults from a loose instance, which must have no population.
        let is_in_use = self.stock.is_populated() || self.base().get_parent().is_some();
        match &self.stock.unreadable {
            Some(text) => text.into(),
            None if is_in_use || self.base().is_inside_tree() => {
                (&self.breeder().get_state()).into()
            }
            None => GString::new(),
        }
    }

    #[func]
    fn _set_saved(&mut self, saved: GString) {
        let saved = saved.to_string();
        if saved.is_empty() {
            return;
        }
        match self.load(&saved) {
            Ok(()) => self.announce_from_setter(),
            Err(error) => {
                report::fail(format!("a stored population is kept, but not used: {error}"));
                self.stock_mut().unreadable = Some(saved);
            }
        }
    }
}

impl EvoBreeder {
    fn current_encoding(&self) -> Encoding {
        self.stock.encoding(self.fixed_species())
    }

    fn breeder(&self) -> &Breeder {
        self.stock.breeder(self.fixed_species())
    }

    /// The stock, once it knows of a species that a script has fixed.
    fn stock_mut(&mut self) -> &mut Stock {
        let encoding = self.current_encoding();
        self.stock.set_encoding(encoding);
        &mut self.stock
    }

    fn load(&mut self, state: &str) -> Fallible<()> {
        let breeder = Breeder::from_state(state)?;
        self.admit(breeder.encoding().species())?;
        self.stock = breeder.into();
        Ok(())
    }

    fn candidate(&self, index: i64) -> Option<Candidate> {
        attempt(|| Ok(self.breeder().candidate(place(index)?)?.clone()))
    }

    fn change_encoding(&mut self, encoding: Encoding, fits: impl Fn(Encoding) -> bool) {
        let stock = self.stock_mut();
        if is_editor_hint() {
            succeeded(self.stock.exchange(encoding, &mut self.shelf, fits));
        } else {
            stock.set_encoding(encoding);
        }
        self.base_mut().notify_property_list_changed();
        self.base_mut().update_configuration_warnings();
        self.announce_from_setter();
    }

    fn mark(mut this: Gd<Self>, mark: impl FnOnce(&mut Breeder) -> Fallible<()>) -> bool {
        let outcome = this.bind_mut().stock_mut().act(mark);
        succeeded(outcome.map(|()| emit(&this, "changed", &[])))
    }

    fn step<T>(mut this: Gd<Self>, step: impl FnOnce(&mut Stock) -> Fallible<T>) -> Fallible<T> {
        let outcome = step(this.bind_mut().stock_mut())?;
        Self::announce_population(&this);
        Ok(outcome)
    }

    fn generate(this: Gd<Self>, breed: impl FnOnce(&mut Breeder) -> Fallible<()>) -> Fallible<()> {
        let newcomers = |breeder: &mut Breeder| {
            let before = breeder.population().to_vec();
            breed(breeder)?;
            let places = breeder.population().iter().zip(before);
            let changed = places.filter(|(now, before)| now.genome != before.genome);
            Ok(changed.map(|(now, _)| EvoGenome::wrap(now.genome.clone())).collect::<Array<_>>())
        };
        let children = Self::step(this.clone(), |stock| stock.act(newcomers))?;
        emit(&this, "bred", &[children.to_variant()]);
        Ok(())
    }

    fn announce_from_setter(&mut self) {
        let this = self.to_gd();
        let mut base = self.base_mut();
        Self::show_lineage(&this);
        for signal in ["population_changed", "changed"] {
            base.call_deferred("emit_signal", vslice![signal]);
        }
    }

    fn announce_population(this: &Gd<Self>) {
        Self::show_lineage(this);
        emit(this, "population_changed", &[]);
        emit(this, "changed", &[]);
    }

    fn show_lineage(this: &Gd<Self>) {
        let shown = this.bind().shown_lineage.get().cloned();
        if let Some(mut shown) = shown {
            let lineage = this.bind().breeder().lineage().clone();
            EvoLineage::edit(&mut shown, |shown| *shown = lineage);
        }
    }
}

/// A handler of an earlier signal may have freed the node.
fn emit(this: &Gd<EvoBreeder>, signal: &str, arguments: &[Variant]) {
    if this.is_instance_valid() {
        this.clone().upcast::<Object>().emit_signal(signal, arguments);
    }
}

fn place(index: i64) -> Fallible<usize> {
    Ok(index.try_into().map_err(|_| format!("there is no place {index}; places count from 0"))?)
}

fn succeeded<T>(outcome: Fallible<T>) -> bool {
    attempt(|| outcome).is_some()
}

fn refusal(outcome: Fallible<()>) -> GString {
    outcome.err().map(|error| (&error.to_string()).into()).unwrap_or_default()
}
