//! Network evaluation: every output at every sample, with compilation left out for all.

use std::hint::black_box;

use anyhow::{Context, Result};

use super::Conditions;
use crate::evaluator::{self, Evaluator, Evoforge};
use crate::on_grid::OnGrid;
use crate::peers::fidget_jit::FidgetJit;
use crate::peers::flat_network::FlatNetwork;
use crate::peers::scalar::Scalar;
use crate::report::{Row, Times};
use crate::timing::{self, Contender};
use crate::workload::Workload;
use crate::{agreement, machine};

struct Peer {
    name: &'static str,
    /// For the geometric mean over the workloads.
    target: f64,
    compile: fn(FlatNetwork) -> Result<Box<dyn Evaluator>>,
}

const PEERS: [Peer; 2] = [
    Peer { name: "scalar", target: 30.0, compile: |flat| Ok(Box::new(Scalar::new(flat))) },
    Peer { name: "fidget", target: 6.0, compile: |flat| Ok(Box::new(FidgetJit::new(&flat)?)) },
];

/// Seconds for one sample.
struct Measurement {
    by_level: Vec<f64>,
    /// On the main level, with the samples given as points.
    at_points: f64,
    by_peer: Vec<f64>,
}

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    let mut workloads = Workload::pictures(conditions.pictures.as_deref())?;
    workloads.extend([Workload::solid(16)?, Workload::solid(64)?]);
    let measurements = workloads.iter().map(|workload| measure(workload, conditions));
    let measurements = measurements.collect::<Result<Vec<_>>>()?;

    let mut rows = Vec::new();
    for (level_index, level) in conditions.machine.levels().enumerate() {
        for (peer_index, peer) in PEERS.iter().enumerate() {
            let row = |subject: &str, times, target| {
                let name = format!("evaluation, {subject}, {} vs {}", level.name(), peer.name);
                Row::new(name, times, "sample", target)
            };
            let times = |of: &Measurement| Times {
                ours: of.by_level[level_index],
                peer: of.by_peer[peer_index],
            };
            let times: Vec<Times> = measurements.iter().map(times).collect();
            if level_index == 0 {
                rows.extend(workloads.iter().zip(&times).map(|(of, &t)| row(&of.name, t, None)));
            }
            let target = machine::target_on(level, peer.target);
            rows.push(row("geometric mean", Times::geometric_mean(&times), target));
        }
    }
    for (peer_index, peer) in PEERS.iter().enumerate() {
        let times = |of: &Measurement| Times { ours: of.at_points, peer: of.by_peer[peer_index] };
        let mean = Times::geometric_mean(&Vec::from_iter(measurements.iter().map(times)));
        let level = conditions.machine.main.name();
        let name = format!("evaluation at any points, geometric mean, {level} vs {}", peer.name);
        rows.push(Row::new(name, mean, "sample", None));
    }
    Ok(rows)
}

fn measure(workload: &Workload, conditions: &Conditions) -> Result<Measurement> {
    eprintln!("Evaluating {}", workload.name);
    let on_grid = OnGrid::new(workload)?;
    let mut evaluators: Vec<(&str, Box<dyn Evaluator>)> = vec![(
        "Evoforge at any points",
        Box::new(Evoforge::new(workload, conditions.machine.main)?),
    )];
    for peer in PEERS {
        let flat = FlatNetwork::new(&workload.network, &workload.inputs, &workload.outputs);
        evaluators.push((peer.name, (peer.compile)(flat)?));
    }
    let ours = on_grid.evaluate_all().concat();
    for (name, evaluator) in &mut evaluators {
        agreement::check_values(&ours, &evaluator.evaluate_all(workload).concat())
            .with_context(|| format!("{name} disagrees on {}", workload.name))?;
    }

    let batches = &evaluator::batches(workload);
    let in_batches = |mut evaluator: Box<dyn Evaluator>| -> (Contender, usize) {
        let piece =
            move |batch: usize| evaluator.evaluate(&batches[batch], &mut |_, v| _ = black_box(v));
        (Box::new(piece), batches.len())
    };
    let levels = conditions.machine.levels().map(|it| on_grid.contender(machine::one_thread(it)));
    let (mut contenders, pieces): (Vec<_>, Vec<_>) =
        levels.chain(evaluators.into_iter().map(|it| in_batches(it.1))).unzip();
    let mut times = timing::race_in_pieces(&mut contenders, &pieces, conditions.duration);
    times.iter_mut().for_each(|time| *time /= workload.sample_count() as f64);
    let by_peer = times.split_off(times.len() - PEERS.len());
    Ok(Measurement { by_peer, at_points: times.remove(times.len() - 1), by_level: times })
}
