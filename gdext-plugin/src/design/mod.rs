//! The game designer, and its games. What shows and sounds them is in `addon/game/`.

mod designer;
mod game;
mod job;
mod play;
pub mod settings;
