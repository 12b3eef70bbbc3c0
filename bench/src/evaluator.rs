//! One interface to Evoforge's network evaluator and its peers'.

use anyhow::Result;
use evoforge::internal::cppn::Tape;
use evoforge::{Compute, SimdLevel};

use crate::machine;
use crate::workload::Workload;

/// Samples in one call: enough to hide its overhead, and few enough to stay in the cache.
const BATCH: usize = 2048;

/// Is shown the number and the values of an output.
pub type Reader<'a> = &'a mut dyn FnMut(usize, &[f32]);

pub trait Evaluator {
    /// Computes each output from the values of each input, and shows it to `read`.
    fn evaluate(&mut self, inputs: &[&[f32]], read: Reader);

    /// The values of each output over the whole workload.
    fn evaluate_all(&mut self, workload: &Workload) -> Vec<Vec<f32>> {
        let mut all = vec![Vec::new(); workload.outputs.len()];
        for batch in batches(workload) {
            self.evaluate(&batch, &mut |output, values| all[output].extend(values));
        }
        all
    }
}

pub fn batches(workload: &Workload) -> Vec<Vec<&[f32]>> {
    let count = workload.sample_count();
    let batch = |start: usize| {
        workload.samples.iter().map(|values| &values[start..count.min(start + BATCH)]).collect()
    };
    (0..count).step_by(BATCH).map(batch).collect()
}

/// The evaluator that takes any points, and so knows nothing of the grid.
pub struct Evoforge {
    tape: Tape,
    compute: Compute,
    outputs: Vec<Vec<f32>>,
}

impl Evoforge {
    pub fn new(workload: &Workload, level: SimdLevel) -> Result<Self> {
        let reach = |values: &Vec<f32>| values.iter().fold(0.0, |most, v| v.abs().max(most));
        let reaches: Vec<f32> = workload.samples.iter().map(reach).collect();
        let Workload { network, inputs, outputs, .. } = workload;
        Ok(Self {
            tape: Tape::compile_within(network, inputs, &reaches, outputs)?,
            compute: machine::one_thread(level),
            outputs: vec![vec![0.0; BATCH]; workload.outputs.len()],
        })
    }
}

impl Evaluator for Evoforge {
    fn evaluate(&mut self, inputs: &[&[f32]], read: Reader) {
        let count = inputs[0].len();
        let mut outputs: Vec<_> = self.outputs.iter_mut().map(|all| &mut all[..count]).collect();
        self.compute.run(|| self.tape.evaluate(inputs, &mut outputs));
        outputs.iter().enumerate().for_each(|(output, values)| read(output, values));
    }
}
