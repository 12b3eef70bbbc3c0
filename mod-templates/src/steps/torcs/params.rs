//! The game's XML files of sections and values. They name outside entities and mix encodings, so they
//! are scanned and edited as bytes.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{damaged, read};
use crate::error::Result;
use crate::escape::Language;
use crate::limits::XML_PATH_BYTES;

pub struct Params {
    file: PathBuf,
    bytes: Vec<u8>,
    /// Each value's path, such as `Header/name`, and its place in `bytes`.
    values: Vec<(String, Range<usize>)>,
}

impl Params {
    pub fn load(file: &Path) -> Result<Self> {
        let bytes = read(file)?;
        // A copy keeps its declaration of an encoding, so it cannot be converted.
        if bytes.contains(&0) {
            return Err(damaged(file, "it is UTF-16 or no text, and must be saved as UTF-8"));
        }
        let values = scan(&bytes).ok_or_else(|| damaged(file, "its XML is malformed"))?;
        Ok(Self { file: file.into(), bytes, values })
    }

    pub fn get(&self, path: &str) -> Option<&str> {
        str::from_utf8(&self.bytes[self.place(path)?]).ok()
    }

    /// The paths of the sections below `parent` that have a value called `name`.
    pub fn sections(&self, parent: &str, name: &str) -> Vec<&str> {
        let split = self.values.iter().filter_map(|(path, _)| path.rsplit_once('/'));
        let is_below = |section: &str| section.rsplit_once('/').is_some_and(|it| it.0 == parent);
        split.filter(|&(section, own)| own == name && is_below(section)).map(|it| it.0).collect()
    }

    /// The file with other text for some of its values.
    pub fn with(&self, changes: &[(&str, &str)]) -> Result<Vec<u8>> {
        let mut edits = Vec::new();
        for (path, text) in changes {
            let missing = || damaged(&self.file, format_args!("it has no {path}"));
            edits.push((self.place(path).ok_or_else(missing)?, Language::Xml.escape(text)));
        }
        edits.sort_by_key(|(place, _)| place.start);
        let mut bytes = self.bytes.clone();
        for (place, text) in edits.into_iter().rev() {
            bytes.splice(place, text.into_bytes());
        }
        Ok(bytes)
    }

    fn place(&self, path: &str) -> Option<Range<usize>> {
        self.values.iter().find(|(own, _)| own == path).map(|(_, place)| place.clone())
    }
}

fn scan(bytes: &[u8]) -> Option<Vec<(String, Range<usize>)>> {
    let (mut values, mut sections, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(start) = find(bytes, at, b"<") {
        let rest = &bytes[start..];
        at = start + 1;
        if rest.starts_with(b"<!--") {
            at = find(bytes, start, b"-->")?;
        } else if rest.starts_with(b"</section") {
            sections.pop()?;
        } else if rest.starts_with(b"<section") || rest.starts_with(b"<att") {
            let tag = Tag::read(bytes, start)?;
            at = tag.end;
            sections.push(String::from_utf8_lossy(&bytes[tag.name?]));
            if sections.iter().map(|name| name.len() + 1).sum::<usize>() > XML_PATH_BYTES {
                return None;
            }
            values.extend(tag.value.map(|place| (sections.join("/"), place)));
            if rest.starts_with(b"<att") || bytes[tag.end - 1] == b'/' {
                sections.pop();
            }
        }
    }
    sections.is_empty().then_some(values)
}

struct Tag {
    name: Option<Range<usize>>,
    value: Option<Range<usize>>,
    /// Where its `>` is.
    end: usize,
}

impl Tag {
    fn read(bytes: &[u8], mut at: usize) -> Option<Self> {
        let (mut name, mut value) = (None, None);
        loop {
            let mark = at + bytes[at..].iter().position(|byte| b"\"'>".contains(byte))?;
            if bytes[mark] == b'>' {
                return Some(Self { name, value, end: mark });
            }
            let close = find(bytes, mark + 1, &bytes[mark..=mark])?;
            let before = bytes[at..mark].trim_ascii_end().strip_suffix(b"=")?.trim_ascii_end();
            match before.rsplit(u8::is_ascii_whitespace).next()? {
                b"name" => name = Some(mark + 1..close),
                b"val" => value = Some(mark + 1..close),
                _ => {}
            }
            at = close + 1;
        }
    }
}

fn find(bytes: &[u8], from: usize, text: &[u8]) -> Option<usize> {
    Some(from + bytes[from..].windows(text.len()).position(|window| window == text)?)
}
