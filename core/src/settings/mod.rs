//! Settings that describe themselves, so that every face can list, check and document them.

mod setting;
mod values;

pub use setting::{Scope, Setting, SettingKind, Value};
pub use values::{Breeding, Style};

use crate::limits;

pub(crate) const STRENGTH: Setting = Setting {
    name: "strength",
    help: "How far offspring stray from their parent",
    scope: Scope::Breeding,
    kind: SettingKind::Number { min: 0.0, max: 1.0, default: 0.5 },
};

pub(crate) const BREEDER: Setting = Setting {
    name: "breeder",
    help: "The name that new genomes record as their breeder's",
    scope: Scope::Breeding,
    kind: SettingKind::Text { most_chars: limits::NAME_CHARS },
};

pub(crate) const LEARNING: Setting = Setting {
    name: "learning",
    help: "Lets a breeder offer likelier favourites, going by the picks so far; only breeders read it",
    scope: Scope::Breeding,
    kind: SettingKind::Flag { default: true },
};

/// Read it with [`Style::size`], which knows what 0 stands for.
const SIZE: Setting = Setting {
    name: "size",
    help: "Pixels along the longer side of a picture; 0 picks 256, or the size of a texture's source",
    scope: Scope::Style,
    kind: SettingKind::Integer { min: 0, max: limits::IMAGE_SIDE as i64, default: 0 },
};

pub(crate) const SCALE: Setting = Setting {
    name: "scale",
    help: "Metres along the longest side of a mesh; for swords, of the longest; for buildings, a factor on real metres",
    scope: Scope::Style,
    kind: SettingKind::Number { min: 0.01, max: 1000.0, default: 1.0 },
};

pub(crate) const PALETTE: Setting = Setting {
    name: "palette",
    help: "The only colours to use; empty allows any",
    scope: Scope::Style,
    kind: SettingKind::Palette,
};

pub(crate) const SEAMLESS: Setting = Setting {
    name: "seamless",
    help: "Makes a pattern tile, and keeps a texture's source tiling if it does",
    scope: Scope::Style,
    kind: SettingKind::Flag { default: false },
};

pub(crate) const BAKED: Setting = Setting {
    name: "baked",
    help: "Puts all of a mesh's colour in one texture, with UVs to match",
    scope: Scope::Style,
    kind: SettingKind::Flag { default: false },
};

pub(crate) const SOURCE: Setting = Setting {
    name: "source",
    help: "The image that a texture's filters work on, in place of its generated one",
    scope: Scope::Style,
    kind: SettingKind::Image,
};

/// The settings that every species has.
pub(crate) const COMMON: &[Setting] = &[STRENGTH, BREEDER, LEARNING, SIZE, SCALE, PALETTE];
