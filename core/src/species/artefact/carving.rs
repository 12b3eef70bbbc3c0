//! From a sculpted artefact's genes to a solid.
//!
//! Whatever range the network gives is first standardised, and the threshold is then set so that the
//! evolved share of the container is solid. No network can thus leave it empty or fill it. Both are
//! measured at fixed points, so every resolution shows the same shape.

use std::sync::LazyLock;

use glam::Vec3;

use super::form::Form;
use super::measure::THINNING;
use super::sculpted::{INPUTS, OUTPUTS, Sculpted};
use crate::content::{Color, Field, Voxels};
use crate::cppn::{Ports, Tape};
use crate::math::{Spread, lerp, quantile, smooth_min, squash};

/// Points spread evenly through the container's box, by Roberts's R3 sequence.
pub(super) static SURVEY: LazyLock<[Vec<f32>; 3]> = LazyLock::new(|| {
    [0.819_172_513_4_f64, 0.671_043_606_7, 0.549_700_477_9].map(|step| {
        (0..1024).map(|i| ((0.5 + step * f64::from(i)).fract() * 2.0 - 1.0) as f32).collect()
    })
});

/// A field together with its place in the container.
pub(super) struct Grid {
    pub field: Field,
    /// The container's coordinates per sample.
    pitch: Vec3,
    /// The share of the solid that was not in crumbs.
    pub wholeness: f32,
}

impl Grid {
    pub fn to_container(&self, point: Vec3) -> Vec3 {
        (point - self.field.centre()) * self.pitch
    }

    pub fn to_samples(&self, point: Vec3) -> Vec3 {
        point / self.pitch + self.field.centre()
    }

    /// `paint` colours points that are in the container's coordinates.
    pub fn to_voxels(
        &self,
        longest_side: f32,
        paint: impl Fn(&[Vec3]) -> Vec<Color> + Sync,
    ) -> Voxels {
        self.field.to_voxels(longest_side, |points| {
            paint(&points.iter().map(|&point| self.to_container(point)).collect::<Vec<_>>())
        })
    }

    /// The solid part of the way to another, with a bulk between the two. A plain mean of the fields
    /// would waste away wherever they disagree.
    pub fn blended(&self, other: &Self, weight: f32) -> Self {
        let pitch = self.pitch.recip().lerp(other.pitch.recip(), weight).recip();
        // The margin keeps rounding from adding a sample to an axis that both have alike.
        let axes = sample_axes(2.0 / pitch - 1e-3, pitch);
        let ends = [self, other].map(|end| end.resampled(axes.each_ref().map(Vec::as_slice)));
        let [from, to] = ends.each_ref().map(|end| end.iter().filter(|&&it| it > 0.0).count());
        let values: Vec<f32> =
            ends[0].iter().zip(&ends[1]).map(|(&a, &b)| lerp(a, b, weight)).collect();
        let solid = lerp(from as f32, to as f32, weight).max(1.0) / values.len() as f32;
        let level = quantile(&mut values.clone(), 1.0 - solid) - 1e-4;
        let layers: Vec<&[f32]> = values.chunks(axes[0].len() * axes[1].len()).collect();
        let layer = |z: usize| layers[z].iter().map(|value| value - level).collect();
        Self { field: Field::sampled(axes.each_ref().map(Vec::len), layer), pitch, wholeness: 1.0 }
    }

    /// The field on another grid, given by its places along each of the container's axes.
    fn resampled(&self, axes: [&[f32]; 3]) -> Vec<f32> {
        let place = |axis: usize, &at: &f32| self.to_samples(Vec3::splat(at))[axis];
        self.field.resampled(&[0, 1, 2].map(|a| axes[a].iter().map(|at| place(a, at)).collect()))
    }
}

/// The places of at least so many samples along each of the container's axes.
fn sample_axes(samples: Vec3, pitch: Vec3) -> [Vec<f32>; 3] {
    [0, 1, 2].map(|axis| {
        let count = samples[axis].ceil() as usize;
        let middle = (count - 1) as f32 / 2.0;
        (0..count).map(|index| (index as f32 - middle) * pitch[axis]).collect()
    })
}

/// The shape, ready to be sampled.
pub(super) struct Carving<'a> {
    form: &'a Form,
    tape: Tape,
    spread: Spread,
    threshold: f32,
}

impl<'a> Carving<'a> {
    pub fn new(genes: &'a Sculpted) -> Self {
        let tape = Tape::of(&genes.network, Ports { inputs: INPUTS, outputs: &OUTPUTS[..1] });
        let inputs = genes.form.inputs(&SURVEY);
        let [shape] = tape.outputs(&inputs);
        let contained = || shape.iter().zip(&inputs[3]).filter(|sample| *sample.1 < 1.0);
        let spread = Spread::of(contained().map(|sample| *sample.0));
        let mut carving = Self { form: &genes.form, tape, spread, threshold: 0.0 };
        let mut densities: Vec<f32> = contained().map(|(&s, &d)| carving.density(s, d)).collect();
        carving.threshold = quantile(&mut densities, 1.0 - genes.form.fill());
        carving
    }

    fn density(&self, shape: f32, distance: f32) -> f32 {
        let relief = 2.5 * squash(self.spread.standardise(shape) * 0.4);
        relief - self.form.pull() * distance * distance - self.threshold
    }

    /// Gaps too thin for the `sketch` to see could split a finer grid's solid, and lose half of it as
    /// a crumb. So the sketch's sturdy core is kept solid at every resolution.
    pub fn grid(&self, resolution: usize, sketch: Option<&Grid>) -> Grid {
        let samples = self.form.proportions() * resolution as f32;
        let pitch = 2.0 / samples;
        let [xs, ys, zs] = sample_axes(samples, pitch);
        let inner = [xs.len(), ys.len(), zs.len()];
        let x = xs.repeat(ys.len());
        let y: Vec<f32> = ys.iter().flat_map(|&y| std::iter::repeat_n(y, xs.len())).collect();
        let mut field = Field::sampled(inner, |layer| {
            let inputs = self.form.inputs(&[x.clone(), y.clone(), vec![zs[layer]; x.len()]]);
            let [mut values] = self.tape.outputs(&inputs);
            for (value, &distance) in values.iter_mut().zip(&inputs[3]) {
                *value = smooth_min(self.density(*value, distance), 6.0 * (0.98 - distance), 0.5);
            }
            if let Some(sketch) = sketch {
                let core = sketch.resampled([&xs, &ys, &zs[layer..=layer]]);
                for (value, core) in values.iter_mut().zip(core) {
                    *value = -smooth_min(-*value, (THINNING - core) * 2.0, 0.2);
                }
            }
            values
        });
        field.blur(0.2);
        if field.inside().next().is_none() {
            // Too coarse a grid can miss the whole shape.
            let middle = (0..3).map(|axis| field.size[axis] / 2 * field.strides()[axis]);
            let middle: usize = middle.sum();
            field.values[middle] = 1.0;
        }
        let wholeness = field.keep_largest_piece();
        field.fill_hollows();
        Grid { field, pitch, wholeness }
    }
}
