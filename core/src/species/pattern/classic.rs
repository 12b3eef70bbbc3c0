//! Picbreeder's own encoding: x, y and distance in; hue, saturation and brightness out.

use serde::{Deserialize, Serialize};

use super::canvas::{Canvas, Reader};
use super::picture::Picture;
use crate::compute::vectorised;
use crate::content::shader::Source;
use crate::content::{Color, Image};
use crate::cppn::grid::GridTape;
use crate::cppn::{Function, Mutation, Network, NodeId, Ports, Tape, Variation};
use crate::error::Result;
use crate::math::{lerp, nearest};
use crate::random::Random;
use crate::settings::Breeding;
use crate::species::genes::Genes;

pub(crate) const PORTS: Ports = Ports {
    inputs: &[NodeId::named("x"), NodeId::named("y"), NodeId::named("d")],
    outputs: &[NodeId::named("hue"), NodeId::named("sat"), NodeId::named("value")],
};

/// Picbreeder's `d` is the distance from the centre times this.
const DISTANCE_SCALE: f32 = 1.4;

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
        let tape = GridTape::of(&self.network, PORTS, edge, DISTANCE_SCALE);
        let canvas = Canvas::new(size, seamless);
        let grid = tape.across(&canvas.coordinates);
        let sample = |ys: &[f32], read: Reader<3>| {
            grid.sample(&Vec::from_iter(ys.iter().map(|&y| [y, 0.0])), &mut |band| {
                band.rows().for_each(|(row, [is_mirrored, _], hsb)| read(row, is_mirrored, hsb));
            });
        };
        canvas.draw(sample, paint)
    }

    fn write_shader(&self, source: &mut Source) {
        Tape::of(&self.network, PORTS).write_shader("network", source);
        source.code(include_str!("classic.glsl"));
    }
}

fn paint([hues, saturations, brightnesses]: [&[f32]; 3], pixels: &mut [Color]) {
    vectorised! {
        let samples = hues.iter().zip(saturations).zip(brightnesses);
        for (pixel, ((&hue, &saturation), &brightness)) in pixels.iter_mut().zip(samples) {
            let (saturation, brightness) = (saturation.clamp(0.0, 1.0), brightness.abs().min(1.0));
            let [red, green, blue] = [
                channel(hue, saturation, brightness),
                channel(hue - 1.0 / 3.0, saturation, brightness),
                channel(hue - 2.0 / 3.0, saturation, brightness),
            ];
            *pixel = (red | green << 8 | blue << 16 | 255 << 24).to_le_bytes().into();
        }
    }
}

/// The byte for a primary colour that is so many turns from the hue.
#[inline(always)]
fn channel(turns: f32, saturation: f32, brightness: f32) -> u32 {
    let pure = (2.0 - 6.0 * (turns - nearest(turns)).abs()).clamp(0.0, 1.0);
    // The sum leaves the integer in the low bits, and unlike a cast it vectorises.
    (lerp(1.0, pure, saturation) * brightness * 255.0 + 12_582_912.0).to_bits() & 255
}
