mod genome;
mod image_file;
mod image_setting;
mod mesh;
mod morph;
mod style;
mod texture;

pub use genome::EvoGenome;
pub use style::{EvoStyle, find_part};
