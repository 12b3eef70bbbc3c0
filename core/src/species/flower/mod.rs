//! Flowers, after Risi et al., "Combining Search-based Procedural Content Generation and Social
//! Gaming in the Petalz Video Game" (2012).

mod botanical;
mod classic;
mod grain;
mod piece;
mod plant;
mod profile;
mod render;
mod shell;
mod sketch;
mod skin;

use super::{Codec, Definition};
use crate::content::shader::{GLSL, SHADER_TYPE};
use crate::settings::{BAKED, Scope, Setting, SettingKind};

const PETAL: &str = "petal";
const HEART: &str = "heart";
const STEM: &str = "stem";
const LEAF: &str = "leaf";

pub(super) static DEFINITION: Definition = Definition {
    name: "flower",
    summary: "A flower on its stem",
    encodings: &[
        Codec::of::<botanical::Botanical>("botanical"),
        Codec::of::<classic::Classic>("classic"),
    ],
    settings: &[VIEW, GROWTH, BAKED, SHADER_TYPE, GLSL],
    parts: &[PETAL, HEART, STEM, LEAF],
    starters: include_str!("starters.txt"),
    stepped_genes: Some(&["petals", "rings", "heart", "leaves", "repeats", "layers"]),
};

const VIEW: Setting = Setting {
    name: "view",
    help: "A picture of the open head from above, or of the whole plant from the side",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["bloom", "plant"] },
};

const GROWTH: Setting = Setting {
    name: "growth",
    help: "How far a mesh or the plant view has grown, from a sprout to full bloom",
    scope: Scope::Style,
    kind: SettingKind::Number { min: 0.0, max: 1.0, default: 1.0 },
};
