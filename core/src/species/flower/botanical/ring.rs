//! One ring of petals, bent onto its bowl.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::fields::Fields;
use super::form::Form;
use super::petal::{self, Flat};
use crate::math::{lerp, sin_turns, smoothstep};
use crate::random::mix;
use crate::species::flower::PETAL;
use crate::species::flower::grain::Grain;
use crate::species::flower::piece::{Piece, Sheet, Vertex};
use crate::species::flower::profile::Profile;
use crate::species::flower::skin::Skin;

/// In a full mesh, on the front of all the petals.
const QUADS: f32 = 900.0;

pub(super) struct Ring<'a> {
    pub form: &'a Form,
    index: usize,
    /// From 0 for the outer ring to 1 for the inner one of a full head.
    pub layer: f32,
    /// From 0 to 1: how much other rings hide its petals' feet.
    pub covered: f32,
    /// As a share of a petal's length.
    pub half_width: f32,
    pub length: f32,
    /// The share of the length at which a petal is widest.
    pub shoulder: f32,
    /// The petals' widths together, as a share of the way round.
    overlap: f32,
}

/// How all of a ring's petals leave its bowl.
#[derive(Clone, Copy)]
pub(super) struct Bend {
    pub fold: f32,
    pub clearance: f32,
    pub ruffle: f32,
    pub ripples: f32,
    widest_turns: f32,
}

/// No two petals of a real flower are quite alike.
pub(super) struct Quirks {
    pub bearing: f32,
    pub shortening: f32,
    pub tint: f32,
    /// The ripples' phase.
    pub ripple: f32,
    /// Of the tip.
    pub lift: f32,
    /// 1 if it lies over both neighbours, and −1 if under.
    pub raised: Option<f32>,
}

impl<'a> Ring<'a> {
    pub fn new(form: &'a Form, index: usize) -> Self {
        let rings = form.ring_count();
        let layer = index as f32 / (rings - 1).max(3) as f32;
        let innermost = lerp(
            form.fullness.between(0.45, 0.1),
            form.fullness.between(0.24, 0.42),
            form.doubled(),
        );
        let length = (1.0 - form.heart_radius()) * lerp(1.0, innermost, layer);
        let shoulder = form.shoulder.between(0.4, 0.7);
        let overlap =
            form.breadth.between(0.66, 1.42) * lerp(1.0, 1.25, layer) + 0.1 * form.doubled();
        let round = PI * (form.heart_radius() / length + shoulder) / form.petal_count() as f32;
        let half_width = (overlap * round).min(0.72);
        let covered = if index + 1 < rings { 1.0 } else { form.doubled() };
        Self { form, index, layer, covered, half_width, length, shoulder, overlap }
    }

    /// Degrees above level, at a share of a petal's length.
    pub fn slope(&self, along: f32) -> f32 {
        let form = self.form;
        let droop = smoothstep(0.2, 0.0, form.cup.between(0.0, 1.0));
        let outer = lerp(12.0, form.curl.between(44.0, 70.0), form.depth())
            - 22.0 * droop * (1.0 - form.doubled());
        let inner = lerp(
            outer + lerp(24.0, 10.0, form.depth()),
            form.fullness.between(58.0, 88.0),
            form.doubled(),
        );
        let curl = form.curl.between(-1.0, 1.0);
        let bend = if curl < 0.0 {
            curl * lerp(55.0, 105.0, form.depth())
                * (1.0 - 0.6 * self.layer)
                * (along * along - 0.36)
        } else {
            // A cup turns up soon after the foot, and then runs straight.
            let cupped = 0.3 - 1.1 * square(1.0 - along) * (1.0 - along);
            curl * lerp(40.0 * (along - 0.5), 85.0 * cupped, form.depth())
        };
        let bowl = 50.0 * self.layer * form.doubled() * (along - 0.5);
        lerp(outer, inner, self.layer) + bend + bowl
    }

    pub fn petals(&self, fields: &Fields, skin: Skin, openness: f32, grain: Grain) -> Vec<Piece> {
        let (form, count) = (self.form, self.form.petal_count());
        let fineness = (QUADS / (count * form.ring_count()) as f32).sqrt().min(13.0);
        let fineness = fineness * lerp(1.12, 0.85, self.layer);
        // With one column on each side, a broad petal would be a diamond.
        let fewest = if count <= 8 { 2 } else { 1 };
        let (half, rows) =
            (grain.segments(0.58 * fineness, fewest), grain.segments(0.84 * fineness, 2));
        let flat = petal::flat(self, fields, half, rows);
        // Inner rings open last.
        let openness = openness * lerp(1.0, openness, self.layer);
        let profile = self.profile(openness);
        let skin = Arc::new(skin);
        let petal = |number| {
            let vertices = self.bent_petal(&flat, &profile, number, openness);
            Piece::sheet(PETAL, vertices, Sheet { columns: 2 * half + 1, skin: skin.clone() })
        };
        (0..count).map(petal).collect()
    }

