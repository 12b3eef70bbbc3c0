//! Swords, after Baryshev, "Sword Blade Generation based on CPPN".
//!
//! A sword is laid out with its grip at the origin, its tip towards +Y and its flat facing +Z, in
//! units of the longest sword's length.

mod blade;
mod braid;
mod classic;
mod forged;
mod frame;
mod ramp;
mod skin;
mod stats;

use super::{Codec, Definition};
use crate::settings::{BAKED, Scope, Setting, SettingKind};

const BLADE: &str = "blade";
const GUARD: &str = "guard";
const GRIP: &str = "grip";
const POMMEL: &str = "pommel";

/// Pictures up to this size are pixel art.
const LARGEST_PIXEL_ART: usize = 64;

pub(super) static DEFINITION: Definition = Definition {
    name: "sword",
    summary: "A sword, as pixel art, a sprite or a mesh",
    encodings: &[Codec::of::<forged::Forged>("forged"), Codec::of::<classic::Classic>("classic")],
    settings: &[CROSSOVER, SAWTOOTH, POSE, COLORING, BAKED],
    parts: &[BLADE, GUARD, GRIP, POMMEL],
    starters: "",
    stepped_genes: Some(&["spell"]),
};

const CROSSOVER: Setting = Setting {
    name: "crossover",
    help: "How a cross joins two blades: switching at a point, fading along the length, or averaging",
    scope: Scope::Breeding,
    kind: SettingKind::Choice { options: &["one_point", "cross_fade", "superimpose"] },
};

const SAWTOOTH: Setting = Setting {
    name: "sawtooth",
    help: "Lets a classic sword's new nodes be sawtooth waves",
    scope: Scope::Breeding,
    kind: SettingKind::Flag { default: false },
};

const POSE: Setting = Setting {
    name: "pose",
    help: "Whether a sword's picture points up, or to the top right corner",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["upright", "diagonal"] },
};

const COLORING: Setting = Setting {
    name: "coloring",
    help: "How a classic sword's colour outputs are brought into range",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["normalize_one", "normalize_all", "truncate", "none"] },
};
