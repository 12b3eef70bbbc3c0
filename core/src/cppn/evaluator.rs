//! Runs a tape over many samples, one block at a time.
//!
//! A step is skipped while the inputs that it depends on repeat the block before. Along a row of a
//! picture, that spares every node that depends on Y alone.

use fearless_simd::{dispatch, prelude::*};

use super::Tape;
use super::block::Block;
use super::inputs::Inputs;
use crate::compute;

impl Tape {
    /// Fills each of `outputs` from `inputs`, sample by sample, on the calling thread. Both are in
    /// the order given to [`Tape::compile`].
    ///
    /// For finite inputs of moderate size, the results are the same bits on every CPU.
    ///
    /// # Panics
    ///
    /// If the slices differ in length, or their number is not the one compiled for.
    pub fn evaluate(&self, inputs: &[&[f32]], outputs: &mut [&mut [f32]]) {
        assert_eq!(inputs.len(), self.input_count, "one slice per input");
        assert_eq!(outputs.len(), self.outputs.len(), "one slice per output");
        let samples = outputs.first().map_or(0, |output| output.len());
        let lengths = inputs.iter().map(|input| input.len());
        let mut lengths = lengths.chain(outputs.iter().map(|output| output.len()));
        assert!(lengths.all(|length| length == samples), "slices of one length");
        dispatch!(compute::simd_level(), simd => self.run(simd, inputs, outputs, samples));
    }

    /// The `N` outputs for `inputs`.
    pub(crate) fn outputs<const N: usize>(&self, inputs: &[impl AsRef<[f32]>]) -> [Vec<f32>; N] {
        let inputs: Vec<&[f32]> = inputs.iter().map(AsRef::as_ref).collect();
        let mut outputs = std::array::from_fn(|_| vec![0.0; inputs[0].len()]);
        self.evaluate(&inputs, &mut outputs.each_mut().map(Vec::as_mut_slice));
        outputs
    }

    // Everything below is inlined into `dispatch!`, which is what enables the instruction set.
    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, inputs: &[&[f32]], outputs: &mut [&mut [f32]], samples: usize) {
        let mut slots = vec![Block::splat(simd, 0.0); self.slot_count];
        for start in (0..samples).step_by(Block::<S>::SAMPLES) {
            let range = start..samples.min(start + Block::<S>::SAMPLES);
            let mut changed = if start == 0 { Inputs::ALL } else { Inputs::NONE };
            for (index, (slot, input)) in slots.iter_mut().zip(inputs).enumerate() {
                if slot.update(simd, &input[range.clone()]) {
                    changed.add(Inputs::only(index));
                }
            }
            self.run_block(simd, &mut slots, changed);
            for (output, values) in self.outputs.iter().zip(outputs.iter_mut()) {
                (slots[output.slot] - output.lift).store(&mut values[range.clone()]);
            }
        }
    }

    #[inline(always)]
    fn run_block<S: Simd>(&self, simd: S, slots: &mut [Block<S>], changed: Inputs) {
        let mut remaining = self.terms.as_slice();
        for step in &self.steps {
            let terms;
            (terms, remaining) = remaining.split_at(step.term_count);
            if !step.inputs.meets(changed) {
                continue;
            }
            let (mut sum, terms) = match terms {
                [first, rest @ ..] => {
                    (slots[first.slot as usize] * first.weight + step.offset, rest)
                }
                [] => (Block::splat(simd, step.offset), terms),
            };
            for term in terms {
                sum = sum + slots[term.slot as usize] * term.weight;
            }
            slots[step.slot] = step.kernel.apply(simd, sum);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Function, Link, Network, Node, NodeId};
    use super::*;
    use crate::random::Random;
    use crate::{Compute, SimdLevel};

    /// Each node reads one or two earlier ids, so many depend on only some of the inputs.
    fn sparse_tape(random: &mut Random) -> Tape {
        let functions = [Function::Linear, Function::Sigmoid, Function::Gaussian, Function::Sine];
        let mut ids = vec![NodeId::BIAS];
        ids.extend((1..30).map(|number| NodeId::hashed(&[number])));
        let (mut nodes, mut links) = (Vec::new(), Vec::new());
        for to in 4..ids.len() {
            nodes.push(Node { id: ids[to], function: random.pick(&functions) });
            let first = random.below(to);
            for from in (first..to).step_by(1 + random.below(to)).take(2) {
                links.push(Link { from: ids[from], to: ids[to], weight: random.signed(2.0) });
            }
        }
        Tape::compile(&Network::new(nodes, links), &ids[1..4], &ids[22..]).unwrap()
    }

    #[test]
    fn skipping_steps_whose_inputs_repeat_changes_no_result() {
        let mut random = Random::new(1);
        // Each input holds still for a while, at first at the 0 that a slot starts with.
        let inputs: [Vec<f32>; 3] =
            [260, 384, 700].map(|run| (0..1500).map(|i| (i / run) as f32 * 0.3).collect());
        for _ in 0..40 {
            let tape = sparse_tape(&mut random);
            let alone = |i: usize| tape.outputs::<8>(&inputs.each_ref().map(|input| [input[i]]));
            let expected: Vec<_> = (0..1500).map(|i| alone(i).map(|value| value[0])).collect();
            for &level in SimdLevel::available() {
                let outputs =
                    Compute::default().with_simd(level).run(|| tape.outputs::<8>(&inputs));
                let together = (0..1500).map(|i| outputs.each_ref().map(|values| values[i]));
                assert!(together.eq(expected.iter().copied()), "on {}", level.name());
            }
        }
    }

    #[test]
    fn a_linear_node_is_held_within_its_reach_even_inside_a_network() {
        let ids = ["x", "a", "b", "c", "out"].map(NodeId::named);
        let nodes = ids[1..].iter().map(|&id| Node { id, function: Function::Linear }).collect();
        let link = |(ends, weight): (&[NodeId], f32)| Link { from: ends[0], to: ends[1], weight };
        let links = ids.windows(2).zip([64.0, 64.0, 64.0, 0.25]).map(link).collect();
        let tape = Tape::compile(&Network::new(nodes, links), &ids[..1], &ids[4..]).unwrap();
        assert_eq!(tape.outputs(&[[-1.0, 1.0 / 4096.0, 1.0]]), [[-1024.0, 16.0, 1024.0]]);
    }
}
