//! The designer through its public API.

mod art;
mod audio;
mod damage;
mod folders;
mod font;
mod media;
mod stored;
mod themes;
