use std::sync::{Mutex, MutexGuard, PoisonError};

use evoforge::{Genome, Kinship, Lineage, Relative};
use godot::classes::IResource;
use godot::prelude::*;

use crate::convert::state::{from_dictionary, to_dictionary};
use crate::report::{self, Fallible, attempt};
use crate::resources::EvoGenome;

/// Who descends from whom, and who bred each step. It is saved with a scene, or as a file.
///
/// ```gdscript
/// var parent := EvoGenome.random("sword", 7)
/// var child := parent.mutated(1)
/// var lineage := EvoLineage.new()
/// lineage.add(parent)
/// lineage.add(child)
/// print(lineage.get_ancestors(child))
/// ```
///
/// A parent that was never added is unknown, and a line ends there. `changed` follows every edit.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct EvoLineage {
    #[var(get = _get_saved, set = _set_saved, usage_flags = [STORAGE, INTERNAL])]
    _saved: PhantomVar<GString>,
    // Loader threads share it with the main thread, so it is never borrowed mutably.
    contents: Mutex<Contents>,
    base: Base<Resource>,
}

#[derive(Default)]
struct Contents {
    lineage: Lineage,
    /// What a file held but could not be read, kept until the first edit so that saving loses nothing.
    unreadable: Option<String>,
}

#[godot_api]
impl EvoLineage {
    /// Records a genome. Adding one again changes nothing.
    #[func(gd_self)]
    fn add(mut this: Gd<Self>, genome: Option<Gd<EvoGenome>>) -> bool {
        let genome = attempt(|| EvoGenome::required(genome.as_ref()));
        genome.map(|genome| Self::record(&mut this, &[genome])).is_some()
    }

    /// Records everyone in another lineage.
    #[func(gd_self)]
    fn merge(mut this: Gd<Self>, other: Option<Gd<EvoLineage>>) -> bool {
        let other = attempt(|| Ok(other.ok_or("cannot merge null; pass an EvoLineage")?));
        let other = other.map(|other| other.bind().read(Lineage::clone));
        other.map(|other| Self::edit(&mut this, |lineage| lineage.merge(&other))).is_some()
    }

    /// How many genomes it holds.
    #[func]
    fn size(&self) -> i64 {
        self.read(Lineage::len) as i64
    }

    /// Whether it holds this individual.
    #[func]
    fn has(&self, genome: Option<Gd<EvoGenome>>) -> bool {
        EvoGenome::required(genome.as_ref())
            .is_ok_and(|genome| self.read(|lineage| lineage.get(genome.id()).is_some()))
    }

    /// Every genome, in order of id.
    #[func]
    fn get_genomes(&self) -> Array<Gd<EvoGenome>> {
        let genomes: Vec<Genome> = self.read(|lineage| lineage.genomes().cloned().collect());
        genomes.into_iter().map(EvoGenome::wrap).collect()
    }

    /// Its known parents, the first one first.
    #[func]
    fn get_parents(&self, genome: Option<Gd<EvoGenome>>) -> Array<Gd<EvoGenome>> {
        self.kin(genome, Lineage::parents)
    }

    /// The genome that was mutated or cloned to make it, or the first of two that crossed; or null.
    #[func]
    fn get_first_parent(&self, genome: Option<Gd<EvoGenome>>) -> Option<Gd<EvoGenome>> {
        self.kin(genome, |lineage, genome| Vec::from_iter(lineage.first_parent(genome))).front()
    }

    /// The other parent after a cross, or null.
    #[func]
    fn get_second_parent(&self, genome: Option<Gd<EvoGenome>>) -> Option<Gd<EvoGenome>> {
        self.kin(genome, |lineage, genome| Vec::from_iter(lineage.second_parent(genome))).front()
    }

    /// Those that it is either parent of.
    #[func]
    fn get_children(&self, genome: Option<Gd<EvoGenome>>) -> Array<Gd<EvoGenome>> {
        self.kin(genome, Lineage::children)
    }

    /// Its parents, their parents and so on: each once, the nearest first.
    #[func]
    fn get_ancestors(&self, genome: Option<Gd<EvoGenome>>) -> Array<Gd<EvoGenome>> {
        self.kin(genome, Lineage::ancestors)
    }

    /// Its children, their children and so on: each once, the nearest first.
    #[func]
    fn get_descendants(&self, genome: Option<Gd<EvoGenome>>) -> Array<Gd<EvoGenome>> {
        self.kin(genome, Lineage::descendants)
    }

    /// The names of everyone who bred it or an ancestor of it, in alphabetical order.
    #[func]
    fn get_breeders(&self, genome: Option<Gd<EvoGenome>>) -> PackedStringArray {
        let genome = attempt(|| EvoGenome::required(genome.as_ref()));
        let names = genome.map(|genome| self.read(|lineage| lineage.breeders(&genome)));
        names.iter().flatten().map(GString::from).collect()
    }

