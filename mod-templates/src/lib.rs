//! Turns genomes into a mod for an existing game, by a [`Template`].
//!
//! ```no_run
//! use evoforge_mods::{Choice, Request, Template};
//!
//! let template = Template::find("minetest")?;
//! let mut request = Request::default();
//! request.choice = Choice::read(&["favourites".into()])?;
//! template.build(&request)?.write("my-mod".as_ref())?;
//! # Ok::<(), evoforge_mods::Error>(())
//! ```
//!
//! A mod is built whole in memory, and only then written, so a failure leaves nothing half done.

#![forbid(unsafe_code)]

mod build;
mod choice;
mod content;
mod deploy;
mod error;
mod escape;
mod files;
mod game;
mod godot;
mod install;
mod item;
mod limits;
mod manifest;
mod package;
mod playground;
mod rebreed;
mod record;
mod shape;
mod steps;
mod template;
mod text;

pub use build::{Mod, Request};
pub use choice::Choice;
pub use deploy::Removal;
pub use error::{Error, Result};
pub use game::Game;
pub use template::{Template, TemplateOption};
