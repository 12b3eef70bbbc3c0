//! The pots themselves, for a game that has none of its own.

use std::mem::MaybeUninit;

use evoforge::PotStyle;

use crate::boundary;
use crate::image::EvoImage;
use crate::mesh::{EvoMesh, EvoMeshOptions, Layout};
use crate::pointers::choice;
use crate::status::EvoStatus;
use crate::style::EvoStyle;

/// The look of a pot. One of `EVO_POT_STYLE_*`.
pub type EvoPotStyle = i32;
/// Tapered clay with a collar, on a saucer.
pub const EVO_POT_STYLE_TERRACOTTA: EvoPotStyle = 0;
/// A round bowl with a blue glaze.
pub const EVO_POT_STYLE_GLAZED_BOWL: EvoPotStyle = 1;
/// A square box of planks.
pub const EVO_POT_STYLE_WOODEN_PLANTER: EvoPotStyle = 2;
/// A fluted urn on a plinth.
pub const EVO_POT_STYLE_STONE_URN: EvoPotStyle = 3;

/// A pot's mesh, with the parts "pot" and "soil". Free it with `evo_mesh_free`.
///
/// `style` and `options` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_pot_style_to_mesh(
    pot_style: EvoPotStyle,
    style: Option<&EvoStyle>,
    options: *const EvoMeshOptions,
    out: Option<&mut MaybeUninit<Box<EvoMesh>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a struct that starts with its size.
        let convention = unsafe { Layout::read(options) }?.convention;
        Ok(EvoMesh::boxed(
            choice(PotStyle::ALL, pot_style, "pot_style")?.to_mesh(&EvoStyle::or_default(style)),
            convention,
        ))
    })
}

/// How far above that mesh's origin a flower stands.
///
/// `style` and `options` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_pot_style_soil_height(
    pot_style: EvoPotStyle,
    style: Option<&EvoStyle>,
    options: *const EvoMeshOptions,
    out: Option<&mut MaybeUninit<f32>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a struct that starts with its size.
        let convention = unsafe { Layout::read(options) }?.convention;
        Ok(choice(PotStyle::ALL, pot_style, "pot_style")?.soil_point(&EvoStyle::or_default(style))
            [1]
            * convention.units_per_metre)
    })
}

/// A pot's picture, to go behind a flower's "plant" view, anchor on anchor. Free it with `evo_image_free`.
///
/// `style` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn evo_pot_style_to_image(
    pot_style: EvoPotStyle,
    style: Option<&EvoStyle>,
    is_wet: i32,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(Box::new(
            choice(PotStyle::ALL, pot_style, "pot_style")?
                .to_image(&EvoStyle::or_default(style), is_wet != 0)
                .into(),
        ))
    })
}
