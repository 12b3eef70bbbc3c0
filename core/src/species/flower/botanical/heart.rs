//! The middle of a head: a dome, with seeds on it or stamens around it.

use glam::Vec3;

use super::coloring::Coloring;
use super::form::{Form, HeartKind};
use super::ring::Ring;
use crate::content::rgb;
use crate::math::{cos_turns, direction, lerp, sin_turns, smoothstep};
use crate::random::mix;
use crate::species::flower::HEART;
use crate::species::flower::grain::Grain;
use crate::species::flower::piece::{Joint, Piece, Pose};
use crate::species::flower::skin::shaded;

const GOLDEN_TURN: f32 = 0.381_966;
const POD: Vec3 = rgb(0xb8d46a);
const FILAMENT: Vec3 = rgb(0xfaf3c8);
const POLLEN: Vec3 = rgb(0xffc93c);

pub(super) enum Shape {
    Dome,
    Stalk,
    Bead,
}

pub(super) struct Tube {
    pub shape: Shape,
    pub joints: Vec<Joint>,
    sides: usize,
}

pub(super) fn pieces(
    form: &Form,
    coloring: &Coloring,
    inner: &Ring,
    openness: f32,
    grain: Grain,
) -> Vec<Piece> {
    let scale = lerp(0.1, 1.0, openness * openness);
    let pose = Pose::upright(Vec3::Y * (0.03 * (1.0 - openness)), Vec3::Y, Vec3::Z, scale);
    let piece = |tube: Tube| Piece::tube(HEART, &tube.joints, tube.sides).placed(&pose);
    tubes(form, coloring, inner, grain).into_iter().map(piece).collect()
}

/// Those of an open head. The dome is the first.
pub(super) fn tubes(form: &Form, coloring: &Coloring, inner: &Ring, grain: Grain) -> Vec<Tube> {
    let heart = Heart { radius: form.heart_radius(), color: coloring.heart_color(), grain };
    // Stamens stay inside the petals, however steep those are.
    let lowest_slope = |length: f32| {
        inner.slope(0.05).max(inner.slope(0.5 * (length / inner.length).min(1.0))) + 24.0
    };
    match form.heart_kind() {
        HeartKind::Seeds => {
            heart.seeded(lerp(0.42, 0.9, smoothstep(0.25, 0.0, form.cup.between(0.0, 1.0))))
        }
        HeartKind::Stamens => {
            let length = lerp(0.15, 0.24, form.heart_size()) * lerp(1.0, 0.6, form.doubled());
            heart.crowned(length, lowest_slope(length).clamp(32.0, 88.0))
        }
        HeartKind::Filaments => {
            let length = lerp(0.36, 0.6, form.heart_size());
            heart.plumed(
                form.petal_count().clamp(5, 8),
                length,
                lowest_slope(length).clamp(50.0, 80.0),
            )
        }
    }
}

struct Heart {
    radius: f32,
    color: Vec3,
    grain: Grain,
}

fn outwards(turns: f32) -> Vec3 {
    Vec3::new(sin_turns(turns), 0.0, -cos_turns(turns))
}

impl Heart {
    /// `color` is given the share of the radius.
    fn dome(&self, height: f32, color: impl Fn(f32) -> Vec3) -> Tube {
        let rings = self.grain.segments(4.0, 2);
        let joint = |ring: usize| {
            let turns = 0.25 * ring as f32 / rings as f32;
            let (centre, share) =
                (Vec3::Y * (height * self.radius * sin_turns(turns)), cos_turns(turns));
            Joint { centre, radius: self.radius * share, color: color(share) }
        };
        let underside = Joint { centre: Vec3::Y * -0.015, ..joint(0) };
        let joints: Vec<Joint> = [underside].into_iter().chain((0..=rings).map(joint)).collect();
        Tube { shape: Shape::Dome, joints, sides: self.grain.segments(12.0, 8) }
    }

