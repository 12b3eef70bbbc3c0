//! The designer through its public API.

mod art;
mod audio;
mod damage;
mod font;
mod media;
mod themes;
