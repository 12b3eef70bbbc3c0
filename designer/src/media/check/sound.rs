//! WAV, Ogg Vorbis and MP3. Only Ogg has checksums, so in the others a changed sample goes unseen.

use evoforge::internal::error;
use evoforge::{ErrorKind, Result};

use super::{big, damaged, little, slice, starts_as, truncated};
use crate::error::malformed;

const INTEGERS: usize = 1;
const FLOATS: usize = 3;
const EXTENSIBLE: usize = 0xfffe;

pub(super) fn wav(bytes: &[u8]) -> Result<()> {
    starts_as("a WAV sound", b"RIFF", bytes)?;
    starts_as("a WAV sound", b"WAVE", slice(bytes, 8, 4)?)?;
    let ((format_at, format), (data_at, data)) = (chunk(bytes, b"fmt ")?, chunk(bytes, b"data")?);
    let (coding, channels) = (little(format, 0, 2)?, little(format, 2, 2)?);
    let (rate, frame, bits) =
        (little(format, 4, 4)?, little(format, 12, 2)?, little(format, 14, 2)?);
    if !matches!((coding, bits), (INTEGERS, 8 | 16 | 24 | 32) | (FLOATS, 32 | 64)) || channels > 2 {
        let message = "this kind of WAV cannot be played; save it as 16-bit PCM, mono or stereo";
        return Err(error(ErrorKind::Unsupported, message));
    }
    let adds_up = channels > 0 && frame == channels * bits / 8 && (1000..=384_000).contains(&rate);
    if !adds_up || data_at < format_at {
        return Err(damaged("its header does not add up"));
    }
    if data.len() < frame { Err(malformed("it has no samples")) } else { Ok(()) }
}

/// Editors write 24-bit sound with the "extensible" header, which engines do not all read. The
/// plain header is its first part, but for the coding's number.
pub(in crate::media) fn simplify_wav(bytes: &mut [u8]) {
    if let Ok((at, format)) = chunk(bytes, b"fmt ")
        && little(format, 0, 2) == Ok(EXTENSIBLE)
        && format.len() >= 26
    {
        bytes.copy_within(at + 24..at + 26, at);
    }
}

/// Where a chunk's contents start, and what they are.
fn chunk<'a>(bytes: &'a [u8], name: &[u8]) -> Result<(usize, &'a [u8])> {
    let mut at = 12;
    loop {
        let contents = slice(bytes, at + 8, little(bytes, at + 4, 4)?)?;
        if slice(bytes, at, 4)? == name {
            return Ok((at + 8, contents));
        }
        at += 8 + contents.len().next_multiple_of(2);
    }
}

pub(super) fn ogg(bytes: &[u8]) -> Result<()> {
    const LAST_PAGE: u8 = 4;
    starts_as("an Ogg sound", b"OggS", bytes)?;
    let (mut at, mut number) = (0, little(bytes, 18, 4)?);
    loop {
        let lengths = slice(bytes, at + 27, little(bytes, at + 26, 1)?)?;
        let header = 27 + lengths.len();
        let page = slice(bytes, at, lengths.iter().fold(header, |sum, &it| sum + usize::from(it)))?;
        if ogg_checksum(page) as usize != little(page, 22, 4)? {
            return Err(damaged(format!("the page at byte {at} fails its checksum")));
        }
        if at == 0 && !page[header..].starts_with(b"\x01vorbis") {
            let message = "this kind of Ogg cannot be played; save it as Ogg Vorbis";
            return Err(error(ErrorKind::Unsupported, message));
        }
        if little(page, 18, 4)? != number {
            return Err(damaged(format!("a page is missing before byte {at}")));
        }
        if page[5] & LAST_PAGE != 0 {
            return Ok(());
        }
        (at, number) = (at + page.len(), number.wrapping_add(1));
    }
}

/// Ogg's CRC is zlib's with each byte's bits reversed, and with no inversion at either end.
fn ogg_checksum(page: &[u8]) -> u32 {
    let mut mirrored: Vec<u8> = page.iter().map(|byte| byte.reverse_bits()).collect();
    mirrored[22..26].fill(0);
    let mut hasher = crc32fast::Hasher::new_with_initial(!0);
    hasher.update(&mirrored);
    (!hasher.finalize()).reverse_bits()
}

pub(super) fn mp3(bytes: &[u8]) -> Result<()> {
    const TRAILERS: [&[u8]; 4] = [b"TAG", b"APETAGEX", b"LYRICS", b"ID3"];
    let mut rest = bytes;
    while rest.starts_with(b"ID3") {
        let length =
            slice(rest, 6, 4)?.iter().fold(0, |sum, &it| sum << 7 | usize::from(it & 0x7f));
        let footer = if rest[5] & 0x10 == 0 { 0 } else { 10 };
        rest = rest.get(10 + length + footer..).ok_or_else(truncated)?;
    }
    rest = &rest[rest.iter().take_while(|&&byte| byte == 0).count()..];
    let (mut frames, mut promised) = (0, 2);
    while !(TRAILERS.iter().any(|it| rest.starts_with(it)) || rest.iter().all(|&it| it == 0)) {
        let length = frame_length(big(rest, 0, 4)?).ok_or_else(|| match frames {
            0 => malformed("it is not an MP3 sound"),
            _ => damaged(format!("no frame starts at byte {}", bytes.len() - rest.len())),
        })?;
        let frame = slice(rest, 0, length)?;
        // An encoder may count the frames in the first, which shows a cut between two of them. Only
        // some count that first frame, so the loss of just the last is forgiven.
        let counts = |&at: &usize| matches!(slice(frame, at, 4), Ok(b"Xing" | b"Info"));
        if frames == 0
            && let Some(at) = [13, 21, 36].into_iter().find(counts)
            && big(frame, at + 4, 4)? & 1 == 1
        {
            promised = big(frame, at + 8, 4)?.max(promised);
        }
        (rest, frames) = (&rest[length..], frames + 1);
    }
    if frames < promised { Err(truncated()) } else { Ok(()) }
}

/// The bytes in a frame of MPEG 1, 2 or 2.5, layer III, that has this header.
fn frame_length(header: usize) -> Option<usize> {
    const FAST: [usize; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
    const SLOW: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
    let (kilobits, samples, divisor) = match header >> 17 {
        0x7ffd => (FAST, 1152, 1),
        0x7ff9 => (SLOW, 576, 2),
        0x7ff1 => (SLOW, 576, 4),
        _ => return None,
    };
    let kilobits = kilobits.get((header >> 12 & 15).checked_sub(1)?)?;
    let rate = [44_100, 48_000, 32_000].get(header >> 10 & 3)? / divisor;
    Some(samples * 125 * kilobits / rate + (header >> 9 & 1))
}
