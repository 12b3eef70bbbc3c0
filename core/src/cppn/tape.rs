//! The compiler from a network's genes to a flat list of steps.

use super::graph::Graph;
use super::inputs::Inputs;
use super::kernel::{Kernel, LINEAR_REACH, Plan};
use super::{Function, Network, NodeId, Ports};
use crate::error::Result;

/// A weight below this is treated as zero, so that no product is denormal.
const NEGLIGIBLE_WEIGHT: f32 = 1e-9;
/// The magnitude that inputs are taken to stay within, unless the caller knows better.
const INPUT_REACH: f32 = 16.0;
/// A linear step costs about as much as this many terms.
const STEP_COST: usize = 4;

/// A network compiled for evaluation: only the nodes that the wanted outputs need, in an order that
/// can run straight through.
#[derive(Clone, Debug)]
pub struct Tape {
    pub(super) steps: Vec<Step>,
    pub(super) terms: Vec<Term>,
    /// Inputs occupy the first slots.
    pub(super) input_count: usize,
    pub(super) slot_count: usize,
    pub(super) outputs: Vec<Output>,
}

/// One node: `slot = kernel(offset + its terms)`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub kernel: Kernel,
    pub offset: f32,
    pub term_count: usize,
    pub slot: usize,
    /// Those that its value depends on.
    pub inputs: Inputs,
    /// Whether its value is known to stay the same when all of those change sign.
    pub is_even: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub slot: u32,
    pub weight: f32,
}

/// A result: `slot − lift`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Output {
    pub slot: usize,
    pub lift: f32,
}

/// A value, as `offset` plus a weighted sum of slots.
#[derive(Clone, Default)]
struct Sum {
    offset: f32,
    /// In order of slot, which gives the step just before the most time to finish.
    terms: Vec<Term>,
    /// The greatest magnitude that it can have.
    reach: f32,
    /// Whether it may do other than change sign when all the inputs do.
    is_skewed: bool,
}

impl Sum {
    fn of_slot(slot: usize, lift: f32, reach: f32) -> Self {
        let terms = vec![Term { slot: slot as u32, weight: 1.0 }];
        Self { offset: -lift, terms, reach, is_skewed: false }
    }

    fn add(&mut self, other: &Self, weight: f32) {
        self.offset += other.offset * weight;
        self.reach += other.reach * weight.abs();
        self.is_skewed |= other.is_skewed && weight != 0.0;
        for term in &other.terms {
            let weight = term.weight * weight;
            match self.terms.binary_search_by_key(&term.slot, |own| own.slot) {
                Ok(index) => self.terms[index].weight += weight,
                Err(index) => self.terms.insert(index, Term { slot: term.slot, weight }),
            }
        }
    }

    /// Whether a linear node with this sum is better written out in each of its readers.
    fn is_worth_inlining(&self, readers: usize) -> bool {
        let terms = self.terms.len();
        self.reach <= LINEAR_REACH && terms * readers <= terms + readers + STEP_COST
    }
}

impl Tape {
    /// Checks `network` and compiles it to compute `outputs` from `inputs`.
    ///
    /// [`NodeId::BIAS`] is supplied by the tape, so leave it out of `inputs`. The inputs' values must
    /// stay within ±16.
    pub fn compile(network: &Network, inputs: &[NodeId], outputs: &[NodeId]) -> Result<Self> {
        Self::compile_within(network, inputs, &[], outputs)
    }

    /// Like [`compile`](Self::compile), for inputs whose magnitudes stay within their `reaches`.
    /// More nodes can then use shorter formulas. Beyond those bounds, results mean nothing.
    pub fn compile_within(
        network: &Network,
        inputs: &[NodeId],
        reaches: &[f32],
        outputs: &[NodeId],
    ) -> Result<Self> {
        let graph = network.checked_graph(inputs, outputs)?;
        Ok(Self::build(network, &graph, inputs, reaches, outputs).sharing_slots())
    }

    /// Compiles the network of a genome, which was checked when the genome was made.
    pub(crate) fn of(network: &Network, ports: Ports) -> Self {
        Self::build(network, &Graph::of(network), ports.inputs, &[], ports.outputs).sharing_slots()
    }

    pub(super) fn empty(input_count: usize) -> Self {
        let (steps, terms, outputs) = Default::default();
        Self { steps, terms, input_count, slot_count: input_count, outputs }
    }

