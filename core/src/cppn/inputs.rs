/// A set of inputs. Past the 31st they share one bit, and the top bit is the bias.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Inputs(u32);

impl Inputs {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);
    pub const BIAS: Self = Self(1 << 31);

    pub fn only(index: usize) -> Self {
        Self(1 << index.min(30))
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
