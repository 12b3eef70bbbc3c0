//! Filling text templates.

use std::collections::BTreeMap;
use std::io;

use minijinja::value::{Value, ValueKind};
use minijinja::{AutoEscape, Environment, UndefinedBehavior};
use serde::Serialize;

use crate::error::{Error, Result};
use crate::escape::Language;
use crate::limits::{FUEL, TEXT_BYTES};

/// What templates can name.
#[derive(Clone, Debug, Default)]
pub struct Variables(BTreeMap<String, Value>);

impl Variables {
    pub fn set(&mut self, name: &str, value: impl Serialize) {
        self.0.insert(name.into(), Value::from_serialize(value));
    }

    pub fn with(&self, name: &str, value: impl Serialize) -> Self {
        let mut more = self.clone();
        more.set(name, value);
        more
    }

    /// `source` with each value escaped for `language`. `name` is for messages.
    pub fn render(&self, name: &str, source: &str, language: Language) -> Result<String> {
        let mut environment = environment();
        environment.set_formatter(move |out, _, value| {
            let is_text = !matches!(value.kind(), ValueKind::Number | ValueKind::Bool);
            Ok(match value.kind() {
                ValueKind::Bool => write!(out, "{}", value.is_true()),
                _ if is_text && !value.is_safe() => {
                    out.write_str(&language.escape(&value.to_string()))
                }
                _ => write!(out, "{value}"),
            }?)
        });
        let mut text = Bounded::default();
        let template = environment.template_from_named_str(name, source);
        let filled = template.and_then(|it| it.render_captured_to(&self.0, &mut text).map(drop));
        if text.has_overflowed {
            let most = TEXT_BYTES >> 20;
            return Err(Error::failed(format!("{name} would be over {most} MiB once filled")));
        }
        filled.map_err(|it| explain(&it, source))?;
        Ok(String::from_utf8(text.bytes).expect("only text was written"))
    }

    /// A path, an argument or a message from the manifest.
    pub fn fill(&self, source: &str) -> Result<String> {
        self.render(&format!("{source:?}"), source, Language::Plain)
    }

    pub fn holds(&self, condition: &str) -> Result<bool> {
        let environment = environment();
        let value = environment.compile_expression(condition).and_then(|it| it.eval(&self.0));
        Ok(value.map_err(|it| explain(&it, condition))?.is_true())
    }
}

#[derive(Default)]
struct Bounded {
    bytes: Vec<u8>,
    has_overflowed: bool,
}

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.has_overflowed |= self.bytes.len() + bytes.len() > TEXT_BYTES;
        if self.has_overflowed {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn environment() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.set_keep_trailing_newline(true);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.set_debug(true);
    environment.set_fuel(Some(FUEL));
    environment
}

fn explain(error: &minijinja::Error, source: &str) -> Error {
    let place = error.range().and_then(|range| source.get(range)).unwrap_or_default();
    Error::failed(format!("cannot fill the template at `{place}`: {error}"))
}
