//! Sorts a tape's steps, and the terms of their sums, by how often they must be computed.

use super::{Base, GridTape, Output, Place, Signs, Step, Term};
use crate::cppn::graph::Graph;
use crate::cppn::inputs::Inputs;
use crate::cppn::kernel::Kernel;
use crate::cppn::slots::Slots;
use crate::cppn::{Network, NodeId, Ports, Tape, tape};
use crate::error::Result;

/// Storing part of a sum and reading it back costs about as much as this many operations.
const SHARING_COST: usize = 2;

/// What a value is computed once for.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Column,
    Row,
    Sample,
}

/// A sum that is still to be given its step.
#[derive(Default)]
struct Sum {
    offset: f32,
    /// Each with the signs that change it.
    column_part: Option<(usize, Signs)>,
    row_part: Option<(usize, Signs)>,
    terms: Vec<Term>,
}

impl GridTape {
    /// Checks `network` and compiles it. Its `inputs` are two or three axes, which must stay within
    /// ±`reach`, and then the distance from the centre times `distance_scale`.
    pub fn compile(
        network: &Network,
        [inputs, outputs]: [&[NodeId]; 2],
        reach: f32,
        distance_scale: f32,
    ) -> Result<Self> {
        let graph = network.checked_graph(inputs, outputs)?;
        Ok(Self::build(network, &graph, [inputs, outputs], reach, distance_scale))
    }

    /// Compiles the network of a genome, which was checked when the genome was made.
    pub(crate) fn of(network: &Network, ports: Ports, reach: f32, distance_scale: f32) -> Self {
        let ports = [ports.inputs, ports.outputs];
        Self::build(network, &Graph::of(network), ports, reach, distance_scale)
    }

    fn build(
        network: &Network,
        graph: &Graph,
        [inputs, outputs]: [&[NodeId]; 2],
        reach: f32,
        distance_scale: f32,
    ) -> Self {
        assert!((3..=4).contains(&inputs.len()), "two or three axes, and the distance");
        let axis_count = inputs.len() - 1;
        let mut reaches = [reach; 4];
        reaches[axis_count] *= (axis_count as f32).sqrt() * distance_scale;
        let source = Tape::build(network, graph, inputs, &reaches, outputs);
        let mut grid = Self {
            columns: Tape::empty(1),
            rows: Tape::empty(2),
            steps: Vec::with_capacity(2 * source.steps.len()),
            terms: Vec::with_capacity(source.terms.len()),
            slot_count: 1,
            outputs: Vec::with_capacity(outputs.len()),
            axis_count,
            distance_scale,
        };

        // For each of the source's slots, what has become of its value.
        let mut values = Vec::with_capacity(source.slot_count);
        let axes = [(Scope::Column, 0), (Scope::Row, 0), (Scope::Row, 1)].into_iter().enumerate();
        for (axis, (scope, slot)) in axes.take(axis_count) {
            values.push((scope, Place { slot, signs: 1 << axis }));
        }
        values.push((Scope::Sample, Place::DISTANCE));
        let mut remaining = source.terms.as_slice();
        let mut terms = Vec::new();
        for step in &source.steps {
            terms.clear();
            for term in remaining.split_off(..step.term_count).unwrap_or_default() {
                let (scope, place) = values[term.slot as usize];
                terms.push((scope, Term { place, weight: term.weight }));
            }
            values.push(grid.push_node(step, &terms));
        }
        for output in &source.outputs {
            let (scope, mut place) = values[output.slot];
            if scope != Scope::Sample {
                place =
                    grid.push_split(Kernel::Partial, 0.0, &[(scope, Term { place, weight: 1.0 })]);
            }
            grid.outputs.push(Output { place, lift: output.lift });
        }
        grid.share_slots();
        Self { columns: grid.columns.sharing_slots(), rows: grid.rows.sharing_slots(), ..grid }
    }

    fn push_node(&mut self, step: &tape::Step, terms: &[(Scope, Term)]) -> (Scope, Place) {
        let is_whole = |scope| terms.iter().all(|term| term.0 == scope);
        let Some(scope) = [Scope::Row, Scope::Column].into_iter().find(|&it| is_whole(it)) else {
            return (Scope::Sample, self.push_split(step.kernel, step.offset, terms));
        };
        let mut place = self.push_hoisted(scope, step.kernel, step.offset, terms);
        let inputs = (0..=self.axis_count).filter(|&input| step.inputs.meets(Inputs::only(input)));
        if step.is_even && inputs.count() == 1 {
            place.signs = 0;
        }
        (scope, place)
    }

    fn hoisted(&mut self, scope: Scope) -> &mut Tape {
        if scope == Scope::Column { &mut self.columns } else { &mut self.rows }
    }

