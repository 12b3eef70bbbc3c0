//! The heart's tubes as the eggs and stalks that a shader draws.

use glam::{Vec3, Vec3Swizzles};

use crate::content::shader::{Row, Source, fixed, shares};
use crate::species::flower::botanical::coloring::Coloring;
use crate::species::flower::botanical::form::Form;
use crate::species::flower::botanical::heart::{self, Shape};
use crate::species::flower::botanical::ring::Ring;
use crate::species::flower::grain::Grain;
use crate::species::flower::piece::Joint;

/// Rings around the middle, in each of which a pixel tries only the pieces that come near.
const BANDS: usize = 12;
/// The CPU's beads and stalks have few sides, and so are thinner than round ones.
const BEAD_GIRTH: f32 = 0.95;
const STALK_GIRTH: f32 = 0.93;

struct Egg {
    centre: Vec3,
    axis: Vec3,
    /// Negative for a stalk.
    radius: f32,
    color: Vec3,
}

impl Egg {
    fn between(from: &Joint, to: &Joint, radius: f32) -> Self {
        let (centre, axis) = (from.centre.midpoint(to.centre), (to.centre - from.centre) / 2.0);
        Self { centre, axis, radius, color: from.color }
    }

    /// Its least and greatest distance from the middle, at most.
    fn span(&self) -> [f32; 2] {
        let (reach, radius) = (self.axis.xz().length(), self.radius.abs());
        let reach = if self.radius < 0.0 { reach + radius } else { self.axis.length().max(radius) };
        [-reach, reach].map(|reach| self.centre.xz().length() + reach)
    }

    fn row(&self) -> Row {
        let (Vec3 { x, y, z }, axis) = (self.centre, self.axis);
        let mut row = [x, z, y, self.radius, axis.x, axis.z, axis.y, 0.0].map(fixed);
        row[7] = shares(self.color);
        row
    }
}

/// `margin` is how far a piece's shade reaches.
pub(super) fn write(
    form: &Form,
    colors: &Coloring,
    grain: Grain,
    margin: f32,
    source: &mut Source,
) {
    let mut eggs = Vec::new();
    for tube in heart::tubes(form, colors, &Ring::new(form, form.ring_count() - 1), grain) {
        let joints = &tube.joints;
        let (first, last) = (&joints[0], &joints[joints.len() - 1]);
        let radius = joints.iter().map(|joint| joint.radius).fold(0.0, f32::max);
        match tube.shape {
            Shape::Dome => {
                source.int("dome_rings", joints.len() - 2);
                source.vectors("dome", joints[1..].iter().map(|joint| joint.color.to_array()));
                eggs.push(Egg { centre: Vec3::ZERO, axis: last.centre, radius, color: last.color });
            }
            Shape::Bead => eggs.push(Egg::between(first, last, radius * BEAD_GIRTH)),
            Shape::Stalk => {
                let stretch =
                    |[from, to]: &[Joint; 2]| Egg::between(from, to, -radius * STALK_GIRTH);
                eggs.extend(joints[..joints.len() - 1].array_windows().map(stretch));
            }
        }
    }
    eggs[1..].sort_by(|a, b| a.span()[1].total_cmp(&b.span()[1]));
    let reach = eggs.iter().map(|egg| egg.span()[1]).fold(0.0, f32::max) + margin;
    let band = |band: usize| {
        let [inner, outer] = [band, band + 1].map(|edge| reach * edge as f32 / BANDS as f32);
        let is_near = |&index: &usize| {
            let [least, greatest] = eggs[index].span();
            least - margin < outer && greatest + margin > inner
        };
        let (first, last) = ((1..eggs.len()).find(is_near), (1..eggs.len()).rfind(is_near));
        [first.unwrap_or(1) as f32, last.unwrap_or(0) as f32 + 1.0]
    };
    source.float("heart_reach", reach);
    source.int("bands", BANDS);
    source.vectors("band_pieces", (0..BANDS).map(band));
    source.table("heart", eggs.iter().map(Egg::row));
}
