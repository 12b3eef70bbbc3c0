//! Content between two genomes.

use std::mem::MaybeUninit;

use evoforge::Morph;

use super::{EvoGenome, inner};
use crate::boundary;
use crate::image::EvoImage;
use crate::mesh::{EvoMesh, EvoMeshOptions, Layout};
use crate::status::{EvoStatus, Result};
use crate::style::EvoStyle;

fn morph(genome: Option<&EvoGenome>, goal: Option<&EvoGenome>) -> Result<Morph> {
    Ok(Morph::new(inner(genome, "genome")?, inner(goal, "goal")?)?)
}

/// Grows the mesh that is `weight`, from 0 to 1, of the way to `goal`. Free it with `evo_mesh_free`.
///
/// Both must be artefacts, flowers, swords or patterns, and of one encoding.
/// `style` and `options` may be NULL for the defaults. The mesh always has full detail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_morph_to_mesh(
    genome: Option<&EvoGenome>,
    goal: Option<&EvoGenome>,
    weight: f32,
    style: Option<&EvoStyle>,
    options: *const EvoMeshOptions,
    out: Option<&mut MaybeUninit<Box<EvoMesh>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a struct that starts with its size.
        let layout = unsafe { Layout::read(options) }?;
        let mesh = morph(genome, goal)?.to_mesh(weight, &EvoStyle::or_default(style));
        Ok(EvoMesh::boxed(mesh, layout.convention))
    })
}

/// Like `evo_genome_morph_to_mesh`, for the picture. Free it with `evo_image_free`.
///
/// `style` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_morph_to_image(
    genome: Option<&EvoGenome>,
    goal: Option<&EvoGenome>,
    weight: f32,
    style: Option<&EvoStyle>,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(Box::new(morph(genome, goal)?.to_image(weight, &EvoStyle::or_default(style)).into()))
    })
}
