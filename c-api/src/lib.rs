//! The C ABI. `include/evoforge.h` is generated from this crate, so the comments on exported items
//! are written for C programmers, and `cbindgen.toml` holds the rules that all calls share.
//!
//! Handles arrive as `Option<&T>` and `Option<Box<T>>`, which have the layout of a C pointer that may
//! be null. Only text, arrays and sized structs need raw pointers.
//!
//! So that the library can be unloaded, nothing may leave a destructor on a host's thread: no
//! `thread_local!` that needs dropping, and nothing that calls `std::thread::current` or spawns.

#![allow(dead_code, reason = "many constants exist only for the header")]

mod boundary;
/// cbindgen:ignore
mod float_mode;
mod pointers;
/// cbindgen:ignore
mod threads;
/// cbindgen:ignore
mod unloading;

// The header lists functions in the order of these modules.
mod status;

mod version;

mod catalog;

mod genome;

mod breeding;
mod style;

mod buffer;
mod image;
mod mesh;
mod voxels;

mod cache;
mod jobs;

mod breeder;
mod lineage;

mod goal;
mod search;

mod inventory;
#[cfg(feature = "flowers")]
mod pot;

#[cfg(feature = "designer")]
mod design;
