//! Several SIMD vectors that do arithmetic in step.
//!
//! A formula written on a block runs one operation on all of its vectors before the next, so the CPU
//! always has independent work at hand. Finishing one vector at a time would leave it waiting.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::prelude::*;

/// Vectors in a block. A node's sums then stay in registers, and the cost of reading the tape is
/// shared by 32 to 128 samples.
pub(super) const VECTORS: usize = 8;
/// Samples in a vector on the widest instruction set.
pub(super) const MOST_LANES: usize = 16;
const MOST_SAMPLES: usize = VECTORS * MOST_LANES;

#[derive(Clone, Copy)]
pub(super) struct Block<S: Simd>([S::f32s; VECTORS]);

/// A block of `$value` for each `$i`. A closure could be left out of line, and so lose the
/// instruction set.
macro_rules! each {
    ($like:ident, $i:ident => $value:expr) => {{
        let mut result = $like;
        for $i in 0..VECTORS {
            result.0[$i] = $value;
        }
        result
    }};
}

impl<S: Simd> Block<S> {
    pub const SAMPLES: usize = VECTORS * S::f32s::LEN;

    #[inline(always)]
    pub fn splat(simd: S, value: f32) -> Self {
        Self([S::f32s::splat(simd, value); VECTORS])
    }

    /// A tile of a grid, with a vector for each row, in which every row holds `values`.
    #[inline(always)]
    pub fn of_columns(values: S::f32s) -> Self {
        Self([values; VECTORS])
    }

    /// A tile in which every column holds `values`.
    #[inline(always)]
    pub fn of_rows(simd: S, values: [f32; VECTORS]) -> Self {
        let zero = Self::splat(simd, 0.0);
        each!(zero, i => S::f32s::splat(simd, values[i]))
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> S::f32s {
        self.0[index]
    }

    /// Takes `values` as its first samples. Returns false only if it held them already.
    #[inline(always)]
    pub fn update(&mut self, simd: S, values: &[f32]) -> bool {
        let lanes = S::f32s::LEN;
        if values.len() < Self::SAMPLES {
            for (vector, values) in self.0.iter_mut().zip(values.chunks(lanes)) {
                vector.as_mut_slice()[..values.len()].copy_from_slice(values);
            }
            return true;
        }
        let mut changed_bits = S::u32s::splat(simd, 0);
        for i in 0..VECTORS {
            let vector = S::f32s::from_slice(simd, &values[i * lanes..][..lanes]);
            changed_bits |= vector.to_bits() ^ self.0[i].to_bits();
            self.0[i] = vector;
        }
        changed_bits.simd_eq(0).any_false()
    }

    /// Samples past the end of `values` are dropped.
    #[inline(always)]
    pub fn store(self, values: &mut [f32]) {
        if values.len() == Self::SAMPLES {
            self.store_whole(values);
        } else {
            let mut padded = [0.0; MOST_SAMPLES];
            self.store_whole(&mut padded);
            values.copy_from_slice(&padded[..values.len()]);
        }
    }

    #[inline(always)]
    fn store_whole(self, values: &mut [f32]) {
        let lanes = S::f32s::LEN;
        for i in 0..VECTORS {
            self.0[i].store_slice(&mut values[i * lanes..][..lanes]);
        }
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        each!(self, i => self.0[i].sqrt())
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        each!(self, i => self.0[i].abs())
    }

    #[inline(always)]
    pub fn round_ties_even(self) -> Self {
        each!(self, i => self.0[i].round_ties_even())
    }

    #[inline(always)]
    pub fn min(self, limit: f32) -> Self {
        each!(self, i => self.0[i].min(limit))
    }

    #[inline(always)]
    pub fn max(self, limit: f32) -> Self {
        each!(self, i => self.0[i].max(limit))
    }
}

macro_rules! operators {
    ($($Operator:ident $method:ident),*) => {$(
        impl<S: Simd> $Operator for Block<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each!(self, i => self.0[i].$method(other.0[i]))
            }
        }

        impl<S: Simd> $Operator<f32> for Block<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                each!(self, i => self.0[i].$method(other))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);
