use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::sync::LazyLock;

use evoforge_designer::{Design, Designer, Lexicon, Media};

use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::catalog::{Described, EvoSettingInfo};
use crate::pointers::{self, item, optional_text, required, text, write_sized};
use crate::status::{EvoStatus, Result};

/// How games are designed: settings, a media folder and a lexicon.
///
/// One thread may change it, or any number read it.
#[derive(Default)]
pub struct EvoDesign {
    settings: Design,
    media: Media,
    lexicon: Option<Lexicon>,
}

impl EvoDesign {
    pub fn start(handle: Option<&Self>, theme: &str, seed: u64) -> Result<Designer> {
        #[cfg(feature = "lexicon")]
        let usual = Lexicon::built_in;
        #[cfg(not(feature = "lexicon"))]
        let usual = Lexicon::empty;
        let default = Self::default();
        let Self { settings, media, lexicon } = handle.unwrap_or(&default);
        let lexicon = lexicon.clone().unwrap_or_else(usual);
        Ok(Designer::new(theme, seed, settings, &lexicon)?.with_media(media.clone()))
    }
}

/// The number of design settings. They are counted from 0.
///
/// This and all that follows is missing from a library built without the `designer` feature.
#[unsafe(no_mangle)]
pub extern "C" fn evo_design_setting_count() -> usize {
    Design::all().len()
}

/// Describes a design setting. `out_size` is `sizeof *out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_design_setting_info(
    index: usize,
    out: *mut EvoSettingInfo,
    out_size: usize,
) -> EvoStatus {
    static ALL: LazyLock<Vec<Described>> =
        LazyLock::new(|| Design::all().iter().map(Described::new).collect());
    // SAFETY: The header asks for `out_size` bytes.
    boundary::run(|| unsafe { write_sized(&item(&ALL, index, "index")?.info(), out, out_size) })
}

/// Makes design settings, each at its default. Free them with `evo_design_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_design_new(out: Option<&mut MaybeUninit<Box<EvoDesign>>>) -> EvoStatus {
    boundary::produce(out, || Ok(Box::default()))
}

/// Sets a design setting from text, such as "levels" to "2".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_design_set(
    design: Option<&mut EvoDesign>,
    name: *const c_char,
    value: *const c_char,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for terminated strings.
        let (name, value) = unsafe { (text(name, "name")?, text(value, "value")?) };
        Ok(required(design, "design")?.settings.set(name, value)?)
    })
}

/// Sets a design setting to a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_design_set_number(
    design: Option<&mut EvoDesign>,
    name: *const c_char,
    value: f64,
) -> EvoStatus {
    boundary::run(|| {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(name, "name") }?;
        Ok(required(design, "design")?.settings.set(name, value)?)
    })
}

/// A setting's value or its default, as text. Free it with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_design_get(
    design: Option<&EvoDesign>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(name, "name") }?;
        Ok(EvoBuffer::boxed(required(design, "design")?.settings.get(name)?.to_string()))
    })
}

/// Lists a folder of your own textures, models, sounds and fonts, for designs to choose from.
///
/// `path` may be NULL for none. A file is read, and can fail, in the step that chooses it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_design_set_media(
    design: Option<&mut EvoDesign>,
    path: *const c_char,
) -> EvoStatus {
    boundary::run(|| {
        let design = required(design, "design")?;
        // SAFETY: The header asks for a terminated string.
        let path = unsafe { optional_text(path, "path") }?;
        design.media = path.map(Media::open).transpose()?.unwrap_or_default();
        Ok(())
    })
}

/// Reads the contents of a lexicon's file, for a library built without the `lexicon` feature.
///
/// With no lexicon at all, every theme still gives a game, but a plainer one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_design_set_lexicon(
    design: Option<&mut EvoDesign>,
    bytes: *const c_void,
    size: usize,
) -> EvoStatus {
    boundary::run(|| {
        let design = required(design, "design")?;
        // SAFETY: The header asks for `size` bytes.
        let bytes = unsafe { pointers::bytes(bytes, size, "bytes") }?;
        design.lexicon = Some(Lexicon::from_bytes(bytes)?);
        Ok(())
    })
}

/// Frees design settings. What was made with them stays valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_design_free(design: Option<Box<EvoDesign>>) {
    boundary::free(design);
}
