//! A chart as a picture.

use super::lettering::{ADVANCE, HEIGHT, lettered};
use super::{Axis, Chart};
use crate::compute;
use crate::content::{Color, Image};
use crate::error::{Error, Result};
use crate::limits;
use crate::settings::Style;

const BACKGROUND: Color = Color::rgb(30, 32, 41);
const FILLED: Color = Color::rgb(47, 51, 64);
const EMPTY: Color = Color::rgb(35, 38, 48);
const CAPTION: Color = Color::rgb(176, 182, 200);
const TITLE: Color = Color::rgb(255, 214, 130);
const GAP: usize = 4;

impl Chart {
    /// Its genomes' pictures, between axes that name the traits and their values. The style's `size`
    /// is that of one cell.
    pub fn to_image(&self, style: &Style) -> Result<Image> {
        let side = style.size();
        // Spelt out, or a texture would take its source's size.
        let style = style.clone().with("size", side as u32)?;
        let (across, up) = (self.across(), self.up());
        let dot = (side / 56).clamp(1, 4);
        let (margin, line) = (5 * dot, HEIGHT * dot);
        let widest = |axis: &Axis| axis.captions().iter().map(String::len).max().unwrap_or(0);
        let step_x = side.max((widest(across) + 1) * ADVANCE * dot) + GAP;
        let step_y = side.max(line) + GAP;
        let [across_title, up_title] = [across, up].map(|it| lettered(it.name(), dot, TITLE));
        let left = 2 * margin + widest(up).max(up.name().len()) * ADVANCE * dot;
        let top = 2 * margin + line;
        let grid_width = (across.captions().len() * step_x).max(across_title.width() as usize);
        let foot = top + up.captions().len() * step_y;
        let (width, height) = (left + grid_width + margin, foot + 3 * margin + 2 * line);
        if width.max(height) > limits::IMAGE_SIDE as usize {
            return Err(Error::too_large(format!(
                "the chart would be {width}×{height} pixels, and the limit is {} a side; \
                 lower the size",
                limits::IMAGE_SIDE
            )));
        }

        let mut picture = Image::filled(width, height, BACKGROUND);
        let middle_x = |column: usize| left + column * step_x + step_x / 2;
        let middle_y = |row: usize| foot - row * step_y - step_y / 2;
        let mut write_at_left = |text: &Image, y| {
            stamp(&mut picture, text, left - margin - text.width() as usize / 2, y);
        };
        write_at_left(&up_title, margin + line / 2);
        for (row, caption) in up.captions().iter().enumerate() {
            write_at_left(&lettered(caption, dot, CAPTION), middle_y(row));
        }
        stamp(&mut picture, &across_title, left + grid_width / 2, height - margin - line / 2);
        for (column, caption) in across.captions().iter().enumerate() {
            let text = lettered(caption, dot, CAPTION);
            stamp(&mut picture, &text, middle_x(column), foot + margin + line / 2);
            for row in 0..up.captions().len() {
                let color = self.genome(column, row).map_or(EMPTY, |_| FILLED);
                let cell = Image::filled(step_x - GAP, step_y - GAP, color);
                stamp(&mut picture, &cell, middle_x(column), middle_y(row));
            }
        }
        let filled: Vec<_> = self.filled().collect();
        let portraits = compute::map(&filled, |(_, _, genome)| genome.to_image(&style));
        for (&(column, row, _), portrait) in filled.iter().zip(&portraits) {
            stamp(&mut picture, portrait, middle_x(column), middle_y(row));
        }
        Ok(picture)
    }
}

/// Draws `top` over an opaque picture, centred on a point.
fn stamp(picture: &mut Image, top: &Image, x: usize, y: usize) {
    let [across, down] = [top.width(), top.height()].map(|side| side as usize / 2);
    picture.overlay(top, x.saturating_sub(across), y.saturating_sub(down));
}
