use std::path::PathBuf;

use evoforge::{Format, Genome, Scope, Style};

use crate::failure::Result;
use crate::output;

/// Where a new genome goes.
#[derive(clap::Args)]
pub struct Destination {
    /// A .evo file, a .png that carries the genome, or - for .evo text on stdout
    /// [default: print the share code]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    /// The scopes of the settings that affect what is written.
    pub fn scopes(&self) -> &'static [Scope] {
        if self.is_picture() { &[Scope::Style] } else { &[] }
    }

    pub fn write(&self, genome: &Genome, style: &Style) -> Result {
        match &self.output {
            None => output::print(genome.to_code()),
            Some(path) if path.as_os_str() == "-" => output::print(genome.to_json().trim_end()),
            Some(path) if self.is_picture() => Ok(genome.export_to(path, style)?),
            Some(path) => Ok(genome.save(path)?),
        }
    }

    fn is_picture(&self) -> bool {
        self.output.as_ref().is_some_and(|path| Format::of_path(path) == Ok(Format::Png))
    }
}
