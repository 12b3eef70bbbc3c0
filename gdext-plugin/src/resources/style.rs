use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use evoforge::{Scope, Setting, SettingKind, Species, Style};
use godot::classes::{IResource, Material};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo};

use super::image_setting::{self, Textures};
use crate::convert::settings::{in_scope, to_property, to_value, to_variant};
use crate::live::Followers;
use crate::report::{Fallible, attempt};

const MATERIAL_PREFIX: &str = "material_";

/// How a game draws genomes: size, detail, palette, and a material for each part of a mesh.
///
/// Each style setting is a property, and so is each part's material. One style can serve a whole
/// game, and everything that uses it regrows when it changes.
///
/// ```gdscript
/// var style := EvoStyle.new()
/// style.surface = "blocky"
/// style.material_body = load("res://stone.tres")
/// $EvoModel3D.style = style
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct EvoStyle {
    // Loader threads read a style while the main thread edits it. godot-rust's cell can panic when
    // a mutable borrow meets another thread's shared one, so this class never takes a mutable one.
    contents: Mutex<Contents>,
    pub followers: Followers,
    /// A texture may grow from the style whose source it is, and must not set off an endless round.
    is_rereading: AtomicBool,
    base: Base<Resource>,
}

#[derive(Default)]
struct Contents {
    settings: Style,
    textures: Textures,
    materials: BTreeMap<&'static str, Gd<Material>>,
}

#[godot_api]
impl EvoStyle {
    /// Sets a setting. An unknown name or a value out of range changes nothing and gives false.
    #[func(gd_self)]
    pub fn set_setting(this: Gd<Self>, name: GString, value: Variant) -> bool {
        if let Ok(setting) = Setting::find(&name.to_string())
            && setting.kind == SettingKind::Image
        {
            return Self::set_texture(this, setting.name, &value);
        }
        let value = to_value(&value);
        Self::change(this, |style| Ok(style.settings.set(&name.to_string(), value)?))
    }

    /// A setting's value, or null if there is no such setting.
    #[func]
    pub fn get_setting(&self, name: GString) -> Variant {
        let get = || {
            let (name, contents) = (Setting::find(&name.to_string())?.name, self.contents());
            let value = to_variant(&contents.settings.get(name)?);
            Ok(contents.textures.get(name).map_or(value, ToGodot::to_variant))
        };
        attempt(get).unwrap_or_default()
    }

    /// Gives a part a material, which is used as it is. Null brings back the grown colours.
    #[func(gd_self)]
    fn set_material(this: Gd<Self>, part: GString, material: Option<Gd<Material>>) -> bool {
        Self::change(this, |style| {
            let part = find_part(&part.to_string())?;
            match material {
                Some(material) => style.materials.insert(part, material),
                None => style.materials.remove(part),
            };
            Ok(())
        })
    }

    /// The material that a part was given, if any.
    #[func]
    fn get_material(&self, part: GString) -> Option<Gd<Material>> {
        self.material_for(attempt(|| find_part(&part.to_string()))?)
    }

    #[func(gd_self)]
    fn _follow_textures(this: Gd<Self>) {
        let textures = this.bind().contents().textures.clone();
        image_setting::follow(&this.upcast(), &textures, "_reread_textures");
    }

    #[func(gd_self)]
    fn _reread_textures(this: Gd<Self>) {
        if this.bind().is_rereading.swap(true, Ordering::Relaxed) {
            return;
        }
        let textures = this.bind().contents().textures.clone();
        for (name, texture) in textures {
            Self::set_texture(this.clone(), name, &texture.to_variant());
        }
        this.bind().is_rereading.store(false, Ordering::Relaxed);
    }
}

#[godot_api]
impl IResource for EvoStyle {
    #[func(gd_self)]
    fn on_get_property_list(this: Gd<Self>) -> Vec<PropertyInfo> {
        // Godot reads a class's defaults from an object that nothing references, and then deletes
        // it. Dropping the only reference would delete it twice.
        if this.get_reference_count() == 1 {
            std::mem::forget(this);
        }
        Self::properties()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        Some(match Property::named(&property)? {
            Property::Setting(setting) => self.get_setting(setting.name.into()),
            Property::Material(part) => self.material_for(part).to_variant(),
        })
    }

