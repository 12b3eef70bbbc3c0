//! A server in a process of its own, which is this test program run again.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use evoforge_world::{Error, Mode, Server};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use tempfile::TempDir;

use crate::table::{ANN, GENOMES, Table, With, at};
use crate::traffic::{lively, random_action};

const CHILD: [&str; 4] = ["crashes::play_until_stopped", "--exact", "--ignored", "--nocapture"];
const PATH: &str = "EVOFORGE_TEST_WORLD";

fn open(path: &Path) -> Table {
    // A flush replenishes before it commits, which would make a world that was never printed.
    let settings = lively(Mode::Free).with(|it| it.replenish_seconds = f64::INFINITY);
    let mut table = Table::new(Server::open(path, settings).unwrap());
    table.join(ANN, "Ann");
    table
}

/// All that Ann has been told.
fn told(table: &Table) -> String {
    let seeds: Vec<_> = table.inventory(ANN).iter().map(|seed| seed.id).collect();
    format!("{:x} {seeds:?}", table.clients[&ANN].world().digest())
}

/// Prints each state once Ann has been told of it, and each world before it is committed.
#[test]
#[ignore = "the other tests here run it"]
fn play_until_stopped() {
    let Some(path) = env::var_os(PATH) else { return };
    let mut table = open(path.as_ref());
    let mut random = Pcg64::seed_from_u64(table.server.world().digest() as u64);
    println!("\nconfirmed {}", told(&table));
    for _ in 0..20_000 {
        table.now += 0.3;
        let action = random_action(table.client(ANN), &mut random);
        table.client(ANN).request(action);
        table.send();
        // So that each commit has a world of its own.
        table.server.fill([(GENOMES[0].clone(), at(500.0, 0.0))], false).unwrap();
        println!("pending {:x}", table.server.world().digest());
        match table.server.flush(table.now) {
            Ok(output) => {
                output.packets.iter().for_each(|it| _ = table.client(ANN).receive(&it.1.bytes))
            }
            Err(error) => {
                assert!(matches!(error, Error::Save(..)) && table.server.world().is_empty());
                table.server.connect(2, table.now);
                assert_eq!(table.server.flush(table.now).err().as_ref(), Some(&error));
                return println!("stopped {error}");
            }
        }
        println!("confirmed {}", told(&table));
    }
}

/// The file must hold the last confirmed state, or the one commit that was under way.
fn assert_nothing_lost(path: &Path, lines: &[String]) {
    let last = lines.iter().rposition(|line| line.starts_with("confirmed ")).unwrap();
    let table = open(path);
    let pending = format!("pending {:x}", table.server.world().digest());
    let confirmed = format!("confirmed {}", told(&table));
    assert!(lines[last] == confirmed || lines[last..].contains(&pending), "{:?}", &lines[last..]);
}

#[test]
fn twenty_kills_lose_nothing_confirmed() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("world.redb");
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..20 {
        let mut command = Command::new(env::current_exe().unwrap());
        let mut child =
            command.args(CHILD).env(PATH, &path).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut lines: Vec<_> = output.by_ref().take(random.random_range(8..30)).collect();
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        assert!(child.try_wait().unwrap().is_none(), "{lines:?}");
        child.kill().unwrap();
        child.wait().unwrap();
        lines.extend(output);
        assert_nothing_lost(&path, &lines);
    }
    assert!(open(&path).server.statistics().collected_seeds > 0);
}

#[cfg(unix)]
#[test]
fn a_failed_write_stops_the_server_and_loses_nothing_confirmed() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("world.redb");
    drop(open(&path));
    // The child may not make the file much longer, as on a full disk.
    let blocks = std::fs::metadata(&path).unwrap().len() / 512 * 4;
    let output = Command::new("sh")
        .args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\""), "sh"])
        .arg(env::current_exe().unwrap())
        .args(CHILD)
        .env(PATH, &path)
        .output()
        .unwrap();
    let lines: Vec<_> = output.stdout.lines().map(Result::unwrap).collect();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(lines.iter().any(|line| line.starts_with("stopped cannot save the world")));
    assert_nothing_lost(&path, &lines);
}
