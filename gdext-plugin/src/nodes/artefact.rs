use godot::classes::notify::Node3DNotification;
use godot::classes::{IRigidBody3D, RigidBody3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::model::EvoModel3D;
use super::plantable::{Heritage, Plantable, furnish};
use super::planting::Plot;
use super::seed::EvoSeed3D;
use crate::arguments::seed_or_fresh;
use crate::live::Live;
use crate::report::attempt;
use crate::resources::{EvoGenome, EvoStyle};
use crate::warnings;

/// A solid object that drops seeds of its own offspring when it is planted.
///
/// It starts frozen, so it stays where it is put; turn `freeze` off to let it fall. Each breeding
/// setting is a property, such as `breeding_strength`.
///
/// ```gdscript
/// for seed_node: EvoSeed3D in $EvoArtefact3D.plant():
///     seed_node.clicked.connect(seed_node.plant)
/// ```
#[derive(GodotClass)]
#[class(tool, base = RigidBody3D)]
pub struct EvoArtefact3D {
    // The genome is listed last, so that a loaded scene grows it only once.
    /// How many seeds a planting drops.
    #[export(range = (0.0, 16.0, or_greater))]
    #[var(get, set)]
    seed_count: PhantomVar<i64>,
    /// Its collider, as one of `EvoModel3D`'s constants. A concave one follows holes and hollows,
    /// but costs more and suits only a frozen body.
    #[export(enum = (None, Convex, Concave))]
    #[var(get, set)]
    collision: PhantomVar<i64>,
    /// How it and its descendants are drawn. Null gives the defaults.
    #[export]
    #[var(get, set)]
    style: PhantomVar<Option<Gd<EvoStyle>>>,
    /// What it grows from. With none when it first enters the tree, it takes a random artefact.
    #[export]
    #[var(get, set)]
    genome: PhantomVar<Option<Gd<EvoGenome>>>,
    model: Gd<EvoModel3D>,
    heritage: Heritage,
    base: Base<RigidBody3D>,
}

#[godot_api]
impl EvoArtefact3D {
    /// It has dropped these seeds.
    #[signal]
    fn planted(seeds: Array<Gd<EvoSeed3D>>);

    /// The left mouse button or a finger was pressed on it.
    #[signal]
    fn clicked();

    /// Drops a ring of seeds, as its siblings, and returns them. The same `seed` gives the same
    /// litter, and -1 draws one from Godot's global generator.
    #[func(gd_self)]
    fn plant(this: Gd<Self>, #[opt(default = -1)] seed: i64) -> Array<Gd<EvoSeed3D>> {
        let seeds = attempt(|| {
            let plot = Plot::of(&this)?;
            let litter = plot.litter(&this.bind().genome_to_plant()?, seed_or_fresh(seed))?;
            Ok(plot.drop_seeds(litter))
        });
        seeds.inspect(|seeds| Self::announce_planting(&this, seeds)).unwrap_or_default()
    }

    /// The child that draws it and shapes its collider. Scale it to animate, or give it an overlay to
    /// highlight. Changes to it are not saved.
    #[func]
    fn get_model(&self) -> Option<Gd<EvoModel3D>> {
        self.model()
    }

    #[func]
    fn get_seed_count(&self) -> i64 {
        self.heritage.seed_count as i64
    }

    #[func]
    fn set_seed_count(&mut self, count: i64) {
        self.heritage.set_seed_count(count);
    }

    #[func]
    fn get_collision(&self) -> i64 {
        self.heritage.collision as i64
    }

    #[func]
    fn set_collision(&mut self, collision: i64) {
        self.heritage.set_collision(collision);
        self.shape_model();
    }

    #[func]
    fn get_style(&self) -> Option<Gd<EvoStyle>> {
        self.style()
    }

    #[func]
    fn set_style(&mut self, style: Option<Gd<EvoStyle>>) {
        self.edit_model(|model| model.change_style(style));
    }

    #[func]
    fn get_genome(&self) -> Option<Gd<EvoGenome>> {
        self.read_source(|source| source.genome.clone())
    }

    #[func]
    fn set_genome(&mut self, genome: Option<Gd<EvoGenome>>) {
        self.change_genome(genome);
    }
}

#[godot_api]
impl IRigidBody3D for EvoArtefact3D {
    fn init(base: Base<RigidBody3D>) -> Self {
        let mut body = base.to_init_gd();
        body.set_freeze_enabled(true);
        let model = furnish(body.upcast());
        Self {
            seed_count: PhantomVar::default(),
            collision: PhantomVar::default(),
            style: PhantomVar::default(),
            genome: PhantomVar::default(),
            model,
            heritage: Heritage::default(),
            base,
        }
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        if what == Node3DNotification::ENTER_TREE {
            warnings::recheck_after_edits(&self.to_gd().upcast());
            self.entered_tree();
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        Heritage::breeding_properties()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        self.heritage.get_property(&property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        self.heritage.set_property(&property, &value)
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        Heritage::default().get_property(&property)
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings::list([
            self.read_source(warnings::unreadable_genome),
            warnings::falling_concave(self.heritage.collision, Some(self.to_gd().upcast())),
        ])
    }
}

impl EvoArtefact3D {
    pub(super) fn announce_planting(this: &Gd<Self>, seeds: &Array<Gd<EvoSeed3D>>) {
        if this.is_instance_valid() {
            this.clone().emit_signal("planted", vslice![seeds.duplicate_shallow()]);
        }
    }

    fn shape_model(&mut self) {
        let collision = self.get_collision();
        self.edit_model(|model| model.set_collision(collision));
    }
}

impl Plantable for EvoArtefact3D {
    fn model_handle(&self) -> &Gd<EvoModel3D> {
        &self.model
    }

    fn heritage(&self) -> &Heritage {
        &self.heritage
    }

    fn inherit(&mut self, heritage: Heritage) {
        self.heritage = heritage;
        self.shape_model();
    }
}
