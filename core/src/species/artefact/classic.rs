//! The paper's artefact: its sections III-B and IV-A, and the starters of IV-C.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::measure;
use super::solid::Solid;
use crate::compute;
use crate::content::{Color, Field, Mesh, Traits, Voxels};
use crate::cppn::grid::GridTape;
use crate::cppn::{Function, Mutation, Network, NodeId, Ports, Tape, Variation};
use crate::error::Result;
use crate::random::Random;
use crate::settings::{Breeding, Style};
use crate::species::genes::{Detail, Genes, Grow};
use crate::species::look::Look;

const INPUTS: &[NodeId] =
    &[NodeId::named("x"), NodeId::named("y"), NodeId::named("z"), NodeId::named("d")];
const OUTPUTS: &[NodeId] =
    &[NodeId::named("shape"), NodeId::named("red"), NodeId::named("green"), NodeId::named("blue")];

const VARIATION: Variation = Variation {
    ports: Ports { inputs: INPUTS, outputs: OUTPUTS },
    functions: &[Function::Linear, Function::Sigmoid, Function::Gaussian, Function::Sine],
    odds: &[
        (Mutation::ChangeWeights, 45),
        (Mutation::AddNode, 20),
        (Mutation::AddLink, 20),
        (Mutation::RemoveLink, 15),
    ],
    weight_reach: 5.0,
    most_nodes: crate::limits::NODES,
};

/// Enough to hide the cost of starting a job.
const SAMPLES_PER_JOB: usize = 1 << 15;
const RESOLUTION: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Classic {
    network: Network,
}

fn starter_generations(random: &mut Random) -> usize {
    10 + random.below(11)
}

impl Genes for Classic {
    fn random(random: &mut Random, _: &Breeding) -> Self {
        let mut network = VARIATION.minimal_network(random);
        for _ in 0..starter_generations(random) {
            VARIATION.mutate(&mut network, 1.0, random);
        }
        Self { network }
    }

    fn mutate(&mut self, random: &mut Random, breeding: &Breeding) {
        VARIATION.mutate(&mut self.network, breeding.step(), random);
    }

    fn cross(&self, other: &Self, random: &mut Random, _: &Breeding) -> Self {
        Self { network: VARIATION.cross([&self.network, &other.network], random) }
    }

    fn check(&self) -> Result<()> {
        self.network.check(VARIATION.ports)
    }
}

impl Classic {
    /// A voxel is filled where the output reaches the midpoint of its least and greatest value.
    fn field(&self, resolution: usize) -> Field {
        let ports = Ports { inputs: INPUTS, outputs: &OUTPUTS[..1] };
        let mut field = sampled(&GridTape::of(&self.network, ports, 1.0, 1.0), resolution);
        let mut extremes = vec![[f32::MAX, f32::MIN]; resolution];
        for start in field.inner_rows() {
            for ([least, most], &value) in extremes.iter_mut().zip(&field.values[start..]) {
                *least = if value < *least { value } else { *least };
                *most = if value > *most { value } else { *most };
            }
        }
        let [least, most] =
            extremes.iter().fold(extremes[0], |a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        let midpoint = (least + most) / 2.0;
        for start in field.inner_rows() {
            for value in &mut field.values[start..][..resolution] {
                *value = if *value >= midpoint { -Field::OUTSIDE } else { Field::OUTSIDE };
            }
        }
        field
    }

    /// The paper does not say where the colour outputs are read. This is their mean over a 4³ grid.
    fn color(&self) -> Color {
        let tape = Tape::of(&self.network, Ports { inputs: INPUTS, outputs: &OUTPUTS[1..] });
        let along = |stride: usize| -> Vec<f32> {
            (0..64).map(|index| coordinate(index / stride % 4, 4)).collect()
        };
        let [x, y, z] = [1, 4, 16].map(along);
        let d = (0..64).map(|i| Vec3::new(x[i], y[i], z[i]).length()).collect();
        let mean = |values: Vec<f32>| values.iter().map(|v| v.clamp(-1.0, 1.0)).sum::<f32>() / 64.0;
        Color::from_unit(Vec3::from(tape.outputs(&[x, y, z, d]).map(mean)) * 0.5 + 0.5)
    }
}

/// From −1 to 1, both ends included.
fn coordinate(index: usize, count: usize) -> f32 {
    (2.0 * index as f32 + 1.0 - count as f32) / (count - 1).max(1) as f32
}

/// The tape's output over the cube. Each job takes some layers along Z and their mirror images.
fn sampled(tape: &GridTape, resolution: usize) -> Field {
    let axis: Vec<f32> = (0..resolution).map(|index| coordinate(index, resolution)).collect();
    let (grid, half) = (tape.across(&axis), &axis[..resolution.div_ceil(2)]);
    let mut field = Field::empty([resolution; 3]);
    let [_, row_stride, layer_stride] = field.strides();
    let mut layers =
        field.values[layer_stride..][..resolution * layer_stride].chunks_mut(layer_stride);
    let mut pairs = Vec::from_iter(half.iter().map(|_| [layers.next(), layers.next_back()]));
    let per_job = SAMPLES_PER_JOB.div_ceil(2 * resolution * resolution);
    let jobs = pairs.chunks_mut(per_job).zip(half.chunks(per_job));
    compute::for_each(jobs, resolution.pow(3), |(pairs, zs)| {
        let rows = Vec::from_iter(zs.iter().flat_map(|&z| half.iter().map(move |&y| [y, z])));
        grid.sample(&rows, &mut |band| {
            band.rows().for_each(|(row, [negates_y, negates_z], [shape])| {
                let (pair, y) = (row / half.len(), row % half.len());
                let y = if negates_y { resolution - 1 - y } else { y };
                // A middle layer has no mirror image.
                if let Some(layer) = &mut pairs[pair][usize::from(negates_z)] {
                    layer[(y + 1) * row_stride + 1..][..resolution].copy_from_slice(shape);
                }
            });
        });
    });
    field
}

impl Solid for Classic {
    const RESOLUTIONS: [usize; 2] = [RESOLUTION; 2];

