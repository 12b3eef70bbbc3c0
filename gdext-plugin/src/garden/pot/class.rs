//! The properties, methods and signals that both pot classes have. Godot classes cannot be generic,
//! so a macro declares them, and each method only forwards to [`FlowerPot`].

pub(super) use godot::prelude::*;
pub(super) use godot::register::info::PropertyInfo;

pub(super) use super::FlowerPot;
pub(super) use crate::breeding::EvoLineage;
pub(super) use crate::convert::breeding;
pub(super) use crate::garden::inventory::EvoInventory;
pub(super) use crate::resources::{EvoGenome, EvoStyle};

pub(super) fn living<T: GodotClass>(id: Option<InstanceId>) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id?).ok()
}

macro_rules! flower_pot {
    (
        $(#[$($doc:tt)*])*
        $name:ident: $base:ident, $virtuals:ident, $notification:ident, $marker:ident,
        $drawing:ident, $view:ident
    ) => {
        $(#[$($doc)*])*
        #[derive(GodotClass)]
        #[class(tool, base = $base)]
        pub struct $name {
            /// The flower. Setting it replaces the flower with one of the same age, or puts an adult
            /// in an empty pot. Null empties the pot.
            #[var(get, set, usage_flags = [EDITOR], hint = RESOURCE_TYPE, hint_string = "EvoGenome")]
            genome: PhantomVar<Option<Gd<EvoGenome>>>,
            /// From 0 for a sprout to 1 for an adult.
            #[var(get, set, usage_flags = [EDITOR], hint = RANGE, hint_string = "0,1,0.01")]
            growth: PhantomVar<f64>,
            /// Which pot is drawn. With `POT_NONE`, add your own and set `soil_marker`.
            #[export(enum = (None, Terracotta, GlazedBowl, WoodenPlanter, StoneUrn))]
            #[var(get, set)]
            pot_style: PhantomVar<i64>,
            /// How the flower is drawn, and how large it and the pot are. Null gives the defaults.
            #[export]
            #[var(get, set)]
            style: PhantomVar<Option<Gd<EvoStyle>>>,
            /// Where the stem stands, if not in the pot's own soil.
            #[export]
            #[var(get, set)]
            soil_marker: PhantomVar<Option<Gd<$marker>>>,
            /// The middle of the row of seedlings, if they are not to stand beside the pot.
            #[export]
            #[var(get, set)]
            seedling_marker: PhantomVar<Option<Gd<$marker>>>,
            /// Where flowers and seedlings are stored.
            #[export]
            #[var(get, set)]
            inventory: PhantomVar<Option<Gd<EvoInventory>>>,
            /// Records what is sown and bred here. Pots can share one.
            #[export]
            #[var(get, set)]
            lineage: PhantomVar<Option<Gd<EvoLineage>>>,
            /// How many seedlings a pollination or cloning gives.
            #[export(range = (1.0, 5.0))]
            #[var(get, set)]
            seedling_count: PhantomVar<i64>,
            /// Time passes with the game's frames, and by the wall clock between a save and a load.
            /// Turn it off to call `advance()` from a calendar of your own.
            #[export_group(name = "Time")]
            #[export]
            #[var(get = is_auto_advancing, set)]
            auto_advance: PhantomVar<bool>,
            /// From sprout to adult, at speed 1.
            #[export(range = (0.0, 600.0, or_greater, suffix = "s"))]
            #[var(get, set)]
            grow_seconds: PhantomVar<f64>,
            /// How long a watering lasts.
            #[export(range = (0.0, 600.0, or_greater, suffix = "s"))]
            #[var(get, set)]
            wet_seconds: PhantomVar<f64>,
            /// The speed of growth in wet soil.
            #[export(range = (0.0, 10.0, or_greater))]
            #[var(get, set)]
            wet_speed: PhantomVar<f64>,
            /// The speed of growth in dry soil. With 0, nothing grows without water.
            #[export(range = (0.0, 10.0, or_greater))]
            #[var(get, set)]
            dry_speed: PhantomVar<f64>,
            // Listed last, so that the time since the save passes under the scene's own rules.
            #[var(get = _get_saved, set = _set_saved, usage_flags = [STORAGE])]
            _saved: PhantomVar<GString>,
            pot: FlowerPot,
            base: Base<$base>,
        }

        #[godot_api]
        impl $name {
            /// No pot is drawn.
            #[constant]
            const POT_NONE: i64 = 0;
            /// Tapered clay on a saucer.
            #[constant]
            const POT_TERRACOTTA: i64 = 1;
            /// A round bowl with a blue glaze.
            #[constant]
            const POT_GLAZED_BOWL: i64 = 2;
            /// A square box of planks.
            #[constant]
            const POT_WOODEN_PLANTER: i64 = 3;
            /// A fluted urn on a plinth.
            #[constant]
            const POT_STONE_URN: i64 = 4;

            /// This flower was sown.
            #[signal]
            fn sown(genome: Gd<EvoGenome>);

            /// The soil was watered.
            #[signal]
            fn watered();

            /// The flower grew up as time passed.
            #[signal]
            fn bloomed();

            /// A pollination or cloning gave these seedlings.
            #[signal]
            fn bred(seedlings: Array<Gd<EvoGenome>>);

            /// Someone new likes the flower.
            #[signal]
            fn liked(by: GString);

            /// This flower was uprooted or stored.
            #[signal]
            fn emptied(genome: Gd<EvoGenome>);

            /// The contents changed, other than by gradual growing and drying: a good time to save.
            #[signal]
            fn changed();

            /// The left mouse button or a finger was pressed on the pot or its flower.
            #[signal]
            fn clicked();

            /// The left mouse button or a finger was pressed on this seedling.
            #[signal]
            fn seedling_clicked(index: i64);

            /// Sows a flower in the empty pot.
            #[func(gd_self)]
            fn sow(this: Gd<Self>, genome: Option<Gd<EvoGenome>>) -> bool {
                Self::inside(&this).sow(genome)
            }

            /// Moves an item from the `inventory` to the empty pot, where it carries on as it was.
            #[func(gd_self)]
            fn sow_stored(this: Gd<Self>, index: i64) -> bool {
                Self::inside(&this).sow_stored(index)
            }

            /// Moves a seedling to an empty pot, which may be this one.
            #[func(gd_self)]
            fn sow_seedling(this: Gd<Self>, index: i64, pot: Variant) -> bool {
                // Not a typed node, which GDScript hands over unchecked even when it has been freed.
                Self::inside(&this).sow_seedling(index, &pot)
            }

            /// Wets the soil for `wet_seconds`.
            #[func(gd_self)]
            fn water(this: Gd<Self>) -> bool {
                Self::inside(&this).water()
            }

            /// Replaces the seedlings with mutated offspring of the adult flower, and returns them.
            /// The same `seed` gives the same ones, and -1 draws one from Godot's global generator.
            #[func(gd_self)]
            fn pollinate(this: Gd<Self>, #[opt(default = -1)] seed: i64) -> Array<Gd<EvoGenome>> {
                Self::inside(&this).pollinate(seed)
            }

            /// Like `pollinate()`, with the adult flower in another pot as the second parent.
            #[func(gd_self)]
            fn cross_pollinate(
                this: Gd<Self>,
                pot: Variant,
                #[opt(default = -1)] seed: i64,
            ) -> Array<Gd<EvoGenome>> {
                Self::inside(&this).cross_pollinate(&pot, seed)
            }

            /// Like `pollinate()`, but the seedlings have the flower's own genes.
            #[func(gd_self)]
            fn clone_flower(this: Gd<Self>, #[opt(default = -1)] seed: i64) -> Array<Gd<EvoGenome>> {
                Self::inside(&this).clone_flower(seed)
            }

            /// Counts a like, and says whether it is the first by this name.
            #[func(gd_self)]
            fn like(this: Gd<Self>, by: GString) -> bool {
                Self::inside(&this).like(by)
            }

            /// Moves the flower to the `inventory`, with its growth and its likes.
            #[func(gd_self)]
            fn store(this: Gd<Self>) -> bool {
                Self::inside(&this).store()
            }

            /// Takes the flower out and returns its genome. The seedlings stay.
            #[func(gd_self)]
            fn uproot(this: Gd<Self>) -> Option<Gd<EvoGenome>> {
                Self::inside(&this).uproot()
            }

            /// Moves a seedling to the `inventory`.
            #[func(gd_self)]
            fn store_seedling(this: Gd<Self>, index: i64) -> bool {
                Self::inside(&this).store_seedling(index)
            }

            /// Takes a seedling away and returns its genome. Those after it move up.
            #[func(gd_self)]
            fn take_seedling(this: Gd<Self>, index: i64) -> Option<Gd<EvoGenome>> {
                Self::inside(&this).take_seedling(index)
            }

            /// Throws the seedlings away.
            #[func(gd_self)]
            fn discard_seedlings(this: Gd<Self>) {
                Self::inside(&this).discard_seedlings();
            }

            /// Lets time pass. One long step gives the same as many short ones.
            #[func(gd_self)]
            fn advance(this: Gd<Self>, seconds: f64) -> bool {
                Self::inside(&this).advance(seconds)
            }

            /// The flower, the water and the seedlings, as plain data that survives JSON.
            #[func]
            fn get_state(&self) -> VarDictionary {
                let keeper = self.pot.read();
                crate::convert::state::to_dictionary(&keeper.pot.get_state(keeper.clock()))
            }

            /// Takes what `get_state()` gave. A damaged state changes nothing and gives false.
            #[func(gd_self)]
            fn set_state(this: Gd<Self>, state: AnyDictionary) -> bool {
                Self::inside(&this).set_state(&state)
            }

            /// Whether it has no flower.
            #[func]
            fn is_empty(&self) -> bool {
                self.pot.read().pot.flower().is_none()
            }

            /// Whether it has an adult flower.
            #[func]
            fn is_in_bloom(&self) -> bool {
                self.pot.read().pot.is_in_bloom()
            }

            /// From 1 just after watering to 0 when dry.
            #[func]
            fn get_wetness(&self) -> f64 {
                self.pot.read().pot.wetness()
            }

            /// How many people like the flower.
            #[func]
            fn get_likes(&self) -> i64 {
                self.pot.read().pot.flower().map_or(0, |flower| flower.likes() as i64)
            }

            /// Whether someone of this name likes the flower.
            #[func]
            fn is_liked_by(&self, by: GString) -> bool {
                self.pot.read().pot.flower().is_some_and(|it| it.is_liked_by(&by.to_string()))
            }

            /// The seedlings on offer.
            #[func]
            fn get_seedlings(&self) -> Array<Gd<EvoGenome>> {
                crate::garden::to_genomes(self.pot.read().pot.seedlings())
            }

            /// The child that draws the flower, up to date, with its origin at the foot of the stem.
            /// Turn or scale it to animate. Changes to it are not saved.
            #[func(gd_self)]
            fn get_plant(this: Gd<Self>) -> Option<Gd<$drawing>> {
                Self::inside(&this).plant_node(0).map(Gd::cast)
            }

            /// Like `get_plant()`, for a seedling.
            #[func(gd_self)]
            fn get_miniature(this: Gd<Self>, index: i64) -> Option<Gd<$drawing>> {
                let pot = Self::inside(&this);
                let slot = crate::report::attempt(|| {
                    let index = crate::garden::to_index(index)?;
                    Ok(pot.read().pot.seedling(index).map(|_| index + 1)?)
                })?;
                pot.plant_node(slot).map(Gd::cast)
            }

            #[func]
            fn get_genome(&self) -> Option<Gd<EvoGenome>> {
                self.pot.keeper.borrow_mut().wrapped_flower()
            }

            #[func]
            fn set_genome(&mut self, genome: Option<Gd<EvoGenome>>) {
                self.unbound(|pot| {
                    pot.act(|keeper| keeper.set_genome(genome));
                    pot.record_contents();
                });
            }

            #[func]
            fn get_growth(&self) -> f64 {
                self.pot.read().pot.flower().map_or(0.0, evoforge::Item::growth)
            }

            #[func]
            fn set_growth(&mut self, growth: f64) {
                self.unbound(|pot| _ = pot.act(|keeper| keeper.set_growth(growth)));
            }

            #[func]
            fn get_pot_style(&self) -> i64 {
                self.pot.read().pot_style_number()
            }

            #[func]
            fn set_pot_style(&mut self, pot_style: i64) {
                self.unbound(|pot| pot.configure(|keeper| keeper.set_pot_style(pot_style)));
            }

            #[func]
            fn get_style(&self) -> Option<Gd<EvoStyle>> {
                self.pot.read().style.clone()
            }

            #[func]
            fn set_style(&mut self, style: Option<Gd<EvoStyle>>) {
                self.unbound(|pot| pot.set_style(style));
            }

            #[func]
            fn get_soil_marker(&self) -> Option<Gd<$marker>> {
                living(self.pot.read().soil_marker)
            }

            #[func]
            fn set_soil_marker(&mut self, marker: Option<Gd<$marker>>) {
                self.pot.keeper.borrow_mut().soil_marker = marker.map(|it| it.instance_id());
                self.unbound(FlowerPot::catch_up);
            }

            #[func]
            fn get_seedling_marker(&self) -> Option<Gd<$marker>> {
                living(self.pot.read().seedling_marker)
            }

            #[func]
            fn set_seedling_marker(&mut self, marker: Option<Gd<$marker>>) {
                self.pot.keeper.borrow_mut().seedling_marker = marker.map(|it| it.instance_id());
                self.unbound(FlowerPot::catch_up);
            }

            #[func]
            fn get_inventory(&self) -> Option<Gd<EvoInventory>> {
                living(self.pot.read().inventory)
            }

            #[func]
            fn set_inventory(&mut self, inventory: Option<Gd<EvoInventory>>) {
                self.pot.keeper.borrow_mut().inventory = inventory.map(|it| it.instance_id());
            }

            #[func]
            fn get_lineage(&self) -> Option<Gd<EvoLineage>> {
                self.pot.read().lineage.clone()
            }

            #[func]
            fn set_lineage(&mut self, lineage: Option<Gd<EvoLineage>>) {
                self.pot.keeper.borrow_mut().lineage = lineage;
                self.unbound(FlowerPot::record_contents);
            }

            #[func]
            fn get_seedling_count(&self) -> i64 {
                self.pot.read().seedling_count as i64
            }

            #[func]
            fn set_seedling_count(&mut self, count: i64) {
                self.unbound(|pot| pot.configure(|keeper| keeper.set_seedling_count(count)));
            }

            #[func]
            fn is_auto_advancing(&self) -> bool {
                self.pot.read().auto_advance
            }

            #[func]
            fn set_auto_advance(&mut self, enabled: bool) {
                self.pot.keeper.borrow_mut().auto_advance = enabled;
            }

            #[func]
            fn get_grow_seconds(&self) -> f64 {
                self.pot.read().pot.rules().grow_seconds
            }

            #[func]
            fn set_grow_seconds(&mut self, seconds: f64) {
                self.set_rule(|rules| rules.grow_seconds = seconds);
            }

            #[func]
            fn get_wet_seconds(&self) -> f64 {
                self.pot.read().pot.rules().wet_seconds
            }

            #[func]
            fn set_wet_seconds(&mut self, seconds: f64) {
                self.set_rule(|rules| rules.wet_seconds = seconds);
            }

            #[func]
            fn get_wet_speed(&self) -> f64 {
                self.pot.read().pot.rules().wet_speed
            }

            #[func]
            fn set_wet_speed(&mut self, speed: f64) {
                self.set_rule(|rules| rules.wet_speed = speed);
            }

            #[func]
            fn get_dry_speed(&self) -> f64 {
                self.pot.read().pot.rules().dry_speed
            }

            #[func]
            fn set_dry_speed(&mut self, speed: f64) {
                self.set_rule(|rules| rules.dry_speed = speed);
            }

            #[func]
            fn _get_saved(&self) -> GString {
                self.pot.read().stored_state()
            }

            #[func]
            fn _set_saved(&mut self, text: GString) {
                self.pot.keeper.borrow_mut().set_stored_state(text);
                self.unbound(FlowerPot::catch_up);
            }
        }

        #[godot_api]
        impl $virtuals for $name {
            fn init(base: Base<$base>) -> Self {
                let area = base.to_init_gd();
                clicks::relay(area.clone().upcast());
                Self {
                    genome: PhantomVar::default(),
                    growth: PhantomVar::default(),
                    pot_style: PhantomVar::default(),
                    style: PhantomVar::default(),
                    soil_marker: PhantomVar::default(),
                    seedling_marker: PhantomVar::default(),
                    inventory: PhantomVar::default(),
                    lineage: PhantomVar::default(),
                    seedling_count: PhantomVar::default(),
                    auto_advance: PhantomVar::default(),
                    grow_seconds: PhantomVar::default(),
                    wet_seconds: PhantomVar::default(),
                    wet_speed: PhantomVar::default(),
                    dry_speed: PhantomVar::default(),
                    _saved: PhantomVar::default(),
                    pot: FlowerPot::new(area.instance_id(), $view::new(area)),
                    base,
                }
            }

            fn on_notification(&mut self, what: $notification) {
                match what {
                    $notification::ENTER_TREE => {
                        self.base_mut().set_process_internal(true);
                        crate::warnings::recheck_after_edits(&self.to_gd().upcast());
                        self.unbound(FlowerPot::entered_tree);
                    }
                    $notification::INTERNAL_PROCESS => {
                        let delta = self.base().get_process_delta_time();
                        self.unbound(|pot| pot.pass_frame(delta));
                    }
                    _ => {}
                }
            }

            fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
                breeding::properties(evoforge::Species::FLOWER.settings())
            }

            fn on_get(&self, property: StringName) -> Option<Variant> {
                breeding::get_property(&self.pot.read().breeding, &property)
            }

            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                breeding::set_property(&mut self.pot.keeper.borrow_mut().breeding, &property, &value)
            }

            fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
                breeding::get_property(&evoforge::Breeding::new(), &property)
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.pot.read().warnings()
            }
        }

        impl $name {
            pub(super) fn inside(this: &Gd<Self>) -> FlowerPot {
                this.bind().pot.clone()
            }

            /// Sets this borrow aside, so that scripts may call back in.
            fn unbound(&mut self, work: impl FnOnce(&FlowerPot)) {
                let pot = FlowerPot { defers_signals: true, ..self.pot.clone() };
                let _reentrant = self.base_mut();
                work(&pot);
            }

            fn set_rule(&mut self, edit: impl FnOnce(&mut evoforge::PotRules)) {
                self.unbound(|pot| pot.configure(|keeper| keeper.set_rule(edit)));
                self.base_mut().update_configuration_warnings();
            }
        }
    };
}

pub(super) use flower_pot;
