//! Measures Evoforge against its peers, in one run, with its cache off.
//!
//! The table goes to stdout and progress to stderr. A peer that computes something other than
//! Evoforge does ends the run with an error.

mod agreement;
mod evaluator;
mod heap;
mod machine;
mod on_grid;
mod peers;
mod report;
mod seeded;
mod suites;
mod timing;
mod workload;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use crate::machine::Machine;
use crate::suites::{Conditions, Suite};

/// Measures Evoforge against its peers.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// The suites to run [default: all]
    #[arg(value_name = "SUITE")]
    suites: Vec<Suite>,
    /// Print the rows as JSON
    #[arg(long)]
    json: bool,
    /// Leave out the gdscript suite
    #[arg(long)]
    no_godot: bool,
    /// A folder of zipped Picbreeder genomes to use as the pictures
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
    /// How long to repeat each comparison; longer is steadier on a busy machine
    #[arg(long, default_value_t = 3)]
    seconds: u16,
}

fn main() -> Result<()> {
    let options = Options::parse();
    evoforge::cache::set_capacity(0);
    let conditions = Conditions {
        machine: Machine::detect(),
        pictures: options.pictures,
        duration: Duration::from_secs(options.seconds.into()),
    };
    eprintln!("{}", conditions.machine);

    let mut suites = Suite::value_variants().to_vec();
    suites.retain(|suite| options.suites.is_empty() || options.suites.contains(suite));
    suites.retain(|&suite| !(options.no_godot && suite == Suite::Gdscript));
    let mut rows = Vec::new();
    for suite in suites {
        rows.extend(suite.run(&conditions)?);
    }
    if options.json {
        println!("{}", serde_json::to_string_pretty(&rows)?);
    } else {
        print!("{}", report::table(&rows));
    }
    Ok(())
}
