//! The default pattern: Picbreeder's shapes, with evolved symmetry and colours that go together.

use serde::{Deserialize, Serialize};

use super::canvas::{Canvas, Reader};
use super::picture::Picture;
use crate::content::shader::Source;
use crate::content::{Color, Image};
use crate::cppn::{Function, Mutation, Network, Node, NodeId, Ports, Tape, Variation};
use crate::error::Result;
use crate::math::{Spread, angle_turns, cos_turns, lerp, smooth_abs, smoothstep, squash};
use crate::random::Random;
use crate::settings::Breeding;
use crate::species::color_scheme::{ColorScheme, Ramps};
use crate::species::dial::Dial;
use crate::species::genes::Genes;

const PORTS: Ports = Ports {
    inputs: &[NodeId::named("x"), NodeId::named("y"), NodeId::named("d")],
    outputs: &[NodeId::named("tone"), NodeId::named("accent")],
};

const VARIATION: Variation = Variation {
    ports: PORTS,
    functions: &[Function::Linear, Function::Sigmoid, Function::Gaussian, Function::Sine],
    odds: &[
        (Mutation::ChangeWeights, 54),
        (Mutation::AddNode, 12),
        (Mutation::AddLink, 18),
        (Mutation::RemoveLink, 9),
        (Mutation::ChangeFunction, 7),
    ],
    weight_reach: 9.0,
    most_nodes: 32,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Symmetry {
    None,
    Mirror,
    Fourfold,
    Radial,
}

const SYMMETRIES: [(Symmetry, u32); 4] =
    [(Symmetry::None, 3), (Symmetry::Mirror, 1), (Symmetry::Fourfold, 2), (Symmetry::Radial, 5)];

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Painted {
    symmetry: Symmetry,
    arms: Dial,
    /// How many times the tones repeat as contour bands, and so how much it looks like agate.
    banding: Dial,
    colors: ColorScheme,
    network: Network,
}

/// Waves and ridges, each bent by earlier ones.
fn starter_network(random: &mut Random) -> Network {
    let mut nodes: Vec<Node> = Vec::new();
    let mut links = Vec::new();
    for index in 0..6 + random.below(3) {
        // Shared ids line up the genes of unrelated starters when they cross.
        let id = NodeId::hashed(&[index as u64]);
        let (function, reach) =
            random.weighted(&[((Function::Sine, 8.0), 3), ((Function::Gaussian, 3.2), 1)]);
        for &input in PORTS.inputs.iter().chain([&NodeId::BIAS]) {
            if input == PORTS.inputs[index % 2] || random.chance(0.4) {
                links.push(VARIATION.link(input, id, random.signed(reach)));
            }
        }
        for earlier in &nodes {
            if random.chance(0.35) {
                links.push(VARIATION.link(earlier.id, id, random.signed(0.22 * reach)));
            }
        }
        for &output in PORTS.outputs {
            if index == 5 || random.chance(0.55) {
                links.push(VARIATION.link(id, output, random.sign() * random.between(0.4, 1.0)));
            }
        }
        nodes.push(Node { id, function });
    }
    nodes.extend(PORTS.outputs.iter().map(|&id| Node { id, function: Function::Linear }));
    Network::new(nodes, links)
}

impl Genes for Painted {
    fn random(random: &mut Random, _: &Breeding) -> Self {
        Self {
            symmetry: random.weighted(&SYMMETRIES),
            arms: Dial::random(random),
            banding: Dial::random(random),
            colors: ColorScheme::random(random),
            network: starter_network(random),
        }
    }

    fn mutate(&mut self, random: &mut Random, breeding: &Breeding) {
        let step = breeding.step();
        VARIATION.mutate(&mut self.network, step, random);
        if random.chance(0.5) {
            self.colors.mutate(step, random);
        }
        for dial in [&mut self.arms, &mut self.banding] {
            if random.chance(0.25) {
                dial.nudge(0.12 * step, random);
            }
        }
        if random.chance(0.03 * step) {
            self.symmetry = random.weighted(&SYMMETRIES);
        }
    }

    fn cross(&self, other: &Self, random: &mut Random, _: &Breeding) -> Self {
        // One parent gives the layout and the other the main colour, so that both show.
        let (laid_out, colored) = if random.chance(0.5) { (self, other) } else { (other, self) };
        Self {
            symmetry: laid_out.symmetry,
            arms: laid_out.arms,
            banding: self.banding.blend(other.banding, random),
            colors: colored.colors.cross(&laid_out.colors, random),
            network: VARIATION.cross([&self.network, &other.network], random),
        }
    }

    fn check(&self) -> Result<()> {
        self.network.check(PORTS)
    }
}

impl Picture for Painted {
    fn draw(&self, size: usize, seamless: bool) -> Image {
        let (easel, canvas) = (Easel::new(self, size), Canvas::new(size, seamless));
        let sample = |ys: &[f32], read: Reader<2>| {
            for (row, &y) in ys.iter().enumerate() {
                for (is_mirrored, y) in [(false, y), (true, -y)] {
                    let [tone, accent] = easel.channels(&canvas.coordinates, y);
                    read(row, is_mirrored, [&tone, &accent]);
                }
            }
        };
        canvas.draw(sample, |[tone, accent], pixels| {
            for (pixel, (&tone, &accent)) in pixels.iter_mut().zip(tone.iter().zip(accent)) {
                *pixel = easel.color([tone, accent]);
            }
        })
    }

    fn write_shader(&self, source: &mut Source) {
        let easel = Easel::new(self, 1);
        let (mirrors, arms) = match self.symmetry {
            Symmetry::None => (0, 0.0),
            Symmetry::Mirror => (1, 0.0),
            Symmetry::Fourfold => (2, 0.0),
            Symmetry::Radial => (0, self.arm_count()),
        };
        source.int("mirrors", mirrors);
        source.float("arms", arms);
        source.float("banding", self.band_strength());
        source.spread("tone", easel.spreads[0]);
        source.spread("accent", easel.spreads[1]);
        easel.ramps.write_shader(source);
        easel.tape.write_shader("network", source);
        source.code(include_str!("painted.glsl"));
    }
}

impl Painted {
    fn arm_count(&self) -> f32 {
        self.arms.between(4.0, 9.9).floor()
    }

    fn band_strength(&self) -> f32 {
        self.banding.signed(0.0).max(-0.4) + 0.4
    }
}

struct Easel<'a> {
    genes: &'a Painted,
    tape: Tape,
    ramps: Ramps,
    spreads: [Spread; 2],
    /// Half the width of an accent's edge. It is about a pixel, which smooths the edge at any size.
    softness: f32,
}

