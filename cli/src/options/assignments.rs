use evoforge::{Breeding, Image, Scope, Setting, SettingKind, Species, Style, Value};

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Assignments {
    /// Changes a setting, and can be repeated; `evoforge settings` lists them
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_pair)]
    pairs: Vec<(String, String)>,
}

impl Assignments {
    /// Refuses any setting that the species lacks, or whose scope is not among `scopes`, since it
    /// would silently do nothing.
    pub fn resolve(&self, species: Species, scopes: &[Scope]) -> Result<(Breeding, Style)> {
        let (mut breeding, mut style) = (Breeding::new(), Style::new());
        for (name, value) in &self.pairs {
            let setting = find(species, name)?;
            if !scopes.contains(&setting.scope) {
                return Err(out_of_scope(setting));
            }
            let value = read(setting, value)?;
            match setting.scope {
                Scope::Breeding => breeding.set(setting.name, value)?,
                _ => style.set(setting.name, value)?,
            }
        }
        Ok((breeding, style))
    }

    /// Style settings that may be of several species.
    pub fn style_values(&self) -> Result<Vec<(String, Value)>> {
        let pair = |(name, value): &(String, String)| match Setting::find(name)? {
            setting if setting.scope != Scope::Style => Err(out_of_scope(setting)),
            setting => Ok((name.clone(), read(setting, value)?)),
        };
        self.pairs.iter().map(pair).collect()
    }
}

fn read(setting: &Setting, text: &str) -> Result<Value> {
    Ok(match setting.kind {
        SettingKind::Image if !text.is_empty() => Image::load(text)?.into(),
        _ => text.into(),
    })
}

pub fn parse_pair(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
    Ok((name.into(), value.into()))
}

fn find(species: Species, name: &str) -> Result<&'static Setting> {
    species.setting(name).map_err(|unknown| match Setting::find(name) {
        Ok(foreign) => Failure::Usage(format!(
            "{} does not apply to the species {species}; `evoforge settings {species}` lists what does",
            foreign.name
        )),
        Err(_) => unknown.into(),
    })
}

fn out_of_scope(setting: &Setting) -> Failure {
    let reason = match setting.scope {
        Scope::Breeding => "a breeding setting, for when a genome is bred",
        _ => "a style setting, for when -o names a picture or a mesh",
    };
    Failure::Usage(format!("{} does not apply here: it is {reason}", setting.name))
}
