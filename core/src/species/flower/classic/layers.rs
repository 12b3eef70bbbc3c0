//! What the network's outputs mean.

use glam::Vec3;

use super::{Classic, INPUTS, OUTPUTS};
use crate::cppn::{Ports, Tape};

/// The radius for the lowest output. Above 0, no layer can vanish.
pub(super) const LEAST_RADIUS: f32 = 0.3;

/// Layer 0 is the outermost, and is drawn first.
pub(super) struct Layers {
    pub count: usize,
    pub repeats: usize,
    pub radius_tape: Tape,
    pub color_tape: Tape,
}

impl Layers {
    pub fn of(genes: &Classic) -> Self {
        let tape = |outputs| Tape::of(&genes.network, Ports { inputs: INPUTS, outputs });
        Self {
            count: genes.layers.between(2.0, 4.99) as usize,
            repeats: genes.repeats.between(5.0, 12.99) as usize,
            radius_tape: tape(&OUTPUTS[3..]),
            color_tape: tape(&OUTPUTS[..3]),
        }
    }

    pub fn scale(&self, layer: usize) -> f32 {
        (self.count - layer) as f32 / self.count as f32
    }

    /// A layer's radius before scaling, for each value of sin(Pθ).
    pub fn radii(&self, layer: usize, waves: &[f32]) -> Vec<f32> {
        let [centre, layer] = [0.0, layer as f32].map(|value| vec![value; waves.len()]);
        let [outputs] = self.radius_tape.outputs(&[waves, &centre, &layer]);
        outputs.into_iter().map(radius).collect()
    }

    pub fn colors(&self, layer: usize, waves: &[f32], radii: &[f32]) -> Vec<Vec3> {
        let [r, g, b] = self.color_tape.outputs(&[waves, radii, &vec![layer as f32; waves.len()]]);
        (0..waves.len()).map(|i| Vec3::new(r[i], g[i], b[i]).map(unit)).collect()
    }
}

/// An output from −1 to 1 as a share from 0 to 1.
#[inline(always)]
pub(super) fn unit(output: f32) -> f32 {
    output.clamp(-1.0, 1.0) * 0.5 + 0.5
}

#[inline(always)]
pub(super) fn radius(output: f32) -> f32 {
    LEAST_RADIUS + (1.0 - LEAST_RADIUS) * unit(output)
}
