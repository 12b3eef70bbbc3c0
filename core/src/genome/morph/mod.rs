//! Content part of the way from one genome to another.
//!
//! Weights and dials slide. What cannot, such as a count of petals, gives two sets of genes that
//! differ only in that, and one's content then gives way to the other's.

mod content;
mod genes;

use super::Genome;
use crate::content::{Image, Mesh};
use crate::error::{Error, ErrorKind, Result};
use crate::settings::Style;
use crate::species::{AnyGenes, Detail};

/// A smooth change of one artefact, flower, sword or pattern into another.
///
/// Any two of one encoding will do, and the nearer their kinship, the more it looks like growth.
///
/// ```
/// use evoforge::{Genome, Morph, Species, Style};
///
/// let parent = Genome::random(Species::ARTEFACT, 1);
/// let morph = Morph::new(&parent, &parent.mutated(2))?;
/// let halfway = morph.to_mesh(0.5, &Style::new());
/// assert_ne!(halfway, parent.to_mesh(&Style::new()));
/// assert_eq!(morph.to_mesh(0.0, &Style::new()), parent.to_mesh(&Style::new()));
/// # Ok::<(), evoforge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Morph {
    ends: [Genome; 2],
    stepped: &'static [&'static str],
}

impl Morph {
    /// The two must share their species and encoding, and grow from networks.
    pub fn new(from: &Genome, to: &Genome) -> Result<Self> {
        from.check_kinship(to, "morph")?;
        let stepped = from.species().stepped_genes().ok_or_else(|| {
            let message = format!("a {} cannot morph, as it has no network", from.species());
            Error::new(ErrorKind::Unsupported, message)
        })?;
        Ok(Self { ends: [from.clone(), to.clone()], stepped })
    }

    /// The mesh at a `weight` from 0 to 1. At those and beyond, it is that of a genome itself, and a
    /// NaN counts as 0.
    pub fn to_mesh(&self, weight: f32, style: &Style) -> Mesh {
        if let Some(end) = self.end_at(weight) {
            return end.to_mesh(style);
        }
        let mesh = self.melted(weight, style).unwrap_or_else(|| {
            let grow = |genes: &dyn AnyGenes| genes.mesh(style, Detail::Full);
            self.grown(weight, grow, content::meshes)
        });
        self.ends[0].finish_mesh(mesh, style, Detail::Full)
    }

    /// The picture at a `weight`, as for [`to_mesh`](Self::to_mesh).
    pub fn to_image(&self, weight: f32, style: &Style) -> Image {
        if let Some(end) = self.end_at(weight) {
            return end.to_image(style);
        }
        let image = match self.melted(weight, style) {
            Some(mesh) => mesh.preview(style.size()),
            None => self.grown(weight, |genes| genes.image(style), content::images),
        };
        self.ends[0].finish_image(image, style)
    }

    fn end_at(&self, weight: f32) -> Option<&Genome> {
        let is_between = weight > 0.0 && weight < 1.0;
        (!is_between).then(|| &self.ends[usize::from(weight >= 1.0)])
    }

    fn melted(&self, weight: f32, style: &Style) -> Option<Mesh> {
        self.ends[0].genes().melted_into(self.ends[1].genes(), weight, style)
    }

    fn grown<T>(
        &self,
        weight: f32,
        grow: impl Fn(&dyn AnyGenes) -> T,
        give_way: fn([T; 2], f32) -> T,
    ) -> T {
        match &genes::between(&self.ends, weight, self.stepped)[..] {
            [first, second] => give_way([grow(&**first), grow(&**second)], weight),
            alike => grow(&*alike[0]),
        }
    }
}
