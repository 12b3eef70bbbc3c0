use evoforge::{Inventory, Item};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

use super::stored_state::Unreadable;
use super::{emit, to_genomes, to_index};
use crate::convert::state::{from_dictionary, to_dictionary};
use crate::report::{self, Fallible, attempt};
use crate::resources::EvoGenome;
use crate::warnings;

/// What a player carries: genomes of any species, in the order that they were added.
///
/// A flower keeps its growth and its likes, and nothing grows here. A scene saves the contents.
///
/// ```gdscript
/// $EvoInventory.add(EvoGenome.random("artefact", 7))
/// $EvoModel3D.genome = $EvoInventory.take(0)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct EvoInventory {
    /// How many items fit, or 0 for no limit. Lowering it throws nothing away.
    #[export(range = (0.0, 100.0, or_greater))]
    #[var(get, set)]
    capacity: PhantomVar<i64>,
    #[var(get = _get_saved, set = _set_saved, usage_flags = [STORAGE])]
    _saved: PhantomVar<GString>,
    inventory: Inventory,
    unreadable: Option<Unreadable>,
    base: Base<Node>,
}

#[godot_api]
impl EvoInventory {
    /// This genome was put at the end.
    #[signal]
    fn added(genome: Gd<EvoGenome>);

    /// This genome was taken out, and those after it moved up.
    #[signal]
    fn removed(genome: Gd<EvoGenome>);

    /// The contents changed in any way.
    #[signal]
    fn changed();

    /// Puts a genome at the end, as a seed or with a `growth` of up to 1. Fails if it is full.
    #[func(gd_self)]
    fn add(
        mut this: Gd<Self>,
        genome: Option<Gd<EvoGenome>>,
        #[opt(default = 0.0)] growth: f64,
    ) -> bool {
        let added = attempt(|| {
            let item = Item::from(EvoGenome::required(genome.as_ref())?).with_growth(growth)?;
            this.bind_mut().edit(|inventory| inventory.add(item))
        });
        added.map(|_| Self::announce(this.instance_id(), "added", genome.to_variant())).is_some()
    }

    /// Takes an item out and returns its genome.
    #[func(gd_self)]
    fn take(mut this: Gd<Self>, index: i64) -> Option<Gd<EvoGenome>> {
        let item = attempt(|| {
            let index = to_index(index)?;
            this.bind_mut().edit(|inventory| inventory.take(index))
        })?;
        let genome = EvoGenome::wrap(item.genome().clone());
        Self::announce(this.instance_id(), "removed", genome.to_variant());
        Some(genome)
    }

    /// How many items it holds.
    #[func]
    fn size(&self) -> i64 {
        self.inventory.items().len() as i64
    }

    /// Whether nothing more fits.
    #[func]
    fn is_full(&self) -> bool {
        self.inventory.is_full()
    }

    /// The genome of every item.
    #[func]
    fn get_genomes(&self) -> Array<Gd<EvoGenome>> {
        to_genomes(self.inventory.items())
    }

    /// The genome of one item.
    #[func]
    fn get_genome(&self, index: i64) -> Option<Gd<EvoGenome>> {
        self.item(index).map(|item| EvoGenome::wrap(item.genome().clone()))
    }

    /// From 0 for a seed to 1 for an adult.
    #[func]
    fn get_growth(&self, index: i64) -> f64 {
        self.item(index).map_or(0.0, Item::growth)
    }

    /// How many people like an item.
    #[func]
    fn get_likes(&self, index: i64) -> i64 {
        self.item(index).map_or(0, |item| item.likes() as i64)
    }

    /// The contents, as plain data that survives JSON. The capacity is left out.
    #[func]
    fn get_state(&self) -> VarDictionary {
        to_dictionary(&self.inventory.get_state())
    }

    /// Takes the contents that `get_state()` gave. A damaged state changes nothing and gives false.
    #[func(gd_self)]
    fn set_state(mut this: Gd<Self>, state: AnyDictionary) -> bool {
        let loaded = attempt(|| {
            let text = from_dictionary(&state)?;
            this.bind_mut().edit(|inventory| inventory.set_state(&text))
        });
        loaded.map(|()| emit(this.instance_id(), "changed", &[])).is_some()
    }

    #[func]
    fn get_capacity(&self) -> i64 {
        self.inventory.capacity().map_or(0, |capacity| capacity as i64)
    }

    #[func]
    fn set_capacity(&mut self, capacity: i64) {
        match usize::try_from(capacity) {
            Ok(limit) => self.inventory.set_capacity((limit > 0).then_some(limit)),
            Err(_) => report::fail(format!("capacity cannot be {capacity}; use 0 for no limit")),
        }
        self.base_mut().update_configuration_warnings();
    }

    #[func]
    fn _get_saved(&self) -> GString {
        match &self.unreadable {
            Some(unreadable) => unreadable.text.clone(),
            None => (&self.inventory.get_state()).into(),
        }
    }

    #[func]
    fn _set_saved(&mut self, text: GString) {
        let error = self.inventory.set_state(&text.to_string()).err();
        self.unreadable = error.map(|error| Unreadable::report(text, &error));
    }
}

#[godot_api]
impl INode for EvoInventory {
    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::ENTER_TREE {
            warnings::recheck_after_edits(&self.to_gd().upcast());
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let size = self.size();
        let is_overfull = (1..size).contains(&self.get_capacity());
        let overfull =
            || format!("It holds {size} items, so nothing more can be added. Raise capacity.");
        warnings::list([
            self.unreadable.as_ref().map(|it| it.warning.clone()),
            is_overfull.then(overfull),
        ])
    }
}

impl EvoInventory {
    /// Changes the contents. The caller [announces](Self::announce) that once it holds no borrow.
    pub fn edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Inventory) -> evoforge::Result<T>,
    ) -> Fallible<T> {
        let result = edit(&mut self.inventory)?;
        self.unreadable = None;
        Ok(result)
    }

    pub fn announce(id: InstanceId, signal: &str, genome: Variant) {
        emit(id, signal, &[genome]);
        emit(id, "changed", &[]);
    }

    fn item(&self, index: i64) -> Option<&Item> {
        attempt(|| Ok(self.inventory.item(to_index(index)?)?))
    }
}
