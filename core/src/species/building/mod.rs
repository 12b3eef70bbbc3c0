//! Buildings, after Yoon and Kim, "3D Game Model and Texture Generation using Interactive Genetic
//! Algorithm".
//!
//! Each encoding turns its genes into a [`design::Design`], which `structure` builds and `facade`
//! paints. Lengths are real metres. On the ground, a `Vec2` holds X and Z, and the door faces +Z.

mod classic;
mod commission;
mod design;
mod facade;
mod footprint;
mod growth;
mod impression;
mod outline;
mod structure;
mod surface;
mod town;

use super::{Codec, Definition};
use crate::settings::{BAKED, Scope, Setting, SettingKind};

/// The height of every storey.
const STOREY: f32 = 3.0;

pub(super) static DEFINITION: Definition = Definition {
    name: "building",
    summary: "A building in real metres, with its textures",
    encodings: &[Codec::of::<town::Town>("town"), Codec::of::<classic::Classic>("classic")],
    settings: &[KIND, LOT, STOREYS, DETAIL, FACADE, BAKED],
    parts: &surface::Surface::NAMES,
    starters: "",
    stepped_genes: None,
};

const KIND: Setting = Setting {
    name: "kind",
    help: "The family of a town building; any lets it evolve",
    scope: Scope::Breeding,
    kind: SettingKind::Choice {
        options: &[
            "any",
            "cottage",
            "villa",
            "town_house",
            "apartments",
            "tower",
            "office",
            "warehouse",
            "barn",
            "chapel",
        ],
    },
};

const LOT: Setting = Setting {
    name: "lot",
    help: "The width and depth in metres that a building fits by gaining or losing bays; 0 is free",
    scope: Scope::Style,
    kind: SettingKind::Extent { min: 6.0, max: 200.0 },
};

const STOREYS: Setting = Setting {
    name: "storeys",
    help: "How many storeys a building has; 0 leaves it to the genome",
    scope: Scope::Style,
    kind: SettingKind::Integer { min: 0, max: 100, default: 0 },
};

const DETAIL: Setting = Setting {
    name: "detail",
    help: "How much a building has beyond its walls, door and roof",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["high", "medium", "low"] },
};

const FACADE: Setting = Setting {
    name: "facade",
    help: "Whether a building has its own textures, tints ones that all share, or has none",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["own", "shared", "none"] },
};
