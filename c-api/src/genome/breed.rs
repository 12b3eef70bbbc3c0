//! Making genomes.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use evoforge::{Encoding, Genome, Species, named_starters};

use super::{EvoGenome, inner};
use crate::boundary;
use crate::breeding::EvoBreeding;
use crate::pointers::{optional_text, text};
use crate::status::{EvoStatus, Failure, Result};

/// # Safety
///
/// Each is null or a terminated string.
pub unsafe fn read_encoding(species: *const c_char, encoding: *const c_char) -> Result<Encoding> {
    // SAFETY: The caller's promise is the same.
    let (species, encoding) =
        unsafe { (text(species, "species")?, optional_text(encoding, "encoding")?) };
    Ok(Species::find(species)?.encoding(encoding.unwrap_or_default())?)
}

/// Makes a starter of a species, such as "artefact". Free it with `evo_genome_free`.
///
/// `encoding` and `breeding` may be NULL for the defaults.
/// The genome that a seed gives may change between releases, so keep the genome, not the seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_random(
    species: *const c_char,
    encoding: *const c_char,
    seed: u64,
    breeding: Option<&EvoBreeding>,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for terminated strings.
        let encoding = unsafe { read_encoding(species, encoding) }?;
        let breeding = EvoBreeding::or_default(breeding);
        Ok(EvoGenome::boxed(Genome::random_with(encoding, seed, &breeding)))
    })
}

/// Gives one of the picked starters that `evo_species_info` lists. Free it with `evo_genome_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_starter(
    species: *const c_char,
    name: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for terminated strings.
        let (species, name) =
            unsafe { (Species::find(text(species, "species")?)?, text(name, "name")?) };
        let found = named_starters(species).into_iter().find(|it| it.0.eq_ignore_ascii_case(name));
        let unknown = || Failure::argument(format!("there is no {species} starter {name:?}"));
        Ok(EvoGenome::boxed(found.ok_or_else(unknown)?.1))
    })
}

/// Makes a child, one mutation away from its parent. Free it with `evo_genome_free`.
///
/// `breeding` may be NULL for the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_mutated(
    parent: Option<&EvoGenome>,
    seed: u64,
    breeding: Option<&EvoBreeding>,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let breeding = EvoBreeding::or_default(breeding);
        Ok(EvoGenome::boxed(inner(parent, "parent")?.mutated_with(seed, &breeding)))
    })
}

/// Makes a child that takes after both parents. Free it with `evo_genome_free`.
///
/// `breeding` may be NULL for the defaults.
/// Gives `EVO_STATUS_INCOMPATIBLE` unless the parents share their species and encoding.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_crossed(
    first: Option<&EvoGenome>,
    second: Option<&EvoGenome>,
    seed: u64,
    breeding: Option<&EvoBreeding>,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let (first, second) = (inner(first, "first")?, inner(second, "second")?);
        let breeding = EvoBreeding::or_default(breeding);
        Ok(EvoGenome::boxed(first.crossed_with(second, seed, &breeding)?))
    })
}
