//! Runs a grid's tape tile by tile, and gathers the outputs into rows.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::program::{Memory, Program};
use super::{GridTape, Place};
use crate::compute;
use crate::cppn::Tape;
use crate::cppn::block::{Block, MOST_LANES, VECTORS};

/// Values in a line of the CPU's cache.
const CACHE_LINE: usize = 16;

/// A tape, with what it needs to know about each column.
pub struct Grid<'a> {
    tape: &'a GridTape,
    width: usize,
    columns: Table<1>,
}

/// The coordinates of some columns or rows in each reflection, and the parts of sums there.
struct Table<const AXES: usize> {
    /// Entries for each reflection, padded to whole tiles.
    length: usize,
    coordinates: [Vec<f32>; AXES],
    parts: Vec<f32>,
}

/// The outputs along a few rows and their reflections.
pub struct Band {
    /// By output, reflection, row and column.
    values: Vec<f32>,
    /// Where they begin, which is at the start of a cache line.
    first: usize,
    stride: usize,
    reflection_count: usize,
    rows: Range<usize>,
    /// Those of a row's values that are not padding.
    columns: Range<usize>,
}

impl<const AXES: usize> Table<AXES> {
    fn new(tape: &Tape, points: &[[f32; AXES]], reflection_count: usize, tile: usize) -> Self {
        let length = points.len().next_multiple_of(tile).max(tile);
        let coordinates = std::array::from_fn(|axis| {
            let mut values = vec![0.0; length * reflection_count];
            for (reflection, values) in values.chunks_mut(length).enumerate() {
                let sign = if reflection >> axis & 1 == 1 { -1.0 } else { 1.0 };
                values.iter_mut().zip(points).for_each(|(value, at)| *value = sign * at[axis]);
            }
            values
        });
        let mut parts = vec![0.0; tape.outputs.len() * length * reflection_count];
        let mut outputs = Vec::from_iter(parts.chunks_mut(length * reflection_count));
        if !outputs.is_empty() {
            tape.evaluate(&coordinates.each_ref().map(Vec::as_slice), &mut outputs);
        }
        Self { length, coordinates, parts }
    }
}

impl Band {
    #[inline(always)]
    fn new(grid: &Grid, half: usize) -> Self {
        let reflection_count = 1 << (grid.tape.axis_count - 1);
        // With an odd number of lines to a row, a tile's rows do not evict each other from the cache.
        let stride = ((2 * half).div_ceil(CACHE_LINE) | 1) * CACHE_LINE;
        let count = grid.tape.outputs.len() * reflection_count * VECTORS * stride;
        let values = vec![0.0_f32; count + CACHE_LINE];
        let first = values.as_ptr().align_offset(CACHE_LINE * size_of::<f32>()) % CACHE_LINE;
        let columns = half - grid.width / 2..half + grid.width.div_ceil(2);
        Self { values, first, stride, reflection_count, rows: 0..0, columns }
    }

    /// Each row's index among those asked for, whether Y and Z are negated, and the first `N` outputs.
    pub fn rows<const N: usize>(&self) -> impl Iterator<Item = (usize, [bool; 2], [&[f32]; N])> {
        (0..self.reflection_count).flat_map(move |reflection| {
            self.rows.clone().enumerate().map(move |(row, index)| {
                let rows_before = |output| (output * self.reflection_count + reflection) * VECTORS;
                let start = |output| self.first + (rows_before(output) + row) * self.stride;
                let values = |output| &self.values[start(output)..][self.columns.clone()];
                (index, [reflection & 1 != 0, reflection & 2 != 0], std::array::from_fn(values))
            })
        })
    }

    /// Takes a tile's outputs, of which those with X negated go to the left.
    #[inline(always)]
    fn store<S: Simd>(&mut self, tape: &GridTape, memory: &Memory<S>, [left, right]: [usize; 2]) {
        let (lanes, stride) = (S::f32s::LEN, self.stride);
        let (left, right) = (left..left + lanes, right..right + lanes);
        // Checking the bounds here spares a check for each row.
        assert!(left.start < left.end && right.start < right.end);
        assert!(left.end <= stride && right.end <= stride);
        let mut remaining = &mut self.values[self.first..];
        for output in &tape.outputs {
            for reflection in 0..self.reflection_count {
                let direct = memory.slot(output.place, 2 * reflection).get();
                let mirrored = memory.slot(output.place, 2 * reflection + 1).get();
                for index in 0..VECTORS {
                    let row;
                    (row, remaining) = remaining.split_at_mut(stride);
                    (mirrored.row(index) - output.lift)
                        .reverse()
                        .store_slice(&mut row[left.clone()]);
                    (direct.row(index) - output.lift).store_slice(&mut row[right.clone()]);
                }
            }
        }
    }
}

impl GridTape {
    /// A grid with columns at `xs`, whose first half must mirror the second.
    pub fn across(&self, xs: &[f32]) -> Grid<'_> {
        debug_assert!(xs.iter().zip(xs.iter().rev()).all(|(left, right)| *left == -right));
        let right_half = xs[xs.len() / 2..].as_chunks().0;
        Grid {
            tape: self,
            width: xs.len(),
            columns: Table::new(&self.columns, right_half, 2, MOST_LANES),
        }
    }
}

impl Grid<'_> {
    /// Shows `read` the outputs along the rows at each Y and Z, and along their reflections. In a grid
    /// of two axes, Z must be 0.
    pub fn sample(&self, rows: &[[f32; 2]], read: &mut dyn FnMut(&Band)) {
        let table = Table::new(&self.tape.rows, rows, 1 << (self.tape.axis_count - 1), VECTORS);
        dispatch!(compute::simd_level(), simd => self.run(simd, &table, rows.len(), read));
    }

    // Everything below is inlined into `dispatch!`, which is what enables the instruction set.
    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, rows: &Table<2>, count: usize, read: &mut dyn FnMut(&Band)) {
        let (tape, columns, lanes) = (self.tape, &self.columns, S::f32s::LEN);
        let half = self.width.div_ceil(2).next_multiple_of(lanes);
        let mut band = Band::new(self, half);
        let memory = Memory::new(simd, tape);
        let program = Program::new(tape, &memory);
        let column_parts = columns.parts.chunks_exact(columns.length);
        let row_parts = rows.parts.chunks_exact(rows.length);
        for row in (0..count).step_by(VECTORS) {
            let in_rows = |values: &[f32]| values[row..].as_chunks::<VECTORS>().0[0];
            for (part, values) in memory.row_parts.iter().zip(row_parts.clone()) {
                part.set(in_rows(values));
            }
            let [y, z] = [in_rows(&rows.coordinates[0]), in_rows(&rows.coordinates[1])];
            let squares = std::array::from_fn(|i| y[i] * y[i] + z[i] * z[i]);
            for column in (0..half).step_by(lanes) {
                for (part, values) in memory.column_parts.iter().zip(column_parts.clone()) {
                    part.set(S::f32s::from_slice(simd, &values[column..][..lanes]));
                }
                let x = S::f32s::from_slice(simd, &columns.coordinates[0][column..][..lanes]);
                let distance = (Block::of_columns(x * x) + Block::of_rows(simd, squares)).sqrt();
                memory.slot(Place::DISTANCE, 0).set(distance * tape.distance_scale);
                program.run(simd);
                // A middle column is its own reflection.
                let starts = [half + self.width % 2 - column - lanes, half + column];
                band.store(tape, &memory, starts);
            }
            band.rows = row..count.min(row + VECTORS);
            read(&band);
        }
    }
}
