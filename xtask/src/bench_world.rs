//! `cargo xtask bench-world`: what joining costs in a small world and in a large one.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::cargo::Profile;
use crate::godot::{self, Ending, Godot, Running};
use crate::{addon, repo};

const SIZES: [usize; 2] = [1_000, 10_000];
const JOINS: usize = 3;

/// Each figure's value in every join.
#[derive(Default)]
struct Figures(BTreeMap<String, Vec<f64>>);

impl Figures {
    fn sorted(&self, name: &str) -> Vec<f64> {
        let mut values = self.0.get(name).cloned().unwrap_or_else(|| vec![f64::NAN]);
        values.sort_by(f64::total_cmp);
        values
    }

    fn median(&self, name: &str) -> f64 {
        let values = self.sorted(name);
        values[values.len() / 2]
    }

    fn percent_of_frames(&self, name: &str) -> f64 {
        100.0 * self.sorted(name).iter().sum::<f64>() / self.sorted("frames").iter().sum::<f64>()
    }
}

pub fn run(profile: Profile) -> Result<()> {
    let godot = addon::install(&repo::bench_project(), profile)?;
    let (small, large) = (measure(&godot, SIZES[0])?, measure(&godot, SIZES[1])?);
    println!("| | 1,000 | 10,000 | Ratio | Target |\n|---|---|---|---|---|");
    let row = |label: &str, figure: &dyn Fn(&Figures) -> f64, target: &str| {
        let (small, large) = (figure(&small), figure(&large));
        println!("| {label} | {small:.2} | {large:.2} | {:.2} | {target} |", large / small);
    };
    row("Seconds until playable", &|it| it.median("playable_seconds"), "ratio at most 1.5");
    row("Seconds in all", &|it| it.median("total_seconds"), "ratio at most 10");
    row("Megabytes", &|it| it.median("megabytes"), "ratio at most 10");
    row("Bytes for each object", &|it| it.median("bytes_per_object"), "under 1,000");
    row("% of frames in budget", &|it| it.percent_of_frames("frames_within"), "99");
    row("The same by CPU time", &|it| it.percent_of_frames("frames_within_cpu"), "");
    row("Most CPU ms in a frame", &|it| it.sorted("worst_cpu_ms")[JOINS - 1], "");
    row("Objects drawn", &|it| it.median("drawn"), "");
    row("Other players", &|it| it.median("players"), "16");
    row("Their actions a second", &|it| it.median("actions_per_second"), "");
    Ok(())
}

fn measure(godot: &Godot, size: usize) -> Result<Figures> {
    let (project, original) = (repo::bench_project(), cached_world(godot, size)?);
    let world = original.with_file_name("played.redb");
    fs::copy(original, &world)?;
    eprintln!("Joining {size} artefacts");
    let mut server = Running::server(godot, &project, &world, &[])?;
    let port = server.port()?;
    let mut crowd = Running::script(godot, &project, "res://world/crowd.gd", &[&port])?;
    crowd.wait_for("crowd ready")?;

    let (mut figures, start) = (Figures::default(), Instant::now());
    for _ in 0..JOINS {
        for line in Running::script(godot, &project, "res://world/joiner.gd", &[&port])?.finish()? {
            if let ["figure", name, value] = line.split(' ').collect::<Vec<_>>()[..] {
                figures.0.entry(name.into()).or_default().push(value.parse()?);
            }
        }
    }
    let mut actions = 0.0;
    while let Some(line) = crowd.line_before(Instant::now() + Duration::from_millis(5))? {
        actions += f64::from(line == "acted");
    }
    ensure!(actions > 0.0, "the other players did nothing");
    figures.0.insert("actions_per_second".into(), vec![actions / start.elapsed().as_secs_f64()]);
    Ok(figures)
}

fn cached_world(godot: &Godot, size: usize) -> Result<PathBuf> {
    let world = repo::target()?.join("bench-world").join(format!("{size}.redb"));
    if !world.exists() {
        eprintln!("Breeding {size} artefacts into {}", world.display());
        let draft = world.with_file_name("draft.redb");
        if draft.exists() {
            fs::remove_file(&draft)?;
        }
        let mut make = godot.headless(&repo::bench_project());
        make.args(["--script", "res://world/make.gd", "--"]).arg(&draft).arg(size.to_string());
        godot::run_checked(make, Ending::Line("made"), Duration::from_secs(900))?;
        fs::rename(draft, &world)?;
    }
    Ok(world)
}
