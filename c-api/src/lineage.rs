//! Who descends from whom.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use evoforge::Lineage;

use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::genome::{EvoGenome, EvoGenomes, inner, read_array};
use crate::pointers::{choice, required, text, write_items};
use crate::status::EvoStatus;

/// The genomes that were added to it, and how they are related. One thread may change it, or any
/// number read it.
pub struct EvoLineage(pub(crate) Lineage);

/// Which relatives are meant. One of `EVO_KIN_*`.
pub type EvoKin = i32;
/// Those of its parents that are known, the first first.
pub const EVO_KIN_PARENTS: EvoKin = 0;
/// Its children.
pub const EVO_KIN_CHILDREN: EvoKin = 1;
/// Each ancestor once, the nearest first.
pub const EVO_KIN_ANCESTORS: EvoKin = 2;
/// Each descendant once, the nearest first.
pub const EVO_KIN_DESCENDANTS: EvoKin = 3;

/// The most genomes in a family tree.
pub const EVO_TREE_PLACES: usize = 121;

/// Where a genome stands in a family tree.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct EvoTreePlace {
    /// Counted from the top, where the oldest are.
    pub row: u32,
    /// In widths of one place.
    pub column: f32,
    /// The indices of its first and second parent, each -1 if that is not in the tree.
    pub parents: [i32; 2],
}

/// Makes an empty lineage. Free it with `evo_lineage_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_new(out: Option<&mut MaybeUninit<Box<EvoLineage>>>) -> EvoStatus {
    boundary::produce(out, || Ok(Box::new(EvoLineage(Lineage::new()))))
}

/// Records a genome.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_add(
    lineage: Option<&mut EvoLineage>,
    genome: Option<&EvoGenome>,
) -> EvoStatus {
    boundary::run(|| {
        required(lineage, "lineage")?.0.add(inner(genome, "genome")?);
        Ok(())
    })
}

/// Records all that another lineage knows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_lineage_merge(
    lineage: *mut EvoLineage,
    other: Option<&EvoLineage>,
) -> EvoStatus {
    boundary::run(|| {
        let other = required(other, "other")?;
        if !std::ptr::eq(lineage, other) {
            // SAFETY: It is a handle or null, and nothing else refers to it.
            required(unsafe { lineage.as_mut() }, "lineage")?.0.merge(&other.0);
        }
        Ok(())
    })
}

/// The number of genomes that it knows.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_count(lineage: Option<&EvoLineage>) -> usize {
    boundary::get(|| Ok(required(lineage, "lineage")?.0.len()))
}

/// All of them. Free them with `evo_genomes_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_genomes(
    lineage: Option<&EvoLineage>,
    out: Option<&mut MaybeUninit<Box<EvoGenomes>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(EvoGenomes::boxed(required(lineage, "lineage")?.0.genomes().cloned()))
    })
}

/// A genome's relatives. Free them with `evo_genomes_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_relatives(
    lineage: Option<&EvoLineage>,
    genome: Option<&EvoGenome>,
    kin: EvoKin,
    out: Option<&mut MaybeUninit<Box<EvoGenomes>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let all = [Lineage::parents, Lineage::children, Lineage::ancestors, Lineage::descendants];
        let relatives =
            choice(&all, kin, "kin")?(&required(lineage, "lineage")?.0, inner(genome, "genome")?);
        Ok(EvoGenomes::boxed(relatives.into_iter().cloned()))
    })
}

/// The names of all who bred a genome or an ancestor, one on each line. Free them with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_breeders(
    lineage: Option<&EvoLineage>,
    genome: Option<&EvoGenome>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(EvoBuffer::boxed(
            required(lineage, "lineage")?.0.breeders(inner(genome, "genome")?).join("\n"),
        ))
    })
}

/// Lays out a genome's family tree, with that genome first. Free the list with `evo_genomes_free`.
///
/// `places` has room for `capacity`, and gets one for each genome. `EVO_TREE_PLACES` is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_lineage_family_tree(
    lineage: Option<&EvoLineage>,
    genome: Option<&EvoGenome>,
    generations_up: usize,
    generations_down: usize,
    places: *mut EvoTreePlace,
    capacity: usize,
    out: Option<&mut MaybeUninit<Box<EvoGenomes>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let tree = required(lineage, "lineage")?.0.family_tree(
            inner(genome, "genome")?,
            generations_up,
            generations_down,
        );
        let place = |it: &evoforge::Relative| EvoTreePlace {
            row: it.row as u32,
            column: it.column,
            parents: [-1; 2],
        };
        let mut all: Vec<EvoTreePlace> = tree.relatives.iter().map(place).collect();
        for line in &tree.kinships {
            all[line.child].parents[usize::from(line.is_second_parent)] = line.parent as i32;
        }
        // SAFETY: The header asks for that much room.
        unsafe { write_items(&all, places, capacity, "places") }?;
        Ok(EvoGenomes::boxed(tree.relatives.into_iter().map(|it| it.genome)))
    })
}

/// Forgets all but `count` genomes and their nearest ancestors. Breeders keep their credit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_lineage_prune(
    lineage: Option<&mut EvoLineage>,
    genomes: *const *const EvoGenome,
    count: usize,
    most_ancestors: usize,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for `count` handles.
        let keep = unsafe { read_array(genomes, count) }?;
        required(lineage, "lineage")?.0.prune(&keep, most_ancestors);
        Ok(())
    })
}

/// All that it knows as JSON, for your own save system. Free it with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_get_state(
    lineage: Option<&EvoLineage>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoBuffer::boxed(required(lineage, "lineage")?.0.get_state())))
}

/// Becomes what `evo_lineage_get_state` described.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_lineage_set_state(
    lineage: Option<&mut EvoLineage>,
    state: *const c_char,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let state = unsafe { text(state, "state") }?;
        Ok(required(lineage, "lineage")?.0.set_state(state)?)
    })
}

/// Frees a lineage. What you took from it stays valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_lineage_free(lineage: Option<Box<EvoLineage>>) {
    boundary::free(lineage);
}
