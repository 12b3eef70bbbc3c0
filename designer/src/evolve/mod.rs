//! Cooperative coevolution of a level's four parts, after section 3.2 of Cook, Colton and Gow's
//! "Automating Game Design in Three Dimensions".

mod brief;
mod coevolution;
mod fitness;
mod genes;
mod layout;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use brief::{Behaviour, Brief};
pub(crate) use coevolution::Coevolution;
