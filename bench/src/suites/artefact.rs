//! A whole `classic` artefact: from its genes to a coloured mesh with normals.

use std::hint::black_box;

use anyhow::{Context, Result};
use evoforge::{Mesh, Style};

use super::Conditions;
use crate::peers::scalar_artefact::{self, Artefact};
use crate::report::{Row, Times};
use crate::timing::{self, Contender};
use crate::workload::Workload;
use crate::{agreement, machine};

const RESOLUTIONS_AND_TARGETS: [(usize, f64); 2] = [(16, 10.0), (64, 14.0)];

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (resolution, target) in RESOLUTIONS_AND_TARGETS {
        let solid = Workload::solid(resolution)?;
        eprintln!("Growing {}", solid.name);
        let genome = &solid.genome()?;
        let style = &Style::new().with("resolution", resolution as i64)?;
        let grow_peer = || scalar_artefact::grow(black_box(&solid), resolution);
        check(&genome.to_mesh(style), &grow_peer())
            .with_context(|| format!("scalar and mcubes disagree on {}", solid.name))?;

        let mut contenders: Vec<Contender> = vec![Box::new(|_| drop(black_box(grow_peer())))];
        for compute in conditions.machine.levels().map(machine::one_thread) {
            contenders
                .push(Box::new(move |_| drop(black_box(compute.run(|| genome.to_mesh(style))))));
        }
        let times = timing::race(&mut contenders, 1, conditions.duration);
        for (level, &ours) in conditions.machine.levels().zip(&times[1..]) {
            let name = format!("artefact, {}, {} vs scalar + mcubes", solid.name, level.name());
            let target = machine::target_on(level, target);
            rows.push(Row::new(name, Times { ours, peer: times[0] }, "mesh", target));
        }
    }
    Ok(rows)
}

fn check(ours: &Mesh, theirs: &Artefact) -> Result<()> {
    let positions: Vec<_> = theirs.mesh.vertices.iter().map(|v| v.posit.to_arr()).collect();
    agreement::check_vertices(&ours.positions, &positions)?;
    let [red, green, blue, _] = ours.colors[0].to_bytes();
    agreement::check_color([red, green, blue], theirs.color)
}