    #[func(gd_self)]
    fn on_set(this: Gd<Self>, property: StringName, value: Variant) -> bool {
        match Property::named(&property) {
            Some(Property::Setting(setting)) => {
                Self::set_setting(this, setting.name.into(), value);
            }
            Some(Property::Material(part)) => {
                let refusal =
                    |_| format!("{property} cannot be {value}: it takes a Material").into();
                if let Some(material) = attempt(|| value.try_to().map_err(refusal)) {
                    Self::set_material(this, part.into(), material);
                }
            }
            None => return false,
        }
        true
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        Some(match Property::named(&property)? {
            Property::Setting(setting) => to_variant(&setting.default_value()),
            Property::Material(_) => Variant::nil(),
        })
    }

    /// A reloaded file names only the settings that differ from their defaults.
    #[func(gd_self)]
    fn reset_state(this: Gd<Self>) {
        Self::change(this, |style| {
            *style = Contents::default();
            Ok(())
        });
    }
}

impl EvoStyle {
    /// One for each style setting, and one for the material of each part.
    pub fn properties() -> Vec<PropertyInfo> {
        let material = |part| {
            let hint_string = "BaseMaterial3D,ShaderMaterial".into();
            PropertyInfo::new_export::<Option<Gd<Material>>>(&format!("{MATERIAL_PREFIX}{part}"))
                .with_hint_info(PropertyHintInfo { hint: PropertyHint::RESOURCE_TYPE, hint_string })
        };
        in_scope(Scope::Style)
            .map(|setting| to_property(setting, setting.name))
            .chain([PropertyInfo::new_group("Materials", MATERIAL_PREFIX)])
            .chain(parts().into_iter().map(material))
            .collect()
    }

    /// The part whose material a property holds.
    pub fn part_of(property: &StringName) -> Option<&'static str> {
        find_part(property.to_string().strip_prefix(MATERIAL_PREFIX)?).ok()
    }

    pub fn settings_of(style: Option<&Gd<Self>>) -> Style {
        style.map(|style| style.bind().contents().settings.clone()).unwrap_or_default()
    }

    pub fn material_for(&self, part: &str) -> Option<Gd<Material>> {
        self.contents().materials.get(part).cloned()
    }

    fn set_texture(mut this: Gd<Self>, name: &'static str, value: &Variant) -> bool {
        let Some((texture, pixels)) = attempt(|| image_setting::read(name, value)) else {
            return false;
        };
        // Dropping a texture may run its script, so the old one outlives the lock.
        let mut old = None;
        let changed = Self::change(this.clone(), |style| {
            style.settings.set(name, pixels)?;
            old = match texture {
                Some(texture) => style.textures.insert(name, texture),
                None => style.textures.remove(name),
            };
            Ok(())
        });
        // Setters also run on loader threads, where nothing may be connected.
        if godot::init::is_main_thread() {
            Self::_follow_textures(this);
        } else {
            this.call_deferred("_follow_textures", &[]);
        }
        changed
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The lock is released before the followers hear of the edit, since they read the style.
    fn change(mut this: Gd<Self>, edit: impl FnOnce(&mut Contents) -> Fallible<()>) -> bool {
        let edited = edit(&mut this.bind().contents());
        if attempt(|| edited).is_none() {
            return false;
        }
        let followers = this.bind().followers.clone();
        followers.notify();
        this.emit_changed();
        true
    }
}

enum Property {
    Setting(&'static Setting),
    Material(&'static str),
}

impl Property {
    fn named(property: &StringName) -> Option<Self> {
        let name = property.to_string();
        let setting = in_scope(Scope::Style).find(|setting| setting.name == name);
        setting.map(Self::Setting).or_else(|| EvoStyle::part_of(property).map(Self::Material))
    }
}

/// The parts of every species, each once.
fn parts() -> Vec<&'static str> {
    let mut parts = Vec::new();
    for part in Species::all().iter().flat_map(|species| species.parts()) {
        if !parts.contains(part) {
            parts.push(*part);
        }
    }
    parts
}

pub fn find_part(name: &str) -> Fallible<&'static str> {
    let parts = parts();
    let unknown = || format!("there is no part \"{name}\"; this version has {}", parts.join(", "));
    Ok(parts.iter().find(|part| **part == name).ok_or_else(unknown)?)
}
