use evoforge::{Scope, Setting, SettingKind, Species};
use serde_json::{Value, json};

use crate::failure::Result;
use crate::output;

#[derive(clap::Args)]
pub struct Settings {
    /// List only the settings of this species; or, with "design", those of `evoforge design`
    species: Option<String>,
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

impl Settings {
    pub fn run(&self) -> Result {
        let settings = match &self.species {
            #[cfg(feature = "designer")]
            Some(name) if name.eq_ignore_ascii_case("design") => {
                evoforge_designer::Design::all().iter().collect()
            }
            Some(name) => Species::find(name)?.settings().collect(),
            None => Setting::all(),
        };
        if self.json {
            let list: Value = settings.into_iter().map(as_json).collect();
            output::print(format_args!("{list:#}"))
        } else {
            output::print(settings.into_iter().map(as_text).collect::<Vec<_>>().join("\n\n"))
        }
    }
}

fn as_text(setting: &Setting) -> String {
    let Setting { name, help, kind, .. } = setting;
    let default = setting.default_value().to_string();
    let default = if default.is_empty() { "empty" } else { &default };
    let (scope, species) = (scope_name(setting), species_with(setting).join(", "));
    let gap = if species.is_empty() { "" } else { "; " };
    format!("{name} ({scope}{gap}{species})\n  {help}.\n  Takes {kind}. Default: {default}.")
}

fn as_json(setting: &Setting) -> Value {
    let mut object = match setting.kind {
        SettingKind::Flag { default } => json!({"type": "flag", "default": default}),
        SettingKind::Integer { min, max, default } => {
            json!({"type": "integer", "min": min, "max": max, "default": default})
        }
        SettingKind::Number { min, max, default } => {
            json!({"type": "number", "min": min, "max": max, "default": default})
        }
        SettingKind::Choice { options } => {
            json!({"type": "choice", "options": options, "default": options[0]})
        }
        SettingKind::Palette => json!({"type": "palette", "default": ""}),
        SettingKind::Extent { min, max } => {
            json!({"type": "extent", "min": min, "max": max, "default": "0x0"})
        }
        SettingKind::Image => json!({"type": "image", "default": ""}),
        // Every other kind of setting accepts text.
        _ => json!({"type": "text", "default": setting.default_value().to_string()}),
    };
    object["name"] = setting.name.into();
    object["help"] = setting.help.into();
    object["takes"] = setting.kind.to_string().into();
    object["scope"] = scope_name(setting).into();
    object["species"] = species_with(setting).into();
    object
}

fn scope_name(setting: &Setting) -> &'static str {
    match setting.scope {
        Scope::Breeding => "breeding",
        Scope::Style => "style",
        _ => "design",
    }
}

fn species_with(setting: &Setting) -> Vec<&'static str> {
    let having = Species::all().iter().filter(|species| species.setting(setting.name).is_ok());
    having.map(|species| species.name()).collect()
}
