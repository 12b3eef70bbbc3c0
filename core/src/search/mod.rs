//! Goal search: evolution that aims at traits, in place of a player's picks.

mod archive;
mod candidate;
mod chart;
mod chart_picture;
mod goal;
mod lettering;
mod outcome;
mod planner;
mod stepping;
mod vocabulary;
mod want;

pub use chart::{Axis, Chart};
pub use goal::Goal;
pub use outcome::{Found, Miss, Outcome};
pub use stepping::Search;
