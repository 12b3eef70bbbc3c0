//! Glazed and marble tiles.

use glam::{Vec2, Vec3};

use super::Source;
use super::courses::{Bond, Courses, Place};
use super::surface::{Painter, Point, Spot};
use crate::content::rgb;
use crate::math::smoothstep;
use crate::random::Random;

const GLAZES: &[u32] =
    &[0x3a3c44, 0x2f4f86, 0x3f86a0, 0x3f8a78, 0x6c8a4c, 0xc79a45, 0xb5603c, 0x853a38];
const GROUNDS: &[u32] = &[0xdcd8cc, 0xdcc9a2, 0xb9c2c0];

#[derive(Clone, Copy, PartialEq)]
enum Motif {
    Chequer,
    Dots,
    Petals,
    Star,
    Subway,
    Mosaic,
}

pub(super) struct Tiles {
    courses: Courses,
    motif: Motif,
    ground: Vec3,
    grout: Spot,
    /// Half a joint's width.
    joint: f32,
}

impl Tiles {
    pub fn new(source: Source, random: &mut Random) -> Self {
        use Motif::{Chequer, Dots, Mosaic, Petals, Star, Subway};
        let motif = source.layout.pick(&[Chequer, Dots, Petals, Star, Subway, Mosaic]);
        let count = source.count.pick(&[2, 2, 3, 4]);
        let (bond, contrast) = match motif {
            Chequer | Dots => (Bond::regular(2 * count, 2 * count, 0.0), 0.5),
            Petals | Star => (Bond::regular(count + 1, count + 1, 0.0), 0.4),
            Subway => (Bond::regular(2 * count + 4, count + 2, 0.5), 0.9),
            Mosaic => (Bond::regular(3 * count + 4, 3 * count + 4, 0.0), 1.6),
        };
        let is_plain = matches!(motif, Subway | Mosaic);
        Self {
            courses: Courses::new(bond, random, |random| {
                source.piece_color(GLAZES, contrast, random)
            }),
            motif,
            ground: source.accent_color(GROUNDS),
            grout: Spot::new(rgb(if is_plain { 0xc4bdae } else { 0x7a7368 }), 0.3),
            joint: source.joint.between(0.002, 0.005),
        }
    }

    /// How much of the pixel has the glaze's colour, and how far it is from a joint.
    fn motif(&self, place: &Place, point: &Point) -> (f32, f32) {
        let (depth, half) = (place.depth(0.008), place.half.x);
        let folded = place.offset.abs() / half;
        let within = |distance: f32| point.past(distance * half);
        let glazed = match self.motif {
            Motif::Chequer => ((place.row + place.column) % 2) as f32,
            Motif::Dots => {
                let corner = (folded.element_sum() - 1.45) * 0.707 * half;
                let joint = if corner > 0.0 { corner } else { depth.min(-corner) };
                return (point.past(corner), joint);
            }
            Motif::Petals => {
                let far = folded.distance(Vec2::X).max(folded.distance(Vec2::Y));
                let dot = folded.distance(Vec2::X).min(folded.distance(Vec2::Y));
                within(0.97 - far)
                    + point.line((dot - 0.3) * half, 0.05 * half)
                    + within(0.13 - dot)
            }
            Motif::Star => {
                let star = folded.max_element().min(folded.element_sum() * 0.707);
                let outline = point.line((star - 0.6) * half, 0.045 * half);
                let corner = within(0.42 - folded.distance(Vec2::ONE));
                within(0.44 - star) - within(0.17 - folded.length()) + outline + corner
            }
            Motif::Subway | Motif::Mosaic => 1.0,
        };
        (glazed.min(1.0), depth)
    }
}

impl Painter for Tiles {
    #[inline(always)]
    fn at(&self, point: &Point) -> Spot {
        let place = self.courses.place(point.at);
        let chance = place.piece.chance;
        let (glazed, depth) = self.motif(&place, point);
        let color = (self.ground * (1.0 + 0.04 * chance.z)).lerp(place.piece.color, glazed);
        let seam = place.offset.dot(chance.truncate()) * 9.0 + point.cloud + 0.3 * point.mottle;
        let vein = 1.0 - smoothstep(0.0, 0.12, (seam + 0.5 * chance.z).abs());
        let color = color.lerp(Vec3::splat(0.58), 0.22 * vein);
        let sheen = -(place.offset / place.half).element_sum() * 0.03;
        let light = 1.0 + 0.05 * point.mottle + 0.025 * point.grain + sheen;
        let shoulder = point.shoulder(depth - self.joint, 0.009);
        let face = Spot::new(color * light, 0.3 + 0.25 * shoulder + 0.012 * point.mottle);
        face.under(
            self.grout.shaded(1.0 + 0.12 * point.grain),
            point.line(depth.max(0.0), self.joint),
        )
    }
}