impl<'a> Easel<'a> {
    fn new(genes: &'a Painted, size: usize) -> Self {
        let mut easel = Self {
            genes,
            tape: Tape::of(&genes.network, PORTS),
            ramps: genes.colors.ramps(),
            spreads: [Spread::of(std::iter::empty()); 2],
            softness: (10.0 / size as f32).clamp(0.02, 0.3),
        };
        // Off centre, so that a symmetry does not make half of the samples repeats.
        let survey: Vec<f32> = (0..16_u8).map(|step| f32::from(step) / 8.0 - 0.97).collect();
        let rows: Vec<[Vec<f32>; 2]> = survey.iter().map(|&y| easel.channels(&survey, y)).collect();
        easel.spreads =
            [0, 1].map(|c| Spread::of(rows.iter().flat_map(|row| row[c].iter().copied())));
        easel
    }

    fn channels(&self, xs: &[f32], y: f32) -> [Vec<f32>; 2] {
        let d: Vec<f32> = xs.iter().map(|x| (x * x + y * y + 0.002).sqrt()).collect();
        let halved = |value| 1.6 * smooth_abs(value) - 0.7;
        let mirrored = || xs.iter().map(|&x| halved(x)).collect();
        let (across, down) = match self.genes.symmetry {
            Symmetry::None => (xs.to_vec(), vec![y; xs.len()]),
            Symmetry::Mirror => (mirrored(), vec![y; xs.len()]),
            Symmetry::Fourfold => (mirrored(), vec![halved(y); xs.len()]),
            Symmetry::Radial => {
                let arms = self.genes.arm_count();
                let wave =
                    |(&x, d): (&f32, &f32)| cos_turns(arms * angle_turns(-y, x)) * d * 2.4 / arms;
                (xs.iter().zip(&d).map(wave).collect(), d.iter().map(|d| 1.4 * d - 1.0).collect())
            }
        };
        self.tape.outputs(&[&across, &down, &d])
    }

    fn color(&self, [tone, accent]: [f32; 2]) -> Color {
        let (tone, accent) =
            (self.spreads[0].standardise(tone), self.spreads[1].standardise(accent));
        let banding = self.genes.band_strength();
        let bands = cos_turns(tone * lerp(0.3, 1.0, banding)) * 0.22 * banding.min(0.7);
        let tone = 0.47 + 0.56 * squash(0.75 * tone) + bands;
        // A dark rim sets the accent off, as an inked outline would.
        let rim = 1.0 - smoothstep(0.0, 0.3, (accent - 0.62).abs());
        let share = smoothstep(-self.softness, self.softness, accent - 0.7);
        let main = self.ramps.main.at(tone - 0.3 * rim);
        let accent = self.ramps.accent.at(0.3 + 0.5 * squash(1.6 * (accent - 0.7)) + 0.2 * tone);
        Color::from_unit(main.lerp(accent, share))
    }
}
