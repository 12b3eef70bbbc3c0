//! Genomes to and from files, memory and share codes.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use evoforge::Genome;

use super::{EvoGenome, inner};
use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::pointers::{bytes, format_named, text};
use crate::status::EvoStatus;
use crate::style::EvoStyle;

/// Reads a file: a .evo, a share code, or a PNG that carries a genome, whatever its name.
///
/// Everything is checked, so it may come from a stranger. Free the genome with `evo_genome_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let path = unsafe { text(path, "path") }?;
        Ok(EvoGenome::boxed(Genome::load(path)?))
    })
}

/// Like `evo_genome_load`, from the `size` bytes at `data`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_from_bytes(
    data: *const c_void,
    size: usize,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for `size` bytes.
        let data = unsafe { bytes(data, size, "data") }?;
        Ok(EvoGenome::boxed(Genome::from_bytes(data)?))
    })
}

/// Like `evo_genome_load`, from a share code or the text of a .evo file.
///
/// Spaces, line breaks and words around a code are skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_from_code(
    code: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let code = unsafe { text(code, "code") }?;
        Ok(EvoGenome::boxed(Genome::from_code(code)?))
    })
}

/// Converts Picbreeder's XML, zipped or not, to a "classic" pattern. Free it with `evo_genome_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_from_picbreeder(
    data: *const c_void,
    size: usize,
    out: Option<&mut MaybeUninit<Box<EvoGenome>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for `size` bytes.
        let data = unsafe { bytes(data, size, "data") }?;
        Ok(EvoGenome::boxed(Genome::from_picbreeder(data)?))
    })
}

/// Writes a file that `evo_genome_load` reads: a picture if `path` ends in .png, else .evo text.
///
/// The file is written whole or not at all, and missing folders are made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_save(
    genome: Option<&EvoGenome>,
    path: *const c_char,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let path = unsafe { text(path, "path") }?;
        Ok(inner(genome, "genome")?.save(path)?)
    })
}

/// Makes one line of text that holds the whole genome. Free it with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_genome_to_code(
    genome: Option<&EvoGenome>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoBuffer::boxed(inner(genome, "genome")?.to_code())))
}

/// Makes the contents of a file in memory. Free them with `evo_buffer_free`.
///
/// `format` is an extension: "evo" or "png", which hold the genome; "glb", "obj" or "ac" for its
/// mesh; "rgb" for an SGI image; "glsl" or "gdshader" for a pattern or a flower as a shader; or
/// "scm" for a texture's script for GIMP.
/// `style` may be NULL for the defaults.
/// OBJ and AC3D in memory have no textures; `evo_genome_export_to` writes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_to_bytes(
    genome: Option<&EvoGenome>,
    format: *const c_char,
    style: Option<&EvoStyle>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let format = unsafe { format_named(format) }?;
        let style = EvoStyle::or_default(style);
        Ok(EvoBuffer::boxed(inner(genome, "genome")?.to_bytes(format, &style)?))
    })
}

/// Grows a genome into a file, in the format of its extension: see `evo_genome_to_bytes`.
///
/// `style` may be NULL for the defaults.
/// The file is written whole or not at all, and missing folders are made.
/// A textured NAME.obj comes with NAME.obj.mtl, and a NAME.obj.PART.png for each texture.
/// NAME.ac likewise comes with NAME.ac.PART.png.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_genome_export_to(
    genome: Option<&EvoGenome>,
    path: *const c_char,
    style: Option<&EvoStyle>,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let path = unsafe { text(path, "path") }?;
        Ok(inner(genome, "genome")?.export_to(path, &EvoStyle::or_default(style))?)
    })
}
