//! The `evoforge` command.

mod commands;
mod failure;
mod folder;
mod input;
mod named;
mod options;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;
use evoforge::Species;

/// Breed game content, and grow it into pictures and meshes.
#[derive(Parser)]
#[command(name = "evoforge", version, after_help = species_help())]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn species_help() -> String {
    let mut help = String::from("Species, with their encodings (the default first):");
    for species in Species::all() {
        let encodings: Vec<&str> = species.encodings().map(|encoding| encoding.name()).collect();
        help += &format!("\n  {species:9} {} ({})", species.summary(), encodings.join(", "));
    }
    help
}

fn main() -> ExitCode {
    match Arguments::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::note(format_args!("error: {failure}"));
            failure.exit_code()
        }
    }
}
