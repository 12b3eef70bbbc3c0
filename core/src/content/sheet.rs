//! Contact sheets: many pictures in a numbered grid.

use super::{Color, Image};
use crate::compute;
use crate::error::{Error, Result};
use crate::limits;

const BACKGROUND: Color = Color::rgb(30, 32, 41);
const CELL: Color = Color::rgb(47, 51, 64);
const INK: Color = Color::rgb(176, 182, 200);
const GAP: usize = 4;
/// The height of the strip for a cell's number.
const CAPTION: usize = 14;
/// Three by five dots each, row by row from the highest bit.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

/// Draws each of `items` in a square cell of `side` pixels. The cells are numbered from 1.
pub(crate) fn sheet<T: Sync>(
    items: &[T],
    side: usize,
    draw: impl Fn(&T) -> Image + Sync,
) -> Result<Image> {
    if items.is_empty() {
        return Err(Error::argument("a sheet needs at least one genome"));
    }
    let columns = if items.len() <= 6 { items.len() } else { (items.len() - 1).isqrt() + 1 };
    let (step_x, step_y) = (side + GAP, side + CAPTION + GAP);
    let (width, height) = (columns * step_x + GAP, items.len().div_ceil(columns) * step_y + GAP);
    if width.max(height) > limits::IMAGE_SIDE as usize {
        return Err(Error::too_large(format!(
            "the sheet would be {width}×{height} pixels, and the limit is {} a side; \
             lower the count or the size",
            limits::IMAGE_SIDE
        )));
    }
    let mut sheet = Image::filled(width, height, BACKGROUND);
    for (index, picture) in compute::map(items, draw).into_iter().enumerate() {
        let mut cell = Image::filled(side, side + CAPTION, CELL);
        let margin = |length: u32| side.saturating_sub(length as usize) / 2;
        cell.overlay(&picture, margin(picture.width()), margin(picture.height()));
        cell.write_number(index + 1, 3, side + 2);
        sheet.overlay(&cell, GAP + index % columns * step_x, GAP + index / columns * step_y);
    }
    Ok(sheet)
}

impl Image {
    /// Draws `top` over this opaque image, cut off at the edges.
    pub(crate) fn overlay(&mut self, top: &Image, left: usize, first_row: usize) {
        let width = self.width() as usize;
        let rows = self.pixels_mut().chunks_mut(width).skip(first_row);
        for (row, top_row) in rows.zip(top.pixels().chunks(top.width() as usize)) {
            for (pixel, over) in row.iter_mut().skip(left).zip(top_row) {
                let opacity = f32::from(over.a) / 255.0;
                *pixel = Color::from_unit(pixel.to_unit().lerp(over.to_unit(), opacity));
            }
        }
    }

    fn write_number(&mut self, number: usize, left: usize, top: usize) {
        let dot = Image::filled(2, 2, INK);
        for (place, digit) in number.to_string().bytes().enumerate() {
            let dots = DIGITS[usize::from(digit - b'0')];
            for bit in (0..15).filter(|bit| dots >> (14 - bit) & 1 == 1) {
                self.overlay(&dot, left + place * 8 + bit % 3 * 2, top + bit / 3 * 2);
            }
        }
    }
}
