//! The designer through its public API.

mod audio;
mod damage;
mod font;
mod media;
mod themes;
