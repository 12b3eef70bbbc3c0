//! The kinds of content. A new one is a module here and a line in [`Species::all`].

mod artefact;
mod building;
mod color_scheme;
mod dial;
#[cfg(feature = "flowers")]
mod flower;
mod genes;
mod look;
mod panel;
pub(crate) mod pattern;
mod sword;
pub(crate) mod texture;

use std::fmt;

pub use genes::Detail;

pub(crate) use genes::{AnyGenes, Codec, Genes};
pub(crate) use look::Look;

use crate::error::{Result, find};
use crate::settings::{COMMON, Setting};

/// A kind of content.
#[derive(Clone, Copy)]
pub struct Species(&'static Definition);

struct Definition {
    name: &'static str,
    summary: &'static str,
    /// The default comes first.
    encodings: &'static [Codec],
    /// Those beyond the common ones.
    settings: &'static [Setting],
    parts: &'static [&'static str],
    /// One on each line: a name, a space and a share code.
    starters: &'static str,
    /// The numeric genes that a morph must not slide, because they count, choose or wrap around.
    /// `None` if the species does not morph.
    stepped_genes: Option<&'static [&'static str]>,
}

impl Species {
    /// Plantable solids.
    pub const ARTEFACT: Self = Self(&artefact::DEFINITION);
    /// Pictures and tiling textures.
    pub const PATTERN: Self = Self(&pattern::DEFINITION);
    /// Flowers on their stems.
    #[cfg(feature = "flowers")]
    pub const FLOWER: Self = Self(&flower::DEFINITION);
    /// Buildings, in real metres.
    pub const BUILDING: Self = Self(&building::DEFINITION);
    /// Swords, as pixel art, sprites and meshes.
    pub const SWORD: Self = Self(&sword::DEFINITION);
    /// Surfaces: a chain of filters over a generated material or the user's image.
    pub const TEXTURE: Self = Self(&texture::DEFINITION);

    /// Every species.
    pub fn all() -> &'static [Self] {
        &[
            Self::ARTEFACT,
            Self::PATTERN,
            #[cfg(feature = "flowers")]
            Self::FLOWER,
            Self::SWORD,
            Self::TEXTURE,
            Self::BUILDING,
        ]
    }

    /// The species of this name, in any letter case.
    pub fn find(name: &str) -> Result<Self> {
        // American spelling is too likely a slip to refuse.
        let name = if name.eq_ignore_ascii_case("artifact") { "artefact" } else { name };
        find("species", name, Self::all().iter().map(|&species| (species.name(), species)))
    }

    /// Its name, as files and commands spell it.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// One line on what it is.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// Its encodings, the default first.
    pub fn encodings(self) -> impl Iterator<Item = Encoding> {
        self.0.encodings.iter().map(move |codec| Encoding { species: self, codec })
    }

    /// Its encoding of this name. `default` and the empty name stand for the default one.
    pub fn encoding(self, name: &str) -> Result<Encoding> {
        if name.is_empty() || name.eq_ignore_ascii_case("default") {
            return Ok(self.into());
        }
        let encodings = self.encodings().map(|encoding| (encoding.name(), encoding));
        find(&format!("{self} encoding"), name, encodings)
    }

    /// The settings that it reads.
    pub fn settings(self) -> impl Iterator<Item = &'static Setting> {
        COMMON.iter().chain(self.0.settings)
    }

    /// Its setting of this name.
    pub fn setting(self, name: &str) -> Result<&'static Setting> {
        let settings = self.settings().map(|setting| (setting.name, setting));
        find(&format!("{self} setting"), name, settings)
    }

    /// The names that the parts of its meshes can have.
    pub fn parts(self) -> &'static [&'static str] {
        self.0.parts
    }

    pub(crate) fn starter_list(self) -> &'static str {
        self.0.starters
    }

    pub(crate) fn stepped_genes(self) -> Option<&'static [&'static str]> {
        self.0.stepped_genes
    }
}

impl Setting {
    /// The settings of every species, each once.
    pub fn all() -> Vec<&'static Self> {
        let mut all: Vec<&Self> = Vec::new();
        for setting in Species::all().iter().flat_map(|species| species.settings()) {
            if all.iter().all(|known| known.name != setting.name) {
                all.push(setting);
            }
        }
        all
    }

    /// The setting of this name.
    pub fn find(name: &str) -> Result<&'static Self> {
        find("setting", name, Self::all().into_iter().map(|setting| (setting.name, setting)))
    }
}

/// How a species reads its genes. It is fixed when a genome is made, and different ones do not
/// cross.
///
/// `classic` does what the species' paper says. The default is whatever looks best in a game.
#[derive(Clone, Copy)]
pub struct Encoding {
    species: Species,
    pub(crate) codec: &'static Codec,
}

impl Encoding {
    /// The species that it belongs to.
    pub fn species(self) -> Species {
        self.species
    }

    /// Its name, as files and commands spell it.
    pub fn name(self) -> &'static str {
        self.codec.name
    }
}

/// The species' default encoding.
impl From<Species> for Encoding {
    fn from(species: Species) -> Self {
        Self { species, codec: &species.0.encodings[0] }
    }
}

impl PartialEq for Species {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Species {}

impl PartialEq for Encoding {
    fn eq(&self, other: &Self) -> bool {
        self.species == other.species && self.name() == other.name()
    }
}

impl Eq for Encoding {}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Species({self})")
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl fmt::Debug for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Encoding({self} {})", self.species)
    }
}
