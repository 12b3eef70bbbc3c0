//! Share codes: `evo1:`, then in base 32 a CRC-32 and the deflated, packed genome.
//!
//! Base 32 is a fifth longer than base 64, but has no character that chat programs take for markup,
//! and no letter case to lose. Whatever is not of its alphabet is skipped, and the deflate stream
//! marks its own end, so a code survives line breaks, quoting and words around it.

use std::io::Write;

use data_encoding::BASE32_NOPAD;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Decompress, FlushDecompress, Status};

use super::json::check_size;
use super::{FORMAT, Genome, Origin, newer_format, packed, stored_encoding};
use crate::error::{Error, Result};

impl Genome {
    /// One line of text that holds the whole genome, for pasting into chat.
    pub fn to_code(&self) -> String {
        let digits = BASE32_NOPAD.encode(&self.to_compact()[1..]);
        format!("evo{FORMAT}:{}", digits.to_ascii_lowercase())
    }

    /// What a share code spells out, as bytes for a network or a database. The first is the format.
    pub fn to_compact(&self) -> Vec<u8> {
        let header = (self.species().name(), self.encoding().name(), self.origin());
        let body = packed(&(header, self.genes()));
        let start = [&[FORMAT as u8][..], &crc32fast::hash(&body).to_le_bytes()].concat();
        let mut deflater = DeflateEncoder::new(start, Compression::best());
        let bytes = deflater.write_all(&body).and_then(|()| deflater.finish());
        bytes.expect("writing to memory succeeds")
    }

    /// Reads what [`to_compact`](Self::to_compact) gave.
    pub fn from_compact(bytes: &[u8]) -> Result<Self> {
        match bytes {
            [] | [0, ..] => Err(Error::malformed("these bytes are not a genome")),
            [version, ..] if u32::from(*version) > FORMAT => Err(newer_format((*version).into())),
            [_, rest @ ..] => from_packed(&inflate(rest)?),
        }
    }

    /// Reads a share code, or the text of a `.evo` file.
    pub fn from_code(text: &str) -> Result<Self> {
        check_size(text.len())?;
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\0'));
        if let Some(json) = json_in(text) {
            return Self::from_json(json);
        }
        let text = &text.replace(is_invisible, "");
        match codes(text).take(2).collect::<Vec<_>>()[..] {
            [(version, _)] if version > FORMAT.into() => Err(newer_format(version)),
            [(_, digits)] => from_packed(&unpack(digits)?),
            [] if text.is_empty() => Err(Error::malformed("the genome is empty")),
            [] => Err(Error::malformed(
                "this is not a genome: expected a .evo file, a share code that starts with \"evo1:\", \
                 or a PNG exported by Evoforge",
            )),
            _ => Err(Error::malformed("the text holds several share codes; give one at a time")),
        }
    }
}

pub(crate) fn contains_code(text: &str) -> bool {
    codes(&text.replace(is_invisible, "")).next().is_some()
}

/// Chat programs put these anywhere in a long word, to break it or to keep it from becoming a link.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The text of a `.evo` file, bare or in a chat program's block of code.
fn json_in(text: &str) -> Option<&str> {
    let in_block = || text.strip_prefix('`')?.trim_start_matches('`').strip_suffix('`');
    let text = in_block().map_or(text, |it| it.trim_end_matches('`').trim_start_matches("json"));
    Some(text.trim_start()).filter(|text| text.starts_with('{'))
}

/// The version of each code in `text`, and all that follows its colon.
fn codes(text: &str) -> impl Iterator<Item = (u64, &str)> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let name = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
        let version = text[name.len()..colon].parse().ok().filter(|&version| version > 0)?;
        let is_ours = name.as_bytes().last_chunk::<3>()?.eq_ignore_ascii_case(b"evo");
        is_ours.then(|| (version, &text[colon + 1..]))
    })
}

fn truncated() -> Error {
    Error::malformed("the share code is truncated; copy all of it again")
}

fn damaged() -> Error {
    Error::malformed("the share code is damaged: its checksum fails; copy it again")
}

fn unpack(digits: &str) -> Result<Vec<u8>> {
    let in_alphabet = |digit: &u8| matches!(digit, b'A'..=b'Z' | b'2'..=b'7');
    let mut digits: Vec<u8> =
        digits.bytes().map(|d| d.to_ascii_uppercase()).filter(in_alphabet).collect();
    let byte_count = digits.len() * 5 / 8;
    digits.resize(digits.len().next_multiple_of(8), b'A');
    let bytes = BASE32_NOPAD.decode(&digits).map_err(|_| damaged())?;
    inflate(&bytes[..byte_count])
}

fn inflate(bytes: &[u8]) -> Result<Vec<u8>> {
    let (checksum, deflated) = bytes.split_first_chunk().ok_or_else(truncated)?;
    let mut inflater = Decompress::new(false);
    let mut body = Vec::new();
    loop {
        body.reserve(1 << 14);
        let unread = &deflated[inflater.total_in() as usize..];
        let status = inflater.decompress_vec(unread, &mut body, FlushDecompress::None);
        check_size(body.len())?;
        match status {
            Ok(Status::StreamEnd) if crc32fast::hash(&body).to_le_bytes() == *checksum => {
                return Ok(body);
            }
            Ok(Status::StreamEnd) | Err(_) => return Err(damaged()),
            Ok(Status::BufError) => return Err(truncated()),
            Ok(Status::Ok) => {}
        }
    }
}

fn from_packed(body: &[u8]) -> Result<Genome> {
    let ((species, encoding, origin), genes): ((&str, &str, Origin), _) =
        postcard::take_from_bytes(body)
            .map_err(|_| Error::malformed("the share code does not hold a genome"))?;
    let encoding = stored_encoding(species, encoding)?;
    origin.check()?;
    Ok(Genome::new(encoding, (encoding.codec.from_packed)(genes)?, origin))
}
