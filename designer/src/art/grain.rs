//! Open ground in greys. The texture species has only built materials, so its filters are given
//! these as their source.

use std::f32::consts::TAU;

use evoforge::internal::Random;
use evoforge::{Image, Result};

use super::palette::ease;

pub(super) const SIDE: usize = 256;

/// Lightness around 0, on a square that wraps.
struct Field(Vec<f32>);

impl Field {
    /// Soft blotches, `count` of them along a side.
    fn blotches(count: usize, strength: f32, random: &mut Random) -> Self {
        let knots: Vec<f32> = (0..count * count).map(|_| random.signed(strength)).collect();
        let along = |pixel: usize| {
            let (knot, rest) = (pixel * count / SIDE, pixel * count % SIDE);
            (knot, (knot + 1) % count, ease(0.0, SIDE as f32, rest as f32))
        };
        let value = |index: usize| {
            let (left, right, across) = along(index % SIDE);
            let (top, bottom, down) = along(index / SIDE);
            let row = |row: usize| {
                knots[row * count + left] * (1.0 - across) + knots[row * count + right] * across
            };
            row(top) * (1.0 - down) + row(bottom) * down
        };
        Self((0..SIDE * SIDE).map(value).collect())
    }

    /// Lays an oval of `tone` that is lit from the top, and leans by `slant`.
    fn dab(&mut self, [wide, tall]: [f32; 2], slant: f32, tone: f32, random: &mut Random) {
        let [x, y] = [(); 2].map(|()| random.below(SIDE) as i32);
        let reach = wide.max(tall) as i32 + 2;
        for (right, down) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y))) {
            let (u, v) = ((right as f32 + slant * down as f32) / wide, down as f32 / tall);
            let [column, row] = [x + right, y + down].map(|at| at.rem_euclid(SIDE as i32) as usize);
            let pixel = &mut self.0[row * SIDE + column];
            *pixel += (tone - 0.1 * v - *pixel) * ease(1.2, 0.6, u * u + v * v);
        }
    }

    fn image(&self) -> Result<Image> {
        let grey = |value: &f32| {
            let byte = (140.0 + 255.0 * value) as u8;
            [byte, byte, byte, 255]
        };
        let bytes: Vec<u8> = self.0.iter().flat_map(grey).collect();
        Image::from_rgba(SIDE as u32, SIDE as u32, &bytes)
    }
}

/// Grass, moss or fallen leaves.
pub(super) fn turf(random: &mut Random) -> Result<Image> {
    let mut field = Field::blotches(8, 0.05, random);
    let length = random.between(5.0, 7.5);
    for _ in 0..1300 {
        let (slant, tone) = (random.signed(0.5), random.signed(0.09));
        field.dab([random.between(1.8, 3.0), length], slant, tone, random);
    }
    field.image()
}

/// Sand or snow that the wind has been over.
pub(super) fn ripples(random: &mut Random) -> Result<Image> {
    let (bend, patches) = (Field::blotches(4, 0.6, random), Field::blotches(4, 1.0, random));
    let (down, across) = (9 + random.below(4), 1 + random.below(3));
    let value = |index: usize| {
        let turns = (index / SIDE * down + index % SIDE * across) as f32 / SIDE as f32;
        let angle = TAU * (turns + bend.0[index]);
        let crest = libm::sinf(angle + 0.7 * libm::sinf(angle));
        0.08 * crest * ease(-0.5, 0.7, patches.0[index]) + random.signed(0.03)
    };
    Field((0..SIDE * SIDE).map(value).collect()).image()
}

/// Earth, ash or dust, with stones in it.
pub(super) fn grit(random: &mut Random) -> Result<Image> {
    let (mut field, fine) = (Field::blotches(6, 0.06, random), Field::blotches(32, 0.035, random));
    field.0.iter_mut().zip(fine.0).for_each(|(value, fine)| *value += fine);
    for _ in 0..170 {
        let size = random.between(1.3, 2.7);
        let (slant, tone) = (random.signed(0.4), random.between(-0.12, 0.14));
        field.dab([size * size, 0.75 * size * size], slant, tone, random);
    }
    field.image()
}
