//! The genome handle and its identity.

mod breed;
mod files;
mod grow;
mod list;
mod morph;
mod traits;

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::OnceLock;

use evoforge::Genome;

pub use self::breed::read_encoding;
pub use self::list::{EvoGenomes, litter, read_array};
use crate::boundary;
use crate::pointers::{c_string, item, required};
use crate::status::{EvoStatus, Result};

/// One individual: its species, encoding, genes and origin. It never changes, so threads can share it.
pub struct EvoGenome {
    pub(crate) genome: Genome,
    // C needs terminated copies of the core's text, which live as long as the handle.
    id: CString,
    fingerprint: CString,
    species: CString,
    encoding: CString,
    breeder: CString,
    parents: Vec<CString>,
    traits: OnceLock<Vec<traits::TraitText>>,
}

impl From<Genome> for EvoGenome {
    fn from(genome: Genome) -> Self {
        Self {
            id: c_string(genome.id()),
            fingerprint: c_string(genome.fingerprint()),
            species: c_string(genome.species()),
            encoding: c_string(genome.encoding()),
            breeder: c_string(&genome.origin().breeder),
            parents: genome.origin().parents.iter().map(c_string).collect(),
            traits: OnceLock::new(),
            genome,
        }
    }
}

impl EvoGenome {
    pub fn boxed(genome: Genome) -> Box<Self> {
        Box::new(genome.into())
    }
}

pub fn inner<'a>(handle: Option<&'a EvoGenome>, name: &str) -> Result<&'a Genome> {
    Ok(&required(handle, name)?.genome)
}

/// 32 hexadecimal digits that identify this individual. Valid until the genome is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_id(genome: Option<&EvoGenome>) -> *const c_char {
    boundary::get(|| Ok(required(genome, "genome")?.id.as_ptr()))
}

/// 32 hexadecimal digits that identify its content, for caches. Valid until the genome is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_fingerprint(genome: Option<&EvoGenome>) -> *const c_char {
    boundary::get(|| Ok(required(genome, "genome")?.fingerprint.as_ptr()))
}

/// The name of its species. Valid until the genome is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_species(genome: Option<&EvoGenome>) -> *const c_char {
    boundary::get(|| Ok(required(genome, "genome")?.species.as_ptr()))
}

/// The name of its encoding. Valid until the genome is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_encoding(genome: Option<&EvoGenome>) -> *const c_char {
    boundary::get(|| Ok(required(genome, "genome")?.encoding.as_ptr()))
}

/// The name of whoever bred it, or "". Valid until the genome is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_breeder(genome: Option<&EvoGenome>) -> *const c_char {
    boundary::get(|| Ok(required(genome, "genome")?.breeder.as_ptr()))
}

/// 0 for a starter, and otherwise one more than the later parent's generation.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_generation(genome: Option<&EvoGenome>) -> u32 {
    boundary::get(|| Ok(inner(genome, "genome")?.origin().generation))
}

/// The seed of the step that made it.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_seed(genome: Option<&EvoGenome>) -> u64 {
    boundary::get(|| Ok(inner(genome, "genome")?.origin().seed))
}

/// 0 for a starter, 1 after a mutation, and 2 after a cross.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_parent_count(genome: Option<&EvoGenome>) -> usize {
    boundary::get(|| Ok(inner(genome, "genome")?.origin().parents.len()))
}

/// A parent's id. Valid until the genome is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_parent_id(genome: Option<&EvoGenome>, index: usize) -> *const c_char {
    boundary::get(|| Ok(item(&required(genome, "genome")?.parents, index, "index")?.as_ptr()))
}

/// Makes another handle to the same individual, cheaply. Free it with `evo_genome_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_copy(
    genome: Option<&EvoGenome>,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoGenome::boxed(inner(genome, "genome")?.clone())))
}

/// Frees a genome. Its offspring, and whatever grew from it, stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_free(genome: Option<Box<EvoGenome>>) {
    boundary::free(genome);
}
