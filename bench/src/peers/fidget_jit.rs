//! Fidget's JIT compiler, which emits AVX2 or NEON.
//!
//! Its own `sin` and `exp` call the standard library lane by lane, so the activations are given to
//! it as minimax approximations. Like Evoforge's, they are within 2e-6.

use std::f32::consts::TAU;

use anyhow::Result;
use evoforge::internal::cppn::Function;
use fidget::context::{Context, Tree};
use fidget::eval::{BulkEvaluator, Function as _, MathFunction, Tape};
use fidget::jit::JitFunction;
use fidget::var::Var;

use super::flat_network::FlatNetwork;
use crate::evaluator::{Evaluator, Reader};

type Bulk = <JitFunction as fidget::eval::Function>::FloatSliceEval;

pub struct FidgetJit {
    code: <Bulk as BulkEvaluator>::Tape,
    evaluator: Bulk,
    /// For each of the compiled code's arguments, the input that it is.
    arguments: Vec<usize>,
}

impl FidgetJit {
    pub fn new(network: &FlatNetwork) -> Result<Self> {
        let inputs: Vec<Var> = (0..network.input_count).map(|_| Var::new()).collect();
        let mut values: Vec<Tree> = inputs.iter().map(|&input| input.into()).collect();
        for (node, links) in network.steps() {
            // As in Evoforge, the scaling of a function's argument is folded into the weights.
            let (scale, offset) = argument(node.function);
            let mut sum = Tree::constant(node.bias * scale + offset);
            for link in links {
                sum += values[link.source as usize].clone() * (link.weight * scale);
            }
            values.push(activate(node.function, sum));
        }
        let mut context = Context::new();
        let roots: Vec<_> = network.outputs.iter().map(|&i| context.import(&values[i])).collect();
        let code = JitFunction::new(&context, &roots)?.float_slice_tape(Default::default());
        let mut arguments: Vec<usize> = (0..inputs.len()).collect();
        arguments.retain(|&input| code.vars().get(&inputs[input]).is_some());
        arguments.sort_by_key(|&input| code.vars().get(&inputs[input]));
        Ok(Self { code, evaluator: Bulk::new(), arguments })
    }
}

impl Evaluator for FidgetJit {
    fn evaluate(&mut self, inputs: &[&[f32]], read: Reader) {
        let arguments: Vec<_> = self.arguments.iter().map(|&input| inputs[input]).collect();
        let outputs = self.evaluator.eval(&self.code, &arguments).expect("one slice per argument");
        (0..outputs.len()).for_each(|output| read(output, &outputs[output]));
    }
}

/// The scale and offset that take x to the argument of [`activate`].
fn argument(function: Function) -> (f32, f32) {
    match function {
        Function::Sine => (1.0 / TAU, -0.25),
        Function::Cosine => (1.0 / TAU, 0.0),
        Function::Sigmoid => (0.041_984_286, 0.0),
        Function::Gaussian => (0.225_372_17, 0.0),
        _ => (1.0, 0.0),
    }
}

/// Evoforge's own formulas, except where another is faster in fidget: a rational sigmoid has a
/// shorter chain of operations, and `floor` takes fewer instructions than `round`.
fn activate(function: Function, t: Tree) -> Tree {
    match function {
        Function::Linear => t,
        Function::Sigmoid => {
            let t = t.max(-0.58778).min(0.58778);
            let above = polynomial(t.square(), &[1.0, 0.459_279_1, 0.028_516_183]);
            let below = polynomial(t.square(), &[1.0, 1.043_765, 0.159_375_9, 0.002_462_454_4]);
            t * (above / below + 0.328_776_54)
        }
        Function::Gaussian => {
            let stages = [-1.440_928_5, 1.527_224_2, 2.656_780_7, 2.381_097_8];
            let v = stages.iter().fold(t.square().min(0.726_334_4), |v, &a| v.clone() * (v + a));
            (v + 1.414_214_5).square() - 1.000_004
        }
        Function::Sine | Function::Cosine => {
            let a = (t.clone() - t.floor() - 0.5).abs() - 0.25;
            polynomial(a.square(), &[-70.99348, 81.340775, -41.337143, 6.283164]) * a
        }
        other => unimplemented!("{other:?} in fidget"),
    }
}

/// The highest power's coefficient comes first.
fn polynomial(x: Tree, coefficients: &[f32]) -> Tree {
    let highest = Tree::constant(coefficients[0]);
    coefficients[1..].iter().fold(highest, |sum, &coefficient| sum * x.clone() + coefficient)
}
