//! A network as a sorted, flat list, which is what every peer starts from.

use evoforge::internal::cppn::{Function, Network, NodeId};
use serde::Serialize;

/// Values are numbered with the inputs first, and then one for each node.
#[derive(Serialize)]
pub struct FlatNetwork {
    pub input_count: usize,
    /// Only those that the outputs need, each after its sources.
    pub nodes: Vec<FlatNode>,
    /// The links into the first node, then those into the second, and so on.
    pub links: Vec<FlatLink>,
    pub outputs: Vec<usize>,
}

#[derive(Serialize)]
pub struct FlatNode {
    pub function: Function,
    pub bias: f32,
    pub link_count: usize,
}

#[derive(Serialize)]
pub struct FlatLink {
    pub source: u32,
    pub weight: f32,
}

impl FlatNetwork {
    /// `network` must be one that Evoforge accepts.
    pub fn new(network: &Network, inputs: &[NodeId], outputs: &[NodeId]) -> Self {
        let input_count = inputs.len();
        let mut flat = Self { input_count, nodes: vec![], links: vec![], outputs: vec![] };
        let mut placed = inputs.to_vec();
        flat.outputs = outputs.iter().map(|&id| flat.place(id, network, &mut placed)).collect();
        flat
    }

    /// Each node with the links into it.
    pub fn steps(&self) -> impl Iterator<Item = (&FlatNode, &[FlatLink])> {
        let mut remaining = self.links.as_slice();
        self.nodes.iter().map(move |node| {
            let links;
            (links, remaining) = remaining.split_at(node.link_count);
            (node, links)
        })
    }

    /// The number of a node's value. The node and its sources are added if they are missing.
    fn place(&mut self, id: NodeId, network: &Network, placed: &mut Vec<NodeId>) -> usize {
        if let Some(number) = placed.iter().position(|&other| other == id) {
            return number;
        }
        let (mut bias, mut links) = (0.0, Vec::new());
        for link in network.links().iter().filter(|link| link.to == id) {
            if link.from == NodeId::BIAS {
                bias = link.weight;
            } else {
                let source = self.place(link.from, network, placed) as u32;
                links.push(FlatLink { source, weight: link.weight });
            }
        }
        let node = network.nodes().iter().find(|node| node.id == id).expect("a checked network");
        self.nodes.push(FlatNode { function: node.function, bias, link_count: links.len() });
        self.links.extend(links);
        placed.push(id);
        placed.len() - 1
    }
}
