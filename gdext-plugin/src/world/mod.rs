//! The shared sandbox. `evoforge_world` holds its rules; this connects, draws and simulates.
//!
//! A [`session`] has a [`host`], a [`guest`] or both, which talk through a [`link`]. A guest's
//! [`stage`] shows the part of the world that its [`plan`] asks for.

mod agenda;
mod assets;
mod budget;
mod growers;
mod guest;
mod hands;
mod host;
mod interrupt;
mod link;
mod motion;
mod node;
mod notices;
mod plan;
mod pocket;
mod pose;
mod profile;
mod rays;
mod rids;
mod roster;
mod scenery;
mod server_thread;
mod session;
mod simulation;
mod stage;
mod wire;

/// Lets go of the process, so that the library can be unloaded.
pub fn stop() {
    interrupt::release();
}
