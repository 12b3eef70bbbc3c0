//! Paints a ring's petals.

use glam::{Vec2, Vec3};

use super::coloring::Coloring;
use super::fields::{Fields, Sample, survey};
use super::form::Form;
use super::ring::Ring;
use crate::content::rgb;
use crate::content::shader::{Source, shares};
use crate::math::{cos_turns, lerp, nearest, quantile, smoothstep, squash};
use crate::random::mix;
use crate::species::flower::grain::Grain;
use crate::species::flower::skin::{Skin, shaded};

const THROAT: Vec3 = rgb(0xfff3a0);
const INK: Vec3 = rgb(0x4a0c2e);
const SPOTS_ALONG: f32 = 13.0;

pub(super) struct Markings<'a> {
    coloring: &'a Coloring,
    form: &'a Form,
    fields: &'a Fields,
    main: Vec3,
    second: Vec3,
    /// The blush at which the second colour takes over.
    threshold: f32,
}

impl<'a> Markings<'a> {
    pub fn new(coloring: &'a Coloring, form: &'a Form, fields: &'a Fields) -> Self {
        let (main, second) = (coloring.main.color(), coloring.second.color());
        let mut markings = Self { coloring, form, fields, main, second, threshold: 0.0 };
        let (places, mut blushes) = (survey(), Vec::new());
        for layer in (0..form.ring_count()).map(|index| Ring::new(form, index).layer) {
            let samples = fields.at(&places, layer).into_iter().zip(&places);
            blushes.extend(samples.map(|(sample, &place)| markings.blush(sample, place, layer)));
        }
        // Under half, so that the main colour stays the main one.
        markings.threshold = quantile(&mut blushes, coloring.share.between(0.93, 0.62));
        markings
    }

    pub fn skin(&self, ring: &Ring, grain: Grain) -> Skin {
        Skin::new(((grain.texels as f32 * ring.length) as usize).max(2), |places| {
            let samples = self.fields.at(places, ring.layer).into_iter().zip(places);
            samples.map(|(sample, &place)| self.color(sample, place, ring)).collect()
        })
    }

    /// The constants with which `shader/skin.glsl` repeats [`color`](Self::color).
    pub fn write_shader(&self, source: &mut Source) {
        // Enough for the widest petal.
        const SPOTS_ACROSS: u64 = 11;
        source.color("main", self.main);
        source.color("second", self.second);
        source.color("throat", THROAT);
        source.color("ink", INK);
        source.float("threshold", self.threshold);
        source.float("lean", self.lean());
        source.float("softness", self.softness());
        source.float("clash", self.coloring.clash());
        source.float("eye", self.coloring.eye.signed(0.3));
        source.float("marks", self.coloring.marks.signed(0.3));
        source.float("rayed", self.form.rayed());
        source.float("doubled", self.form.doubled());
        let luck = |spot: u64| {
            let row = spot / SPOTS_ACROSS;
            shares(Vec3::from_slice(&spot_luck(row, spot % SPOTS_ACROSS + row / 2)))
        };
        let count = (SPOTS_ALONG as u64 + 1) * SPOTS_ACROSS;
        source.int("spots_across", SPOTS_ACROSS as usize);
        source.words("spots", &(0..count).map(luck).collect::<Vec<_>>());
    }

    fn lean(&self) -> f32 {
        self.coloring.lean.between(-1.5, 1.3)
    }

    fn softness(&self) -> f32 {
        let softness = self.coloring.softness.between(0.35, 1.25);
        softness * softness
    }

    fn blush(&self, sample: Sample, place: Vec2, layer: f32) -> f32 {
        let lean = self.lean();
        let inwardness = self.form.doubled() * layer * lean.min(0.0);
        0.8 * sample.blush + 5.0 * squash(2.0 * lean) * (place.y - 0.6) - 2.0 * inwardness
    }

