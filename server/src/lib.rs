//! A market for bred content, and a studio in the browser. `evoforge serve` runs a [`Server`].

#![forbid(unsafe_code)]

mod app;
mod clock;
mod config;
mod db;
mod error;
mod extract;
mod guard;
#[doc(hidden)]
pub mod limits;
mod market;
mod rates;
mod routes;
mod secret;
mod server;
mod studio;
mod workers;

#[doc(hidden)]
pub use clock::Clock;
pub use config::{Config, Settings};
pub use error::StartError;
pub use server::{Server, log_to_stderr};
