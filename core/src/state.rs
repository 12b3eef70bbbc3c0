//! The envelope in which breeders, lineages, pots and inventories give out their state.
//!
//! A state is JSON that survives any game's save system: genomes, ids and seeds are strings, and
//! whole numbers may come back as `1.0`.

use std::collections::BTreeSet;

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::error::{Error, ErrorKind, Result, excerpt, quoted};
use crate::json::check_values;
use crate::limits;
use crate::settings::{BREEDER, Breeding};

const FORMAT: u64 = 1;

pub(crate) fn write(kind: &str, contents: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        format: u64,
        kind: &'a str,
        #[serde(flatten)]
        contents: &'a T,
    }
    serde_json::to_string(&Envelope { format: FORMAT, kind, contents }).expect("plain data")
}

pub(crate) fn read<T: DeserializeOwned>(kind: &str, text: &str) -> Result<T> {
    let broken =
        |cause: &str| Error::malformed(format!("bad {kind} state: {}", excerpt(cause, 400)));
    // No fixed size would do: whatever a game has saved must open again.
    check_values(text, limits::JSON_VALUES + text.len() / 2)
        .map_err(|error| error.within(format_args!("bad {kind} state")))?;
    let mut value: Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
            broken(&if error.is_eof() { "it is truncated".into() } else { error.to_string() })
        })?;
    restore_integers(&mut value);
    let mut take =
        |field| value.as_object_mut().and_then(|fields| fields.remove(field)).unwrap_or_default();
    match (take("format").as_u64(), take("kind").as_str()) {
        (Some(version), _) if version > FORMAT => {
            let message = format!(
                "the {kind} state is in format {version}, and this version reads up to format \
                 {FORMAT}; update Evoforge to open it"
            );
            return Err(Error::new(ErrorKind::NewerFormat, message));
        }
        (Some(1..), Some(found)) if found == kind => {}
        (Some(1..), Some(found)) => return Err(broken(&format!("its kind is {}", quoted(found)))),
        _ => return Err(broken("it lacks the \"format\" and \"kind\" that get_state gives")),
    }
    serde_path_to_error::deserialize(value).map_err(|error| broken(&error.to_string()))
}

/// Godot and other JSON writers give `1.0` for `1`.
pub fn restore_integers(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            let exact = number.as_f64().filter(|n| n.fract() == 0.0 && n.abs() < 9e15);
            if let Some(integer) = exact {
                *number = (integer as i64).into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        _ => {}
    }
}

/// Reads people's names, which a game will show.
pub(crate) fn names<'de, D: Deserializer<'de>>(source: D) -> Result<BTreeSet<String>, D::Error> {
    let (names, mut breeding) = (BTreeSet::<String>::deserialize(source)?, Breeding::new());
    for name in &names {
        breeding.set(BREEDER.name, name.as_str()).map_err(de::Error::custom)?;
    }
    Ok(names)
}

/// Stores a genome as its share code, which is a tenth the size of its JSON.
pub(crate) mod as_code {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::genome::Genome;

    pub fn serialize<S: Serializer>(genome: &Genome, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&genome.to_code())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Genome, D::Error> {
        Genome::deserialize(deserializer)
    }
}

/// Many JSON readers round 64-bit numbers, so there a seed is a string.
#[expect(missing_docs, reason = "only our own crates see it")]
pub mod seed_as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(seed)
        } else {
            serializer.serialize_u64(*seed)
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        if !deserializer.is_human_readable() {
            return u64::deserialize(deserializer);
        }
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| de::Error::custom("expected a string of digits below 2^64"))
    }
}
