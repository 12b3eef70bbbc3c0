//! The shared world, with a real server and real clients on the loopback address.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};

use crate::godot::{Godot, Running};
use crate::{files, repo};

const KILLS: usize = 20;
const LONGEST_LIFE_MS: u64 = 400;

pub fn test(godot: &Godot) -> Result<()> {
    let folder = repo::target()?.join("tmp").join("sandbox");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let killed = folder.join("killed.redb");
    three_clients_agree(godot, &folder.join("shared.redb"))?;
    kills_lose_nothing(godot, &killed, &folder.join("port"))?;
    damage_is_reported(godot, &killed)
}

fn server(godot: &Godot, world: &Path) -> Result<Running> {
    let landscape = "--landscape=res://sandbox/landscape.tscn";
    Running::server(godot, &repo::test_project(), world, &[landscape])
}

fn three_clients_agree(godot: &Godot, world: &Path) -> Result<()> {
    let mut server = server(godot, world)?;
    let port = server.port()?;
    let script = "res://sandbox/builder.gd";
    let builder = |name| Running::script(godot, &repo::test_project(), script, &[&port, name]);
    let (mut ann, mut bob) = (builder("Ann")?, builder("Bob")?);
    ann.wait_for("built")?;
    let seeds = bob.wait_for("built with ")?;
    ensure!(seeds.starts_with("2 seeds"), "Bob should have two seeds left, but has {seeds}");
    drop(bob);

    let mut late = builder("Cat")?;
    late.wait_for("built")?;
    let mut bob = builder("Bob")?;
    let returned = bob.wait_for("came with ")?;
    ensure!(returned == seeds, "Bob dropped out with {seeds}, but came back to {returned}");
    bob.wait_for("built")?;

    let mut clients = [ann, bob, late];
    eprintln!("All three clients see {}", agreement(&mut clients)?);
    if cfg!(unix) {
        server.interrupt()?;
        let log = server.finish()?.join("\n");
        ensure!(log.contains("The world is saved."), "the server did not stop cleanly: {log}");
        clients.into_iter().try_for_each(|client| client.finish().map(drop))?;
    }
    Ok(())
}

/// Waits until every client's latest report on its world and meshes is the same.
fn agreement(clients: &mut [Running; 3]) -> Result<String> {
    let deadline = Instant::now() + Duration::from_secs(60);
    let mut reports = [const { String::new() }; 3];
    while reports[0].is_empty() || reports.iter().any(|report| *report != reports[0]) {
        ensure!(Instant::now() < deadline, "the clients see different worlds: {reports:#?}");
        for (client, report) in clients.iter_mut().zip(&mut reports) {
            while let Some(line) = client.line_before(Instant::now() + Duration::from_millis(20))? {
                if let Some(seen) = line.strip_prefix("sees ") {
                    seen.clone_into(report);
                }
            }
        }
    }
    Ok(reports[0].clone())
}

fn kills_lose_nothing(godot: &Godot, world: &Path, port_file: &Path) -> Result<()> {
    files::replace(port_file, "")?;
    let (script, argument) = ("res://sandbox/witness.gd", port_file.to_string_lossy());
    let mut witness = Running::script(godot, &repo::test_project(), script, &[&argument])?;
    let random = RandomState::new();
    for kills in 0..=KILLS {
        let mut server = server(godot, world)?;
        // The count tells two servers apart that get the same port.
        files::replace(port_file, format!("{} {kills}\n", server.port()?))?;
        let confirmed = witness.wait_for("checked ")?;
        witness.wait_for("confirmed")?;
        if kills == KILLS {
            eprintln!("{kills} kills lost none of {confirmed} confirmed actions");
        } else {
            thread::sleep(Duration::from_millis(random.hash_one(kills) % LONGEST_LIFE_MS));
        }
    }
    Ok(())
}

fn damage_is_reported(godot: &Godot, world: &Path) -> Result<()> {
    let mut damaged = files::read(world)?;
    damaged.iter_mut().skip(4096).step_by(97).for_each(|byte| *byte ^= 0x55);
    files::replace(world, &damaged)?;
    let (status, log) = server(godot, world)?.wait()?;
    let report = log.iter().find(|line| line.starts_with("Stopped.") && line.contains("damaged"));
    ensure!(status.code() == Some(1) && report.is_some(), "damage went unreported: {log:#?}");
    ensure!(files::read(world)? == damaged, "the server changed a damaged world file");
    eprintln!("{}", report.map_or("", String::as_str));
    Ok(())
}
