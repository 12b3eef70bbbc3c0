//! A sculpted artefact, carved and painted: how it is judged, and its finished surface.

use glam::Vec3;

use super::carving::{Carving, Grid, SURVEY};
use super::measure::{self, Measures};
use super::paint::Painter;
use super::sculpted::{INPUTS, OUTPUTS, Sculpted};
use super::solid::Solid;
use crate::content::{Color, Mesh, Voxels};
use crate::cppn::{Ports, Tape};
use crate::math::{Spread, direction, lerp};
use crate::species::look::{Look, outside};

/// The resolution at which a shape is judged and its shading measured.
const SKETCH_RESOLUTION: usize = 20;

pub(super) struct Sculpture<'a> {
    genes: &'a Sculpted,
    carving: Carving<'a>,
    sketch: Grid,
}

impl<'a> Sculpture<'a> {
    pub fn new(genes: &'a Sculpted) -> Self {
        let carving = Carving::new(genes);
        Self { genes, sketch: carving.grid(SKETCH_RESOLUTION, None), carving }
    }

    pub fn grid(&self, resolution: usize) -> Grid {
        self.carving.grid(resolution, Some(&self.sketch))
    }

    pub fn painter(&self) -> Painter<'_> {
        Painter::new(self.genes, &self.sketch)
    }

    /// 0 for a shape that is in one sturdy piece, and neither a plain lump nor noise. A `strictness`
    /// from 0 to 1 narrows what passes.
    pub fn flaws(&self, strictness: f32) -> f32 {
        let measures = Measures::of(&self.sketch.field);
        let bound = |lenient, strict| lerp(lenient, strict, strictness);
        outside(self.sketch.wholeness, bound(0.93, 0.98), 1.1)
            + outside(measures.sturdiness, 0.95, 1.2)
            + outside(measures.intricacy, bound(1.42, 1.55), bound(2.9, 2.6))
            + outside(measures.roughness, 0.0, bound(0.52, 0.44))
            + outside(self.grain(), 0.0, bound(0.34, 0.26))
            + outside(measures.bluntness, 0.0, bound(1.0, 0.95))
            + outside(measures.boxiness, 0.1, bound(0.6, 0.56))
            + outside(measures.span / SKETCH_RESOLUTION as f32, bound(0.6, 0.7), 1.1)
    }

    /// How much the busiest output bends within one cell of the usual mesh, against its whole range.
    /// The sketch is too coarse to tell such fine noise from real shape.
    fn grain(&self) -> f32 {
        const POINTS: usize = 128;
        let tape = Tape::of(&self.genes.network, Ports { inputs: INPUTS, outputs: OUTPUTS });
        let step = Vec3::new(0.03, 0.035, 0.025) / self.genes.form.proportions();
        let points = [0, 1, 2].map(|axis| {
            let shifted = |shift: f32| SURVEY[axis][..POINTS].iter().map(move |c| c * 0.75 + shift);
            [-step[axis], 0.0, step[axis]].into_iter().flat_map(shifted).collect()
        });
        let grain = |values: Vec<f32>| {
            let spread = Spread::of(values.iter().copied());
            let at = |shift: usize, i: usize| spread.standardise(values[shift * POINTS + i]);
            let bends = (0..POINTS).map(|i| at(0, i) + at(2, i) - 2.0 * at(1, i));
            (bends.map(|bend| bend * bend).sum::<f32>() / POINTS as f32).sqrt()
        };
        tape.outputs::<3>(&self.genes.form.inputs(&points))
            .map(grain)
            .into_iter()
            .fold(0.0, f32::max)
    }

    pub fn look(&self) -> Look {
        Look {
            shape: measure::views(&self.sketch.field),
            colors: self.painter().band_colors(),
            tints: Vec::new(),
            color_weight: 0.7,
            color_ease: 0.0,
            flaws: self.flaws(0.0),
        }
    }
}

/// Moves each vertex's value towards the mean of its neighbours'.
fn relax(values: &mut [[f32; 3]], indices: &[u32]) {
    let mut neighbours = vec![(Vec3::ZERO, 0.0); values.len()];
    for &[a, b, c] in indices.as_chunks().0 {
        // On a closed surface, each neighbour follows a vertex in exactly one triangle.
        for (vertex, next) in [(a, b), (b, c), (c, a)] {
            let (sum, count) = &mut neighbours[vertex as usize];
            (*sum, *count) = (*sum + Vec3::from(values[next as usize]), *count + 1.0);
        }
    }
    for (value, (sum, count)) in values.iter_mut().zip(neighbours) {
        *value = Vec3::from(*value).lerp(sum / count, 0.6).into();
    }
}

/// `paint` colours points that are in the container's coordinates.
pub(super) fn finished_skin(grid: &Grid, paint: impl Fn(&[Vec3]) -> Vec<Color>) -> Mesh {
    let mut mesh = grid.field.surface();
    let points: Vec<Vec3> = mesh.positions.iter().map(|&p| grid.to_container(p.into())).collect();
    let mut colors: Vec<[f32; 3]> = paint(&points).iter().map(|c| c.to_unit().into()).collect();
    // A grid leaves teeth on rims and along the edges of accents, and ripples in the shading.
    relax(&mut colors, &mesh.indices);
    relax(&mut mesh.positions, &mesh.indices);
    relax(&mut mesh.positions, &mesh.indices);
    mesh.average_normals();
    let faceted = mesh.normals.clone();
    relax(&mut mesh.normals, &mesh.indices);
    for (normal, faceted) in mesh.normals.iter_mut().zip(faceted) {
        *normal = direction((*normal).into(), faceted.into()).into();
    }
    mesh.colors = colors.into_iter().map(|color| Color::from_unit(color.into())).collect();
    mesh
}

impl Solid for Sculpture<'_> {
    const RESOLUTIONS: [usize; 2] = [40, 20];

    fn skin(&self, resolution: usize) -> Mesh {
        finished_skin(&self.grid(resolution), |points| self.painter().paint(points))
    }

    fn cubes(&self, resolution: usize, longest_side: f32) -> Voxels {
        let painter = self.painter();
        self.grid(resolution).to_voxels(longest_side, |points| painter.paint(points))
    }
}