    pub fn profile(&self, openness: f32) -> Profile {
        let foot = Vec2::new(self.form.heart_radius() * 0.85, 0.012 * self.index as f32);
        Profile::new(foot, self.length, |along| self.slope(along))
            .closed(openness, 1.0 - 0.65 * self.layer)
    }

    pub fn bend(&self) -> Bend {
        let form = self.form;
        let fold = form.fold.between(-0.12, 0.6) * lerp(0.5, 1.2, form.rayed());
        Bend {
            fold,
            clearance: 0.07 + fold.abs() * (1.0 - 1.0 / self.overlap).max(0.0),
            ruffle: form.ruffle.signed(0.0).max(-0.3) + 0.3,
            ripples: lerp(0.6, 2.0, smoothstep(0.1, 0.55, self.half_width)),
            widest_turns: (1.25 / form.petal_count() as f32).min(0.27),
        }
    }

    fn wildness(&self) -> f32 {
        self.form.ruffle.between(0.5, 1.3)
    }

    fn shortening(&self, luck: f32) -> f32 {
        1.0 - 0.05 * self.wildness() * (luck + 0.5)
    }

    pub fn mean_shortening(&self) -> f32 {
        self.shortening(0.0)
    }

    pub fn quirks(&self, number: usize) -> Quirks {
        let (form, count, wildness) = (self.form, self.form.petal_count() as f32, self.wildness());
        let luck = mix((self.index << 8 | number) as u64)
            .to_le_bytes()
            .map(|byte| f32::from(byte) / 255.0 - 0.5);
        let stagger = lerp(0.5, 0.382, form.doubled() * (1.0 - form.rayed()));
        // Fours and sixes lie over and under in turn, as in a poppy or a tulip. Others lie like tiles.
        let alternates = matches!(form.petal_count(), 4 | 6) && form.doubled() < 0.5;
        Quirks {
            bearing: (number as f32 + stagger * self.index as f32 + 0.07 * wildness * luck[0])
                / count,
            shortening: self.shortening(luck[1]),
            tint: 1.0 - 0.04 * (luck[2] + 0.5),
            ripple: luck[3],
            lift: 0.025 * wildness * luck[4],
            raised: alternates.then_some((number % 2 * 2) as f32 - 1.0),
        }
    }

    /// How far round the head a flat petal's side lies from its midrib, at this radius.
    pub fn turns(&self, bend: &Bend, half_width: f32, radius: f32) -> f32 {
        let turns = half_width * self.length / (TAU * radius);
        turns / (1.0 + square(square(turns / bend.widest_turns))).sqrt().sqrt()
    }

    pub fn bent_petal(
        &self,
        flat: &[Flat],
        profile: &Profile,
        number: usize,
        openness: f32,
    ) -> Vec<Vertex> {
        let (bend, quirks) = (self.bend(), self.quirks(number));
        let Bend { fold, clearance, ruffle, ripples, .. } = bend;
        let (tint, slack) = (Vec3::splat(quirks.tint), self.length * lerp(0.2, 1.0, openness));
        let raised = |side: f32| quirks.raised.unwrap_or(side);
        let vertex = |flat: &Flat| {
            let (side, along) = (flat.on_skin.x, flat.along * quirks.shortening);
            let turns = self.turns(&bend, flat.half_width, profile.at(along).x);
            let half_width = turns * TAU * profile.at(along).x / self.length;
            let ripple =
                sin_turns(ripples * side + 0.9 * along + quirks.ripple) * square(flat.on_skin.y);
            let lift = half_width * (fold * (side * side - 0.4) + clearance * raised(side))
                + half_width.min(0.3) * (0.11 * ruffle * ripple + 0.09 * flat.relief * along)
                + quirks.lift * along * along;
            let position = profile.point(along, quirks.bearing + side * turns, lift * slack);
            let tucked = smoothstep(0.3, -0.6, raised(side) * side.abs())
                * smoothstep(0.8, 1.2, self.overlap);
            let shade = 0.06
                + 0.42 * tucked * (1.0 - 0.6 * square(flat.on_skin.y))
                + 0.7 * self.covered * smoothstep(1.0, 0.5, flat.on_skin.y);
            Vertex { tint, shade, ..Vertex::new(position, flat.on_skin) }
        };
        flat.iter().map(vertex).collect()
    }
}

fn square(value: f32) -> f32 {
    value * value
}
