use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use crate::error::{Error, quoted};

/// An sRGB colour with straight alpha, laid out as the four bytes R, G, B, A.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

impl Color {
    /// Nothing at all.
    pub const CLEAR: Self = Self { r: 0, g: 0, b: 0, a: 0 };
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// R, G, B and A.
    pub const fn to_bytes(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// R, G and B as linear light from 0 to 1.
    pub fn to_linear(self) -> [f32; 3] {
        static TABLE: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|byte| match byte as f32 / 255.0 {
                dark if dark <= 0.04045 => dark / 12.92,
                light => libm::powf((light + 0.055) / 1.055, 2.4),
            })
        });
        [self.r, self.g, self.b].map(|byte| TABLE[usize::from(byte)])
    }

    /// An opaque colour from sRGB channels, which are held to 0..1.
    pub(crate) fn from_unit(channels: Vec3) -> Self {
        // The cast saturates.
        let [r, g, b] = channels.to_array().map(|channel| (channel * 255.0 + 0.5) as u8);
        Self::rgb(r, g, b)
    }

    pub(crate) fn to_unit(self) -> Vec3 {
        Vec3::new(self.r.into(), self.g.into(), self.b.into()) / 255.0
    }
}

/// The sRGB channels of `0xrrggbb`, from 0 to 1.
pub(crate) const fn rgb(hex: u32) -> Vec3 {
    let [_, r, g, b] = hex.to_be_bytes();
    Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}

impl From<[u8; 4]> for Color {
    fn from([r, g, b, a]: [u8; 4]) -> Self {
        Self { r, g, b, a }
    }
}

/// `#rrggbb`, without the alpha.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)
    }
}

/// Reads `#rrggbb` or `#rgb`, with or without the `#`.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self::rgb(r * 17, g * 17, b * 17)),
            Some(&[r1, r0, g1, g0, b1, b0]) => {
                Ok(Self::rgb(r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0))
            }
            _ => Err(Error::argument(format!("{} is not a colour such as #ff8800", quoted(text)))),
        }
    }
}
