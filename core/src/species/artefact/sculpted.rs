//! The default artefact. The paper's playtesters found its shapes boxy and alike, so here the
//! container, proportions, symmetry and colours are genes too.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::form::Form;
use super::melt::Melt;
use super::sculpture::Sculpture;
use super::solid::Solid;
use crate::content::{Mesh, Traits, Voxels};
use crate::cppn::{Function, Mutation, Network, Node, NodeId, Ports, Variation};
use crate::error::Result;
use crate::random::Random;
use crate::settings::{Breeding, Style};
use crate::species::color_scheme::ColorScheme;
use crate::species::genes::{Detail, Genes, Grow};
use crate::species::look::Look;

pub(super) const INPUTS: &[NodeId] =
    &[NodeId::named("x"), NodeId::named("y"), NodeId::named("z"), NodeId::named("d")];
pub(super) const OUTPUTS: &[NodeId] =
    &[NodeId::named("shape"), NodeId::named("tone"), NodeId::named("accent")];

const VARIATION: Variation = Variation {
    ports: Ports { inputs: INPUTS, outputs: OUTPUTS },
    functions: &[Function::Linear, Function::Sigmoid, Function::Gaussian, Function::Sine],
    odds: &[
        (Mutation::ChangeWeights, 56),
        (Mutation::AddNode, 10),
        (Mutation::AddLink, 16),
        (Mutation::RemoveLink, 10),
        (Mutation::ChangeFunction, 8),
    ],
    weight_reach: 6.0,
    most_nodes: 24,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sculpted {
    pub form: Form,
    pub colors: ColorScheme,
    pub network: Network,
}

/// A few waves and ridges, some bent by others, which the outputs add up. NEAT's minimal network
/// would take many generations to carve anything but a slope.
fn starter_network(random: &mut Random) -> Network {
    let mut nodes: Vec<Node> = Vec::new();
    let mut links = Vec::new();
    for index in 0..4 + random.below(3) {
        // Shared ids line up the genes of unrelated starters when they cross.
        let id = NodeId::hashed(&[index as u64]);
        let (function, reach) =
            random.pick(&[(Function::Sine, 5.0), (Function::Sine, 5.0), (Function::Gaussian, 2.8)]);
        let leading = index % 3;
        for (axis, &input) in INPUTS[..3].iter().enumerate() {
            if axis == leading {
                links.push(VARIATION.link(
                    input,
                    id,
                    random.sign() * random.between(0.5, 1.0) * reach,
                ));
            } else if random.chance(0.5) {
                links.push(VARIATION.link(input, id, random.signed(0.7 * reach)));
            }
        }
        links.push(VARIATION.link(NodeId::BIAS, id, random.signed(0.45 * reach)));
        if index > 1 && random.chance(0.7) {
            links.push(VARIATION.link(random.pick(&nodes).id, id, random.signed(0.35 * reach)));
        }
        links.push(VARIATION.link(id, OUTPUTS[0], random.sign() * random.between(0.5, 1.2)));
        nodes.push(Node { id, function });
    }
    for &output in &OUTPUTS[1..] {
        links.push(VARIATION.link(random.pick(&nodes).id, output, random.sign()));
        links.push(VARIATION.link(random.pick(&INPUTS[1..]), output, random.signed(2.0)));
    }
    nodes.extend(OUTPUTS.iter().map(|&id| Node { id, function: Function::Linear }));
    Network::new(nodes, links)
}

impl Genes for Sculpted {
    fn random(random: &mut Random, breeding: &Breeding) -> Self {
        let (form, colors) = (Form::random(random, breeding), ColorScheme::random(random));
        // The form stays while networks are tried, or the forms that pass most easily would crowd
        // out the rest. Strictness leaves a starter room to mutate in every direction.
        let mut genes = Self { form, colors, network: starter_network(random) };
        for _ in 0..16 {
            if Sculpture::new(&genes).flaws(1.0) == 0.0 {
                break;
            }
            genes.network = starter_network(random);
        }
        genes
    }

    fn mutate(&mut self, random: &mut Random, breeding: &Breeding) {
        for _ in 0..3 {
            VARIATION.mutate(&mut self.network, breeding.step(), random);
        }
        self.form.mutate(random, breeding);
        if random.chance(0.7) {
            self.colors.mutate(breeding.step(), random);
        }
    }

    fn cross(&self, other: &Self, random: &mut Random, breeding: &Breeding) -> Self {
        // One parent gives the build and the other the main colour, so that both show.
        let (built, colored) = if random.chance(0.5) { (self, other) } else { (other, self) };
        Self {
            form: built.form.cross(&colored.form, random, breeding),
            colors: colored.colors.cross(&built.colors, random),
            network: VARIATION.cross([&self.network, &other.network], random),
        }
    }

    fn check(&self) -> Result<()> {
        self.network.check(VARIATION.ports)
    }
}

impl Grow for Sculpted {
    fn look(&self) -> Look {
        Sculpture::new(self).look()
    }

    fn traits(&self) -> Traits {
        Sculpture::new(self)
            .measured_traits(self.colors.main_color())
            .with_label("container", self.form.container.name())
            .with_label("symmetry", self.form.symmetry.name())
            .with_number("arms", self.form.arms().into())
    }

    fn mesh(&self, style: &Style, detail: Detail) -> Mesh {
        Sculpture::new(self).styled_mesh(style, detail)
    }

    fn voxels(&self, style: &Style) -> Option<Voxels> {
        Some(Sculpture::new(self).styled_voxels(style))
    }

    fn melted_into(&self, other: &dyn Any, weight: f32, style: &Style) -> Option<Mesh> {
        let ends = [self, other.downcast_ref()?].map(Sculpture::new);
        Some(Melt { ends, weight }.styled_mesh(style, Detail::Full))
    }
}
