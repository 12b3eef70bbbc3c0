//! The game designer, and the games that it makes.

// The header lists functions in the order of these modules.
mod settings;

mod designer;

mod game;

mod play;

pub use game::EvoGame;
