//! Designs a small, themed, winnable 3D game from a word or a phrase, after Cook, Colton and
//! Gow's ANGELINA-5.
//!
//! ```
//! use evoforge_designer::{Design, Designer, Lexicon, Status};
//!
//! let settings = Design::new().with("levels", 2)?;
//! let game = Designer::new("lonely lighthouse", 7, &settings, &Lexicon::built_in())?.finish()?;
//! println!("{}", game.account());
//!
//! // A game is played a tick at a time. Here the simulated player's inputs stand in for a person's.
//! let mut play = game.play(0)?;
//! for input in game.plan().levels[0].solution.inputs() {
//!     play.tick(input);
//! }
//! assert_eq!(play.status(), Status::Won);
//! # Ok::<(), evoforge::Error>(())
//! ```
//!
//! [`Game::save`] writes the folder that Godot's `EvoGamePlayer` plays.

#![forbid(unsafe_code)]

mod art;
mod audio;
mod designer;
mod error;
mod evolve;
mod font;
mod game;
pub mod limits;
mod media;
mod play;
#[doc(hidden)]
pub mod samples;
mod settings;
#[cfg(test)]
mod tests;
mod theme;
mod verdict;

pub use designer::Designer;
pub use game::{FORMAT, Game, Level, Plan, Zone};
pub use media::Media;
pub use play::{
    Cell, Entity, EntityType, Event, Grid, Ground, Input, Motion, Play, Recording, Rule,
    SimulatedPlayer, Status, TICKS_PER_SECOND,
};
pub use settings::Design;
pub use theme::{Landscape, Lexicon, Mood, Theme};
