//! From the samples of a solid to a mesh with normals.

use std::hint::black_box;

use anyhow::{Result, ensure};
use evoforge::Mesh;
use evoforge::internal::Samples;
use fast_surface_nets::SurfaceNetsBuffer;

use super::Conditions;
use crate::machine;
use crate::on_grid::OnGrid;
use crate::peers::surface_nets::SurfaceNets;
use crate::report::{Row, Times};
use crate::timing::{self, Contender};
use crate::workload::Workload;

const TARGET: f64 = 1.0;
/// The two place their vertices differently, which on a coarse grid shows in the volume.
const VOLUME_TOLERANCE: f32 = 0.1;

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    Ok(vec![measure::<18>(conditions)?, measure::<66>(conditions)?])
}

/// `SIDE` includes a border of outside samples, which closes the surface.
fn measure<const SIDE: u32>(conditions: &Conditions) -> Result<Row> {
    let solid = Workload::solid(SIDE as usize - 2)?;
    eprintln!("Meshing {}", solid.name);
    let values = bordered(&OnGrid::new(&solid)?.evaluate_all()[0], SIDE as usize);
    let mut peer = SurfaceNets::<SIDE>::new(&values);
    let samples = Samples::new(SIDE as usize, values);
    check(samples.skin(), peer.mesh())?;

    let level = conditions.machine.main;
    let mut contenders: [Contender; 2] = [
        Box::new(|_| drop(black_box(machine::one_thread(level).run(|| samples.skin())))),
        Box::new(|_| _ = black_box(peer.mesh())),
    ];
    let times = timing::race(&mut contenders, 1, conditions.duration);
    let name = format!("marching cubes, {}, {} vs fast-surface-nets", solid.name, level.name());
    let times = Times { ours: times[0], peer: times[1] };
    Ok(Row::new(name, times, "mesh", machine::target_on(level, TARGET)))
}

/// As in a `classic` artefact, the surface lies midway between the least and the greatest value.
fn bordered(shape: &[f32], side: usize) -> Vec<f32> {
    let widen = |[least, most]: [f32; 2], &value: &f32| [least.min(value), most.max(value)];
    let [least, most] = shape.iter().fold([f32::MAX, f32::MIN], widen);
    let (mut values, inner) = (vec![-1.0; side.pow(3)], side - 2);
    for (row, shape) in shape.chunks(inner).enumerate() {
        let start = 1 + side * (1 + row % inner + side * (1 + row / inner));
        for (value, shape) in values[start..].iter_mut().zip(shape) {
            *value = shape - (least + most) / 2.0;
        }
    }
    values
}

/// Each edge of the grid that the surface cuts gives Evoforge a vertex, and the peer two triangles.
fn check(mut ours: Mesh, theirs: &SurfaceNetsBuffer) -> Result<()> {
    let (cuts, their_cuts) = (ours.positions.len(), theirs.indices.len() / 6);
    ensure!(cuts == their_cuts, "fast-surface-nets cuts {their_cuts} edges, not {cuts}");
    ensure!(ours.normals.len() == cuts, "Evoforge gave no normals");
    let volume = ours.volume();
    (ours.positions, ours.indices) = (theirs.positions.clone(), theirs.indices.clone());
    let share = ours.volume() / volume;
    ensure!((share - 1.0).abs() < VOLUME_TOLERANCE, "fast-surface-nets has {share} of the volume");
    Ok(())
}
