//! A whole `classic` artefact from GDScript, against only evaluating its shape in GDScript.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use evoforge::Style;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Conditions;
use crate::evaluator::{Evaluator, Evoforge};
use crate::peers::flat_network::FlatNetwork;
use crate::report::{Row, Times};
use crate::workload::Workload;
use crate::{agreement, machine};

const RESOLUTION: usize = 16;
const TARGET: f64 = 100.0;

/// What `race.gd` writes.
#[derive(Deserialize)]
struct Results {
    evaluator_seconds: f64,
    values: Vec<f32>,
    mesh_seconds: f64,
    positions: Vec<[f32; 3]>,
}

pub fn run(conditions: &Conditions) -> Result<Vec<Row>> {
    let solid = Workload::solid(RESOLUTION)?;
    eprintln!("Growing {} in Godot", solid.name);
    let genome = solid.genome()?;
    let results = race_in_godot(&json!({
        "code": genome.to_code(),
        "network": FlatNetwork::new(&solid.network, &solid.inputs, &solid.outputs[..1]),
        "resolution": RESOLUTION,
        "seconds": conditions.duration.as_secs_f64(),
    }))?;

    let machine = &conditions.machine;
    let shape = &Evoforge::new(&solid, machine.main)?.evaluate_all(&solid)[0];
    agreement::check_values(shape, &results.values).context("the GDScript evaluator disagrees")?;
    agreement::check_vertices(&genome.to_mesh(&Style::new()).positions, &results.positions)
        .context("the add-on disagrees")?;

    // The add-on cannot be pinned to an instruction set.
    let level = machine.wider.unwrap_or(machine.main);
    let name = format!("gdscript, {}, {} vs GDScript evaluator", solid.name, level.name());
    let times = Times { ours: results.mesh_seconds, peer: results.evaluator_seconds };
    Ok(vec![Row::new(name, times, "mesh", machine::target_on(machine.main, TARGET))])
}

fn race_in_godot(job: &Value) -> Result<Results> {
    let godot = env::var_os("GODOT").context("GODOT is not set; run `cargo xtask bench`")?;
    let folder = tempfile::tempdir()?;
    let [job_file, results_file] = ["job.json", "results.json"].map(|n| folder.path().join(n));
    fs::write(&job_file, job.to_string())?;
    let status = Command::new(godot)
        .arg("--path")
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("godot"))
        // Without a limit on frames, Godot idles for ever after a script error.
        .args(["--headless", "--quit-after", "1", "--script", "race.gd", "--"])
        .args([&job_file, &results_file])
        .stdout(io::stderr())
        .status()
        .context("cannot start Godot")?;
    ensure!(status.success(), "Godot failed ({status}); see its output above");
    let results = fs::read(results_file).unwrap_or_default();
    serde_json::from_slice(&results).context("Godot gave no results; see its output above")
}
