//! The tables from which a shader rebuilds each ring's petals.

use glam::Vec2;

use crate::content::shader::{Row, Source, fixed};
use crate::math::lerp;
use crate::species::flower::botanical::fields::Fields;
use crate::species::flower::botanical::form::Form;
use crate::species::flower::botanical::petal::{self, Flat};
use crate::species::flower::botanical::ring::Ring;

/// Columns on each side of the midrib, and rows, of the petal that is measured.
const HALF: usize = 48;
const ROWS: usize = 48;

pub(super) fn write(form: &Form, fields: &Fields, source: &mut Source) {
    // A multiple of the shader's eight strides. A head with many rings has small petals.
    let segments = if form.ring_count() <= 3 { 32 } else { 16 };
    let (count, shortening) = (form.petal_count(), Ring::new(form, 0).mean_shortening());
    let (mut stations, mut quirks) = (Vec::new(), Vec::new());
    let (mut bends, mut layers, mut bounds) = (Vec::new(), Vec::new(), Vec::new());
    for ring in (0..form.ring_count()).map(|index| Ring::new(form, index)) {
        let flat = petal::flat(&ring, fields, HALF, ROWS);
        let (outline, bend, profile) = (Outline::of(&flat), ring.bend(), ring.profile(1.0));
        let mut widest = 0.0_f32;
        for share in (0..=segments).map(|step| step as f32 / segments as f32) {
            let point = profile.at(share);
            let normal = profile.tangent(share).perp().normalize_or_zero();
            let turns = |short: f32| ring.turns(&bend, outline.half_width(share / short), point.x);
            let change = (turns(shortening + 0.02) - turns(shortening - 0.02)) / 0.04;
            widest = widest.max(turns(shortening) + 0.04 * change.abs());
            let (crown, length) = (outline.crown(share), outline.length(share * (2.0 - share)));
            let (Vec2 { x, y }, turns) = (point, turns(shortening));
            stations
                .push([x, y, normal.x, normal.y, turns, change, crown / 4.0, length].map(fixed));
        }
        quirks.extend((0..count).map(|number| quirks_row(&ring, number)));
        let petals = (0..count).flat_map(|number| ring.bent_petal(&flat, &profile, number, 1.0));
        let reach = petals.map(|vertex| vertex.position.with_y(0.0).length()).fold(0.0, f32::max);
        bends.push([ring.length, bend.fold, bend.clearance, bend.ripples]);
        layers.push([ring.layer, ring.covered, ring.half_width, outline.waist]);
        bounds.push([ring.quirks(0).bearing, reach, widest]);
    }
    source.int("ring_count", form.ring_count());
    source.int("petals_in_ring", count);
    source.int("segments", segments);
    source.float("shortening", shortening);
    source.float("ruffle", Ring::new(form, 0).bend().ruffle);
    source.vectors("bends", bends);
    source.vectors("layers", layers);
    source.vectors("bounds", bounds);
    source.table("quirks", quirks);
    source.table("stations", stations);
}

fn quirks_row(ring: &Ring, number: usize) -> Row {
    let it = ring.quirks(number);
    let raised = it.raised.unwrap_or(0.0);
    [it.bearing, it.shortening, it.tint, it.ripple, it.lift, raised, 0.0, 0.0].map(fixed)
}

/// One half of a flat petal.
struct Outline {
    /// The side and the length of each column.
    tips: Vec<Vec2>,
    /// The share of the length and the half width in each row of the longest column.
    widths: Vec<Vec2>,
    /// A share of the length from which the whole crown is in sight.
    waist: f32,
}

impl Outline {
    fn of(flat: &[Flat]) -> Self {
        let columns = 2 * HALF + 1;
        let tip = |flat: &Flat| Vec2::new(flat.on_skin.x, flat.along);
        let tips: Vec<Vec2> = flat[ROWS * columns + HALF..].iter().map(tip).collect();
        let longest = (0..=HALF).max_by(|&a, &b| tips[a].y.total_cmp(&tips[b].y)).unwrap_or(0);
        let column = flat[HALF + longest..].iter().step_by(columns);
        let widths = column.map(|flat| Vec2::new(flat.along, flat.half_width)).collect();
        let waist = tips.iter().map(|tip| tip.y).fold(tips[0].y - 0.12, f32::min) - 0.02;
        Self { tips, widths, waist }
    }

    fn half_width(&self, along: f32) -> f32 {
        on_polyline(&self.widths, along)
    }

    fn length(&self, side: f32) -> f32 {
        on_polyline(&self.tips, side)
    }

    /// The crown as seen from the waist, where it has no infinite slope as [`length`](Self::length)
    /// has: 1 / (side + rise) in the `direction` rise / (side + rise).
    fn crown(&self, direction: f32) -> f32 {
        let seen = self.tips.iter().rev().map(|tip| {
            let rise = (tip.y - self.waist) / (1.0 - self.waist);
            Vec2::new(rise, 1.0) / (tip.x + rise)
        });
        on_polyline(&[Vec2::Y].into_iter().chain(seen).collect::<Vec<_>>(), direction)
    }
}

/// The first Y at `x`, or the last Y if the line ends before it.
fn on_polyline(points: &[Vec2], x: f32) -> f32 {
    let between = |[from, to]: &[Vec2; 2]| {
        lerp(from.y, to.y, ((x - from.x) / (to.x - from.x).max(1e-9)).clamp(0.0, 1.0))
    };
    points.array_windows().find(|[_, to]| to.x >= x).map_or(points[points.len() - 1].y, between)
}
