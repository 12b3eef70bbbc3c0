//! Evaluates a network whose inputs are the axes of a grid and the distance from its centre.
//!
//! That takes less work for each sample than a [`Tape`] needs at scattered points:
//!
//! - Whatever depends on X alone, be it a node or part of a node's sum, is computed once for each
//!   column. Whatever depends on the other axes alone is computed once for each row.
//! - A sample is computed together with its **reflections**, which negate some of its axes. They
//!   share the distance, and every node and part of a sum that their signs do not reach.
//!
//! The sums are added in another order than a tape's, so the last bits may differ from its results.
//! They are the same on every CPU, and however the rows are divided between calls.

mod compiler;
mod program;
mod sampling;
#[cfg(test)]
mod tests;

use super::Tape;
use super::kernel::Kernel;

pub use sampling::{Band, Grid};

/// Bit `axis` stands for the sign of that axis. A reflection is the set of those that it negates.
type Signs = usize;

/// A network compiled for grids.
pub struct GridTape {
    /// Its outputs are the parts of sums that depend on X alone.
    columns: Tape,
    /// Its outputs are the parts that depend on Y and Z alone.
    rows: Tape,
    steps: Vec<Step>,
    terms: Vec<Term>,
    /// Each slot has room for every reflection.
    slot_count: usize,
    outputs: Vec<Output>,
    axis_count: usize,
    distance_scale: f32,
}

/// Where a value is, and which signs change it. Only those reflections are stored.
#[derive(Clone, Copy)]
struct Place {
    slot: usize,
    signs: Signs,
}

impl Place {
    const DISTANCE: Self = Self { slot: 0, signs: 0 };
}

/// `place = kernel(base + its terms)`
struct Step {
    kernel: Kernel,
    base: Base,
    term_count: usize,
    place: Place,
}

/// The sum of the parts that were computed beforehand, or `offset` if there are none.
#[derive(Clone, Copy, Default)]
struct Base {
    offset: f32,
    column_part: Option<usize>,
    row_part: Option<usize>,
    shared_part: Option<Place>,
}

#[derive(Clone, Copy)]
struct Term {
    place: Place,
    weight: f32,
}

/// A result: `place − lift`.
struct Output {
    place: Place,
    lift: f32,
}
