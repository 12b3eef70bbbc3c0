use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Refusal, limits};

/// Where something is. An artefact's origin is the middle of its foot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// Metres, with Y up.
    pub position: [f32; 3],
    /// A unit quaternion: x, y, z, w.
    pub rotation: [f32; 4],
    /// The same along every axis.
    pub scale: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self::at([0.0; 3])
    }
}

impl Pose {
    /// Upright and at scale 1.
    pub fn at(position: [f32; 3]) -> Self {
        Self { position, rotation: Quat::IDENTITY.to_array(), scale: 1.0 }
    }

    pub(crate) fn point(&self) -> Vec3 {
        self.position.into()
    }

    pub(crate) fn turn(&self) -> Quat {
        Quat::from_array(self.rotation)
    }

    /// The same without the rounding errors of an engine's transform, if it is within the limits.
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        const ROUNDING: f32 = 1e-3;
        let is_turn = (self.turn().length() - 1.0).abs() < 10.0 * ROUNDING;
        if !(self.point().is_finite() && self.scale.is_finite() && is_turn) {
            return Err(Refusal::NotAPose);
        }
        if self.point().abs().max_element() > limits::EXTENT {
            return Err(Refusal::BeyondTheEdge);
        }
        let scale = self.scale.clamp(*limits::SCALE.start(), *limits::SCALE.end());
        if (scale - self.scale).abs() > ROUNDING {
            return Err(Refusal::Scale);
        }
        Ok(Self { rotation: self.turn().normalize().to_array(), scale, ..self })
    }

    /// Where this ends up when something that it is fixed to goes from `from` to `to`.
    pub(crate) fn following(&self, from: &Self, to: &Self) -> Self {
        if self == from {
            return *to;
        }
        let (turn, growth) = (to.turn() * from.turn().conjugate(), to.scale / from.scale);
        Self {
            position: (to.point() + turn * (self.point() - from.point()) * growth).into(),
            rotation: (turn * self.turn()).to_array(),
            scale: self.scale * growth,
        }
    }
}
