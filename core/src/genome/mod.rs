//! The genome value, its ids, and its two text forms.

mod code;
mod grow;
mod id;
mod json;
mod morph;
mod origin;
mod vary;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub use grow::contact_sheet;
pub use id::{Fingerprint, GenomeId};
pub use morph::Morph;
pub use origin::Origin;

pub(crate) use code::contains_code;
pub(crate) use json::{check_size, oversized};

use crate::content::Traits;
use crate::error::{Error, ErrorKind, Result};
use crate::species::{AnyGenes, Encoding, Look, Species};

/// The version of `.evo` files and share codes that this release writes.
pub const FORMAT: u32 = 1;

/// One individual: its species, encoding, genes and origin. It alone decides its content and traits.
///
/// A genome never changes, and cloning the value only shares it. Two are equal if their ids are.
#[derive(Clone)]
pub struct Genome(Arc<Individual>);

struct Individual {
    encoding: Encoding,
    genes: Box<dyn AnyGenes>,
    origin: Origin,
    id: GenomeId,
    fingerprint: Fingerprint,
    traits: OnceLock<Traits>,
}

impl Genome {
    pub(crate) fn new(encoding: Encoding, genes: Box<dyn AnyGenes>, origin: Origin) -> Self {
        let content = packed(&(encoding.species().name(), encoding.name(), &genes));
        let fingerprint = Fingerprint::of(&content);
        let id = GenomeId::of(&packed(&(fingerprint, &origin)));
        Self(Arc::new(Individual {
            encoding,
            genes,
            origin,
            id,
            fingerprint,
            traits: OnceLock::new(),
        }))
    }

    /// The kind of content that it grows.
    pub fn species(&self) -> Species {
        self.0.encoding.species()
    }

    /// How its genes are read.
    pub fn encoding(&self) -> Encoding {
        self.0.encoding
    }

    /// Where it came from.
    pub fn origin(&self) -> &Origin {
        &self.0.origin
    }

    /// Identifies this individual: a hash of its genes and origin.
    pub fn id(&self) -> GenomeId {
        self.0.id
    }

    /// Identifies its content: a hash of its species, encoding and genes.
    pub fn fingerprint(&self) -> Fingerprint {
        self.0.fingerprint
    }

    /// Named numbers and labels for a game's rules. They are measured on the first call.
    pub fn traits(&self) -> &Traits {
        self.0.traits.get_or_init(|| self.0.genes.traits())
    }

    /// How unlike another genome it looks: 0 for the same look, about 0.1 for a difference seen at a
    /// glance, and around 0.6 between strangers. The two must share their species and encoding.
    pub fn difference(&self, other: &Self) -> Result<f32> {
        self.check_kinship(other, "compare")?;
        Ok(self.look().distance(&other.look()))
    }

    pub(crate) fn genes(&self) -> &dyn AnyGenes {
        &*self.0.genes
    }

    pub(crate) fn look(&self) -> Look {
        self.0.genes.look()
    }

    pub(crate) fn check_kinship(&self, other: &Self, action: &str) -> Result<()> {
        let [a, b] =
            [self, other].map(|genome| format!("{} {}", genome.encoding(), genome.species()));
        if a == b {
            return Ok(());
        }
        let differing = if self.species() == other.species() { "encoding" } else { "species" };
        let message =
            format!("cannot {action} a {a} with a {b}: both must be of the same {differing}");
        Err(Error::new(ErrorKind::Incompatible, message))
    }
}

/// The compact binary form that is hashed and that share codes hold. Postcard's wire format is stable.
fn packed(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("genes are plain data")
}

fn newer_format(version: u64) -> Error {
    let message = format!(
        "the genome is in format {version}, and this version reads up to format {FORMAT}; \
         update Evoforge to open it"
    );
    Error::new(ErrorKind::NewerFormat, message)
}

/// The encoding that a stored genome names. `default` is refused, since its meaning may change.
fn stored_encoding(species: &str, encoding: &str) -> Result<Encoding> {
    let hint = |error| Error::malformed(format!("{error}; the genome may need a newer Evoforge"));
    let found =
        Species::find(species).and_then(|species| species.encoding(encoding)).map_err(hint)?;
    if !found.name().eq_ignore_ascii_case(encoding.trim()) {
        return Err(Error::malformed(format!(
            "the genome must name its encoding, such as \"{found}\""
        )));
    }
    Ok(found)
}

impl PartialEq for Genome {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Genome {}

impl fmt::Debug for Genome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Genome({} {} {})", self.encoding(), self.species(), self.id())
    }
}
