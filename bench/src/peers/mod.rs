//! What a programmer would use in place of Evoforge, each written to be fast.

pub mod fidget_jit;
pub mod flat_network;
pub mod gimp;
pub mod scalar;
pub mod scalar_artefact;
pub mod scalar_flower;
pub mod surface_nets;
