use std::fmt;

use super::Color;
use crate::error::{Error, Result};
use crate::limits;

/// A picture: rows of sRGB pixels from the top, with straight alpha.
#[derive(Clone, PartialEq)]
pub struct Image {
    width: u32,
    height: u32,
    pixels: Vec<Color>,
    pub(crate) anchor: Option<[u32; 2]>,
    pub(crate) outlines: Vec<Outline>,
}

/// Where a named part lies in a picture, for use as a hit shape.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// One of [`Species::parts`](crate::Species::parts).
    pub part: &'static str,
    /// The corners of a simple polygon, in pixels from the picture's top left corner.
    pub points: Vec<[f32; 2]>,
}

impl Image {
    /// A copy of the caller's pixels: four bytes each, laid out as in [`as_bytes`](Self::as_bytes).
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Result<Self> {
        Self::check_size(width, height)?;
        let (wanted, given) = (4 * width as usize * height as usize, bytes.len());
        if wanted != given {
            let message = format!("a {width}×{height} image has {wanted} bytes, not {given}");
            return Err(Error::argument(message));
        }
        Ok(Self::new(width as usize, height as usize, bytemuck::cast_slice(bytes).to_vec()))
    }

    /// Whether an image may have this size.
    #[doc(hidden)]
    pub fn check_size(width: u32, height: u32) -> Result<()> {
        let limit = limits::IMAGE_SIDE;
        if width > limit || height > limit {
            return Err(Error::too_large(format!(
                "the image is {width}×{height} pixels; scale it down to {limit}×{limit} or less"
            )));
        }
        if width == 0 || height == 0 {
            return Err(Error::malformed(format!("the image is empty: {width}×{height} pixels")));
        }
        Ok(())
    }

    pub(crate) fn filled(width: usize, height: usize, color: Color) -> Self {
        Self::new(width, height, vec![color; width * height])
    }

    pub(crate) fn new(width: usize, height: usize, pixels: Vec<Color>) -> Self {
        debug_assert_eq!(pixels.len(), width * height);
        Self {
            width: width as u32,
            height: height as u32,
            pixels,
            anchor: None,
            outlines: Vec::new(),
        }
    }

    /// Pixels in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// The pixel in column `x` of row `y`.
    ///
    /// # Panics
    ///
    /// If that is outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        assert!(x < self.width, "column {x} of {}", self.width);
        self.pixels[y as usize * self.width as usize + x as usize]
    }

    /// Four bytes a pixel, R, G, B and A, with no padding between rows.
    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    /// The column and row of the pixel by which the thing is held or planted, if it has one: a
    /// sword's grip, or the foot of a flower's stem.
    pub fn anchor(&self) -> Option<[u32; 2]> {
        self.anchor
    }

    /// The outlines of its parts, if its species gives any.
    pub fn outlines(&self) -> &[Outline] {
        &self.outlines
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [Color] {
        &mut self.pixels
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({}×{})", self.width, self.height)
    }
}
