//! JSON from strangers.

use crate::error::{Error, Result};

/// Beyond this, `serde_json` gives up.
const DEEPEST: usize = 128;
/// Once read, even the smallest object takes as much memory as this many numbers.
const VALUES_PER_GROUP: usize = 10;

/// Refuses text that has over `most` values, before reading it takes a hundred times its size.
pub fn check_values(text: &str, most: usize) -> Result<()> {
    let (mut values, mut depth, mut is_quoted) = (0, 0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next().filter(|_| depth <= DEEPEST) {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => drop(bytes.next()),
            _ if is_quoted => {}
            b',' => values += 1,
            b'[' | b'{' => (values, depth) = (values + VALUES_PER_GROUP, depth + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if values > most {
            return Err(Error::too_large(format!(
                "the JSON has too many values: the limit is {most}, and an object or a list \
                 counts as {VALUES_PER_GROUP}"
            )));
        }
    }
    Ok(())
}
