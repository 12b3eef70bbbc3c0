//! The paper's flower: a circle that the network deforms and colours, once for each layer.

mod head;
mod layers;
mod measure;
mod picture;

use serde::{Deserialize, Serialize};

use self::layers::Layers;
use super::grain::Grain;
use super::plant::{self, Flower, Foliage, Head};
use crate::content::shader::Shader;
use crate::content::{Image, Mesh, Traits};
use crate::cppn::{Function, Mutation, Network, NodeId, Ports, Variation};
use crate::error::Result;
use crate::random::Random;
use crate::settings::{Breeding, Style};
use crate::species::dial::Dial;
use crate::species::genes::{Detail, Genes, Grow};
use crate::species::look::Look;

/// `wave` is sin(Pθ).
const INPUTS: &[NodeId] = &[NodeId::named("wave"), NodeId::named("r"), NodeId::named("layer")];
const OUTPUTS: &[NodeId] =
    &[NodeId::named("red"), NodeId::named("green"), NodeId::named("blue"), NodeId::named("radius")];

const VARIATION: Variation = Variation {
    ports: Ports { inputs: INPUTS, outputs: OUTPUTS },
    functions: &[Function::Linear, Function::Sigmoid, Function::Gaussian, Function::Sine],
    odds: &[
        (Mutation::ChangeWeights, 50),
        (Mutation::AddNode, 20),
        (Mutation::AddLink, 25),
        (Mutation::RemoveLink, 5),
    ],
    weight_reach: 3.0,
    most_nodes: 64,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Classic {
    /// The paper's P.
    repeats: Dial,
    layers: Dial,
    network: Network,
}

impl Genes for Classic {
    fn random(random: &mut Random, _: &Breeding) -> Self {
        let (repeats, layers) = (Dial::random(random), Dial::random(random));
        let starter = |random: &mut Random| {
            let mut network = VARIATION.minimal_network(random);
            (0..12).for_each(|_| VARIATION.mutate(&mut network, 1.0, random));
            Self { repeats, layers, network }
        };
        // Most networks draw a blob, and the outline alone is quick to judge.
        let mut genes = starter(random);
        for _ in 0..48 {
            if measure::outline_flaws(&Layers::of(&genes)) == 0.0 {
                break;
            }
            genes = starter(random);
        }
        genes
    }

    fn mutate(&mut self, random: &mut Random, breeding: &Breeding) {
        VARIATION.mutate(&mut self.network, breeding.step(), random);
        for dial in [&mut self.repeats, &mut self.layers] {
            if random.chance(0.08) {
                dial.nudge(0.12 * breeding.step(), random);
            }
        }
    }

    fn cross(&self, other: &Self, random: &mut Random, _: &Breeding) -> Self {
        Self {
            repeats: random.pick(&[self.repeats, other.repeats]),
            layers: random.pick(&[self.layers, other.layers]),
            network: VARIATION.cross([&self.network, &other.network], random),
        }
    }

    fn check(&self) -> Result<()> {
        self.network.check(VARIATION.ports)
    }
}

impl Flower for Classic {
    fn head(&self, openness: f32, grain: Grain) -> Head {
        head::of(&Layers::of(self), openness, grain)
    }

    fn foliage(&self) -> Foliage {
        Foliage::plain()
    }

    fn bloom_picture(&self, size: usize) -> Image {
        picture::draw(&Layers::of(self), size)
    }
}

impl Grow for Classic {
    fn look(&self) -> Look {
        measure::look(&Layers::of(self))
    }

    fn traits(&self) -> Traits {
        measure::traits(&Layers::of(self))
    }

    fn mesh(&self, style: &Style, detail: Detail) -> Mesh {
        plant::mesh(self, style, detail)
    }

    fn image(&self, style: &Style) -> Image {
        plant::image(self, style)
    }

    fn shader(&self, style: &Style) -> Option<Shader> {
        plant::shows_bloom(style).then(|| picture::shader(&Layers::of(self), style))
    }
}
