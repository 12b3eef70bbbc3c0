//! Picbreeder's own encoding: x, y and distance in; hue, saturation and brightness out.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::canvas::Canvas;
use super::picture::Picture;
use crate::content::shader::Source;
use crate::content::{Color, Image};
use crate::cppn::{Function, Mutation, Network, NodeId, Ports, Tape, Variation};
use crate::error::Result;
use crate::math::nearest;
use crate::random::Random;
use crate::settings::Breeding;
use crate::species::genes::Genes;

pub(crate) const PORTS: Ports = Ports {
    inputs: &[NodeId::named("x"), NodeId::named("y"), NodeId::named("d")],
    outputs: &[NodeId::named("hue"), NodeId::named("sat"), NodeId::named("value")],
};

const VARIATION: Variation = Variation {
    ports: PORTS,
    functions: &[
        Function::Linear,
        Function::Sigmoid,
        Function::Gaussian,
        Function::Sine,
        Function::Cosine,
    ],
    odds: &[
        (Mutation::ChangeWeights, 45),
        (Mutation::AddNode, 17),
        (Mutation::AddLink, 25),
        (Mutation::RemoveLink, 5),
        (Mutation::ChangeFunction, 8),
    ],
    weight_reach: 3.0,
    most_nodes: 128,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Classic {
    pub network: Network,
}

impl Genes for Classic {
    fn random(random: &mut Random, _: &Breeding) -> Self {
        let mut network = VARIATION.minimal_network(random);
        (0..30).for_each(|_| VARIATION.mutate(&mut network, 1.0, random));
        Self { network }
    }

    fn mutate(&mut self, random: &mut Random, breeding: &Breeding) {
        VARIATION.mutate(&mut self.network, breeding.step(), random);
    }

    fn cross(&self, other: &Self, random: &mut Random, _: &Breeding) -> Self {
        Self { network: VARIATION.cross([&self.network, &other.network], random) }
    }

    fn check(&self) -> Result<()> {
        self.network.check(PORTS)
    }
}

impl Picture for Classic {
    fn draw(&self, size: usize, seamless: bool) -> Image {
        // A tile also samples beyond its edges.
        let edge = if seamless { 1.5 } else { 1.0 };
        HsbCanvas(Tape::within(&self.network, PORTS, &[edge, edge, 1.98 * edge]))
            .draw(size, seamless)
    }

    fn write_shader(&self, source: &mut Source) {
        Tape::of(&self.network, PORTS).write_shader("network", source);
        source.code(include_str!("classic.glsl"));
    }
}

struct HsbCanvas(Tape);

impl Canvas<3> for HsbCanvas {
    fn channels(&self, xs: &[f32], y: f32) -> [Vec<f32>; 3] {
        let d: Vec<f32> = xs.iter().map(|x| 1.4 * (x * x + y * y).sqrt()).collect();
        self.0.outputs(&[xs, &vec![y; xs.len()], &d])
    }

    fn color(&self, [hue, saturation, brightness]: [f32; 3]) -> Color {
        let pure = Vec3::new(0.0, 1.0 / 3.0, 2.0 / 3.0).map(|primary| {
            let turns_away = (hue - primary - nearest(hue - primary)).abs();
            (2.0 - 6.0 * turns_away).clamp(0.0, 1.0)
        });
        Color::from_unit(
            Vec3::ONE.lerp(pure, saturation.clamp(0.0, 1.0)) * brightness.abs().min(1.0),
        )
    }
}
