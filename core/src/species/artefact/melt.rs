//! One sculpted artefact melting into another.
//!
//! The finished solids are blended rather than their genes. Along a path through the genes, limbs
//! would come loose and vanish at a stroke, and a symmetry could only jump.

use glam::Vec3;

use super::carving::Grid;
use super::paint::Painter;
use super::sculpture::{Sculpture, finished_skin};
use super::solid::Solid;
use crate::content::{Color, Mesh, Voxels};

pub(super) struct Melt<'a> {
    pub ends: [Sculpture<'a>; 2],
    pub weight: f32,
}

impl Melt<'_> {
    /// The ends' grids, and the blend of them.
    fn grids(&self, resolution: usize) -> ([Grid; 2], Grid) {
        let ends = self.ends.each_ref().map(|end| end.grid(resolution));
        let blend = ends[0].blended(&ends[1], self.weight);
        (ends, blend)
    }

    fn skin_of(&self, grid: &Grid) -> Mesh {
        let painters = self.ends.each_ref().map(Sculpture::painter);
        finished_skin(grid, |points| self.paint(&painters, points))
    }

    fn paint(&self, painters: &[Painter; 2], points: &[Vec3]) -> Vec<Color> {
        let [from, to] = painters.each_ref().map(|painter| painter.paint(points));
        let mix = |(a, b): (Color, Color)| a.to_unit().lerp(b.to_unit(), self.weight);
        from.into_iter().zip(to).map(mix).map(Color::from_unit).collect()
    }
}

impl Solid for Melt<'_> {
    const RESOLUTIONS: [usize; 2] = Sculpture::RESOLUTIONS;

    fn skin(&self, resolution: usize) -> Mesh {
        self.skin_of(&self.grids(resolution).1)
    }

    /// It stands as a box between the ends' would. By its own, it would leap whenever a speck appeared.
    fn standing_skin(&self, resolution: usize, longest_side: f32) -> Mesh {
        let (ends, blend) = self.grids(resolution);
        let [from, to] = ends.each_ref().map(|end| {
            let skin = finished_skin(end, |points| vec![Color::WHITE; points.len()]);
            skin.bounds().map(|corner| blend.to_samples(end.to_container(corner.into())))
        });
        let mut mesh = self.skin_of(&blend);
        mesh.stand_as(
            [0, 1].map(|corner| from[corner].lerp(to[corner], self.weight)),
            longest_side,
        );
        mesh
    }

    fn cubes(&self, resolution: usize, longest_side: f32) -> Voxels {
        let painters = self.ends.each_ref().map(Sculpture::painter);
        self.grids(resolution).1.to_voxels(longest_side, |points| self.paint(&painters, points))
    }
}
