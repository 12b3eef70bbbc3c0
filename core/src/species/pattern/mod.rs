//! Pictures, after Secretan et al., "Picbreeder" (2011).

mod canvas;
pub(crate) mod classic;
mod painted;
mod picture;

use super::panel::PICTURE;
use super::{Codec, Definition};
use crate::content::shader::{GLSL, SHADER_TYPE};
use crate::settings::SEAMLESS;

pub(super) static DEFINITION: Definition = Definition {
    name: "pattern",
    summary: "A picture or a tiling texture",
    encodings: &[
        Codec::of::<painted::Painted>("painted"),
        Codec::of::<classic::Classic>("classic"),
    ],
    settings: &[SEAMLESS, SHADER_TYPE, GLSL],
    parts: &[PICTURE],
    starters: "",
    stepped_genes: Some(&["arms", "hue"]),
};
