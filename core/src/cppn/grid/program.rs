//! A grid's tape, written out for each reflection, with references in place of its indices. The loop
//! over the steps then has next to nothing to do but arithmetic.
//!
//! It runs on a **tile**, which is one vector wide and has a block's vectors as its rows.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::{GridTape, Place, Signs};
use crate::cppn::block::{Block, VECTORS};
use crate::cppn::kernel::Kernel;

/// What a tile's steps read and write. Each list goes by part or slot, and then by reflection.
pub(super) struct Memory<S: Simd> {
    pub column_parts: Vec<Cell<S::f32s>>,
    pub row_parts: Vec<Cell<[f32; VECTORS]>>,
    slots: Vec<Cell<Block<S>>>,
    reflection_count: usize,
}

pub(super) struct Program<'a, S: Simd> {
    steps: Vec<Step<'a, S>>,
    terms: Vec<(&'a Cell<Block<S>>, f32)>,
}

struct Step<'a, S: Simd> {
    kernel: Kernel,
    offset: f32,
    column_part: Option<&'a Cell<S::f32s>>,
    row_part: Option<&'a Cell<[f32; VECTORS]>>,
    shared_part: Option<&'a Cell<Block<S>>>,
    term_count: usize,
    slot: &'a Cell<Block<S>>,
}

impl<S: Simd> Memory<S> {
    #[inline(always)]
    pub fn new(simd: S, tape: &GridTape) -> Self {
        let reflection_count = 1 << tape.axis_count;
        let row_part_count = tape.rows.outputs.len() * reflection_count / 2;
        Self {
            column_parts: vec![S::f32s::splat(simd, 0.0).into(); tape.columns.outputs.len() * 2],
            row_parts: vec![Cell::default(); row_part_count],
            slots: vec![Block::splat(simd, 0.0).into(); tape.slot_count * reflection_count],
            reflection_count,
        }
    }

    #[inline(always)]
    pub fn slot(&self, place: Place, reflection: Signs) -> &Cell<Block<S>> {
        &self.slots[place.slot * self.reflection_count + (reflection & place.signs)]
    }
}

impl<'a, S: Simd> Program<'a, S> {
    pub fn new(tape: &GridTape, memory: &'a Memory<S>) -> Self {
        let count = memory.reflection_count;
        let mut steps = Vec::with_capacity(tape.steps.len() * count);
        let mut terms = Vec::with_capacity(tape.terms.len() * count);
        let mut remaining = tape.terms.as_slice();
        for &super::Step { kernel, base, term_count, place } in &tape.steps {
            let own_terms = remaining.split_off(..term_count).unwrap_or_default();
            for reflection in (0..count).filter(|reflection| reflection & !place.signs == 0) {
                let slot = |place| memory.slot(place, reflection);
                let column = |part| &memory.column_parts[part * 2 + reflection % 2];
                let row = |part| &memory.row_parts[(part * count + reflection) / 2];
                for term in own_terms {
                    terms.push((slot(term.place), term.weight));
                }
                steps.push(Step {
                    kernel,
                    offset: base.offset,
                    column_part: base.column_part.map(column),
                    row_part: base.row_part.map(row),
                    shared_part: base.shared_part.map(slot),
                    term_count,
                    slot: slot(place),
                });
            }
        }
        Self { steps, terms }
    }

    #[inline(always)]
    pub fn run(&self, simd: S) {
        let mut remaining = self.terms.as_slice();
        for step in &self.steps {
            let terms;
            (terms, remaining) = remaining.split_at(step.term_count);
            let mut sum = step.base(simd);
            for &(slot, weight) in terms {
                sum = sum + slot.get() * weight;
            }
            step.slot.set(step.kernel.apply(simd, sum));
        }
    }
}

impl<S: Simd> Step<'_, S> {
    #[inline(always)]
    fn base(&self, simd: S) -> Block<S> {
        let sum = match (self.row_part, self.shared_part, self.column_part) {
            (Some(rows), None, _) => Block::of_rows(simd, rows.get()),
            (Some(rows), Some(shared), _) => Block::of_rows(simd, rows.get()) + shared.get(),
            (None, Some(shared), _) => shared.get(),
            (None, None, Some(columns)) => return Block::of_columns(columns.get()),
            (None, None, None) => return Block::splat(simd, self.offset),
        };
        match self.column_part {
            Some(columns) => sum + Block::of_columns(columns.get()),
            None => sum,
        }
    }
}
