//! How a node's function is computed.
//!
//! Only operations that IEEE 754 rounds exactly are used, and no fused multiply-add, so every
//! instruction set gives the same bits. Each result is bounded, and each kernel adds a constant
//! that rounds tiny arguments away. No NaN or denormal can therefore reach an output, whatever the
//! genome, and a host that flushes denormals changes nothing.

use std::f32::consts::TAU;

use fearless_simd::prelude::*;

use super::Function;
use super::block::Block;

pub(super) const LINEAR_REACH: f32 = 4096.0;

/// The formula for a function. Where a sum is known to be small, a shorter one is as accurate.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    /// Part of a sum, for other steps to finish.
    Partial,
    Linear,
    NearLinear,
    Sigmoid,
    NearSigmoid,
    Gaussian,
    NearGaussian,
    Wave,
    Sawtooth,
    Triangle,
    Bell,
}

/// A kernel, and what the compiler folds into the weights around it, where it costs nothing.
pub(super) struct Plan {
    pub kernel: Kernel,
    /// The kernel's argument is `scale · x + offset`.
    pub scale: f32,
    pub offset: f32,
    /// How far above the function's value the kernel lands.
    pub lift: f32,
}

impl Plan {
    /// For sums whose magnitude is at most `reach`.
    pub fn of(function: Function, reach: f32) -> Self {
        let (kernel, scale, offset, lift) = match function {
            Function::Linear if reach < LINEAR_REACH => (Kernel::NearLinear, 1.0, 0.0, 1.0),
            Function::Linear => (Kernel::Linear, 1.0, 0.0, 1.0),
            Function::Sigmoid if reach <= 6.0 => (Kernel::NearSigmoid, 0.089_189_76, 0.0, 1.0),
            Function::Sigmoid => (Kernel::Sigmoid, -0.027_455_065, 0.0, 1.0),
            Function::Gaussian if reach <= 3.7 => {
                (Kernel::NearGaussian, 0.225_372_17, 0.0, 1.000_004)
            }
            Function::Gaussian => (Kernel::Gaussian, 0.225_372_17, 0.0, 1.000_004),
            Function::Sine => (Kernel::Wave, 1.0 / TAU, -0.25, 0.0),
            Function::Cosine => (Kernel::Wave, 1.0 / TAU, 0.0, 0.0),
            Function::Sawtooth => (Kernel::Sawtooth, 0.5, 0.0, 1.0),
            Function::Triangle => (Kernel::Triangle, 0.5, 0.0, 0.0),
            Function::Bell => (Kernel::Bell, 0.225_372_17, 0.0, 0.000_002),
        };
        Self { kernel, scale, offset, lift }
    }
}

impl Kernel {
    #[inline(always)]
    pub fn apply<S: Simd>(self, simd: S, t: Block<S>) -> Block<S> {
        match self {
            Self::Partial => t,
            // Adding 1 rounds tiny values away before a chain of links can make them denormal.
            Self::Linear => t.max(-LINEAR_REACH).min(LINEAR_REACH) + 1.0,
            Self::NearLinear => t + 1.0,
            Self::Sigmoid => logistic(simd, t),
            Self::NearSigmoid => near_logistic(t),
            Self::Gaussian => bell((t * t).min(BELL_FLOOR)),
            Self::NearGaussian => bell(t * t),
            Self::Wave => wave(t),
            Self::Sawtooth => (t - t.round_ties_even()) * 2.0 + 1.0,
            Self::Triangle => (t - t.round_ties_even()).abs() * -4.0 + 1.0,
            Self::Bell => bell((t * t).min(BELL_FLOOR)) * 0.5,
        }
    }
}

/// 2 / (1 + e^−x) within x = ±6, as a minimax rational function.
#[inline(always)]
fn near_logistic<S: Simd>(t: Block<S>) -> Block<S> {
    let square = t * t;
    let below = (square + 0.967_016_9) * square + 0.069_806_11;
    t * ((square + 0.368_088_28) / below + 0.332_972_56) + 1.0
}

/// 2 / (1 + e^−x), level beyond x = ±15.5.
#[inline(always)]
fn logistic<S: Simd>(simd: S, t: Block<S>) -> Block<S> {
    let t = t.max(-0.425_553_53).min(0.425_553_53);
    let stages = [1.221_301_9, 1.256_462_3, 2.943_415_6, 2.016_101_1, 1.999_913_2];
    Block::splat(simd, 2.0) / (exponential(t, stages, 1.0) + 1.0)
}

/// The square of the argument at x² = 14.3, beyond which the bell is level.
const BELL_FLOOR: f32 = 0.726_334_4;

/// 2·e^(−x²), from the square of its argument.
#[inline(always)]
fn bell<S: Simd>(square: Block<S>) -> Block<S> {
    let stages = [-1.440_928_5, 1.527_224_2, 2.656_780_7, 2.381_097_8];
    exponential(square, stages, 1.414_214_5)
}

/// An exponential by repeated squaring: where v is e^s − 1, v·(v + 2) is e^2s − 1.
///
/// Each caller has its own minimax constants in place of the 2s and the 1. That takes fewer
/// operations than reducing the range for a polynomial, and only one register for each vector.
#[inline(always)]
fn exponential<S: Simd, const N: usize>(mut v: Block<S>, stages: [f32; N], last: f32) -> Block<S> {
    for stage in stages {
        v = v * (v + stage);
    }
    let root = v + last;
    root * root
}

/// cos 2πt, through a minimax polynomial for the sine of a quarter turn.
#[inline(always)]
fn wave<S: Simd>(turns: Block<S>) -> Block<S> {
    let a = (turns - turns.round_ties_even()).abs() - 0.25;
    let square = a * a;
    a * (((square * 70.99348 - 81.340775) * square + 41.337143) * square - 6.283164)
}
