//! A design's settings as a node's properties.

use evoforge::{Setting, SettingKind};
use evoforge_designer::Design;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::convert::settings::to_property;

pub fn properties() -> Vec<PropertyInfo> {
    let group = |title: &str, holds_weights: bool| {
        let is_weight = |setting: &Setting| matches!(setting.kind, SettingKind::Number { .. });
        let members = Design::all().iter().filter(move |it| is_weight(it) == holds_weights);
        let members = members.map(|setting| to_property(setting, setting.name));
        [PropertyInfo::new_group(title, "")].into_iter().chain(members)
    };
    group("Size and Search", false).chain(group("Fitness", true)).collect()
}

pub fn find(property: &StringName) -> Option<&'static Setting> {
    let name = property.to_string();
    Design::all().iter().find(|setting| setting.name == name)
}
