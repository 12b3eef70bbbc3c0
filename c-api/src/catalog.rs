//! The species and settings, described for a host's own menus.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

use evoforge::{Scope, Setting, SettingKind, Species, named_starters};

use crate::boundary;
use crate::pointers::{Texts, c_string, item, write_sized};
use crate::status::EvoStatus;

/// A kind of content. Its text and lists are valid while the library is loaded.
#[repr(C)]
pub struct EvoSpeciesInfo {
    /// As `evo_genome_random` takes it.
    pub name: *const c_char,
    /// One line on what it is.
    pub summary: *const c_char,
    /// Its encodings, the default first. This list and those below end with NULL.
    pub encodings: *const *const c_char,
    /// The names of the settings that it reads.
    pub settings: *const *const c_char,
    /// The names that the parts of its meshes can have.
    pub parts: *const *const c_char,
    /// The names that `evo_genome_starter` takes for it.
    pub starters: *const *const c_char,
}

/// What a setting takes. Later versions may add kinds; all but an image can be set from text.
/// One of `EVO_SETTING_*`.
pub type EvoSettingKind = i32;
/// On or off.
pub const EVO_SETTING_FLAG: EvoSettingKind = 0;
/// A whole number from `min` to `max`.
pub const EVO_SETTING_INTEGER: EvoSettingKind = 1;
/// Any number from `min` to `max`.
pub const EVO_SETTING_NUMBER: EvoSettingKind = 2;
/// One of `options`.
pub const EVO_SETTING_CHOICE: EvoSettingKind = 3;
/// One line of up to `max` characters.
pub const EVO_SETTING_TEXT: EvoSettingKind = 4;
/// Colours, such as "#1a1c2c,#f4f4f4".
pub const EVO_SETTING_PALETTE: EvoSettingKind = 5;
/// A width and a depth, such as "20x12", each 0 or from `min` to `max`.
pub const EVO_SETTING_EXTENT: EvoSettingKind = 6;
/// An image, for `evo_style_set_image`.
pub const EVO_SETTING_IMAGE: EvoSettingKind = 7;

/// Which handle a setting belongs in. One of `EVO_SCOPE_*`.
pub type EvoScope = i32;
/// An `EvoBreeding`.
pub const EVO_SCOPE_BREEDING: EvoScope = 0;
/// An `EvoStyle`.
pub const EVO_SCOPE_STYLE: EvoScope = 1;
/// An `EvoDesign`.
pub const EVO_SCOPE_DESIGN: EvoScope = 2;

/// A setting. Its text and list are valid while the library is loaded.
#[repr(C)]
pub struct EvoSettingInfo {
    /// It means the same in every species that has it.
    pub name: *const c_char,
    /// One line on what it does.
    pub help: *const c_char,
    /// What it takes, in words.
    pub takes: *const c_char,
    /// Its default, as text.
    pub default_value: *const c_char,
    /// The words of a choice, and then NULL.
    pub options: *const *const c_char,
    /// Where it is set.
    pub scope: EvoScope,
    /// What it takes.
    pub kind: EvoSettingKind,
    /// The least of a range, or 0.
    pub min: f64,
    /// The most of a range, or 0.
    pub max: f64,
}

/// The number of species. They are counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn evo_species_count() -> usize {
    Species::all().len()
}

/// Describes a species. `out_size` is `sizeof *out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_species_info(
    index: usize,
    out: *mut EvoSpeciesInfo,
    out_size: usize,
) -> EvoStatus {
    static ALL: LazyLock<Vec<([CString; 2], [Texts; 4])>> = LazyLock::new(|| {
        let describe = |&species: &Species| {
            let lists = [
                species.encodings().map(|it| it.name()).collect(),
                species.settings().map(|it| it.name).collect(),
                species.parts().iter().collect(),
                named_starters(species).iter().map(|it| it.0).collect(),
            ];
            ([species.name(), species.summary()].map(c_string), lists)
        };
        Species::all().iter().map(describe).collect()
    });
    boundary::run(|| {
        let (texts, lists) = item(&ALL, index, "index")?;
        let [name, summary] = texts.each_ref().map(|it| it.as_ptr());
        let [encodings, settings, parts, starters] = lists.each_ref().map(Texts::as_ptr);
        let info = EvoSpeciesInfo { name, summary, encodings, settings, parts, starters };
        // SAFETY: The header asks for `out_size` bytes.
        unsafe { write_sized(&info, out, out_size) }
    })
}

/// A setting, with the text that its `EvoSettingInfo` points to.
pub struct Described(&'static Setting, [CString; 4], Texts);

impl Described {
    pub fn new(it: &'static Setting) -> Self {
        let texts =
            [c_string(it.name), c_string(it.help), c_string(it.kind), c_string(it.default_value())];
        let options = if let SettingKind::Choice { options } = it.kind { options } else { &[] };
        Self(it, texts, options.iter().collect())
    }

    pub fn info(&self) -> EvoSettingInfo {
        let Self(setting, texts, options) = self;
        let [name, help, takes, default_value] = texts.each_ref().map(|it| it.as_ptr());
        let (kind, min, max) = match setting.kind {
            SettingKind::Flag { .. } => (EVO_SETTING_FLAG, 0.0, 1.0),
            SettingKind::Integer { min, max, .. } => (EVO_SETTING_INTEGER, min as f64, max as f64),
            SettingKind::Number { min, max, .. } => (EVO_SETTING_NUMBER, min, max),
            SettingKind::Choice { .. } => (EVO_SETTING_CHOICE, 0.0, 0.0),
            SettingKind::Text { most_chars } => (EVO_SETTING_TEXT, 0.0, most_chars as f64),
            SettingKind::Palette => (EVO_SETTING_PALETTE, 0.0, 0.0),
            SettingKind::Extent { min, max } => (EVO_SETTING_EXTENT, min, max),
            SettingKind::Image => (EVO_SETTING_IMAGE, 0.0, 0.0),
            _ => (EVO_SETTING_TEXT, 0.0, 0.0),
        };
        let scope = match setting.scope {
            Scope::Breeding => EVO_SCOPE_BREEDING,
            Scope::Style => EVO_SCOPE_STYLE,
            _ => EVO_SCOPE_DESIGN,
        };
        let options = options.as_ptr();
        EvoSettingInfo { name, help, takes, default_value, options, scope, kind, min, max }
    }
}

static SETTINGS: LazyLock<Vec<Described>> =
    LazyLock::new(|| Setting::all().into_iter().map(Described::new).collect());

/// The number of settings, of all species and both scopes. They are counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn evo_setting_count() -> usize {
    boundary::get(|| Ok(SETTINGS.len()))
}

/// Describes a setting. `out_size` is `sizeof *out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_setting_info(
    index: usize,
    out: *mut EvoSettingInfo,
    out_size: usize,
) -> EvoStatus {
    boundary::run(|| {
        let info = item(&SETTINGS, index, "index")?.info();
        // SAFETY: The header asks for `out_size` bytes.
        unsafe { write_sized(&info, out, out_size) }
    })
}