    fn skin(&self, resolution: usize) -> Mesh {
        let mut mesh = self.field(resolution).skin();
        mesh.colors = vec![self.color(); mesh.positions.len()];
        mesh
    }

    fn cubes(&self, resolution: usize, longest_side: f32) -> Voxels {
        let color = self.color();
        self.field(resolution).to_voxels(longest_side, |points| vec![color; points.len()])
    }
}

impl Grow for Classic {
    /// It reports no flaws, since rejecting offspring would skew the paper's odds.
    fn look(&self) -> Look {
        let shape = measure::views(&self.field(RESOLUTION));
        Look {
            shape,
            colors: vec![self.color().into()],
            tints: Vec::new(),
            color_weight: 0.5,
            color_ease: 0.0,
            flaws: 0.0,
        }
    }

    fn traits(&self) -> Traits {
        self.measured_traits(self.color().into())
            .with_label("container", "box")
            .with_label("symmetry", "none")
    }

    fn mesh(&self, style: &Style, detail: Detail) -> Mesh {
        self.styled_mesh(style, detail)
    }

    fn voxels(&self, style: &Style) -> Option<Voxels> {
        Some(self.styled_voxels(style))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn mutations_come_at_the_papers_odds_with_its_four_functions() {
        let mut random = Random::new(1);
        let parent = Classic { network: VARIATION.minimal_network(&mut random) };
        let size = |genes: &Classic| [genes.network.nodes().len(), genes.network.links().len()];
        let [nodes, links] = size(&parent);
        let mut counts = [0_i32; 4];
        let mut functions = [0_i32; 5];
        for _ in 0..20_000 {
            let mut child = parent.clone();
            child.mutate(&mut random, &Breeding::new());
            let outcomes =
                [[nodes, links], [nodes + 1, links + 1], [nodes, links + 1], [nodes, links - 1]];
            counts[outcomes.iter().position(|&outcome| outcome == size(&child)).unwrap()] += 1;
            for node in child.network.nodes().iter().filter(|node| !OUTPUTS.contains(&node.id)) {
                functions[node.function as usize] += 1;
            }
        }
        for (count, percent) in counts.into_iter().zip([45, 20, 20, 15]) {
            assert!((count - percent * 200).abs() < 200, "{counts:?}");
        }
        assert!(functions[..4].iter().all(|count| (count - 1000).abs() < 100), "{functions:?}");
        assert_eq!(functions[Function::Cosine as usize], 0);
    }

    #[test]
    fn starters_are_evolved_for_10_to_20_generations() {
        let mut random = Random::new(2);
        let seen: BTreeSet<usize> = (0..500).map(|_| starter_generations(&mut random)).collect();
        assert_eq!(seen, (10..=20).collect());
        // One generation in five adds a node, and a removed link seldom takes one away.
        let hidden = |_| Classic::random(&mut random, &Breeding::new()).network.nodes().len() - 4;
        let mean = (0..1000).map(hidden).sum::<usize>() as f32 / 1000.0;
        assert!((2.6..3.1).contains(&mean), "{mean}");
    }
}
