//! Chains of image filters, after Yoon and Kim, "3D Game Model and Texture Generation using
//! Interactive Genetic Algorithm" (2012).

mod alpha;
mod chain;
mod classic;
mod gene;
mod grow;
mod mix;
mod normal_map;
mod recipes;
mod retouched;
mod sketch;
mod source;
mod tiling;

use std::any::Any;

use serde::{Deserialize, Serialize};

pub(crate) use chain::{Action, Step};
pub(crate) use mix::Mix;

use super::panel::PICTURE;
use super::{AnyGenes, Codec, Definition};
use crate::settings::{SEAMLESS, SOURCE, Scope, Setting, SettingKind};
use chain::Chain;
use classic::Classic;
use retouched::Retouched;

pub(super) static DEFINITION: Definition = Definition {
    name: "texture",
    summary: "A chain of filters over a generated material, or over your own image",
    encodings: &[Codec::of::<Retouched>("retouched"), Codec::of::<Classic>("classic")],
    settings: &[SOURCE, SEAMLESS, KEEP_ALPHA, MAP],
    parts: &[PICTURE],
    starters: "",
    stepped_genes: None,
};

pub(crate) const KEEP_ALPHA: Setting = Setting {
    name: "keep_alpha",
    help: "Keeps the transparency of a texture's source; otherwise it is laid on white",
    scope: Scope::Style,
    kind: SettingKind::Flag { default: true },
};

const MAP: Setting = Setting {
    name: "map",
    help: "Whether a texture's picture is its colours or its normal map (OpenGL: green is up)",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["color", "normal"] },
};

/// The genes of both encodings, which differ in how much they say about the source.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Texture<S> {
    source: S,
    chain: Chain,
}

/// What a texture's chain does, or `None` for the genes of another species.
pub(crate) fn steps_of(genes: &dyn AnyGenes) -> Option<Vec<Step>> {
    let genes = genes as &dyn Any;
    let retouched = genes.downcast_ref::<Retouched>().map(|texture| &texture.chain);
    let classic = genes.downcast_ref::<Classic>().map(|texture| &texture.chain);
    retouched.or(classic).map(Chain::steps)
}
