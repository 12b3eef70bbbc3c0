use std::collections::BTreeMap;

use super::{SIZE, SOURCE, STRENGTH, Scope, Setting, Value};
use crate::content::{Color, Image};
use crate::error::{Error, Result};
use crate::species::Species;

/// Defines a set of values for the settings of one scope.
macro_rules! values {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name(pub(crate) Values);

        impl $name {
            /// Every setting at its default.
            pub fn new() -> Self {
                Self::default()
            }

            /// Sets a setting. On an error, nothing changes.
            pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<()> {
                self.0.set(in_scope(name, Scope::$name)?, &value.into())
            }

            /// Like [`set`](Self::set), for chaining.
            pub fn with(mut self, name: &str, value: impl Into<Value>) -> Result<Self> {
                self.set(name, value).map(|()| self)
            }

            /// A setting's value, or its default.
            pub fn get(&self, name: &str) -> Result<Value> {
                Ok(self.0.get(in_scope(name, Scope::$name)?))
            }

            /// The settings that differ from their defaults, in order of name.
            pub fn changed(&self) -> impl Iterator<Item = (&'static str, &Value)> {
                self.0.0.iter().map(|(&name, value)| (name, value))
            }
        }
    };
}

values! {
    /// How one game draws genomes: size, detail, palette and the like.
    ///
    /// One style can serve every species, since each reads only the settings that it has.
    Style
}

values! {
    /// How new genomes are made: mutation strength, the breeder's name, and limits on form.
    Breeding
}

impl Style {
    /// Pixels along the longer side of this species' pictures: `size`, or what its 0 stands for.
    pub fn size_for(&self, species: Species) -> u32 {
        let has_source = species.settings().any(|setting| setting.name == SOURCE.name);
        match self.0.image(&SOURCE) {
            Some(source) if has_source && self.0.count(&SIZE) == 0 => {
                source.width().max(source.height())
            }
            _ => self.size() as u32,
        }
    }

    /// Pixels along the longer side of a picture that has no size of its own.
    pub(crate) fn size(&self) -> usize {
        match self.0.count(&SIZE) {
            0 => 256,
            size => size,
        }
    }
}

impl Breeding {
    /// The size of a mutation: 1 at the default strength, and from a third to three times that.
    pub(crate) fn step(&self) -> f32 {
        libm::powf(3.0, 2.0 * self.0.number(&STRENGTH) - 1.0)
    }
}

fn in_scope(name: &str, scope: Scope) -> Result<&'static Setting> {
    let setting = Setting::find(name)?;
    match setting.scope {
        own if own == scope => Ok(setting),
        Scope::Breeding => Err(Error::argument(format!(
            "{name} is a breeding setting: it applies when a genome is made, not when it is drawn"
        ))),
        _ => Err(Error::argument(format!(
            "{name} is a style setting: it applies when a genome is drawn, not when it is made"
        ))),
    }
}

/// Checked values. Defaults are left out, so that equal settings compare equal.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Values(BTreeMap<&'static str, Value>);

impl Values {
    pub fn set(&mut self, setting: &Setting, value: &Value) -> Result<()> {
        let value = setting.accept(value)?;
        if value == setting.default_value() {
            self.0.remove(setting.name);
        } else {
            self.0.insert(setting.name, value);
        }
        Ok(())
    }

    fn get(&self, setting: &Setting) -> Value {
        self.0.get(setting.name).cloned().unwrap_or_else(|| setting.default_value())
    }

    pub fn flag(&self, setting: &Setting) -> bool {
        self.get(setting) == Value::Flag(true)
    }

    pub fn count(&self, setting: &Setting) -> usize {
        self.get(setting).number().unwrap_or_default() as usize
    }

    pub fn number(&self, setting: &Setting) -> f32 {
        self.get(setting).number().unwrap_or_default() as f32
    }

    pub fn text(&self, setting: &Setting) -> String {
        self.get(setting).to_string()
    }

    pub fn extent(&self, setting: &Setting) -> [f32; 2] {
        match self.0.get(setting.name) {
            Some(Value::Extent(sides)) => sides.map(|side| side as f32),
            _ => [0.0; 2],
        }
    }

    pub fn image(&self, setting: &Setting) -> Option<&Image> {
        match self.0.get(setting.name) {
            Some(Value::Image(image)) => image.as_deref(),
            _ => None,
        }
    }

    pub fn colors(&self, setting: &Setting) -> &[Color] {
        match self.0.get(setting.name) {
            Some(Value::Palette(colors)) => colors,
            _ => &[],
        }
    }
}
