//! Plain scalar Rust: one sample at a time, with the standard library's `sin` and `exp`.

use evoforge::internal::cppn::Function;

use super::flat_network::FlatNetwork;
use crate::evaluator::{Evaluator, Reader};

pub struct Scalar {
    network: FlatNetwork,
    values: Vec<f32>,
    outputs: Vec<Vec<f32>>,
}

impl Scalar {
    pub fn new(network: FlatNetwork) -> Self {
        let values = vec![0.0; network.input_count + network.nodes.len()];
        Self { values, outputs: vec![Vec::new(); network.outputs.len()], network }
    }

    /// The outputs for one sample.
    pub fn sample(&mut self, inputs: impl IntoIterator<Item = f32>) -> impl Iterator<Item = f32> {
        run(&self.network, inputs, &mut self.values);
        self.network.outputs.iter().map(|&output| self.values[output])
    }
}

impl Evaluator for Scalar {
    fn evaluate(&mut self, inputs: &[&[f32]], read: Reader) {
        self.outputs.iter_mut().for_each(Vec::clear);
        for sample in 0..inputs[0].len() {
            run(&self.network, inputs.iter().map(|values| values[sample]), &mut self.values);
            for (results, &output) in self.outputs.iter_mut().zip(&self.network.outputs) {
                results.push(self.values[output]);
            }
        }
        self.outputs.iter().enumerate().for_each(|(output, values)| read(output, values));
    }
}

fn run(network: &FlatNetwork, inputs: impl IntoIterator<Item = f32>, values: &mut [f32]) {
    values.iter_mut().zip(inputs).for_each(|(value, input)| *value = input);
    for (number, (node, links)) in (network.input_count..).zip(network.steps()) {
        let mut sum = node.bias;
        for link in links {
            sum += values[link.source as usize] * link.weight;
        }
        values[number] = activate(node.function, sum);
    }
}

fn activate(function: Function, x: f32) -> f32 {
    match function {
        Function::Linear => x,
        Function::Sigmoid => 2.0 / (1.0 + (-x).exp()) - 1.0,
        Function::Gaussian => 2.0 * (-x * x).exp() - 1.0,
        Function::Sine => x.sin(),
        Function::Cosine => x.cos(),
        other => unimplemented!("{other:?} in plain scalar Rust"),
    }
}
