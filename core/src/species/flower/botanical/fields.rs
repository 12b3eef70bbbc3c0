//! The network, which is sampled over one half of a petal.

use glam::Vec2;

use crate::content::shader::Source;
use crate::cppn::{Function, Mutation, Network, Node, NodeId, Ports, Tape, Variation};
use crate::math::{Spread, smooth_abs};
use crate::random::Random;

const INPUTS: &[NodeId] =
    &[NodeId::named("along"), NodeId::named("across"), NodeId::named("layer")];
const OUTPUTS: &[NodeId] = &[
    NodeId::named("outline"),
    NodeId::named("relief"),
    NodeId::named("blush"),
    NodeId::named("tone"),
];

pub(super) const VARIATION: Variation = Variation {
    ports: Ports { inputs: INPUTS, outputs: OUTPUTS },
    functions: &[Function::Linear, Function::Sigmoid, Function::Gaussian, Function::Sine],
    odds: &[
        (Mutation::ChangeWeights, 60),
        (Mutation::AddNode, 9),
        (Mutation::AddLink, 14),
        (Mutation::RemoveLink, 10),
        (Mutation::ChangeFunction, 7),
    ],
    weight_reach: 5.0,
    most_nodes: 20,
};

/// A few waves and ridges, of which each output adds up some.
pub(super) fn starter_network(random: &mut Random) -> Network {
    let mut nodes: Vec<Node> = Vec::new();
    let mut links = Vec::new();
    for index in 0..4 {
        // Shared ids line up the genes of unrelated starters when they cross.
        let id = NodeId::hashed(&[index as u64]);
        let (function, reach) = random.pick(&[(Function::Sine, 4.5), (Function::Gaussian, 2.2)]);
        let leading = random.sign() * random.between(0.5, 1.0) * reach;
        links.push(VARIATION.link(INPUTS[index % 2], id, leading));
        for (from, share) in [(INPUTS[1 - index % 2], 0.6), (INPUTS[2], 0.3), (NodeId::BIAS, 0.5)] {
            links.push(VARIATION.link(from, id, random.signed(share * reach)));
        }
        for (port, &output) in OUTPUTS.iter().enumerate() {
            if port == index || random.chance(0.5) {
                links.push(VARIATION.link(id, output, random.sign() * random.between(0.4, 1.2)));
            }
        }
        nodes.push(Node { id, function });
    }
    nodes.extend(OUTPUTS.iter().map(|&id| Node { id, function: Function::Linear }));
    Network::new(nodes, links)
}

/// The outputs at one place, each with mean 0 and deviation 1 over the flower.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// Along a petal's side it is the width, and along its tip the length.
    pub outline: f32,
    /// Ridges and hollows.
    pub relief: f32,
    /// Where it is high, the second colour shows.
    pub blush: f32,
    /// Lighter and deeper colour, and where spots gather.
    pub tone: f32,
}

pub(super) struct Fields {
    tape: Tape,
    spreads: [Spread; 4],
}

impl Fields {
    pub fn of(network: &Network) -> Self {
        let tape = Tape::of(network, VARIATION.ports);
        let [outer, inner] = [0.0, 0.6].map(|layer| outputs(&tape, &survey(), layer));
        let spread = |port: usize| Spread::of(outer[port].iter().chain(&inner[port]).copied());
        Self { spreads: std::array::from_fn(spread), tape }
    }

    /// `places` are on a petal's skin, and `layer` runs from 0 for the outer ring to 1.
    pub fn at(&self, places: &[Vec2], layer: f32) -> Vec<Sample> {
        let outputs = outputs(&self.tape, places, layer);
        let sample = |index: usize| {
            let [outline, relief, blush, tone] =
                std::array::from_fn(|port| self.spreads[port].standardise(outputs[port][index]));
            Sample { outline, relief, blush, tone }
        };
        (0..places.len()).map(sample).collect()
    }

    /// Relief is wanted many times in a pixel and colour once, so each has a function of its own.
    pub fn write_shader(&self, network: &Network, source: &mut Source) {
        for (name, &spread) in ["relief", "blush", "tone"].into_iter().zip(&self.spreads[1..]) {
            source.spread(name, spread);
        }
        for (name, outputs) in [("ridges", &OUTPUTS[1..2]), ("inks", &OUTPUTS[2..])] {
            Tape::of(network, Ports { inputs: INPUTS, outputs }).write_shader(name, source);
        }
    }
}

/// Places spread over the part of a petal that shows.
pub(super) fn survey() -> Vec<Vec2> {
    (0..64_u8).map(|i| Vec2::new(f32::from(i % 8) / 7.0, 0.25 + f32::from(i / 8) / 9.4)).collect()
}

fn outputs(tape: &Tape, places: &[Vec2], layer: f32) -> [Vec<f32>; 4] {
    let along = places.iter().map(|place| 1.5 * place.y - 0.75).collect();
    let across = places.iter().map(|place| smooth_abs(place.x) - 0.5).collect();
    tape.outputs(&[along, across, vec![layer; places.len()]])
}
