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
    fn grid(&self, resolution: usize) -> Grid {
        let [from, to] = self.ends.each_ref().map(|end| end.grid(resolution));
        from.blended(&to, self.weight)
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
        let painters = self.ends.each_ref().map(Sculpture::painter);
        finished_skin(&self.grid(resolution), |points| self.paint(&painters, points))
    }

    fn cubes(&self, resolution: usize, longest_side: f32) -> Voxels {
        let painters = self.ends.each_ref().map(Sculpture::painter);
        self.grid(resolution).to_voxels(longest_side, |points| self.paint(&painters, points))
    }
}
