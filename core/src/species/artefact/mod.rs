//! Plantable solids, after Patrascu and Risi, "Artefacts: Minecraft meets Collaborative Interactive
//! Evolution" (2016).

mod carving;
mod classic;
mod form;
mod measure;
mod melt;
mod paint;
mod sculpted;
mod sculpture;
mod solid;
mod symmetry;

use super::{Codec, Definition};
use crate::limits;
use crate::settings::{BAKED, Scope, Setting, SettingKind};

const BODY: &str = "body";

pub(super) static DEFINITION: Definition = Definition {
    name: "artefact",
    summary: "A plantable solid",
    encodings: &[
        Codec::of::<sculpted::Sculpted>("sculpted"),
        Codec::of::<classic::Classic>("classic"),
    ],
    settings: &[CONTAINER, SYMMETRY, RESOLUTION, SURFACE, BAKED],
    parts: &[BODY],
    starters: "",
    stepped_genes: Some(&[]),
};

const CONTAINER: Setting = Setting {
    name: "container",
    help: "The volume that a sculpted artefact grows within; any lets it evolve",
    scope: Scope::Breeding,
    kind: SettingKind::Choice { options: &["any", "box", "sphere", "cylinder"] },
};

const SYMMETRY: Setting = Setting {
    name: "symmetry",
    help: "The symmetry of a sculpted artefact; any lets it evolve",
    scope: Scope::Breeding,
    kind: SettingKind::Choice {
        options: &[
            "any", "none", "mirror", "fourfold", "round", "radial", "spiral", "wheel", "crystal",
        ],
    },
};

const RESOLUTION: Setting = Setting {
    name: "resolution",
    help: "Voxels along the container's longest side; 0 picks 40 if smooth, 20 if blocky, 16 if classic",
    scope: Scope::Style,
    kind: SettingKind::Integer { min: 0, max: limits::RESOLUTION as i64, default: 0 },
};

const SURFACE: Setting = Setting {
    name: "surface",
    help: "A rounded skin, or the voxels' own cubes",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["smooth", "blocky"] },
};
