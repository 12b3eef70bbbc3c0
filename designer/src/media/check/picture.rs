//! Pictures. Their size is read before any pixel is.

use std::io::Cursor;

use evoforge::{Image, Result};
use image::ImageReader;

use super::{big, damaged, slice, starts_as};
use crate::error::too_large;
use crate::limits;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub(super) fn png(bytes: &[u8]) -> Result<()> {
    starts_as("a PNG picture", SIGNATURE, bytes)?;
    chunks(bytes)?;
    let (width, height, side) = (big(bytes, 16, 4)?, big(bytes, 20, 4)?, limits::PICTURE_SIDE);
    if width.max(height) > side as usize {
        let message = format!("it is {width}×{height}; scale it down to {side}×{side} or less");
        return Err(too_large(message));
    }
    Image::from_bytes(bytes).map(drop)
}

/// A model's texture, whose pixels are taken from `room`.
pub(super) fn embedded(bytes: &[u8], room: &mut usize) -> Result<()> {
    // To tell a PNG's size, the decoder would first unpack a colour profile of any length.
    let (width, height) = if bytes.starts_with(SIGNATURE) {
        chunks(bytes)?;
        (big(bytes, 16, 4)?, big(bytes, 20, 4)?)
    } else {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)?;
        let sides = reader.into_dimensions().map_err(|_| damaged("its size is unreadable"))?;
        (sides.0 as usize, sides.1 as usize)
    };
    *room = room.checked_sub(width.saturating_mul(height)).ok_or_else(|| {
        let millions = limits::MODEL_PIXELS / 1_000_000;
        too_large(format!("the textures have over {millions} million pixels; scale them down"))
    })?;
    Image::from_bytes(bytes).map(drop)
}

/// The decoder stops at the last pixel, and forgives damage to chunks that it does not need.
fn chunks(bytes: &[u8]) -> Result<()> {
    let mut at = SIGNATURE.len();
    loop {
        let chunk = slice(bytes, at + 4, big(bytes, at, 4)?.saturating_add(4))?;
        if crc32fast::hash(chunk) as usize != big(bytes, at + 4 + chunk.len(), 4)? {
            return Err(damaged(format!("the chunk at byte {at} fails its checksum")));
        }
        if chunk.starts_with(b"IEND") {
            return Ok(());
        }
        at += chunk.len() + 8;
    }
}
