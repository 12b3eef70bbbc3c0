//! TrueType and OpenType fonts.

use std::collections::BTreeSet;

use evoforge::Result;

use super::{big, damaged, slice};
use crate::error::malformed;

/// No font has nearly so many, and each may be as long as the file.
const MOST_TABLES: usize = 64;
/// Font editors often leave the checksums of these stale, and they hold no shapes.
const UNCHECKED: [&[u8]; 4] = [b"head", b"DSIG", b"name", b"OS/2"];

pub(super) fn sfnt(bytes: &[u8]) -> Result<()> {
    let count = big(bytes, 4, 2)?;
    if !matches!(slice(bytes, 0, 4)?, b"\0\x01\0\0" | b"OTTO" | b"true") || count > MOST_TABLES {
        return Err(malformed("it is not a TrueType or OpenType font"));
    }
    let mut tags = BTreeSet::new();
    for record in slice(bytes, 12, 16 * count)?.chunks(16) {
        let (tag, table) = (&record[..4], slice(bytes, big(record, 8, 4)?, big(record, 12, 4)?)?);
        if tag == b"head" && slice(table, 12, 4)? != b"\x5f\x0f\x3c\xf5" {
            return Err(damaged("its head table lacks its signature"));
        }
        if !UNCHECKED.contains(&tag) && checksum(table) as usize != big(record, 4, 4)? {
            return Err(damaged(format!("its {} table fails its checksum", tag.escape_ascii())));
        }
        tags.insert(tag);
    }
    let has = |tag: &str| tags.contains(tag.as_bytes());
    let outlines: &[&str] = if has("CFF ") || has("CFF2") { &[] } else { &["glyf", "loca"] };
    match ["head", "hhea", "hmtx", "maxp", "cmap"].iter().chain(outlines).find(|tag| !has(tag)) {
        Some(tag) => Err(damaged(format!("it has no {tag} table"))),
        None => Ok(()),
    }
}

fn checksum(table: &[u8]) -> u32 {
    let (words, rest) = table.as_chunks();
    let mut last = [0; 4];
    last[..rest.len()].copy_from_slice(rest);
    words.iter().chain([&last]).fold(0, |sum, &word| sum.wrapping_add(u32::from_be_bytes(word)))
}