    /// A tape in which each step has a slot of its own.
    pub(super) fn build(
        network: &Network,
        graph: &Graph,
        inputs: &[NodeId],
        reaches: &[f32],
        outputs: &[NodeId],
    ) -> Self {
        let reach = |input: usize| reaches.get(input).copied().unwrap_or(INPUT_REACH);
        let roots: Vec<usize> = outputs.iter().filter_map(|&id| network.node_index(id)).collect();
        let order = layered_order(graph, &roots);
        let mut readers = vec![0_usize; network.nodes.len()];
        let live_links = order.iter().flat_map(|&node| graph.incoming[node].clone());
        live_links.filter_map(|link| graph.sources[link]).for_each(|node| readers[node] += 1);

        let mut tape = Self::empty(inputs.len());
        tape.steps.reserve(order.len());
        tape.terms.reserve(network.links.len());
        let bias = Sum { offset: 1.0, terms: Vec::new(), reach: 1.0, is_skewed: true };
        let input_values: Vec<Sum> =
            (0..inputs.len()).map(|slot| Sum::of_slot(slot, 0.0, reach(slot))).collect();
        let mut values = vec![Sum::default(); network.nodes.len()];
        for node in order {
            let mut sum = Sum::default();
            for index in graph.incoming[node].clone() {
                let link = network.links[index];
                let input = || inputs.iter().position(|&input| input == link.from);
                let source = match graph.sources[index] {
                    Some(source) => &values[source],
                    None => input().map_or(&bias, |input| &input_values[input]),
                };
                sum.add(source, significant(link.weight));
            }
            sum.offset = significant(sum.offset);
            sum.terms.retain(|term| significant(term.weight) != 0.0);

            let function = network.nodes[node].function;
            let can_inline = function == Function::Linear && !roots.contains(&node);
            values[node] = if can_inline && sum.is_worth_inlining(readers[node]) {
                sum
            } else {
                tape.push_node(function, &sum)
            };
        }
        let output =
            |value: &Sum| Output { slot: value.terms[0].slot as usize, lift: -value.offset };
        tape.outputs = roots.iter().map(|&node| output(&values[node])).collect();
        tape
    }

    /// Adds a node's step, and returns its value.
    fn push_node(&mut self, function: Function, sum: &Sum) -> Sum {
        let Plan { kernel, scale, offset, lift } = Plan::of(function, sum.reach);
        let terms = sum.terms.iter().map(|&term| Term { weight: term.weight * scale, ..term });
        let is_even = function.is_even() && !sum.is_skewed;
        let slot = self.push_step(kernel, offset + sum.offset * scale, terms, is_even);
        let reach = if function == Function::Linear { sum.reach.min(LINEAR_REACH) } else { 1.0 };
        Sum { is_skewed: sum.is_skewed || !function.is_odd(), ..Sum::of_slot(slot, lift, reach) }
    }

    /// Adds a step, and returns the slot that it has to itself.
    pub(super) fn push_step(
        &mut self,
        kernel: Kernel,
        offset: f32,
        terms: impl Iterator<Item = Term>,
        is_even: bool,
    ) -> usize {
        let (slot, first_term) = (self.slot_count, self.terms.len());
        self.terms.extend(terms);
        let mut inputs = Inputs::BIAS;
        for source in self.terms[first_term..].iter().map(|term| term.slot as usize) {
            let step = source.checked_sub(self.input_count);
            inputs.add(step.map_or(Inputs::only(source), |step| self.steps[step].inputs));
        }
        let term_count = self.terms.len() - first_term;
        self.steps.push(Step { kernel, offset, term_count, slot, inputs, is_even });
        self.slot_count += 1;
        slot
    }
}

/// The nodes that `roots` need, layer by layer. Neighbouring steps then seldom depend on each other,
/// so the CPU can overlap them.
fn layered_order(graph: &Graph, roots: &[usize]) -> Vec<usize> {
    let mut order = graph.order(roots.iter().copied()).expect("a checked network has no cycle");
    let mut depths = vec![0; graph.incoming.len()];
    for &node in &order {
        let sources = graph.sources[graph.incoming[node].clone()].iter().flatten();
        depths[node] = sources.map(|&source| depths[source] + 1).max().unwrap_or(0);
    }
    order.sort_by_key(|&node| depths[node]);
    order
}

fn significant(weight: f32) -> f32 {
    if weight.abs() < NEGLIGIBLE_WEIGHT { 0.0 } else { weight }
}
