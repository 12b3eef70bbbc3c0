//! What an encoding implements, and the form in which genomes hold any of them.

use std::any::Any;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Look;
use crate::content::shader::Shader;
use crate::content::{Image, Mesh, Traits, Voxels};
use crate::error::{Error, Result, excerpt};
use crate::random::Random;
use crate::settings::{Breeding, Style};

/// How much of a style's detail a mesh keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// All of it.
    #[default]
    Full,
    /// Enough for something small or far away, such as a seed.
    Low,
    /// Enough for a concave collider, whose cost in an engine grows with every triangle.
    Collision,
}

/// Making and varying the genes of one encoding.
///
/// The type's fields, in order, are its stored form and decide its genomes' ids. Once released, they
/// stay as they are.
pub(crate) trait Genes: Grow + Clone + Serialize + DeserializeOwned {
    fn random(random: &mut Random, breeding: &Breeding) -> Self;
    fn mutate(&mut self, random: &mut Random, breeding: &Breeding);
    fn cross(&self, other: &Self, random: &mut Random, breeding: &Breeding) -> Self;
    /// Whether genes that were read are safe to breed and grow.
    fn check(&self) -> Result<()>;
}

/// Growing checked genes. None of this fails, and the palette is applied afterwards.
pub(crate) trait Grow: Any + Send + Sync {
    fn look(&self) -> Look;
    fn traits(&self) -> Traits;
    fn mesh(&self, style: &Style, detail: Detail) -> Mesh;

    fn image(&self, style: &Style) -> Image {
        self.mesh(style, Detail::Full).preview(style.size())
    }

    /// False if the image's pixels are data, which a palette would ruin.
    fn image_is_colors(&self, _style: &Style) -> bool {
        true
    }

    fn voxels(&self, _style: &Style) -> Option<Voxels> {
        None
    }

    /// Its image as a shader, if it can be one in this style.
    fn shader(&self, _style: &Style) -> Option<Shader> {
        None
    }

    /// The solid part of the way to `other`, which is of the same encoding, if that is better found
    /// from the two solids than from blended genes.
    fn melted_into(&self, _other: &dyn Any, _weight: f32, _style: &Style) -> Option<Mesh> {
        None
    }
}

/// [`Genes`] of any encoding.
pub(crate) trait AnyGenes: Grow + erased_serde::Serialize {
    fn duplicate(&self) -> Box<dyn AnyGenes>;
    fn mutated(&self, random: &mut Random, breeding: &Breeding) -> Box<dyn AnyGenes>;
    /// `other` is of the same encoding.
    fn crossed(
        &self,
        other: &dyn AnyGenes,
        random: &mut Random,
        breeding: &Breeding,
    ) -> Box<dyn AnyGenes>;
}

erased_serde::serialize_trait_object!(AnyGenes);

impl<G: Genes> AnyGenes for G {
    fn duplicate(&self) -> Box<dyn AnyGenes> {
        Box::new(self.clone())
    }

    fn mutated(&self, random: &mut Random, breeding: &Breeding) -> Box<dyn AnyGenes> {
        let mut child = self.clone();
        child.mutate(random, breeding);
        Box::new(child)
    }

    fn crossed(
        &self,
        other: &dyn AnyGenes,
        random: &mut Random,
        breeding: &Breeding,
    ) -> Box<dyn AnyGenes> {
        let other = (other as &dyn Any).downcast_ref().expect("genes of one encoding");
        Box::new(self.cross(other, random, breeding))
    }
}

/// An encoding's name, and the ways to come by its genes.
pub(crate) struct Codec {
    pub name: &'static str,
    pub random: fn(&mut Random, &Breeding) -> Box<dyn AnyGenes>,
    pub from_json: fn(&serde_json::Value) -> Result<Box<dyn AnyGenes>>,
    pub from_packed: fn(&[u8]) -> Result<Box<dyn AnyGenes>>,
}

impl Codec {
    pub const fn of<G: Genes>(name: &'static str) -> Self {
        Self {
            name,
            random: |random, breeding| Box::new(G::random(random, breeding)),
            from_json: |json| {
                let genes = serde_path_to_error::deserialize(json).map_err(|error| {
                    Error::malformed(format!("bad genes: {}", excerpt(&error.to_string(), 300)))
                })?;
                checked::<G>(genes)
            },
            from_packed: |bytes| match postcard::take_from_bytes::<G>(bytes) {
                Ok((genes, [])) => checked(genes),
                _ => Err(Error::malformed("bad genes: they do not fit their encoding")),
            },
        }
    }
}

fn checked<G: Genes>(genes: G) -> Result<Box<dyn AnyGenes>> {
    genes.check()?;
    Ok(Box::new(genes))
}
