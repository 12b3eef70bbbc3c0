//! The `evoforge` command, run as a user runs it.

mod breeding;
mod describing;
mod growing;
#[cfg(feature = "flowers")]
mod mods;
mod named;
mod reading;
mod searching;
mod sheets;
mod shell;
mod usage;
