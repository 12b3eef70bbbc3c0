use std::path::PathBuf;

use evoforge::{Format, Scope};

use crate::failure::Result;
use crate::input;
use crate::options::{Assignments, GENOME_HELP};

#[derive(clap::Args)]
pub struct Grow {
    #[arg(help = GENOME_HELP)]
    genome: PathBuf,
    #[arg(short, long, value_name = "FILE", help = output_help())]
    output: PathBuf,
    #[command(flatten)]
    assignments: Assignments,
}

impl Grow {
    pub fn run(&self) -> Result {
        let scopes: &[Scope] = match Format::of_path(&self.output)? {
            Format::Evo => &[],
            _ => &[Scope::Style],
        };
        let genome = input::genome(&self.genome)?;
        let (_, style) = self.assignments.resolve(genome.species(), scopes)?;
        Ok(genome.export_to(&self.output, &style)?)
    }
}

fn output_help() -> String {
    let extensions: Vec<&str> = Format::ALL.iter().map(|format| format.extension()).collect();
    format!("The file to write; its extension picks the format: .{}", extensions.join(", ."))
}
