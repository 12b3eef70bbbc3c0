//! A genome's named numbers and labels.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

use evoforge::Trait;

use super::EvoGenome;
use crate::boundary;
use crate::pointers::{c_string, item, required, text};
use crate::status::{EvoStatus, Failure, Result};

pub(super) struct TraitText {
    name: CString,
    text: CString,
    value: Trait,
}

fn all(genome: Option<&EvoGenome>) -> Result<&[TraitText]> {
    let handle = required(genome, "genome")?;
    let terminated =
        |(name, value)| TraitText { name: c_string(name), text: c_string(&value), value };
    Ok(handle.traits.get_or_init(|| handle.genome.traits().iter().map(terminated).collect()))
}

fn find<'a>(genome: Option<&'a EvoGenome>, name: &str) -> Result<&'a TraitText> {
    let traits = all(genome)?;
    traits.iter().find(|known| known.name.to_bytes() == name.as_bytes()).ok_or_else(|| {
        let known: Vec<_> = traits.iter().map(|known| known.name.to_string_lossy()).collect();
        Failure::argument(format!("the genome has no trait {name:?}; it has {}", known.join(", ")))
    })
}

/// The number of its traits: facts for a game's rules, which follow from the genes alone.
///
/// The first call that asks about a genome's traits measures them.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_trait_count(genome: Option<&EvoGenome>) -> usize {
    boundary::get(|| Ok(all(genome)?.len()))
}

/// A trait's name, counted from 0 in alphabetical order. Valid until the genome is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_trait_name(genome: Option<&EvoGenome>, index: usize) -> *const c_char {
    boundary::get(|| Ok(item(all(genome)?, index, "index")?.name.as_ptr()))
}

/// Reads a trait that is a number, such as "volume".
///
/// Gives `EVO_STATUS_INVALID_ARGUMENT` if there is no such trait, or if it is a label.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_trait_number(
    genome: Option<&EvoGenome>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<f64>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(name, "name") }?;
        match find(genome, name)?.value {
            Trait::Number(number) => Ok(number),
            _ => Err(Failure::argument(format!(
                "the trait {name:?} is a label; read it with evo_genome_trait_text"
            ))),
        }
    })
}

/// Reads any trait as text: a label's word, or a number's digits. Valid until the genome is freed.
///
/// Gives `EVO_STATUS_INVALID_ARGUMENT` if there is no such trait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_trait_text(
    genome: Option<&EvoGenome>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<*const c_char>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(name, "name") }?;
        Ok(find(genome, name)?.text.as_ptr())
    })
}
