//! Help for the properties that stand for the core's settings and parts.
//!
//! Only an object lists these, but a page shows only what its class has registered. So the editor gets
//! them registered too, with no usage and no accessors, which leaves the object in charge of them.

use evoforge::{Scope, Setting, SettingKind, Species};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo};
use godot::sys;

use crate::convert::breeding;
use crate::convert::settings::in_scope;
use crate::resources::EvoStyle;

/// Registers those of a class, and gives the name and the help of each.
pub fn declare(class: &str) -> Vec<(String, String)> {
    let declare = |property: &PropertyInfo| {
        let help = help(class, &property.property_name)?;
        register(class, property);
        Some((property.property_name.to_string(), help))
    };
    properties_of(class).iter().filter_map(declare).collect()
}

/// No object can be asked, since the servers that a node needs have not started.
fn properties_of(class: &str) -> Vec<PropertyInfo> {
    match class {
        "EvoStyle" => EvoStyle::properties(),
        "EvoBreeder" | "EvoArtefact3D" | "EvoSeed3D" | "EvoSearch" => {
            breeding::properties(in_scope(Scope::Breeding))
        }
        #[cfg(feature = "flowers")]
        "EvoFlowerPot2D" | "EvoFlowerPot3D" => breeding::properties(Species::FLOWER.settings()),
        #[cfg(feature = "designer")]
        "EvoGameDesigner" => crate::design::settings::properties(),
        _ => Vec::new(),
    }
}

/// Nothing for the heading of a group.
fn help(class: &str, property: &StringName) -> Option<String> {
    if class == "EvoGameDesigner" {
        #[cfg(feature = "designer")]
        return crate::design::settings::find(property)
            .map(|setting| format!("{}. It takes {}.", setting.help, setting.kind));
    }
    if let Some(part) = EvoStyle::part_of(property) {
        let users = species_where(|species| species.parts().contains(&part));
        return Some(format!(
            "The material of the part that is named {part}. Null shows its grown colours.{users}"
        ));
    }
    let setting =
        breeding::setting(property).or_else(|| Setting::find(&property.to_string()).ok())?;
    let takes = match setting.kind {
        SettingKind::Flag { .. } | SettingKind::Image => String::new(),
        SettingKind::Choice { options } => {
            format!(" It takes one of `\"{}\"`.", options.join("\"`, `\""))
        }
        kind => format!(" It takes {kind}."),
    };
    let users = species_where(|species| species.setting(setting.name).is_ok());
    Some(format!("{}.{takes}{users}", setting.help))
}

fn species_where(applies: impl Fn(Species) -> bool) -> String {
    let all = Species::all();
    let names: Vec<_> = all.iter().filter(|&&it| applies(it)).map(|it| it.name()).collect();
    if names.len() == all.len() {
        String::new()
    } else {
        format!("\n\nSpecies: {}.", names.join(", "))
    }
}

fn register(class: &str, property: &PropertyInfo) {
    let (class, nothing) = (StringName::from(class), StringName::default());
    let hints = &property.hint_info;
    // A page takes the type of a resource from its hint.
    let hint =
        if hints.hint == PropertyHint::RESOURCE_TYPE { hints.hint } else { PropertyHint::NONE };
    let info = sys::GDExtensionPropertyInfo {
        type_: property.variant_type.ord() as _,
        name: property.property_name.string_sys().cast_mut(),
        class_name: nothing.string_sys().cast_mut(),
        hint: hint.ord() as _,
        hint_string: hints.hint_string.string_sys().cast_mut(),
        usage: 0,
    };
    // SAFETY: the class is ours and registered, and Godot copies the strings, which outlive the call.
    unsafe {
        sys::interface_fn!(classdb_register_extension_class_property)(
            sys::get_library(),
            class.string_sys(),
            &raw const info,
            nothing.string_sys(),
            nothing.string_sys(),
        );
    }
}
