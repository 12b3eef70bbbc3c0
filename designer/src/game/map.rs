//! Levels seen from above.

use evoforge::internal::{color_from_unit, color_to_unit};
use evoforge::{Color, Image};
use glam::{Vec2, Vec3};

use super::Level;
use crate::art::MapColors;
use crate::play::{Cell, Ground, beside};

/// Pixels along a cell's side, and cells around a level.
const SCALE: usize = 8;
const MARGIN: usize = 2;
const INK: Color = Color::rgb(24, 22, 34);
const EXIT: Color = Color::rgb(70, 235, 120);
const ENTITIES: [Color; 2] = [Color::rgb(255, 214, 60), Color::rgb(240, 50, 60)];

/// One level in the middle of a square of `side` cells.
pub(crate) fn draw_level(level: &Level, side: usize, colors: &MapColors) -> Image {
    let mut canvas = Canvas::new([side + 2 * MARGIN; 2], colors);
    canvas.level(level, MARGIN + (side - level.grid.width()) / 2);
    canvas.into_image()
}

/// All the levels, side by side.
pub(super) fn draw_levels(levels: &[Level], colors: &MapColors) -> Image {
    let width: usize = levels.iter().map(|level| level.grid.width() + 2 * MARGIN).sum();
    let height = levels.iter().map(|level| level.grid.height()).max().unwrap_or(0);
    let mut canvas = Canvas::new([width, height + 2 * MARGIN], colors);
    levels.iter().fold(MARGIN, |left, level| {
        canvas.level(level, left);
        canvas.rule(left - MARGIN);
        left + level.grid.width() + 2 * MARGIN
    });
    canvas.into_image()
}

struct Canvas<'a> {
    colors: &'a MapColors,
    width: usize,
    pixels: Vec<Vec3>,
    /// The pixel at which the present level's first cell begins.
    origin: Vec2,
}

impl<'a> Canvas<'a> {
    fn new([columns, rows]: [usize; 2], colors: &'a MapColors) -> Self {
        let pixels = vec![color_to_unit(colors.open_space); columns * rows * SCALE * SCALE];
        Self { colors, width: columns * SCALE, pixels, origin: Vec2::ZERO }
    }

    fn level(&mut self, level: &Level, left: usize) {
        let top = (self.pixels.len() / self.width / SCALE - level.grid.height()) / 2;
        self.origin = Vec2::new(left as f32, top as f32) * SCALE as f32;
        let land: Vec<Cell> =
            level.grid.cells().filter(|&it| level.grid.at(it) != Ground::Empty).collect();
        let colors = self.colors;
        let floor =
            |cell: Cell| color_to_unit(colors.zones[level.zone_at(cell) % colors.zones.len()]);
        for &cell in land.iter().filter(|&&cell| level.grid.at(beside(cell, 1)) == Ground::Empty) {
            self.square(cell, SCALE * 3 / 2, floor(cell) * 0.45);
        }
        for &cell in &land {
            let checker = if (cell[0] + cell[1]) % 2 == 0 { 1.0 } else { 0.96 };
            self.square(cell, SCALE, floor(cell) * checker);
        }
        for &cell in land.iter().filter(|&&cell| level.grid.at(cell) == Ground::Scenery) {
            self.disc(cell, 0.55, floor(cell) * 0.55);
        }
        self.path(level);
        for (entity_type, color) in level.entity_types.iter().zip(ENTITIES) {
            entity_type.cells.iter().for_each(|&cell| self.marker(cell, 0.45, color));
        }
        for (cell, color) in [(level.start, Color::WHITE), (level.exit, EXIT)] {
            if level.grid.is_solid(cell) {
                self.marker(cell, 0.9, color);
            }
        }
    }

    /// A line down the picture, before this column of cells.
    fn rule(&mut self, column: usize) {
        for row in self.pixels.chunks_mut(self.width).filter(|_| column > 0) {
            row[column * SCALE - 1..][..2].fill(color_to_unit(INK));
        }
    }

    fn path(&mut self, level: &Level) {
        let from_exit = level.grid.distances(level.exit);
        let mut cell = level.start;
        for steps in (0..from_exit.to(cell).unwrap_or(0)).rev() {
            let around = (steps..steps + 4).map(|heading| beside(cell, heading));
            cell =
                around.into_iter().find(|&next| from_exit.to(next) == Some(steps)).unwrap_or(cell);
            if steps % 2 == 0 {
                self.disc(cell, 0.26, color_to_unit(INK));
                self.disc(cell, 0.16, Vec3::ONE);
            }
        }
    }

    fn marker(&mut self, cell: Cell, radius: f32, color: Color) {
        self.disc(cell, radius + 0.2, color_to_unit(INK));
        self.disc(cell, radius, color_to_unit(color));
    }

    fn square(&mut self, cell: Cell, height: usize, color: Vec3) {
        let corner = self.corner(cell);
        for y in 0..height {
            self.pixels[(corner.y as usize + y) * self.width + corner.x as usize..][..SCALE]
                .fill(color);
        }
    }

    /// `radius` is in cells, and less than the margin.
    fn disc(&mut self, cell: Cell, radius: f32, color: Vec3) {
        let (centre, radius) = (self.corner(cell) + SCALE as f32 / 2.0, radius * SCALE as f32);
        let span = |middle: f32| (middle - radius) as usize..=(middle + radius) as usize;
        for y in span(centre.y) {
            for x in span(centre.x) {
                let cover = radius + 0.5 - centre.distance(Vec2::new(x as f32, y as f32) + 0.5);
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel += (color - *pixel) * cover.clamp(0.0, 1.0);
            }
        }
    }

    fn corner(&self, cell: Cell) -> Vec2 {
        self.origin + Vec2::from(cell.map(f32::from)) * SCALE as f32
    }

    fn into_image(self) -> Image {
        let bytes: Vec<u8> =
            self.pixels.iter().flat_map(|&it| color_from_unit(it).to_bytes()).collect();
        Image::from_rgba(self.width as u32, (self.pixels.len() / self.width) as u32, &bytes)
            .expect("the settings keep a map within the limits of an image")
    }
}
