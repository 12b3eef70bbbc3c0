//! The cells that a level's genes lay out, and a placement's place among them.

use std::sync::Arc;

use evoforge::internal::Random;

use super::brief::Behaviour;
use super::genes::Placement;
use super::tiles::LIBRARY;
use crate::game::{Level, TILE};
use crate::play::{Cell, Distances, EntityType, Grid, Play, Recording, SANCTUARY, beside};

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub grid: Arc<Grid>,
    /// The largest stretch of ground.
    pub island: Vec<Cell>,
    /// Ground on the island or off it.
    pub solid_cells: usize,
    frame: usize,
    /// For each place in the frame, whether it has any ground.
    pub is_land: Vec<bool>,
}

impl Layout {
    pub fn of(genes: &[u16], frame: usize) -> Self {
        let [width, height] = [genes[0], genes[1]].map(usize::from);
        let mut grid = Grid::empty(width * TILE, height * TILE);
        let mut is_land = vec![false; frame * frame];
        for (place, &tile) in genes[2..].iter().enumerate() {
            let (x, y) = (place % frame, place / frame);
            if x < width && y < height && tile != 0 {
                is_land[place] = true;
                for (row, grounds) in LIBRARY[usize::from(tile)].iter().enumerate() {
                    grid.set_row([(x * TILE) as u16, (y * TILE + row) as u16], grounds);
                }
            }
        }
        let (island, solid_cells) = grid.largest_island();
        Self { grid: Arc::new(grid), island, solid_cells, frame, is_land }
    }

    /// A cell of the island, away from its edges if one is soon found.
    pub fn roomy_cell(&self, random: &mut Random) -> Option<Cell> {
        let is_roomy =
            |&cell: &Cell| (0..4).all(|heading| self.grid.is_solid(beside(cell, heading)));
        let mut any = || (!self.island.is_empty()).then(|| random.pick(&self.island));
        (0..8).find_map(|_| any().filter(is_roomy)).or_else(any)
    }

    /// The places in the frame that share a side with `place`.
    pub fn places_beside(&self, place: usize) -> impl Iterator<Item = usize> {
        let here = [(place % self.frame) as u16, (place / self.frame) as u16];
        let around = (0..4).map(move |heading| beside(here, heading).map(usize::from));
        around.filter(|&[x, y]| x < self.frame && y < self.frame).map(|[x, y]| y * self.frame + x)
    }
}

/// A placement on a layout.
pub(super) struct Scene<'a> {
    pub layout: &'a Layout,
    pub placement: &'a Placement,
    pub from_exit: Arc<Distances>,
}

impl<'a> Scene<'a> {
    pub fn new(layout: &'a Layout, placement: &'a Placement) -> Self {
        Self { layout, placement, from_exit: Arc::new(layout.grid.distances(placement.exit)) }
    }

    /// Whether an entity there can be reached, and is clear of the start and the exit.
    pub fn is_grounded(&self, cell: Cell) -> bool {
        let [x, y] = [0, 1].map(|axis| u32::from(cell[axis].abs_diff(self.placement.start[axis])));
        x + y > SANCTUARY && self.from_exit.to(cell).is_some_and(|steps| steps > 1)
    }

    pub fn play(&self, behaviours: &[Behaviour; 2]) -> Play {
        let Placement { start, exit, .. } = *self.placement;
        Play::new(self.layout.grid.clone(), start, exit, &self.entity_types(behaviours))
    }

    /// As it would be exported, but not yet won.
    pub fn level(&self, zoning: &[u16], behaviours: &[Behaviour; 2]) -> Level {
        let grid = Grid::clone(&self.layout.grid);
        let row = |zones: &[u16]| zones[..grid.width() / TILE].iter().map(|&it| it as u8).collect();
        Level {
            hint: String::new(),
            start: self.placement.start,
            exit: self.placement.exit,
            entity_types: self.entity_types(behaviours),
            solution: Recording::default(),
            zones: zoning.chunks(self.layout.frame).take(grid.height() / TILE).map(row).collect(),
            grid,
        }
    }

    fn entity_types(&self, behaviours: &[Behaviour; 2]) -> [EntityType; 2] {
        [0, 1].map(|index| {
            let Behaviour { motion, speed, rules } = behaviours[index].clone();
            let cells = self.placement.entities[index].iter().copied();
            EntityType {
                motion,
                speed,
                rules,
                cells: cells.filter(|&it| self.is_grounded(it)).collect(),
            }
        })
    }
}
