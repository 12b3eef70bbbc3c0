//! Drawing any material: noise for it to use, then dirt and a soft light on what it gives.

use glam::{Vec2, Vec3};

use super::noise::Noise;
use super::{Material, Source};
use crate::compute;
use crate::content::{Color, Image, rgb};
use crate::math::{smoothstep, squash};

/// How far a height of 1 stands above one of 0, as a share of the side.
pub(in crate::species::texture) const RELIEF: f32 = 0.022;

/// Where a material is asked for its colour. Lengths are shares of the side.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub at: Vec2,
    pub pixel: f32,
    /// Pixels along the side.
    side: f32,
    /// Noises, from the broadest to the finest.
    pub cloud: f32,
    pub mottle: f32,
    pub grain: f32,
    /// A noise drawn out along x.
    pub streak: f32,
}

impl Point {
    /// How much of the pixel lies past an edge, when its centre is `distance` past it.
    pub fn past(&self, distance: f32) -> f32 {
        (distance * self.side + 0.5).clamp(0.0, 1.0)
    }

    /// How much of the pixel is covered by a line that reaches `half` to each side of its middle,
    /// which is `distance` away.
    pub fn line(&self, distance: f32, half: f32) -> f32 {
        self.past(distance + half) - self.past(distance - half)
    }

    /// Rises from 0 at an edge to 1 at `width` past it, like a rounded shoulder.
    pub fn shoulder(&self, distance: f32, width: f32) -> f32 {
        let rest = 1.0 - ((distance + 0.5 * self.pixel) / (width + self.pixel)).clamp(0.0, 1.0);
        1.0 - rest * rest
    }
}

/// What a material is at a point.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub color: Vec3,
    /// From 0 to 1.
    pub height: f32,
}

impl Spot {
    pub fn new(color: Vec3, height: f32) -> Self {
        Self { color, height }
    }

    /// With `top` over this share of it.
    pub fn under(self, top: Self, share: f32) -> Self {
        let height = self.height + (top.height - self.height) * share;
        Self { color: self.color + (top.color - self.color) * share, height }
    }

    pub fn shaded(self, light: f32) -> Self {
        Self { color: self.color * light, ..self }
    }
}

pub(super) trait Painter: Sync {
    fn at(&self, point: &Point) -> Spot;

    /// Whether x runs down the picture.
    fn is_upright(&self) -> bool {
        false
    }
}

pub(in crate::species::texture) struct Surface {
    pub colors: Image,
    heights: Vec<f32>,
}

impl Surface {
    pub(super) fn of(painter: &impl Painter, source: Source, side: usize) -> Self {
        let seed = u64::from(source.seed) * 4;
        let noises = [
            Noise::new(seed, side, [4, 4], 3, 0.6),
            Noise::new(seed + 1, side, [22, 22], 3, 0.7),
            Noise::new(seed + 2, side, [150, 150], 3, 0.8),
            Noise::new(seed + 3, side, [3, 44], 4, 0.85),
        ];
        let pixel = 1.0 / side as f32;
        let weather = Weather::of(source);
        let mut colors = vec![Color::CLEAR; side * side];
        let mut heights = vec![0.0; side * side];
        let rows = colors.chunks_mut(side).zip(heights.chunks_mut(side)).enumerate();
        compute::for_each(rows, 2 * side * side, |(y, (colors, heights))| {
            let [cloud, mottle, grain, streak] = noises.each_ref().map(|noise| noise.row(y));
            for (x, (color, height)) in colors.iter_mut().zip(heights).enumerate() {
                let at = (Vec2::new(x as i32 as f32, y as i32 as f32) + 0.5) * pixel;
                let (cloud, mottle, grain, streak) =
                    (cloud[x], 1.3 * mottle[x], 1.6 * grain[x], streak[x]);
                let point = Point { at, pixel, side: side as f32, cloud, mottle, grain, streak };
                let spot = painter.at(&point);
                let [r, g, b] = (weather.on(spot, &point) * 255.0).to_array().map(byte);
                (*color, *height) = (Color::rgb(r, g, b), spot.height);
            }
        });
        if painter.is_upright() {
            (colors, heights) = (transposed(&colors, side), transposed(&heights, side));
        }
        light(&mut colors, &heights, side);
        Self { colors: Image::new(side, side, colors), heights }
    }

