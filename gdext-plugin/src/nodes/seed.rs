use evoforge::{Genome, SEED_SCALE};
use godot::classes::notify::Node3DNotification;
use godot::classes::{Area3D, IArea3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::artefact::EvoArtefact3D;
use super::model::EvoModel3D;
use super::plantable::{Heritage, Plantable, furnish};
use super::planting::Plot;
use crate::arguments::seed_or_fresh;
use crate::live::Live;
use crate::report::{Fallible, attempt};
use crate::resources::{EvoGenome, EvoStyle};
use crate::warnings;

/// A small likeness of the artefact that it grows into when it is planted, or crossed with another.
///
/// It is an area, so it can be clicked or walked into, and blocks nothing. Each breeding setting is
/// a property, such as `breeding_strength`.
///
/// ```gdscript
/// var seeds: Array[EvoSeed3D] = $EvoArtefact3D.plant()
/// var next_generation := seeds[0].cross(seeds[1])
/// ```
#[derive(GodotClass)]
#[class(tool, base = Area3D)]
pub struct EvoSeed3D {
    // The genome is listed last, so that a loaded scene grows it only once.
    /// How many seeds a planting drops.
    #[export(range = (0.0, 16.0, or_greater))]
    #[var(get, set)]
    seed_count: PhantomVar<i64>,
    /// The `collision` of the artefact that it grows into.
    #[export(enum = (None, Convex, Concave))]
    #[var(get, set)]
    artefact_collision: PhantomVar<i64>,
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
    base: Base<Area3D>,
}

#[godot_api]
impl EvoSeed3D {
    /// It has become this artefact, which has dropped these seeds. It is freed at the frame's end.
    #[signal]
    fn planted(artefact: Gd<EvoArtefact3D>, seeds: Array<Gd<EvoSeed3D>>);

    /// The left mouse button or a finger was pressed on it.
    #[signal]
    fn clicked();

    /// Gives way to an artefact, and returns the seeds that this drops. The same `seed` gives the
    /// same litter, and -1 draws one from Godot's global generator.
    #[func(gd_self)]
    fn plant(this: Gd<Self>, #[opt(default = -1)] seed: i64) -> Array<Gd<EvoSeed3D>> {
        let seeds = attempt(|| {
            let (plot, genome) = (Plot::of(&this)?, Self::unspent_genome(&this)?);
            Self::sprout(this, None, &plot, genome, seed_or_fresh(seed))
        });
        seeds.unwrap_or_default()
    }

    /// Like `plant()`, but the artefact is a child of this seed and `partner`: another `EvoSeed3D`,
    /// which is used up too, or an `EvoGenome`. If they cannot cross, nothing changes.
    #[func(gd_self)]
    fn cross(
        this: Gd<Self>,
        // Not a typed node, which GDScript hands over unchecked even when it has been freed.
        partner: Variant,
        #[opt(default = -1)] seed: i64,
    ) -> Array<Gd<EvoSeed3D>> {
        let seeds = attempt(|| {
            let (plot, genome) = (Plot::of(&this)?, Self::unspent_genome(&this)?);
            let partner_seed = partner.try_to::<Gd<Self>>().ok();
            let other = match (&partner_seed, partner.try_to::<Gd<EvoGenome>>()) {
                (Some(other), _) if *other == this => {
                    return Err("cannot cross a seed with itself; plant it instead".into());
                }
                (Some(other), _) => Self::unspent_genome(other)?,
                (None, Ok(other)) => other.bind().genome()?.clone(),
                (None, Err(_)) => {
                    let remedy = "pass a living EvoSeed3D or an EvoGenome";
                    return Err(format!("cannot cross with {partner}; {remedy}").into());
                }
            };
            let seed = seed_or_fresh(seed);
            let child = genome.crossed_with(&other, seed, &plot.heritage.breeding)?;
            Self::sprout(this, partner_seed, &plot, child, seed)
        });
        seeds.unwrap_or_default()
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
    fn get_artefact_collision(&self) -> i64 {
        self.heritage.collision as i64
    }

    #[func]
    fn set_artefact_collision(&mut self, collision: i64) {
        self.heritage.set_collision(collision);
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
impl IArea3D for EvoSeed3D {
    fn init(base: Base<Area3D>) -> Self {
        let mut model = furnish(base.to_init_gd().upcast());
        model.set_scale(Vector3::splat(SEED_SCALE));
        model.bind_mut().set_low_detail(true);
        Self {
            seed_count: PhantomVar::default(),
            artefact_collision: PhantomVar::default(),
            style: PhantomVar::default(),
            genome: PhantomVar::default(),
            model,
            heritage: Heritage::default(),
            base,
        }
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        if what == Node3DNotification::ENTER_TREE {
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
        warnings::list([self.read_source(warnings::unreadable_genome)])
    }
}

impl EvoSeed3D {
    fn unspent_genome(this: &Gd<Self>) -> Fallible<Genome> {
        if this.is_queued_for_deletion() {
            return Err(
                "the seed is already planted or being freed; use one of its offspring".into()
            );
        }
        this.bind().genome_to_plant()
    }

    fn sprout(
        mut this: Gd<Self>,
        partner: Option<Gd<Self>>,
        plot: &Plot,
        genome: Genome,
        seed: u64,
    ) -> Fallible<Array<Gd<Self>>> {
        let litter = plot.litter(&genome, seed)?;
        [this.clone()].into_iter().chain(partner).for_each(Self::use_up);
        let artefact = plot.spawn::<EvoArtefact3D>("Artefact", genome, Vector3::ZERO);
        let seeds = plot.drop_seeds(litter);
        if this.is_instance_valid() && artefact.is_instance_valid() {
            this.emit_signal("planted", vslice![artefact, seeds.duplicate_shallow()]);
        }
        EvoArtefact3D::announce_planting(&artefact, &seeds);
        Ok(seeds)
    }

    /// Leaves it in the tree until the frame ends, since a physics callback may not remove it, but
    /// out of sight, of reach, and of a scene that is packed meanwhile.
    fn use_up(mut seed: Gd<Self>) {
        if seed.is_instance_valid() {
            seed.queue_free();
            seed.set_owner(Gd::<Node>::null_arg());
            seed.set_collision_layer(0);
            seed.hide();
        }
    }
}

impl Plantable for EvoSeed3D {
    fn model_handle(&self) -> &Gd<EvoModel3D> {
        &self.model
    }

    fn heritage(&self) -> &Heritage {
        &self.heritage
    }

    fn inherit(&mut self, heritage: Heritage) {
        self.heritage = heritage;
    }
}
