//! Evoforge's evaluator for grids, called as a `classic` pattern or artefact calls it.

use std::hint::black_box;

use anyhow::Result;
use evoforge::Compute;
use evoforge::internal::{Band, GridTape};

use crate::timing::Contender;
use crate::workload::Workload;

/// In one call, as in one of the species' jobs.
const JOB_SAMPLES: usize = 1 << 15;

pub struct OnGrid<'a> {
    workload: &'a Workload,
    tape: GridTape,
    /// The Y and Z of the rows that, with their reflections, make up the grid.
    rows: Vec<[f32; 2]>,
}

impl<'a> OnGrid<'a> {
    pub fn new(workload: &'a Workload) -> Result<Self> {
        let Workload { network, inputs, outputs, axis, distance_scale, .. } = workload;
        let tape = GridTape::compile(network, [inputs, outputs], 1.0, *distance_scale)?;
        let half = &axis[..axis.len() / 2];
        let zs = if workload.is_solid() { half } else { &[0.0] };
        let rows = zs.iter().flat_map(|&z| half.iter().map(move |&y| [y, z])).collect();
        Ok(Self { workload, tape, rows })
    }

    /// With the number of its pieces. The first includes what is computed once for each column.
    pub fn contender(&self, compute: Compute) -> (Contender<'_>, usize) {
        let job_count = self.workload.sample_count().div_ceil(JOB_SAMPLES);
        let jobs = Vec::from_iter(self.rows.chunks(self.rows.len().div_ceil(job_count)));
        let (count, mut grid) = (jobs.len(), None);
        let piece = move |job: usize| {
            compute.run(|| {
                grid.take_if(|_| job == 0);
                let grid = grid.get_or_insert_with(|| self.tape.across(&self.workload.axis));
                grid.sample(jobs[job], &mut |band| _ = black_box(band));
            });
        };
        (Box::new(piece), count)
    }

    /// The values of each output, in the order of the workload's samples.
    pub fn evaluate_all(&self) -> Vec<Vec<f32>> {
        let Workload { outputs, axis, .. } = self.workload;
        let mut all = vec![vec![f32::NAN; self.workload.sample_count()]; outputs.len()];
        let gather = if self.workload.is_solid() { gather::<4> } else { gather::<3> };
        self.tape.across(axis).sample(&self.rows, &mut |band| gather(band, axis.len(), &mut all));
        all
    }
}

fn gather<const OUTPUTS: usize>(band: &Band, side: usize, all: &mut [Vec<f32>]) {
    let place = |index, is_negated| if is_negated { side - 1 - index } else { index };
    for (row, [negates_y, negates_z], outputs) in band.rows::<OUTPUTS>() {
        let (y, z) = (place(row % (side / 2), negates_y), place(row / (side / 2), negates_z));
        for (values, output) in all.iter_mut().zip(outputs) {
            values[(z * side + y) * side..][..side].copy_from_slice(output);
        }
    }
}