    /// Its heights as greys.
    pub fn relief(&self) -> Image {
        let greys = self.heights.iter().map(|&height| Color::from_unit(Vec3::splat(height)));
        let side = self.colors.width() as usize;
        Image::new(side, side, greys.collect())
    }
}

fn transposed<T: Copy>(items: &[T], side: usize) -> Vec<T> {
    (0..side).flat_map(|x| items[x..].iter().step_by(side).copied()).collect()
}

/// The nearest byte. Unlike a cast, it can be vectorised.
fn byte(value: f32) -> u8 {
    (value.clamp(0.0, 255.0) + 12_582_912.0).to_bits() as u8
}

/// From above and a little to the left, and weak enough to sit under a game's own lights.
fn light(colors: &mut [Color], heights: &[f32], side: usize) {
    let gain = RELIEF * side as f32 * 0.5;
    compute::for_each(colors.chunks_mut(side).enumerate(), side * side / 4, |(y, colors)| {
        let [above, row, below] =
            [y + side - 1, y, y + 1].map(|y| &heights[y % side * side..][..side]);
        let wrapped = [&row[side - 1..], row, &row[..1]].concat();
        let slopes = wrapped.iter().zip(&wrapped[2..]).zip(above.iter().zip(below));
        for (color, ((left, right), (above, below))) in colors.iter_mut().zip(slopes) {
            let slope = (0.5 * (right - left) + 0.85 * (below - above)) * gain;
            let light = 1.0 + 0.45 * squash(0.8 * slope);
            let [r, g, b] = [color.r, color.g, color.b].map(|value| byte(f32::from(value) * light));
            *color = Color::rgb(r, g, b);
        }
    });
}

/// Stains, and the moss or rust that gathers in hollows.
struct Weather {
    stain: f32,
    growth: f32,
    growth_color: Vec3,
}

impl Weather {
    fn of(source: Source) -> Self {
        let wear = source.wear.between(0.0, 1.0);
        // The wear at which it begins, its greatest strength, and its colour.
        let (from, most, color) = match source.material {
            Material::Stone | Material::Blocks => (0.5, 0.85, 0x56682e),
            Material::Brick | Material::Roof => (0.65, 0.5, 0x4f5636),
            Material::Metal => (0.35, 0.8, 0x7c4626),
            Material::Wood | Material::Facade | Material::Tiles => (0.6, 0.3, 0x4a4034),
        };
        let growth = most * smoothstep(from, from + 0.25, wear);
        Self { stain: 0.04 + 0.12 * wear, growth, growth_color: rgb(color) }
    }

    #[inline(always)]
    fn on(&self, spot: Spot, point: &Point) -> Vec3 {
        let color = spot.color * (1.0 + self.stain * point.cloud);
        if self.growth == 0.0 {
            return color;
        }
        let damp = 0.4 * point.mottle + 0.25 * point.grain - 0.7 * point.cloud - 0.7 * spot.height;
        let grown = self.growth_color * (1.0 + 0.4 * point.grain + 0.2 * point.mottle);
        color + (grown - color) * (self.growth * smoothstep(-0.35, 0.15, damp))
    }
}

/// A stand-in for any image that a game may give: quiet colours, soft shading and some hard edges.
pub(in crate::species::texture) fn test_card(side: usize) -> Image {
    let noises = [1, 2, 3, 4].map(|seed| Noise::new(seed, side, [4, 4], 3, 0.7));
    let row = |y: usize| {
        let [light, warm, green, shape] = noises.each_ref().map(|noise| noise.row(y));
        (0..side).map(move |x| {
            let tone = 0.5 + 0.14 * light[x] + 0.06 * shape[x].signum();
            let tint = Vec3::new(0.04 + 0.1 * warm[x], 0.05 * green[x], -0.05 - 0.1 * warm[x]);
            Color::from_unit(tone + tint)
        })
    };
    Image::new(side, side, (0..side).flat_map(row).collect())
}
