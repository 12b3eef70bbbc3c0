//! A shared, persistent sandbox in which players breed artefacts and build with them.
//!
//! The crate has no sockets, threads or clock. The host carries bytes between one [`Server`] and its
//! [`Client`]s, and tells both the time:
//!
//! ```
//! use evoforge_world::{Action, Client, Pose, Secret, Server, Settings};
//!
//! let mut settings = Settings::default();
//! settings.starter_radius = 5.0;
//! let mut server = Server::in_memory(settings)?;
//! let mut client = Client::new(&Secret::generate()?, "Ann", Pose::default());
//! let (peer, now) = (1, 0.0);
//! server.connect(peer, now);
//!
//! let mut exchange = |client: &mut Client| {
//!     for packet in client.outgoing(now) {
//!         server.receive(peer, &packet.bytes, now);
//!     }
//!     for (_peer, packet) in server.flush(now)?.packets {
//!         client.receive(&packet.bytes);
//!     }
//!     Ok::<(), evoforge_world::Error>(())
//! };
//! while !client.is_complete() {
//!     exchange(&mut client)?;
//! }
//!
//! let seed = client.world().nearest([0.0; 3], 1, 10.0)[0].id();
//! client.request(Action::PickUp(seed));
//! client.request(Action::Plant { seed, pose: Pose::at([0.0, 0.0, -3.0]) });
//! exchange(&mut client)?;
//! assert_eq!(client.world().iter().filter(|object| !object.is_seed).count(), 1);
//! # Ok::<(), evoforge_world::Error>(())
//! ```

#![forbid(unsafe_code)]

mod action;
mod client;
mod error;
mod glue;
mod grid;
mod identity;
pub mod limits;
mod object;
mod pose;
mod protocol;
mod server;
mod statistics;
mod store;
mod text;
mod world;

pub use action::{Action, Refusal};
pub use client::{Client, Event};
pub use error::Error;
pub use identity::Secret;
pub use object::{Object, Seed, cross};
pub use pose::Pose;
pub use protocol::{PROTOCOL, Packet};
pub use server::{Output, Server, Settings};
pub use statistics::Statistics;
pub use store::FORMAT;
pub use world::{Mode, World};

/// Names a seed or an artefact. It is above 0, and a world never uses one twice.
pub type Id = u64;
/// Names a player across visits. It is above 0.
pub type PlayerId = u32;
/// The transport's name for a connection.
pub type Peer = i64;
/// Ties an answer to its request. It is above 0.
pub type RequestId = u32;
