//! Networks made from a seed. They owe nothing to Evoforge's mutation, so a change there leaves the
//! workloads as they are.

use anyhow::Result;
use evoforge::internal::cppn::{Function, Link, Network, Node, NodeId};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const SEED: u64 = 1;
const WEIGHT_REACH: f32 = 2.0;
const FUNCTIONS: [Function; 4] =
    [Function::Sine, Function::Gaussian, Function::Sigmoid, Function::Linear];

/// A network in which the first output depends on every hidden node, so that none can be skipped.
pub fn network(
    inputs: &[NodeId],
    outputs: &[NodeId],
    hidden_count: usize,
    link_count: usize,
) -> Result<Network> {
    let mut random = Pcg64::seed_from_u64(SEED);
    // Links run only from earlier to later ids.
    let mut ids = [inputs, &[NodeId::BIAS]].concat();
    let first_hidden = ids.len();
    for number in 0..hidden_count {
        ids.push(NodeId::new(&number.to_string())?);
    }
    let first_output = ids.len();
    ids.extend(outputs);

    let mut between =
        |low: usize, high: usize| random.random_range(low as u32..high as u32) as usize;
    let mut ends = Vec::new();
    for node in first_hidden..ids.len() {
        // The bias is left out here, since a node fed by it alone would be a constant.
        let source = between(0, node.min(first_output) - 1);
        ends.push((source + usize::from(source >= inputs.len()), node));
    }
    for node in first_hidden..first_output {
        if !ends.iter().any(|&(from, to)| from == node && to <= first_output) {
            ends.push((node, between(node + 1, first_output + 1)));
        }
    }
    while ends.len() < link_count {
        let to = between(first_hidden, ids.len());
        let link = (between(0, to.min(first_output)), to);
        if !ends.contains(&link) {
            ends.push(link);
        }
    }

    let functions = FUNCTIONS.into_iter().cycle();
    let nodes = ids[first_hidden..].iter().zip(functions);
    let links = ends.into_iter().map(|(from, to)| Link {
        from: ids[from],
        to: ids[to],
        weight: random.random_range(-WEIGHT_REACH..WEIGHT_REACH),
    });
    Ok(Network::new(nodes.map(|(&id, function)| Node { id, function }).collect(), links.collect()))
}
