use std::path::{Path, PathBuf};

use evoforge::internal::write_file;
use evoforge::{
    Breeding, Encoding, Format, Genome, Scope, Species, Style, contact_sheet, limits, starters,
};

use crate::failure::{Failure, Result};
use crate::options::{Assignments, Seed};
use crate::{folder, input, named, output};

#[derive(clap::Args)]
pub struct Sheet {
    /// A species for random genomes; or for its offspring, a genome as a file, a share code or -
    #[arg(value_name = "SPECIES|GENOME")]
    subject: PathBuf,
    /// How many genomes to make
    #[arg(long, value_name = "N", default_value_t = 64)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=limits::LITTER as i64))]
    count: u32,
    /// How the genes of a species are read [default: the species' first]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Show the species' named starters instead of random genomes, and list their names
    #[arg(long, conflicts_with_all = ["count", "encoding", "seed"])]
    starters: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    assignments: Assignments,
    /// The .png to draw the sheet in
    #[arg(short, long, value_name = "FILE", required_unless_present = "save")]
    output: Option<PathBuf>,
    /// Keep each genome in this folder as a numbered PNG, and print the paths
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
}

impl Sheet {
    pub fn run(&self) -> Result {
        if self.output.as_ref().is_some_and(|path| Format::of_path(path) != Ok(Format::Png)) {
            return Err(Failure::Usage("a sheet is a picture: end the name of -o in .png".into()));
        }
        if self.starters { self.show_named() } else { self.show_bred() }
    }

    fn show_named(&self) -> Result {
        let species = Species::find(&self.subject.to_string_lossy())?;
        let (_, style) = self.assignments.resolve(species, &[Scope::Style])?;
        let (names, genomes): (Vec<_>, Vec<_>) = named::all(species)?.into_iter().unzip();
        self.write(&genomes, &style)?;
        for (cell, name) in (1..).zip(names) {
            output::note(format_args!("{cell} is {name}"));
        }
        Ok(())
    }

    fn show_bred(&self) -> Result {
        let subject = Subject::read(&self.subject, self.encoding.as_deref())?;
        let (breeding, style) =
            self.assignments.resolve(subject.species(), &[Scope::Breeding, Scope::Style])?;
        let seed = self.seed.given_or_fresh()?;
        self.write(&subject.breed(self.count as usize, seed, &breeding)?, &style)?;
        // A sheet carries no genomes, so without --save its seed is the only way back to them.
        if !self.seed.is_given() {
            output::note(format_args!("--seed {seed} makes these genomes again"));
        }
        Ok(())
    }

    fn write(&self, genomes: &[Genome], style: &Style) -> Result {
        if let Some(path) = &self.output {
            write_file(path, &contact_sheet(genomes, style)?.to_png())?;
        }
        if let Some(folder) = &self.save {
            for path in folder::save(genomes, style, folder)? {
                output::print(path.display())?;
            }
        }
        Ok(())
    }
}

enum Subject {
    Starters(Encoding),
    Litter(Genome),
}

impl Subject {
    fn read(argument: &Path, encoding: Option<&str>) -> Result<Self> {
        let text = argument.to_string_lossy();
        match Species::find(&text) {
            Ok(species) => Ok(Self::Starters(species.encoding(encoding.unwrap_or_default())?)),
            Err(unknown) if text.chars().all(char::is_alphabetic) && !argument.is_file() => {
                Err(unknown.into())
            }
            Err(_) if encoding.is_some() => Err(Failure::Usage(
                "--encoding applies only to a species: offspring keep their parent's".into(),
            )),
            Err(_) => input::genome(argument).map(Self::Litter),
        }
    }

    fn species(&self) -> Species {
        match self {
            Self::Starters(encoding) => encoding.species(),
            Self::Litter(parent) => parent.species(),
        }
    }

    fn breed(&self, count: usize, seed: u64, breeding: &Breeding) -> evoforge::Result<Vec<Genome>> {
        match self {
            Self::Starters(encoding) => starters(*encoding, count, seed, breeding),
            Self::Litter(parent) => parent.litter(count, seed, breeding),
        }
    }
}
