//! The breeder and its lineage. The controls that show them are scripts in `addon/breeding/`, so
//! that they are built from Godot's own controls and a game can read and extend them.

mod breeder;
mod lineage;
mod search;
mod stock;
mod thumbnail;

pub use lineage::EvoLineage;
