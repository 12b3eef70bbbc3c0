use std::collections::BTreeMap;

use evoforge::internal::cppn::{Function, Link, Network, Node, NodeId, Tape};
use evoforge::{Compute, SimdLevel, limits};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::exact_value;

const FUNCTIONS: [Function; 8] = [
    Function::Linear,
    Function::Sigmoid,
    Function::Gaussian,
    Function::Sine,
    Function::Cosine,
    Function::Triangle,
    Function::Bell,
    Function::Sawtooth,
];
/// Beside a sawtooth's jump, the least rounding in a sum changes the result by 2.
const CONTINUOUS: &[Function] = FUNCTIONS.split_at(7).0;

fn id(index: usize) -> NodeId {
    NodeId::new(&format!("n{index}")).unwrap()
}

/// Nodes 0 and 1 are the inputs, and the last is the output.
fn tangle(
    seed: u64,
    nodes: usize,
    functions: &[Function],
    weight: impl Fn(&mut Pcg64) -> f32,
) -> Network {
    let mut random = Pcg64::seed_from_u64(seed);
    let mut links = Vec::new();
    for to in 2..nodes + 2 {
        let sources = [id(to - 1), id(random.random_range(0..to - 1)), NodeId::BIAS];
        for &from in &sources[..random.random_range(1..=3)] {
            links.push(Link { from, to: id(to), weight: weight(&mut random) });
        }
    }
    let node = |index| Node {
        id: id(index),
        function: functions[random.random_range(0..functions.len())],
    };
    Network::new((2..nodes + 2).map(node).collect(), links)
}

fn evaluate(network: &Network, xs: &[f32], ys: &[f32]) -> Vec<f32> {
    let tape = Tape::compile(network, &[id(0), id(1)], &[id(network.nodes().len() + 1)]).unwrap();
    let mut results = vec![f32::NAN; xs.len()];
    tape.evaluate(&[xs, ys], &mut [&mut results]);
    results
}

fn worst_error(network: &Network, xs: &[f32], ys: &[f32]) -> f64 {
    let error = |(index, result): (usize, f32)| {
        let mut known = BTreeMap::from([(id(0), xs[index].into()), (id(1), ys[index].into())]);
        (exact_value(network, id(network.nodes().len() + 1), &mut known) - f64::from(result)).abs()
    };
    let errors: Vec<f64> = evaluate(network, xs, ys).into_iter().enumerate().map(error).collect();
    assert!(errors.iter().all(|error| error.is_finite()));
    errors.into_iter().fold(0.0, f64::max)
}

fn ramp(count: usize, reach: f32) -> Vec<f32> {
    (0..count).map(|index| (index as f32 / count as f32 * 2.0 - 1.0) * reach).collect()
}

#[test]
fn each_function_is_as_accurate_as_documented() {
    let xs = ramp(20_001, 8.0);
    for function in FUNCTIONS {
        let link = Link { from: id(0), to: id(2), weight: 1.0 };
        let error =
            worst_error(&Network::new(vec![Node { id: id(2), function }], vec![link]), &xs, &xs);
        assert!(error < 2e-6, "{function:?} is off by {error}");
    }
}

#[test]
fn the_shorter_formulas_for_small_sums_are_as_accurate() {
    let link = Link { from: id(0), to: id(2), weight: 1.0 };
    for function in [Function::Sigmoid, Function::Gaussian] {
        let network = Network::new(vec![Node { id: id(2), function }], vec![link]);
        for reach in (1..=90).map(|tenths| tenths as f32 / 10.0) {
            let (xs, mut results) = (ramp(1001, reach), [0.0; 1001]);
            let tape = Tape::compile_within(&network, &[id(0)], &[reach], &[id(2)]).unwrap();
            tape.evaluate(&[&xs], &mut [&mut results]);
            for (x, result) in xs.into_iter().zip(results) {
                let exact = exact_value(&network, id(2), &mut BTreeMap::from([(id(0), x.into())]));
                assert!(
                    (exact - f64::from(result)).abs() < 2e-6,
                    "{function:?} of {x} within {reach}"
                );
            }
        }
    }
}

#[test]
fn networks_match_the_definition_for_any_number_of_samples() {
    for count in 0..300 {
        let network = tangle(count as u64, 25, CONTINUOUS, |random| random.random_range(-1.2..1.2));
        let error = worst_error(&network, &ramp(count, 1.0), &ramp(count, -0.6));
        assert!(error < 1e-4, "{count} samples are off by {error}");
    }
}

#[test]
fn extreme_networks_stay_finite_normal_and_identical_on_every_simd_level() {
    let weights = [limits::WEIGHT, -limits::WEIGHT, 1.0, 1e-3, -1e-8, 1e-30, 1e-42, 0.0];
    let (xs, ys) = (ramp(200, 1.5), ramp(200, -1e-3));
    for seed in 0..160 {
        let functions = [&FUNCTIONS[..], &FUNCTIONS[..1]][seed % 2];
        let weights = [&weights[..], &weights[..2], &weights[2..5], &weights[3..]][seed / 2 % 4];
        let nodes = if seed < 8 { limits::NODES } else { 12 };
        let network =
            tangle(seed as u64, nodes, functions, |r| weights[r.random_range(0..weights.len())]);
        let expected = evaluate(&network, &xs, &ys);
        assert!(expected.iter().all(|&v| v == 0.0 || (1e-8..=4096.0).contains(&v.abs())), "{seed}");
        for &level in SimdLevel::available() {
            let results = Compute::default().with_simd(level).run(|| evaluate(&network, &xs, &ys));
            let same = results.iter().zip(&expected).all(|(a, b)| a.to_bits() == b.to_bits());
            assert!(same, "{} differs on network {seed}", level.name());
        }
    }
}
