use serde::{Deserialize, Serialize};

/// A node's function. Each is within 2e-6 of its formula for arguments up to ±8.
// Share codes and ids hold a variant's position, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Function {
    /// x, held within ±4096
    Linear,
    /// 2 / (1 + e^−x) − 1
    Sigmoid,
    /// 2·e^(−x²) − 1
    Gaussian,
    /// sin x
    Sine,
    /// cos x
    Cosine,
    /// x − 2·round(x / 2): a ramp from −1 to 1 that starts again at every odd number
    Sawtooth,
    /// 1 − 2·|sawtooth x|: a zigzag between 1 at the even numbers and −1 at the odd
    Triangle,
    /// e^(−x²), the gaussian that falls to 0
    Bell,
}

impl Function {
    /// Whether f(−x) is f(x).
    pub(super) fn is_even(self) -> bool {
        matches!(self, Self::Gaussian | Self::Cosine | Self::Triangle | Self::Bell)
    }

    /// Whether f(−x) is −f(x).
    pub(super) fn is_odd(self) -> bool {
        matches!(self, Self::Linear | Self::Sigmoid | Self::Sine | Self::Sawtooth)
    }
}