    /// Adds a step of those `terms` that have this scope to the tape for the columns or the rows.
    fn push_hoisted(
        &mut self,
        scope: Scope,
        kernel: Kernel,
        offset: f32,
        terms: &[(Scope, Term)],
    ) -> Place {
        let terms = terms.iter().filter(|term| term.0 == scope).map(|term| term.1);
        let signs = terms.clone().fold(0, |signs, term| signs | term.place.signs);
        let terms = terms.map(|it| tape::Term { slot: it.place.slot as u32, weight: it.weight });
        Place { slot: self.hoisted(scope).push_step(kernel, offset, terms, false), signs }
    }

    /// Adds a step for each sample, with as much of its sum as can be left to the columns and rows.
    fn push_split(&mut self, kernel: Kernel, mut offset: f32, terms: &[(Scope, Term)]) -> Place {
        let [row_part, column_part] = [Scope::Row, Scope::Column].map(|scope| {
            terms.iter().any(|term| term.0 == scope).then(|| {
                let offset = std::mem::take(&mut offset);
                let Place { slot, signs } =
                    self.push_hoisted(scope, Kernel::Partial, offset, terms);
                let parts = &mut self.hoisted(scope).outputs;
                parts.push(tape::Output { slot, lift: 0.0 });
                (parts.len() - 1, signs)
            })
        });
        let terms =
            terms.iter().filter(|term| term.0 == Scope::Sample).map(|term| term.1).collect();
        self.push_sum(kernel, Sum { offset, column_part, row_part, terms })
    }

    /// Adds a step, after one for the part of its sum that several reflections share. That part has
    /// fewer signs, so the recursion is at most three deep.
    fn push_sum(&mut self, kernel: Kernel, mut sum: Sum) -> Place {
        let signs = sum.addends().fold(0, |signs, addend| signs | addend.0);
        let shared_part =
            sum.best_to_share(signs).map(|kept| self.push_sum(Kernel::Partial, sum.take(kept)));
        let [column_part, row_part] = [sum.column_part, sum.row_part].map(|it| Some(it?.0));
        let base = Base { offset: sum.offset, column_part, row_part, shared_part };
        let place = Place { slot: self.slot_count, signs };
        self.slot_count += 1;
        self.steps.push(Step { kernel, base, term_count: sum.terms.len(), place });
        self.terms.extend(sum.terms);
        place
    }

    /// Goes backwards, so that a value takes a slot at its last reader and gives it up at its step.
    fn share_slots(&mut self) {
        let mut slots = Slots::default();
        let mut new_slots = vec![None; self.slot_count];
        new_slots[Place::DISTANCE.slot] = Some(slots.take());
        let mut assign = |place: &mut Place, slots: &mut Slots| {
            place.slot = *new_slots[place.slot].get_or_insert_with(|| slots.take());
        };
        self.outputs.iter_mut().for_each(|output| assign(&mut output.place, &mut slots));
        let mut terms = self.terms.iter_mut().rev();
        for step in self.steps.iter_mut().rev() {
            assign(&mut step.place, &mut slots);
            // Its first reflection must not overwrite a value that the later ones read.
            let sources = terms.by_ref().take(step.term_count).map(|term| &mut term.place);
            sources.chain(&mut step.base.shared_part).for_each(|place| assign(place, &mut slots));
            slots.give_back(step.place.slot);
        }
        self.slot_count = slots.count;
    }
}

impl Sum {
    /// For each, the signs that change it and the operations that it takes.
    fn addends(&self) -> impl Iterator<Item = (Signs, usize)> {
        let parts = [self.column_part, self.row_part].into_iter().flatten().map(|it| (it.1, 1));
        parts.chain(self.terms.iter().map(|term| (term.place.signs, 2)))
    }

    /// The subset of `signs` whose addends it saves the most to sum in a step of their own, if any.
    fn best_to_share(&self, signs: Signs) -> Option<Signs> {
        let mut operations = [0; 8];
        self.addends().for_each(|(signs, count)| operations[signs] += count);
        let saving = |kept: Signs| {
            let count: usize =
                (0..=kept).filter(|it| it & !kept == 0).map(|it| operations[it]).sum();
            // The part still has to be added to each reflection's sum.
            let before = count.saturating_sub(1) << signs.count_ones();
            before.saturating_sub((count + SHARING_COST) << kept.count_ones())
        };
        let subsets = (0..signs).filter(|kept| kept & !signs == 0).map(|kept| (saving(kept), kept));
        subsets.filter(|option| option.0 > 0).max().map(|option| option.1)
    }

    /// Takes out the offset, and the addends that no sign changes but those `kept`.
    fn take(&mut self, kept: Signs) -> Self {
        Self {
            offset: std::mem::take(&mut self.offset),
            column_part: self.column_part.take_if(|part| part.1 & !kept == 0),
            row_part: self.row_part.take_if(|part| part.1 & !kept == 0),
            terms: self.terms.extract_if(.., |term| term.place.signs & !kept == 0).collect(),
        }
    }
}
