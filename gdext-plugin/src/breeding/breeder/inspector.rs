//! A breeder's settings as properties, and its warnings.

use evoforge::{Breeder, Encoding, Selection, Species};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};

use super::{EvoBreeder, emit, succeeded};
use crate::convert::breeding;
use crate::convert::settings::{to_value, to_variant};
use crate::warnings;

#[godot_api]
impl INode for EvoBreeder {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        breeding::properties(self.current_encoding().species().settings())
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        breeding::get_property(self.stock.breeding(), &property)
    }

    #[func(gd_self)]
    fn on_set(mut this: Gd<Self>, property: StringName, value: Variant) -> bool {
        let Some(setting) = breeding::setting(&property) else { return false };
        let value = to_value(&value);
        let outcome = this.bind_mut().stock_mut().set_setting(setting.name, value);
        if succeeded(outcome) {
            emit(&this, "changed", &[]);
        }
        true
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        let species = self.current_encoding().species();
        Some(match property.to_string().as_str() {
            "encoding" => Encoding::from(species).name().to_variant(),
            "population_size" => (Breeder::usual_size(species) as i64).to_variant(),
            "selection" => Selection::usual_for(species).name().to_variant(),
            _ => to_variant(&breeding::setting(&property)?.default_value()),
        })
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let options: Vec<&str> = match property.property_name.to_string().as_str() {
            // It is still stored, because a scene sets the encoding before it attaches the script.
            "species" if self.fixed_species() == Some(self.current_encoding().species()) => {
                return property.usage = PropertyUsageFlags::STORAGE;
            }
            "species" => Species::all().iter().map(|species| species.name()).collect(),
            "selection" => Selection::ALL.iter().map(|selection| selection.name()).collect(),
            "encoding" => {
                self.current_encoding().species().encodings().map(Encoding::name).collect()
            }
            _ => return,
        };
        let hint_string = (&options.join(",")).into();
        property.hint_info = PropertyHintInfo { hint: PropertyHint::ENUM, hint_string };
    }

    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::ENTER_TREE {
            warnings::recheck_after_edits(&self.to_gd().upcast());
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let unreadable = "Its stored population cannot be read. Update Evoforge to read it, or breed to replace it.";
        warnings::list([
            self.stock.unreadable.as_ref().map(|_| unreadable.into()),
            self.species_warning(),
        ])
    }
}
