//! The checks that a game's pictures, models, sounds and fonts pass before an engine sees them.

use std::sync::LazyLock;

use evoforge::{Format, Species, Style};
use evoforge_designer::samples;

use crate::accepted;
use crate::genomes::starter;
use crate::mods::tiny::wall;

/// A small file of each kind, by its extension.
static FILES: LazyLock<[(&str, Vec<u8>); 6]> = LazyLock::new(|| {
    let style = Style::new().with("size", 2).unwrap();
    let frame = [&b"\xff\xf3\x14\xc0"[..], &[1; 20]].concat();
    let mut files = [
        ("glb", starter(Species::PATTERN).to_bytes(Format::Glb, &style).unwrap()),
        ("png", wall(2).to_png()),
        ("wav", b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x04\0\0\0abcd".into()),
        ("mp3", [&b"ID3\x04\0\0\0\0\0\x02ab"[..], &frame, &frame, b"TAG"].concat()),
        ("ogg", [ogg_page(2, 0, b"\x01vorbis"), ogg_page(4, 1, b"abc")].concat()),
        ("ttf", font()),
    ];
    files.iter_mut().for_each(|(extension, bytes)| _ = mend(extension, bytes));
    files
});

fn ogg_page(flags: u8, number: u32, body: &[u8]) -> Vec<u8> {
    let lengths = [1, body.len() as u8];
    [&b"OggS\0"[..], &[flags], &[0; 12], &number.to_le_bytes(), &[0; 4], &lengths, body].concat()
}

fn font() -> Vec<u8> {
    let tags = [b"head", b"hhea", b"hmtx", b"maxp", b"cmap", b"CFF "];
    let record =
        |tag: &[u8; 4]| [*tag, [0; 4], 108_u32.to_be_bytes(), 18_u32.to_be_bytes()].concat();
    [&b"OTTO\0\x06\0\0\0\0\0\0"[..], &tags.map(record).concat(), &[1; 12], b"\x5f\x0f\x3c\xf5ab"]
        .concat()
}

/// Sets a file's checksums right, as far as it can be followed.
fn mend(extension: &str, bytes: &mut [u8]) -> Option<()> {
    let big = |bytes: &[u8], at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?));
    let mut at = match extension {
        "ogg" => 0,
        "png" => 8,
        "ttf" => 12,
        _ => return None,
    };
    loop {
        let (place, sum, length) = match extension {
            "png" => {
                let chunk = bytes.get(at + 4..)?.get(..big(bytes, at)? as usize + 4)?;
                (4 + chunk.len(), crc32fast::hash(chunk).to_be_bytes(), chunk.len() + 8)
            }
            "ttf" => {
                let table = bytes.get(big(bytes, at + 8)? as usize..)?;
                let table = [table.get(..big(bytes, at + 12)? as usize)?, &[0; 3]].concat();
                let words = table.as_chunks().0.iter().map(|&word| u32::from_be_bytes(word));
                (4, words.fold(0, u32::wrapping_add).to_be_bytes(), 16)
            }
            _ => {
                bytes.get_mut(at + 22..at + 26)?.fill(0);
                let lengths = bytes.get(at + 27..)?.get(..usize::from(*bytes.get(at + 26)?))?;
                let length = lengths.iter().fold(27, |sum, &it| sum + 1 + usize::from(it));
                let shift = |sum: u32, _| sum << 1 ^ ((sum >> 31) * 0x04c1_1db7);
                let add = |sum: u32, &byte: &u8| (0..8).fold(sum ^ u32::from(byte) << 24, shift);
                (22, bytes.get(at..at + length)?.iter().fold(0, add).to_le_bytes(), length)
            }
        };
        bytes.get_mut(at + place..at + place + 4)?.copy_from_slice(&sum);
        at += length;
    }
}

pub(crate) fn file_for(name: &str) -> Option<Vec<u8>> {
    FILES.iter().find(|file| name.ends_with(file.0)).map(|file| file.1.clone())
}

/// The first byte picks the kind of file.
pub(crate) fn files() -> Vec<Vec<u8>> {
    (0..).zip(&*FILES).map(|(kind, file)| [&[kind], &file.1[..]].concat()).collect()
}

pub(crate) fn check_file(input: &[u8]) -> bool {
    let Some((&kind, bytes)) = input.split_first() else { return false };
    let (extension, mut bytes) = (FILES[usize::from(kind) % FILES.len()].0, bytes.to_vec());
    mend(extension, &mut bytes);
    accepted(samples::check(&format!("a.{extension}"), &bytes)).is_some()
}

/// The small model's JSON, and its chunk of data.
fn model_parts() -> (&'static [u8], &'static [u8]) {
    let file = &FILES[0].1;
    file[20..].split_at(u32::from_le_bytes(*file[12..].first_chunk().unwrap()) as usize)
}

/// The JSON of a small model.
pub fn models() -> Vec<Vec<u8>> {
    vec![model_parts().0.into()]
}

/// Checks the small model with other JSON.
pub fn model_with(json: &[u8]) -> evoforge::Result<()> {
    let (data, word) = (model_parts().1, |number: usize| (number as u32).to_le_bytes());
    let header =
        [*b"glTF", word(2), word(20 + json.len() + data.len()), word(json.len()), *b"JSON"];
    samples::check("a.glb", &[header.as_flattened(), json, data].concat())
}

pub(crate) fn check_model(json: &[u8]) -> bool {
    accepted(model_with(json)).is_some()
}
