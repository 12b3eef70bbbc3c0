//! The bowl that a ring of petals lies on. Rings whose bowls nest do not cut through each other.

use glam::{Vec2, Vec3};

use crate::math::{cos_turns, lerp, sin_turns};

const STEPS: usize = 64;

/// A curve of (distance from the head's axis, height), from a petal's foot at 0 to its tip at 1.
pub(super) struct Profile([Vec2; STEPS + 1]);

impl Profile {
    /// `slope` gives the degrees above level at each share of the length.
    pub fn new(foot: Vec2, length: f32, slope: impl Fn(f32) -> f32) -> Self {
        let mut next = foot;
        Self(std::array::from_fn(|step| {
            let (point, turns) = (next, slope((step as f32 + 0.5) / STEPS as f32) / 360.0);
            next += Vec2::new(cos_turns(turns), sin_turns(turns)) * (length / STEPS as f32);
            next.x = next.x.max(0.02);
            point
        }))
    }

    /// Drawn together into a bud as `openness` falls to 0. `girth` is 1 for the outermost ring.
    pub fn closed(mut self, openness: f32, girth: f32) -> Self {
        for (step, point) in self.0.iter_mut().enumerate() {
            let along = step as f32 / STEPS as f32;
            let swell = sin_turns(0.5 * along * (1.45 - 0.45 * along));
            let height = lerp(0.6, 0.95, girth) * along * (0.55 + 0.45 * along);
            let bud = Vec2::new(0.02 + 0.3 * girth * swell, height + 0.1 * (1.0 - girth));
            *point = bud.lerp(*point, openness);
        }
        self
    }

    pub fn at(&self, along: f32) -> Vec2 {
        let position = along.clamp(0.0, 1.0) * STEPS as f32;
        let step = (position as usize).min(STEPS - 1);
        self.0[step].lerp(self.0[step + 1], position - step as f32)
    }

    /// Of no particular length.
    pub fn tangent(&self, along: f32) -> Vec2 {
        self.at(along + 0.04) - self.at(along - 0.04)
    }

    /// A point of the bowl, `turns` clockwise from −Z as seen from above and `lift` towards its inside.
    pub fn point(&self, along: f32, turns: f32, lift: f32) -> Vec3 {
        let tangent = self.tangent(along);
        let point = self.at(along) + tangent.perp() * (lift / (tangent.length() + 1e-6));
        let radius = point.x.max(0.004);
        Vec3::new(radius * sin_turns(turns), point.y, -radius * cos_turns(turns))
    }
}
