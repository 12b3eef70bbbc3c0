use super::*;
use crate::cppn::{Function, Link, Network, Node, NodeId};
use crate::random::Random;
use crate::{Compute, SimdLevel};

const OUTPUTS: usize = 6;

/// Its nodes have few links, so that many depend on only some axes, or on their squares.
fn sparse_network(inputs: &[NodeId], random: &mut Random) -> (Network, Vec<NodeId>) {
    use Function::{Bell, Cosine, Gaussian, Linear, Sigmoid, Sine, Triangle};
    let mut ids = [&[NodeId::BIAS], inputs].concat();
    let (mut nodes, mut links) = (Vec::new(), Vec::new());
    for number in 0..24 {
        let id = NodeId::hashed(&[number]);
        let function = random.pick(&[Linear, Sigmoid, Gaussian, Sine, Cosine, Triangle, Bell]);
        nodes.push(Node { id, function });
        let mut sources = ids.clone();
        let most = if number < 12 { 2 } else { 5 };
        for _ in 0..random.below(most + 1) {
            let from = sources.swap_remove(random.below(sources.len()));
            links.push(Link { from, to: id, weight: random.signed(1.5) });
        }
        ids.push(id);
    }
    let outputs = ids.iter().rev().step_by(4).take(OUTPUTS).copied().collect();
    (Network::new(nodes, links), outputs)
}

/// Each sample's coordinates and outputs, in rising order of the row that was asked for.
fn sampled(grid: &Grid, xs: &[f32], rows: &[[f32; 2]]) -> Vec<([f32; 3], [f32; OUTPUTS])> {
    let mut samples = vec![Vec::new(); rows.len()];
    grid.sample(rows, &mut |band| {
        for (row, negates, outputs) in band.rows::<OUTPUTS>() {
            assert!(outputs.iter().all(|values| values.len() == xs.len()));
            let [y, z] = [0, 1].map(|it| if negates[it] { -rows[row][it] } else { rows[row][it] });
            let sample = |(column, &x)| ([x, y, z], outputs.map(|values| values[column]));
            samples[row].extend(xs.iter().enumerate().map(sample));
        }
    });
    samples.concat()
}

#[test]
fn a_grid_agrees_with_a_tape_and_has_the_same_bits_however_it_is_computed() {
    let mut random = Random::new(1);
    for (trial, width) in (0..200).zip([1, 2, 7, 16, 17, 35, 64].into_iter().cycle()) {
        let names = if trial % 2 == 0 { &["x", "y", "d"][..] } else { &["x", "y", "z", "d"] };
        let inputs = Vec::from_iter(names.iter().map(|name| NodeId::named(name)));
        let (network, outputs) = sparse_network(&inputs, &mut random);
        let xs = Vec::from_iter((0..width).map(|i| (2 * i + 1 - width) as f32 / width as f32));
        let depth = (names.len() - 3) as f32;
        let rows =
            Vec::from_iter((0..11).map(|_| [random.signed(1.0), random.signed(1.0) * depth]));

        let grid_tape = GridTape::compile(&network, [&inputs, &outputs], 1.0, 1.4).unwrap();
        let samples = sampled(&grid_tape.across(&xs), &xs, &rows);
        assert_eq!(samples.len(), (rows.len() * xs.len()) << (names.len() - 2));
        let along = |axis: usize| Vec::from_iter(samples.iter().map(|sample| sample.0[axis]));
        let mut points = Vec::from_iter((0..names.len() - 1).map(along));
        points.push(samples.iter().map(|it| 1.4 * glam::Vec3::from(it.0).length()).collect());
        let expected =
            Tape::compile(&network, &inputs, &outputs).unwrap().outputs::<OUTPUTS>(&points);
        for (index, (at, values)) in samples.iter().enumerate() {
            let mut gaps = values.iter().zip(&expected).map(|(value, all)| value - all[index]);
            assert!(gaps.all(|gap| gap.abs() < 2e-4), "trial {trial} at {at:?}");
        }

        for &level in SimdLevel::available() {
            let in_pieces = Compute::default().with_simd(level).run(|| {
                let grid = grid_tape.across(&xs);
                Vec::from_iter(rows.chunks(9).flat_map(|rows| sampled(&grid, &xs, rows)))
            });
            assert!(in_pieces == samples, "trial {trial} on {}", level.name());
        }
    }
}

#[test]
fn only_what_a_sign_changes_is_computed_for_each_reflection() {
    let [x, y, z, d, bell, out] = ["x", "y", "z", "d", "bell", "out"].map(NodeId::named);
    let signs = |function, bias| {
        let nodes = vec![Node { id: bell, function }, Node { id: out, function: Function::Sine }];
        let links = [(x, bell, 1.0), (NodeId::BIAS, bell, bias), (bell, out, 1.0), (d, out, 1.0)];
        let links = links.map(|(from, to, weight)| Link { from, to, weight });
        let network = Network::new(nodes, links.into());
        let tape = GridTape::compile(&network, [&[x, y, z, d], &[out]], 1.0, 1.0).unwrap();
        Vec::from_iter(tape.steps.iter().map(|step| step.place.signs))
    };
    assert_eq!(signs(Function::Gaussian, 0.0), [0]);
    assert_eq!(signs(Function::Gaussian, 0.5), [1]);
    assert_eq!(signs(Function::Sine, 0.0), [1]);
}
