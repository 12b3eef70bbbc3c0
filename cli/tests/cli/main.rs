//! The `evoforge` command, run as a user runs it.

#[cfg(feature = "flowers")]
mod as_saved;
mod breeding;
mod describing;
#[cfg(feature = "designer")]
mod designing;
#[cfg(all(target_os = "linux", feature = "flowers"))]
mod disk;
mod growing;
#[cfg(feature = "flowers")]
mod mods;
mod named;
mod reading;
mod searching;
#[cfg(all(feature = "flowers", feature = "server"))]
mod serve;
mod sheets;
mod shell;
#[cfg(all(feature = "flowers", feature = "server"))]
mod studio;
mod usage;