    /// Seeds in a sunflower's spirals. The outer ones have opened and show pollen.
    fn seeded(&self, height: f32) -> Vec<Tube> {
        let color = |share: f32| {
            let young = shaded(self.color.lerp(POD, 0.15), 0.45);
            young
                .lerp(self.color, smoothstep(0.2, 0.6, share))
                .lerp(POLLEN, 0.4 * smoothstep(0.7, 0.95, share))
        };
        if !self.grain.shows_specks() {
            return vec![self.dome(height, color)];
        }
        let count = (24.0 + 260.0 * self.radius) as usize;
        let size = 1.02 * self.radius / (count as f32).sqrt();
        let seed = |number: usize| {
            let share = ((number as f32 + 0.5) / count as f32).sqrt() * 0.98;
            let (out, up) =
                (outwards(number as f32 * GOLDEN_TURN) * share, (1.0 - share * share).sqrt());
            let centre = (out + Vec3::Y * (height * up)) * self.radius;
            let normal = direction(out * height + Vec3::Y * up, Vec3::Y);
            self.bead(centre, normal * size, size * lerp(0.85, 1.1, share), color(share))
        };
        let bed = self.dome(height, |share| shaded(color(share), 0.6));
        [bed].into_iter().chain((0..count).map(seed)).collect()
    }

    fn crowned(&self, length: f32, lowest_slope: f32) -> Vec<Tube> {
        let pod = self.color.lerp(POD, 0.7);
        let mut tubes =
            vec![self.dome(0.85, |share| pod.lerp(self.color, smoothstep(0.5, 1.0, share)))];
        let count =
            if self.grain.shows_specks() { (16.0 + 150.0 * self.radius) as usize } else { 8 };
        for number in 0..count {
            let rank = number as f32 / count as f32;
            let luck = f32::from(mix(number as u64) as u8) / 255.0;
            let slope = lerp(lowest_slope, lowest_slope.max(70.0), rank);
            let anther = 0.15 / (count as f32).sqrt();
            let stalk = (number as f32 * GOLDEN_TURN, slope, length * lerp(0.8, 1.05, luck));
            tubes.extend(self.stamen(stalk, anther, 1.15));
        }
        tubes
    }

    fn plumed(&self, count: usize, length: f32, slope: f32) -> Vec<Tube> {
        let top = Vec3::new(0.02, 0.95 * length, -0.03);
        let mut tubes = vec![
            self.dome(0.8, |_| POD),
            self.stalk(&[Vec3::ZERO, top * Vec3::new(0.3, 0.5, 0.3), top], POD),
            self.bead(top, Vec3::Y * 0.03, 0.036, POD.lerp(self.color, 0.3)),
        ];
        for number in 0..count {
            tubes.extend(self.stamen(
                ((number as f32 + 0.5) / count as f32, slope, length),
                0.032,
                2.3,
            ));
        }
        tubes
    }

    /// The stalk has a bearing in turns, a slope in degrees and a length.
    fn stamen(&self, stalk: (f32, f32, f32), anther: f32, elongation: f32) -> [Tube; 2] {
        let (out, slope, length) = (outwards(stalk.0), stalk.1 / 360.0, stalk.2);
        let foot = out * (0.8 * self.radius);
        let tip = foot + (out * cos_turns(slope) + Vec3::Y * sin_turns(slope)) * length;
        let bow = foot.lerp(tip, 0.5) - out * (0.06 * length);
        let lie = direction(out + Vec3::Y * 0.4 + out.cross(Vec3::Y) * 0.5, Vec3::Y);
        let path: &[Vec3] = if length > 0.3 { &[foot, bow, tip] } else { &[foot, tip] };
        [
            self.stalk(path, FILAMENT.lerp(self.color, if length > 0.3 { 0.15 } else { 0.6 })),
            self.bead(tip, lie * (anther * elongation), anther, self.color),
        ]
    }

    fn stalk(&self, path: &[Vec3], color: Vec3) -> Tube {
        let last = path[path.len() - 1];
        let beyond = last + (last - path[0]) * 0.02;
        let joints: Vec<Joint> = path
            .iter()
            .chain([&beyond])
            .map(|&centre| Joint { centre, radius: 0.009, color })
            .collect();
        Tube { shape: Shape::Stalk, joints, sides: self.grain.segments(2.5, 3) }
    }

    /// An egg that reaches from `centre` by `axis` both ways.
    fn bead(&self, centre: Vec3, axis: Vec3, radius: f32, color: Vec3) -> Tube {
        let segments = self.grain.segments(1.8, 2).min(6);
        let joint = |ring: usize| {
            let turns = 0.5 * ring as f32 / segments as f32;
            Joint {
                centre: centre - axis * cos_turns(turns),
                radius: radius * sin_turns(turns),
                color,
            }
        };
        Tube {
            shape: Shape::Bead,
            joints: (0..=segments).map(joint).collect(),
            sides: 2 * segments,
        }
    }
}
