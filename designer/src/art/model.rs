//! Puts a model together from its pieces.

use evoforge::internal::{Oklab, Random};
use evoforge::{Mesh, Result};
use glam::Vec3;

use super::building;
use super::paint::paint;
use super::piece::Piece;
use super::shapes::Nursery;

/// Facets are meant to be seen, so a piece that has them gets few.
const MOST_FACETS: usize = 110;

#[derive(Clone, Copy)]
pub(super) enum Design {
    /// What it shows, and what that is made of.
    Pieces(&'static str, &'static [Piece]),
    /// A kind of building, and its storeys.
    Building(&'static str, u32),
}

/// A design in two colours.
#[derive(Clone, Copy)]
pub(super) struct Prop {
    design: Design,
    pub main: u32,
    pub second: u32,
}

impl Design {
    pub const fn of(self, main: u32, second: u32) -> Prop {
        Prop { design: self, main, second }
    }
}

impl Prop {
    /// What it shows.
    pub fn subject(self) -> &'static str {
        let (Design::Pieces(subject, _) | Design::Building(subject, _)) = self.design;
        subject
    }

    /// The mesh, and where it came from.
    pub fn breed(
        self,
        inks: [Oklab; 2],
        triangles: usize,
        nursery: &mut Nursery,
        random: &mut Random,
    ) -> Result<(Mesh, String)> {
        match self.design {
            Design::Pieces(name, pieces) => {
                let count: usize = pieces.iter().map(|piece| piece.copies).sum();
                let solids = if count == 1 { "solid" } else { "solids" };
                let mesh = assemble(pieces, inks, triangles, nursery, random)?;
                Ok((mesh, format!("{name}, of {count} bred {solids}")))
            }
            Design::Building(kind, storeys) => {
                let mesh = building::breed(kind, storeys, inks, triangles, random)?;
                Ok((mesh, format!("a bred building: {}", kind.replace('_', " "))))
            }
        }
    }
}

/// The mesh has the parts `body` and `glow`, or one of them.
fn assemble(
    pieces: &[Piece],
    inks: [Oklab; 2],
    triangles: usize,
    nursery: &mut Nursery,
    random: &mut Random,
) -> Result<Mesh> {
    let claim = |piece: &Piece| piece.weight() * piece.copies as f32;
    let mut unserved: f32 = pieces.iter().map(claim).sum();
    let mut model = Mesh::default();
    for (name, glows) in [("body", false), ("glow", true)] {
        let (start, mut part) = (model.indices.len(), None);
        for piece in pieces.iter().filter(|piece| piece.glows == glows) {
            let left = triangles.saturating_sub(model.indices.len() / 3);
            let share = (left as f32 * piece.weight() / unserved) as usize;
            unserved -= claim(piece);
            let share = if piece.is_faceted { share.min(MOST_FACETS) } else { share };
            let mut unit = nursery.grow(piece, share)?;
            paint(&mut unit, piece.ink, piece.coat, inks);
            let phase = random.between(0.0, 360.0);
            for copy in 0..piece.copies {
                let placed = piece.place(&unit, copy, phase, random);
                append(&mut model, if piece.is_faceted { faceted(&placed) } else { placed });
            }
            part = unit.parts.pop();
        }
        if let Some(mut part) = part {
            (part.name, part.indices, part.texture) = (name, start..model.indices.len(), None);
            model.parts.push(part);
        }
    }
    // What reaches underground is pressed flat, since a model is stood on its lowest point.
    model.positions.iter_mut().for_each(|position| position[1] = position[1].max(0.0));
    Ok(model)
}

fn append(model: &mut Mesh, piece: Mesh) {
    let first = model.positions.len() as u32;
    model.indices.extend(piece.indices.iter().map(|index| first + index));
    model.positions.extend(piece.positions);
    model.normals.extend(piece.normals);
    model.colors.extend(piece.colors);
}

fn faceted(smooth: &Mesh) -> Mesh {
    let mut mesh = Mesh::default();
    for corners in smooth.triangles() {
        let [a, b, c] = corners.map(Vec3::from);
        mesh.positions.extend(corners);
        mesh.normals.extend([(b - a).cross(c - a).normalize_or(Vec3::Y).to_array(); 3]);
    }
    mesh.colors = smooth.indices.iter().map(|&vertex| smooth.colors[vertex as usize]).collect();
    mesh.indices = (0..smooth.indices.len() as u32).collect();
    mesh
}
