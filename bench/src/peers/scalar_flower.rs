//! A `classic` flower's picture from plain scalar Rust.

use anyhow::Result;
use evoforge::Genome;
use evoforge::internal::cppn::{Network, NodeId};
use serde::Deserialize;
use serde_json::Value;

use super::flat_network::FlatNetwork;
use super::scalar::Scalar;

const LEAST_RADIUS: f32 = 0.3;

#[derive(Deserialize)]
pub struct Flower {
    repeats: u8,
    layers: u8,
    network: Network,
}

impl Flower {
    pub fn of(genome: &Genome) -> Result<Self> {
        let mut json: Value = serde_json::from_str(&genome.to_json())?;
        Ok(serde_json::from_value(json["genes"].take())?)
    }
}

/// Like Evoforge, this tries the layers from the top one down, evaluates only the radius until one
/// holds the pixel, and then evaluates only the colour, once.
pub struct Painter {
    radius: Scalar,
    color: Scalar,
    repeats: u8,
    /// Each layer's number, and the inverse of its scale.
    layers: Vec<(f32, f32)>,
    axis: Vec<f32>,
    pub pixels: Vec<[u8; 4]>,
}

impl Painter {
    pub fn new(flower: &Flower, size: usize) -> Self {
        let inputs = ids(&["wave", "r", "layer"]);
        let compile = |names| Scalar::new(FlatNetwork::new(&flower.network, &inputs, &ids(names)));
        let count = (2.0 + 2.99 * f32::from(flower.layers) / 255.0) as u8;
        let layer = |layer: u8| (f32::from(layer), f32::from(count) / f32::from(count - layer));
        Self {
            radius: compile(&["radius"]),
            color: compile(&["red", "green", "blue"]),
            repeats: (5.0 + 7.99 * f32::from(flower.repeats) / 255.0) as u8,
            layers: (0..count).rev().map(layer).collect(),
            axis: (0..size).map(|i| (2 * i + 1) as f32 / size as f32 - 1.0).collect(),
            pixels: Vec::with_capacity(size * size),
        }
    }

    /// Adds the next `count` rows.
    pub fn paint_rows(&mut self, count: usize) {
        let size = self.axis.len();
        for row in (self.pixels.len() / size..).take(count) {
            for column in 0..size {
                let pixel = self.pixel(self.axis[column], -self.axis[row]);
                self.pixels.push(pixel);
            }
        }
    }

    fn pixel(&mut self, x: f32, y: f32) -> [u8; 4] {
        let distance = (x * x + y * y).sqrt();
        if distance > 1.0 {
            return [0; 4];
        }
        let wave = multiple_angle_sine(x / distance, y / distance, self.repeats);
        for &(layer, stretch) in &self.layers {
            let r = distance * stretch;
            let is_within = |edge| r <= LEAST_RADIUS + (1.0 - LEAST_RADIUS) * unit(edge);
            if r <= 1.0 && self.radius.sample([wave, 0.0, layer]).all(is_within) {
                let mut bytes = [255; 4];
                for (byte, output) in bytes.iter_mut().zip(self.color.sample([wave, r, layer])) {
                    *byte = (unit(output) * 255.0 + 0.5) as u8;
                }
                return bytes;
            }
        }
        [0; 4]
    }
}

/// The recurrence that Evoforge uses, which spares the peer an `atan2` and a `sin`.
fn multiple_angle_sine(cosine: f32, sine: f32, times: u8) -> f32 {
    (1..times).fold((0.0, sine), |(before, now), _| (now, 2.0 * cosine * now - before)).1
}

fn ids(names: &[&str]) -> Vec<NodeId> {
    names.iter().map(|name| NodeId::new(name).expect("a short name")).collect()
}

fn unit(output: f32) -> f32 {
    output.clamp(-1.0, 1.0) * 0.5 + 0.5
}