    /// Lays out `focus` and its kin up to so many generations away, as `EvoFamilyTree` draws them.
    /// `relatives` holds a `genome`, `row` and `column` for each, the focus first. `kinships` holds
    /// the indices of a `parent` and a `child`, and `is_second_parent`.
    #[func]
    fn get_family_tree(&self, focus: Option<Gd<EvoGenome>>, up: i64, down: i64) -> VarDictionary {
        let Some(focus) = attempt(|| EvoGenome::required(focus.as_ref())) else {
            return VarDictionary::new();
        };
        let [up, down] = [up, down].map(|generations| generations.try_into().unwrap_or(0));
        let tree = self.read(|lineage| lineage.family_tree(&focus, up, down));
        let relative = |it: Relative| {
            let genome = EvoGenome::wrap(it.genome);
            vdict! { "genome" => &genome, "row" => it.row as i64, "column" => it.column }
        };
        let kinship = |it: Kinship| {
            let (parent, child) = (it.parent as i64, it.child as i64);
            vdict! { "parent" => parent, "child" => child, "is_second_parent" => it.is_second_parent }
        };
        let relatives: Array<VarDictionary> = tree.relatives.into_iter().map(relative).collect();
        let kinships: Array<VarDictionary> = tree.kinships.into_iter().map(kinship).collect();
        vdict! { "relatives" => &relatives, "kinships" => &kinships }
    }

    /// Forgets everyone but the genomes in `keep` and the nearest `most_ancestors` of their
    /// ancestors. The breeders of those who are forgotten keep their credit.
    #[func(gd_self)]
    fn prune(mut this: Gd<Self>, keep: AnyArray, most_ancestors: i64) -> bool {
        let arguments = attempt(|| {
            let most = usize::try_from(most_ancestors).map_err(|_| {
                format!("cannot keep {most_ancestors} ancestors; ask for 0 or more")
            })?;
            let genome = |item: Variant| EvoGenome::required(item.try_to().ok().as_ref());
            Ok((keep.iter_shared().map(genome).collect::<Fallible<Vec<_>>>()?, most))
        });
        arguments.map(|(keep, most)| Self::edit(&mut this, |it| it.prune(&keep, most))).is_some()
    }

    /// Everything in it, as plain data for a game's own save system.
    #[func]
    fn get_state(&self) -> VarDictionary {
        to_dictionary(&self.read(Lineage::get_state))
    }

    /// Becomes what `get_state()` described. A broken state changes nothing and gives false.
    #[func(gd_self)]
    fn set_state(mut this: Gd<Self>, state: AnyDictionary) -> bool {
        let mut loaded = Lineage::new();
        let outcome = attempt(|| Ok(loaded.set_state(&from_dictionary(&state)?)?));
        outcome.map(|()| Self::edit(&mut this, |lineage| *lineage = loaded)).is_some()
    }

    #[func]
    fn _get_saved(&self) -> GString {
        let contents = self.contents();
        match &contents.unreadable {
            Some(text) => text.into(),
            None if contents.lineage.is_empty() => GString::new(),
            None => (&contents.lineage.get_state()).into(),
        }
    }

    #[func]
    fn _set_saved(&self, saved: GString) {
        let (saved, mut loaded) = (saved.to_string(), Contents::default());
        if !saved.is_empty()
            && let Err(error) = loaded.lineage.set_state(&saved)
        {
            report::fail(format!("a stored lineage is kept, but not used: {error}"));
            loaded.unreadable = Some(saved);
        }
        *self.contents() = loaded;
    }
}

#[godot_api]
impl IResource for EvoLineage {
    /// Godot calls this before it reloads a file into the same object.
    #[func(gd_self)]
    fn reset_state(this: Gd<Self>) {
        *this.bind().contents() = Contents::default();
    }
}

impl EvoLineage {
    pub fn wrap(lineage: Lineage) -> Gd<Self> {
        let wrapped = Self::new_gd();
        wrapped.bind().contents().lineage = lineage;
        wrapped
    }

    /// Adds genomes. This emits `changed`, so the caller must be ready for scripts to run.
    pub fn record(this: &mut Gd<Self>, genomes: &[Genome]) {
        Self::edit(this, |lineage| genomes.iter().for_each(|genome| lineage.add(genome)));
    }

    pub fn read<T>(&self, read: impl FnOnce(&Lineage) -> T) -> T {
        read(&self.contents().lineage)
    }

    /// The lock is released before anyone hears of the edit, since they read the lineage.
    pub fn edit(this: &mut Gd<Self>, edit: impl FnOnce(&mut Lineage)) {
        {
            let this = this.bind();
            let mut contents = this.contents();
            contents.unreadable = None;
            edit(&mut contents.lineage);
        }
        this.emit_changed();
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kin(
        &self,
        genome: Option<Gd<EvoGenome>>,
        find: impl for<'a> FnOnce(&'a Lineage, &Genome) -> Vec<&'a Genome>,
    ) -> Array<Gd<EvoGenome>> {
        let Some(genome) = attempt(|| EvoGenome::required(genome.as_ref())) else {
            return Array::new();
        };
        let kin: Vec<Genome> = self.read(|it| find(it, &genome).into_iter().cloned().collect());
        kin.into_iter().map(EvoGenome::wrap).collect()
    }
}
