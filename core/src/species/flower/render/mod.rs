//! Pictures of pieces. Unlike a mesh's preview, these have a fixed frame, skins at full resolution,
//! and shade where one petal lies over another.

mod raster;
mod shade_map;

use glam::{Vec2, Vec3, Vec3Swizzles};

use self::raster::{Raster, Triangle};
use self::shade_map::ShadeMap;
use super::piece::{Piece, Pose, positions};
use super::skin::shaded;
use crate::compute;
use crate::content::{Color, Image};
use crate::math::{direction, smoothstep};

/// Where a pixel's samples lie. A piece is shaded at the first of its samples, so a centre leads.
const NINE_SAMPLES: [(usize, usize); 9] =
    [(1, 1), (1, 0), (0, 1), (2, 1), (1, 2), (0, 0), (2, 0), (0, 2), (2, 2)];
const FOUR_SAMPLES: [(usize, usize); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];
/// Pictures up to this size take nine samples, since their edges count for more.
const SMALL: usize = 160;
const BAND_ROWS: usize = 16;
/// With Y down: from the upper left.
pub(super) const LIGHT: Vec3 = Vec3::new(-0.36, -0.48, 0.8);

/// A head from above, filling the picture.
pub(super) fn from_above(head: Vec<Piece>, size: usize) -> Image {
    let camera = camera_above(&head);
    draw(head, &camera, 1.0, size)
}

fn camera_above(head: &[Piece]) -> Pose {
    let reach = positions(head).map(|point| point.xz().length_squared()).fold(1e-4, f32::max);
    let scale = 0.48 / reach.sqrt();
    Pose { origin: Vec3::new(0.5, 0.5, 0.0), axes: [Vec3::X, Vec3::Z, Vec3::Y], scale }
}

/// The wide shade of [`from_above`], which a shader cannot work out for itself.
pub(super) struct Gloom {
    /// The share of the picture that one of the head's units spans.
    pub scale: f32,
    /// Row by row: the blurred height, in the head's units, times its cover, and that cover.
    pub cells: Vec<Vec2>,
}

impl Gloom {
    pub fn of(head: Vec<Piece>, side: usize) -> Self {
        let camera = camera_above(&head);
        let pieces: Vec<Piece> = head.into_iter().map(|piece| piece.placed(&camera)).collect();
        let map = ShadeMap::new(&Triangle::all(&pieces), 1.0, usize::MAX);
        let cell = |index: usize| {
            let place =
                (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
            map.widely_around(place) / Vec2::new(camera.scale, 1.0)
        };
        Self { scale: camera.scale, cells: (0..side * side).map(cell).collect() }
    }
}

/// `camera` takes the pieces to a picture that spans 0 to 1, with Y down and Z towards the viewer.
/// Shadows are sized for a head that spans `head_span` of it.
pub(super) fn draw(pieces: Vec<Piece>, camera: &Pose, head_span: f32, size: usize) -> Image {
    let pieces: Vec<Piece> = pieces.into_iter().map(|piece| piece.placed(camera)).collect();
    let triangles = Triangle::all(&pieces);
    let shade_map = ShadeMap::new(&triangles, head_span, size);
    let samples: &[_] = if size <= SMALL { &NINE_SAMPLES } else { &FOUR_SAMPLES };
    let split = samples.len().isqrt();
    let scene = Scene { pieces: &pieces, triangles: &triangles, shade_map, samples };
    let mut image = Image::filled(size, size, Color::CLEAR);
    let bands = image.pixels_mut().chunks_mut(size * BAND_ROWS).enumerate();
    compute::for_each(bands, size * size, |(band, pixels)| {
        let top = band * BAND_ROWS;
        let rows = top * split..(top + pixels.len() / size) * split;
        let raster = Raster::new(&triangles, size * split, rows);
        for (pixels, y) in pixels.chunks_mut(size).zip(top..) {
            let touched = pixels.iter_mut().enumerate().take(raster.touched.end.div_ceil(split));
            for (x, pixel) in touched.skip(raster.touched.start / split) {
                *pixel = scene.pixel(&raster, x * split, y * split);
            }
        }
    });
    image
}

struct Scene<'a> {
    pieces: &'a [Piece],
    triangles: &'a [Triangle],
    shade_map: ShadeMap,
    samples: &'a [(usize, usize)],
}

impl Scene<'_> {
    /// The pixel whose samples start at this column and row.
    fn pixel(&self, raster: &Raster, left: usize, top: usize) -> Color {
        let (mut sum, mut count) = (Vec3::ZERO, 0);
        let mut latest = (u32::MAX, Vec3::ZERO);
        for &(right, down) in self.samples {
            let (x, y) = (left + right, top + down);
            let Some(triangle) = self.triangles.get(raster.nearest(x, y)) else { continue };
            if triangle.piece != latest.0 {
                latest = (triangle.piece, self.color(triangle, raster.centre(x, y)));
            }
            sum += latest.1;
            count += 1;
        }
        if count == 0 {
            return Color::CLEAR;
        }
        Color {
            a: (255 * count / self.samples.len()) as u8,
            ..Color::from_unit(sum / count as f32)
        }
    }

    fn color(&self, triangle: &Triangle, at: Vec2) -> Vec3 {
        let piece = &self.pieces[triangle.piece as usize];
        let [a, b, c] = triangle.vertices.map(|vertex| &piece.vertices[vertex as usize]);
        let [u, v, w] = triangle.weights(at);
        let color = piece.color(
            a.tint * u + b.tint * v + c.tint * w,
            a.on_skin * u + b.on_skin * v + c.on_skin * w,
        );
        let normal = direction(a.normal * u + b.normal * v + c.normal * w, Vec3::Z);
        let lit = normal.dot(LIGHT) * if triangle.faces_viewer() { 1.0 } else { -1.0 };
        let depth = a.position.z * u + b.position.z * v + c.position.z * w;
        let cast = self.shade_map.at(at, depth);
        let sheen = 0.13 * smoothstep(0.8, 1.0, lit) * (1.0 - cast).max(0.0);
        let color = shaded(color, 0.55 * (0.84 - lit).clamp(0.0, 1.0) + cast);
        color.lerp((color * 1.5 + 0.3).min(Vec3::ONE), sheen)
    }
}
