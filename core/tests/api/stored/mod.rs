//! What earlier releases stored opens whole, and can be used on.

mod genomes;
mod look;
#[path = "../../../../tests/stored/releases.rs"]
mod releases;
mod specimens;
mod states;
mod words;
