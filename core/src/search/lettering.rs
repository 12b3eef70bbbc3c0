//! Capitals and digits for a chart's axes, so that the core needs no font.

use crate::content::{Color, Image};

const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
/// Five by seven dots each, row by row from the highest bit.
#[rustfmt::skip]
const GLYPHS: [u64; CHARACTERS.len()] = [
    0x3a31fc631, 0x7a31f463e, 0x3a308422e, 0x7a318c63e, 0x7e10f421f, 0x7e10f4210, 0x3a30bc62e,
    0x4631fc631, 0x38842108e, 0x04210862e, 0x4654c5251, 0x42108421f, 0x4775ac631, 0x4739ace71,
    0x3a318c62e, 0x7a31f4210, 0x3a318d64d, 0x7a31f5251, 0x3e107043e, 0x7c8421084, 0x46318c62e,
    0x46318a944, 0x4631ad771, 0x462a22a31, 0x462a21084, 0x7c222221f, 0x3a318c62e, 0x11842108e,
    0x3a211111f, 0x78217043e, 0x08ca97c42, 0x7e1e0862e, 0x1910f462e, 0x7c2222108, 0x3a317462e,
    0x3a317844c, 0x000000004, 0x000070000,
];
/// Dots from one character to the next, and from the top of one to its foot.
pub(super) const ADVANCE: usize = 6;
pub(super) const HEIGHT: usize = 7;

/// A line of text on a clear background, with `dot` pixels to a dot. What has no glyph is a space.
pub(super) fn lettered(text: &str, dot: usize, ink: Color) -> Image {
    let glyph = |it: char| CHARACTERS.find(it.to_ascii_uppercase()).map_or(0, |at| GLYPHS[at]);
    let glyphs: Vec<u64> = text.chars().map(glyph).collect();
    let (width, height) = ((glyphs.len() * ADVANCE).saturating_sub(1) * dot, HEIGHT * dot);
    let pixel = |index: usize| {
        let (x, y) = (index % width / dot, index / width / dot);
        let is_inked =
            x % ADVANCE < 5 && glyphs[x / ADVANCE] >> (34 - 5 * y - x % ADVANCE) & 1 == 1;
        Color { a: if is_inked { 255 } else { 0 }, ..ink }
    };
    Image::new(width, height, (0..width * height).map(pixel).collect())
}
