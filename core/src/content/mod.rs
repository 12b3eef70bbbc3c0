//! What grows: meshes, images, voxels and traits.

mod bake;
mod color;
mod components;
mod convention;
mod field;
mod image;
mod marching_cubes;
mod mesh;
mod mipmaps;
mod oklab;
mod palette;
mod preview;
pub(crate) mod resample;
pub(crate) mod shader;
mod sheet;
mod traits;
mod voxels;

pub use color::Color;
pub use convention::Convention;
pub use image::{Image, Outline};
pub use mesh::{Mesh, Part};
pub use oklab::Oklab;
pub use traits::{Trait, Traits};
pub use voxels::Voxels;

pub(crate) use color::rgb;
pub(crate) use field::Field;
pub(crate) use palette::Palette;
pub(crate) use sheet::sheet;
