//! The subcommands. Their comments are their help.

mod breed;
#[cfg(feature = "designer")]
mod design;
mod grow;
mod import;
mod info;
mod modding;
mod search;
#[cfg(feature = "server")]
mod serve;
mod settings;
mod sheet;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a random genome
    New(breed::New),
    /// Make a child, one mutation away from its parent
    Mutate(breed::Mutate),
    /// Make a child that takes after two parents
    Cross(breed::Cross),
    /// Grow a genome into a picture or a mesh
    Grow(grow::Grow),
    /// Draw a numbered grid of random genomes, or of one genome's offspring
    Sheet(sheet::Sheet),
    /// Find unlike genomes with the traits that you ask for
    Search(search::Searching),
    /// Show a genome's id, origin and traits
    Info(info::Info),
    /// Convert a Picbreeder genome
    Import(import::Import),
    /// Make a mod for an existing game
    Mod(Box<modding::Modding>),
    /// Design a small 3D game from a theme
    #[cfg(feature = "designer")]
    Design(design::Designing),
    /// Run a market, and a studio in the browser
    #[cfg(feature = "server")]
    Serve(serve::Serve),
    /// List what --set accepts
    Settings(settings::Settings),
}

impl Command {
    pub fn run(&self) -> Result {
        match self {
            Self::New(command) => command.run(),
            Self::Mutate(command) => command.run(),
            Self::Cross(command) => command.run(),
            Self::Grow(command) => command.run(),
            Self::Sheet(command) => command.run(),
            Self::Search(command) => command.run(),
            Self::Info(command) => command.run(),
            Self::Import(command) => command.run(),
            Self::Mod(command) => command.run(),
            #[cfg(feature = "designer")]
            Self::Design(command) => command.run(),
            #[cfg(feature = "server")]
            Self::Serve(command) => command.run(),
            Self::Settings(command) => command.run(),
        }
    }
}
