//! A network part of the way from one to another.
//!
//! A node that both have, with one function, blends its incoming weights. Every other node keeps its
//! own parent's, and fades in or out through the nodes that read it.

use std::collections::BTreeMap;

use super::graph::Graph;
use super::{Function, Link, Network, Node, NodeId};

impl Network {
    /// It computes what this one does at a `share` of 0, and what `other` does at 1.
    pub(crate) fn blended(&self, other: &Self, share: f32) -> Self {
        let merged = blend([self, other], share, true);
        // The two may order a pair of nodes in opposite ways. They then run side by side.
        if Graph::of(&merged).node_on_cycle().is_some() {
            return blend([self, other], share, false);
        }
        merged
    }

    fn function_of(&self, id: NodeId) -> Option<Function> {
        self.node_index(id).map(|index| self.nodes[index].function)
    }
}

fn blend(parents: [&Network; 2], share: f32, merge: bool) -> Network {
    let functions = |id| parents.map(|parent| parent.function_of(id));
    let is_common = |id| functions(id).iter().all(Option::is_some);
    let is_merged = |id| merge && functions(id)[0] == functions(id)[1];
    let mut nodes = BTreeMap::new();
    let mut weights = BTreeMap::<_, f32>::new();
    for (side, (parent, part)) in parents.into_iter().zip([1.0 - share, share]).enumerate() {
        let own = |id| {
            let is_doubled = is_common(id) && !is_merged(id);
            if is_doubled { NodeId::splitting(id, id, side as u64) } else { id }
        };
        for node in &parent.nodes {
            nodes.insert(own(node.id), node.function);
            if own(node.id) != node.id {
                nodes.insert(node.id, Function::Linear);
                weights.insert((own(node.id), node.id), part);
            }
        }
        for link in &parent.links {
            let from = if merge { link.from } else { own(link.from) };
            let part = if is_merged(link.to) { part } else { 1.0 };
            *weights.entry((from, own(link.to))).or_default() += part * link.weight;
        }
    }
    Network::new(
        nodes.into_iter().map(|(id, function)| Node { id, function }).collect(),
        weights.into_iter().map(|((from, to), weight)| Link { from, to, weight }).collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::super::Tape;
    use super::super::mutation::tests::{VARIATION, evolved};
    use super::*;

    fn first_output(network: &Network) -> Vec<f32> {
        let ports = VARIATION.ports;
        let samples: Vec<f32> = (0..16_u8).map(|step| f32::from(step) / 8.0 - 1.0).collect();
        let mut values = vec![0.0; samples.len()];
        let tape = Tape::compile(network, ports.inputs, &ports.outputs[..1]).unwrap();
        tape.evaluate(&vec![&samples[..]; ports.inputs.len()], &mut [&mut values]);
        values
    }

    #[test]
    fn the_ends_compute_what_the_parents_do_whether_merged_or_side_by_side() {
        for seed in 0..40 {
            let parents = [&evolved(seed, 60), &evolved(seed + 100, 60)];
            for (parent, share) in parents.into_iter().zip([0.0, 1.0]) {
                for end in [parents[0].blended(parents[1], share), blend(parents, share, false)] {
                    let mut pairs = first_output(parent).into_iter().zip(first_output(&end));
                    assert!(pairs.all(|(a, b)| (a - b).abs() < 1e-2), "seed {seed} at {share}");
                }
            }
        }
    }

    #[test]
    fn opposite_orders_make_no_cycle() {
        let [x, a, b] = ["x", "a", "b"].map(NodeId::named);
        let chain = |first, second| {
            let nodes = [a, b].map(|id| Node { id, function: Function::Sine });
            let links = [(x, first), (first, second)];
            Network::new(
                nodes.into(),
                links.map(|(from, to)| Link { from, to, weight: 1.0 }).into(),
            )
        };
        Tape::compile(&chain(a, b).blended(&chain(b, a), 0.5), &[x], &[a, b]).unwrap();
    }
}
