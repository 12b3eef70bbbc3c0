//! `.evo`: one genome as readable JSON.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;
use serde_json::error::Category;
use serde_json::ser::Formatter;

use super::{FORMAT, Genome, Origin, newer_format, stored_encoding};
use crate::error::{Error, Result, excerpt};
use crate::json::check_values;
use crate::limits;
use crate::species::AnyGenes;
use crate::state::restore_integers;

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    species: &'a str,
    encoding: &'a str,
    origin: &'a Origin,
    genes: &'a dyn AnyGenes,
}

/// Unknown fields are refused, since saving again would lose them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Read {
    #[serde(rename = "format")]
    _format: u32,
    species: String,
    encoding: String,
    #[serde(default)]
    origin: Origin,
    genes: Value,
}

impl Genome {
    /// The text of a `.evo` file.
    pub fn to_json(&self) -> String {
        let mut text = Vec::new();
        let mut writer = serde_json::Serializer::with_formatter(&mut text, Layout::default());
        self.serialize(&mut writer).expect("genes are plain data");
        String::from_utf8_lossy(&text).into_owned() + "\n"
    }

    pub(crate) fn from_json(text: &str) -> Result<Self> {
        check_values(text, limits::JSON_VALUES)?;
        let value = serde_json::from_str(text).map_err(|error| {
            Error::malformed(match error.classify() {
                Category::Eof => {
                    format!("the genome is truncated: it breaks off on line {}", error.line())
                }
                _ => format!("the genome is not valid JSON: {error}"),
            })
        })?;
        Self::from_value(value)
    }

    fn from_value(mut value: Value) -> Result<Self> {
        restore_integers(&mut value);
        // The version comes first, since a later format may differ in everything else.
        match value.get("format").and_then(Value::as_u64) {
            Some(version) if version > FORMAT.into() => return Err(newer_format(version)),
            Some(1..) => {}
            _ => {
                return Err(Error::malformed(
                    "this is not a genome: it has no \"format\" of 1 or more",
                ));
            }
        }
        let read: Read = typed(value)?;
        let encoding = stored_encoding(&read.species, &read.encoding)?;
        read.origin.check()?;
        Ok(Self::new(encoding, (encoding.codec.from_json)(&read.genes)?, read.origin))
    }
}

fn typed<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        Error::malformed(format!("bad genome: {}", excerpt(&error.to_string(), 300)))
    })
}

/// As the object in a `.evo` file, or as a share code in a format that is not for reading.
impl Serialize for Genome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return serializer.serialize_str(&self.to_code());
        }
        let (species, encoding) = (self.species().name(), self.encoding().name());
        Written { format: FORMAT, species, encoding, origin: self.origin(), genes: self.genes() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Genome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = if deserializer.is_human_readable() {
            Value::deserialize(deserializer)?
        } else {
            String::deserialize(deserializer)?.into()
        };
        let genome = match value {
            Value::String(text) => Self::from_code(&text),
            value => Self::from_value(value),
        };
        genome.map_err(de::Error::custom)
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes <= limits::GENOME_BYTES { Ok(()) } else { Err(oversized()) }
}

pub(crate) fn oversized() -> Error {
    let limit = limits::GENOME_BYTES >> 20;
    Error::too_large(format!("the genome is too large: the limit is {limit} MiB"))
}

/// Indents like most JSON, but keeps each item of a list, such as a link, on one line.
#[derive(Default)]
struct Layout {
    depth: usize,
    open_lists: usize,
    has_items: bool,
}

impl Layout {
    fn open<W: io::Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.has_items) = (self.depth + 1, false);
        out.write_all(bracket)
    }

    fn close<W: io::Write + ?Sized>(&mut self, out: &mut W, bracket: &str) -> io::Result<()> {
        self.depth -= 1;
        if std::mem::replace(&mut self.has_items, true) && self.open_lists == 0 {
            write!(out, "\n{}", "  ".repeat(self.depth))?;
        }
        out.write_all(bracket.as_bytes())
    }

    fn item<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        first: bool,
        inline: bool,
    ) -> io::Result<()> {
        self.has_items = true;
        match (first, inline) {
            (true, true) => Ok(()),
            (false, true) => out.write_all(b", "),
            _ => write!(out, "{}\n{}", if first { "" } else { "," }, "  ".repeat(self.depth)),
        }
    }
}

impl Formatter for Layout {
    fn begin_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_lists += 1;
        self.open(out, b"[")
    }

    fn end_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open_lists -= 1;
        self.close(out, "]")
    }

    fn begin_array_value<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.item(out, first, self.open_lists > 1)
    }

    fn begin_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn end_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, "}")
    }

    fn begin_object_key<W: io::Write + ?Sized>(
        &mut self,
        out: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.item(out, first, self.open_lists > 0)
    }

    fn begin_object_value<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