    fn color(&self, sample: Sample, place: Vec2, ring: &Ring) -> Vec3 {
        let softness = self.softness();
        let veins = cos_turns(place.x * lerp(5.0, 2.0, self.form.rayed()));
        // Colour runs along the veins, which feathers every boundary.
        let streaks = 0.6 * veins + 0.4 * cos_turns(place.x * lerp(11.3, 4.3, self.form.rayed()));
        let blush = self.blush(sample, place, ring.layer) + 0.12 * streaks - self.threshold;
        let share = smoothstep(-softness, softness, blush);
        // Far hues would pass through grey, so they pass through a lighter tint.
        let glow = 2.0 * share * (1.0 - share) * self.coloring.clash();
        let mut color = self.main.lerp(self.second, share).lerp(Vec3::ONE, glow);

        let tone = squash(0.7 * sample.tone);
        color = color.lerp((color * 1.25 + 0.15).min(Vec3::ONE), 0.4 * (tone * place.y).max(0.0));
        color = self.with_eye(
            color,
            place.y + 0.025 * streaks + 0.05 * place.x * place.x - 0.03 * tone,
            ring,
        );

        let marks = self.coloring.marks.signed(0.3);
        let vein = smoothstep(0.45, 1.0, veins) * smoothstep(1.05, 0.35, place.y);
        if marks < 0.0 {
            let spot = spot(place * Vec2::new(ring.half_width, 1.0), -marks, tone, place);
            color =
                color.lerp(shaded(color, 1.2).lerp(INK, 0.55), spot * (1.0 - self.form.doubled()));
        }
        let inked = shaded(color.lerp(self.second, 0.5), 0.9);
        color = color.lerp(inked, vein * (0.1 + 0.75 * marks.max(0.0)));

        let rim = smoothstep(0.88, 1.0, place.x).max(smoothstep(0.96, 1.0, place.y));
        color = color.lerp((color * 1.2 + 0.2).min(Vec3::ONE), 0.35 * rim);
        let buried = smoothstep(lerp(0.4, 0.85, ring.covered), 0.0, place.y);
        shaded(color, lerp(0.2, 0.55, ring.covered) * buried + 0.16 * (-tone).max(0.0))
    }

    fn with_eye(&self, color: Vec3, along: f32, ring: &Ring) -> Vec3 {
        let eye = self.coloring.eye.signed(0.3) * (1.0 - 0.8 * ring.covered);
        let reach = 0.14 + 0.24 * eye.abs();
        let strength = smoothstep(0.0, 0.3, eye.abs());
        if eye < 0.0 {
            color.lerp(THROAT, strength * smoothstep(reach + 0.12, reach - 0.12, along))
        } else {
            let dark = shaded(color, 1.2).lerp(INK, 0.75);
            color.lerp(dark, strength * smoothstep(reach + 0.04, reach - 0.06, along))
        }
    }
}

/// How far a point of the flattened petal lies in a spot, from 0 to 1.
fn spot(point: Vec2, boldness: f32, tone: f32, place: Vec2) -> f32 {
    let row = nearest(point.y * SPOTS_ALONG);
    let across = point.x * SPOTS_ALONG * 0.9 + 0.5 * row;
    let luck = spot_luck(row as u64, nearest(across) as u64);
    let offset = Vec2::new(across - nearest(across), point.y * SPOTS_ALONG - row);
    let distance = (offset + Vec2::new(luck[0] - 0.5, luck[1] - 0.5) * 0.36).length();
    let room = smoothstep(0.85, 0.5, place.y - 0.12 * tone) * smoothstep(1.0, 0.7, place.x);
    let radius = 0.3 * boldness.sqrt() * room * lerp(0.5, 1.0, luck[2]);
    smoothstep(radius + 0.04, radius - 0.06, distance) * smoothstep(0.05, 0.12, radius)
}

fn spot_luck(row: u64, column: u64) -> [f32; 8] {
    mix(row << 8 | column).to_le_bytes().map(|byte| f32::from(byte) / 255.0)
}
