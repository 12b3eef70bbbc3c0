//! Text as editors and shells save it.

use std::borrow::Cow;

use crate::error::Result;
use crate::genome::check_size;

/// The bytes from 0x80 to 0x9f, in which Windows-1252 differs from Latin-1.
const WINDOWS_SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// A genome's text.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    check_size(bytes.len()).map(|()| decode_text(bytes))
}

/// UTF-8 or UTF-16, with or without a byte-order mark. Other bytes are taken as Windows-1252,
/// which keeps the accents and quotes that an old Windows editor saved.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.into(),
            Err(_) => rest.iter().copied().map(windows_letter).collect::<String>().into(),
        },
    }
}

fn windows_letter(byte: u8) -> char {
    let index = matches!(byte, 0x80..=0x9f).then(|| usize::from(byte - 0x80));
    index.and_then(|index| WINDOWS_SIGNS.chars().nth(index)).unwrap_or(byte.into())
}
