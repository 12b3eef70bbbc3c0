//! `tags.txt`, whose lines are such as `rocks/basalt.png: lava, floor`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use deunicode::deunicode;
use evoforge::Result;
use evoforge::internal::{decode_text, quoted, read_up_to, within};

use super::Entry;
use super::choice::words;
use crate::error::{malformed, too_large};
use crate::limits;

/// Gives `entries` the tags of each file, whose paths start from the folder named beside it.
pub(super) fn apply(files: &[(PathBuf, String)], entries: &mut [Entry]) -> Result<()> {
    // A line may name a folder, and so tag all that is in it.
    let mut by_path = BTreeMap::<String, Vec<usize>>::new();
    for (index, entry) in entries.iter().enumerate() {
        let key = key(&entry.name);
        for end in key.match_indices('/').map(|(at, _)| at).chain([key.len()]) {
            by_path.entry(key[..end].into()).or_default().push(index);
        }
    }
    for (file, folder) in files {
        let parse = |bytes: &[u8]| {
            if bytes.len() > limits::TAGS_BYTES {
                return Err(too_large(format!("it is over {} MiB", limits::TAGS_BYTES >> 20)));
            }
            let text = decode_text(bytes).replace("\r\n", "\n");
            for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
                read_line(line.trim(), folder, &by_path, entries)
                    .map_err(|error| within(error, format_args!("line {number}")))?;
            }
            Ok(())
        };
        read_up_to(file, |_| limits::TAGS_BYTES, parse)?;
    }
    Ok(())
}

fn read_line(
    line: &str,
    folder: &str,
    by_path: &BTreeMap<String, Vec<usize>>,
    entries: &mut [Entry],
) -> Result<()> {
    if line.is_empty() || line.starts_with('#') {
        return Ok(());
    }
    let (path, tags) = line.rsplit_once(':').ok_or_else(|| {
        malformed(format!("{} has no colon; write it as \"basalt.png: lava, floor\"", quoted(line)))
    })?;
    let path = path.trim().trim_matches('"');
    let tagged = by_path.get(&key(&format!("{folder}{path}"))).ok_or_else(|| {
        malformed(format!("there is no texture, model, sound or font at {}", quoted(path)))
    })?;
    let tags = words(tags);
    // Only the limit on tags bounds how often a large folder is gone through.
    for &index in if tags.is_empty() { &[][..] } else { tagged } {
        let known = &mut entries[index].words[0];
        if known.len() + tags.len() > limits::TAGS_OF_FILE {
            return Err(too_large(format!(
                "a file may have {} tags at most",
                limits::TAGS_OF_FILE
            )));
        }
        known.extend_from_slice(&tags);
    }
    Ok(())
}

/// The same for either slash, either case, and either way that Unicode has of writing an accent.
fn key(path: &str) -> String {
    let parts = path.split(['/', '\\']).map(str::trim).filter(|part| !matches!(*part, "" | "."));
    parts.map(|part| deunicode(part).to_lowercase()).collect::<Vec<_>>().join("/")
}
