//! Images as planes of floats, over whose rows loops vectorise.

use crate::content::{Color, Image};

pub(super) use crate::compute::vectorised;

/// One number for each pixel, row by row.
#[derive(Clone)]
pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn zeroed(width: usize, height: usize) -> Self {
        Self { width, height, values: vec![0.0; width * height] }
    }

    /// `measure` of each pixel.
    pub fn of(image: &Image, measure: impl Fn(Color) -> f32) -> Self {
        let mut plane = Self::zeroed(image.width() as usize, image.height() as usize);
        vectorised! {
            for (value, &pixel) in plane.values.iter_mut().zip(image.pixels()) {
                *value = measure(pixel);
            }
        }
        plane
    }

    /// Row `y`, or the nearest one if that is outside.
    #[inline(always)]
    pub fn row(&self, y: isize) -> &[f32] {
        let y = y.clamp(0, self.height as isize - 1) as usize;
        &self.values[y * self.width..][..self.width]
    }

    /// With its border continued by so many columns on each side, and rows above and below.
    pub fn surrounded(&self, columns: usize, rows: usize) -> Self {
        let (width, height) = (self.width + 2 * columns, self.height + 2 * rows);
        let mut values = Vec::with_capacity(width * height);
        for row in (-(rows as isize)..).take(height).map(|y| self.row(y)) {
            values.resize(values.len() + columns, row[0]);
            values.extend_from_slice(row);
            values.resize(values.len() + columns, row[self.width - 1]);
        }
        Self { width, height, values }
    }
}

/// What the numbers of a colour, from 0 to 1, stand for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    /// The bytes as they are stored.
    Srgb,
    /// Amounts of light.
    Linear,
}

impl Space {
    #[inline(always)]
    pub fn decode(self, byte: u8) -> f32 {
        match self {
            Self::Srgb => to_unit(byte),
            Self::Linear => to_linear(to_unit(byte)),
        }
    }

    #[inline(always)]
    pub fn encode(self, value: f32) -> u8 {
        match self {
            Self::Srgb => to_byte(value),
            Self::Linear => to_byte(to_srgb(value)),
        }
    }
}

/// An image whose colours are multiplied by their alpha, so that mixing leaves no dark fringes.
#[derive(Clone)]
pub(super) struct Planes {
    /// Red, green, blue and, unless the image is opaque, alpha.
    pub channels: Vec<Plane>,
    space: Space,
}

impl Planes {
    pub fn split(image: &Image, space: Space) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let [mut reds, mut greens, mut blues] = [(); 3].map(|()| Plane::zeroed(width, height));
        decode(image.pixels(), space, [&mut reds.values, &mut greens.values, &mut blues.values]);
        let mut channels = vec![reds, greens, blues];
        if !is_opaque(image) {
            let alpha = Plane::of(image, |pixel| to_unit(pixel.a));
            channels.iter_mut().for_each(|channel| multiply(&mut channel.values, &alpha.values));
            channels.push(alpha);
        }
        Self { channels, space }
    }

    /// The result of `change` on each channel, alpha included.
    pub fn map(mut self, change: impl FnMut(Plane) -> Plane) -> Self {
        self.channels = self.channels.into_iter().map(change).collect();
        self
    }

    pub fn merge(self) -> Image {
        let space = self.space;
        let (colors, alpha) = self.straight();
        let alpha = alpha.as_ref().map(|alpha| &alpha.values[..]);
        let mut image = Image::filled(colors[0].width, colors[0].height, Color::CLEAR);
        encode(colors.each_ref().map(|plane| &plane.values[..]), alpha, space, image.pixels_mut());
        image
    }

    /// Red, green and blue, blurred among the visible pixels and no longer multiplied by alpha.
    pub fn blurred_colors(self, across: f32, down: f32) -> [Plane; 3] {
        self.map(|plane| plane.into_blurred(across, down)).straight().0
    }

    fn straight(self) -> ([Plane; 3], Option<Plane>) {
        let mut channels = self.channels.into_iter();
        let mut colors = [(); 3].map(|()| channels.next().expect("there are three colours"));
        let alpha = channels.next();
        if let Some(alpha) = &alpha {
            colors.iter_mut().for_each(|channel| divide(&mut channel.values, &alpha.values));
        }
        (colors, alpha)
    }
}

/// An image with the alpha of `image`, whose colours `paint` writes: it is given the number of a
/// row, the number of a channel, and the values to fill.
pub(super) fn repainted(
    image: &Image,
    space: Space,
    mut paint: impl FnMut(isize, usize, &mut [f32]),
) -> Image {
    let width = image.width() as usize;
    let mut channels = [(); 3].map(|()| vec![0.0; width]);
    let mut result = Image::filled(width, image.height() as usize, Color::CLEAR);
    let rows = result.pixels_mut().chunks_mut(width).zip(image.pixels().chunks(width));
    for (y, (row, original)) in (0..).zip(rows) {
        channels.iter_mut().enumerate().for_each(|(channel, values)| paint(y, channel, values));
        encode(channels.each_ref().map(Vec::as_slice), None, space, row);
        keep_alpha(row, original);
    }
    result
}

/// Like [`repainted`], but `change` finds the values of `image` in place.
pub(super) fn recolored(
    image: &Image,
    space: Space,
    mut change: impl FnMut(isize, usize, &mut [f32]),
) -> Image {
    repainted(image, space, |y, channel, values| {
        decode_channel(&image.pixels()[y as usize * values.len()..], channel, space, values);
        change(y, channel, values);
    })
}

pub(super) fn keep_alpha(pixels: &mut [Color], original: &[Color]) {
    vectorised! {
        for (pixel, &original) in pixels.iter_mut().zip(original) {
            *pixel = unpack(pack(*pixel) & 0xff_ffff | pack(original) & 0xff00_0000);
        }
    }
}

/// Moves each pixel by `share` towards the other one. The more opaque has more say in the colour.
pub(super) fn mix(pixels: &mut [Color], others: &[Color], share: f32) {
    vectorised! {
        for (pixel, &other) in pixels.iter_mut().zip(others) {
            let (own, other) = (pack(*pixel), pack(other));
            let theirs = share * to_unit((other >> 24) as u8);
            let alpha = (1.0 - share) * to_unit((own >> 24) as u8) + theirs;
            let (from, to, say) = (color_of(own), color_of(other), theirs / larger(alpha, 1e-6));
            let color = [0, 1, 2].map(|c| from[c] + (to[c] - from[c]) * say);
            *pixel = unpack(with_color(u32::from(to_byte(alpha)) << 24, color));
        }
    }
}

pub(super) fn is_opaque(image: &Image) -> bool {
    vectorised!(image.pixels().iter().fold(u32::MAX, |all, &pixel| all & pack(pixel)) >> 24 == 255)
}

/// Writes the red, green and blue of `pixels`, and ignores their alpha.
pub(super) fn decode(pixels: &[Color], space: Space, channels: [&mut [f32]; 3]) {
    for (channel, values) in channels.into_iter().enumerate() {
        decode_channel(pixels, channel, space, values);
    }
}

fn decode_channel(pixels: &[Color], channel: usize, space: Space, values: &mut [f32]) {
    let shift = 8 * (channel % 4);
    vectorised! {
        let pairs = values.iter_mut().zip(pixels);
        let pairs = pairs.map(move |(value, &pixel)| (value, (pack(pixel) >> shift) as u8));
        // With the choice inside one loop, both sides would be computed.
        match space {
            Space::Srgb => pairs.for_each(|(value, byte)| *value = Space::Srgb.decode(byte)),
            Space::Linear => pairs.for_each(|(value, byte)| *value = Space::Linear.decode(byte)),
        }
    }
}

/// The reverse of [`decode`]. Without `alpha`, the pixels are opaque.
pub(super) fn encode(
    colors: [&[f32]; 3],
    alpha: Option<&[f32]>,
    space: Space,
    pixels: &mut [Color],
) {
    vectorised! {
        match space {
            Space::Srgb => encode_opaque(colors, Space::Srgb, pixels),
            Space::Linear => encode_opaque(colors, Space::Linear, pixels),
        }
        for (pixel, &a) in pixels.iter_mut().zip(alpha.unwrap_or_default()) {
            *pixel = unpack(pack(*pixel) & 0xff_ffff | u32::from(to_byte(a)) << 24);
        }
    }
}

#[inline(always)]
fn encode_opaque([reds, greens, blues]: [&[f32]; 3], space: Space, pixels: &mut [Color]) {
    for (((pixel, &r), &g), &b) in pixels.iter_mut().zip(reds).zip(greens).zip(blues) {
        let (r, g, b) = (space.encode(r), space.encode(g), space.encode(b));
        *pixel = unpack(u32::from(r) | u32::from(g) << 8 | u32::from(b) << 16 | 255 << 24);
    }
}

pub(super) fn multiply(values: &mut [f32], alpha: &[f32]) {
    vectorised!(values.iter_mut().zip(alpha).for_each(|(value, alpha)| *value *= alpha));
}

pub(super) fn divide(values: &mut [f32], alpha: &[f32]) {
    vectorised! {
        for (value, &alpha) in values.iter_mut().zip(alpha) {
            *value /= larger(alpha, 1e-6);
        }
    }
}

/// A pixel as one word with red in the low byte, which vectorises better than four fields.
#[inline(always)]
pub(super) fn pack(pixel: Color) -> u32 {
    u32::from_le(bytemuck::cast(pixel))
}

#[inline(always)]
pub(super) fn unpack(word: u32) -> Color {
    bytemuck::cast(word.to_le())
}

/// The red, green and blue of a packed pixel, from 0 to 1.
#[inline(always)]
pub(super) fn color_of(word: u32) -> [f32; 3] {
    [to_unit(word as u8), to_unit((word >> 8) as u8), to_unit((word >> 16) as u8)]
}

#[inline(always)]
pub(super) fn with_color(word: u32, [r, g, b]: [f32; 3]) -> u32 {
    let (r, g, b) = (u32::from(to_byte(r)), u32::from(to_byte(g)), u32::from(to_byte(b)));
    r | g << 8 | b << 16 | word & 0xff00_0000
}

/// Midway between the strongest and the weakest channel.
#[inline(always)]
pub(super) fn lightness(r: f32, g: f32, b: f32) -> f32 {
    0.5 * (larger(larger(r, g), b) + smaller(smaller(r, g), b))
}

#[inline(always)]
pub(super) fn unit(value: f32) -> f32 {
    smaller(larger(value, 0.0), 1.0)
}

/// Unlike `f32::max`, this is one instruction. If `a` is not a number it gives `b`.
#[inline(always)]
pub(super) fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub(super) fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
pub(super) fn to_unit(byte: u8) -> f32 {
    f32::from(byte) * (1.0 / 255.0)
}

/// The nearest byte to a value that is first held to 0..1.
#[inline(always)]
pub(super) fn to_byte(value: f32) -> u8 {
    // The sum leaves the integer in the low bits, and unlike a cast it vectorises.
    (smaller(larger(value, 0.0), 1.0) * 255.0 + 12_582_912.0).to_bits() as u8
}

/// The light of an sRGB value from 0 to 1, by a polynomial fitted to 0.04 of a byte's step.
#[inline(always)]
pub(super) fn to_linear(v: f32) -> f32 {
    let high = (v * 0.077_933_83 - 0.283_817_98) * v + 0.646_506_1;
    let curve = ((high * v + 0.526_854_7) * v + 0.031_708_594) * v + 0.000_958_275;
    if v > 0.04045 { curve } else { v * (1.0 / 12.92) }
}

/// The reverse of [`to_linear`], to 0.12 of a byte's step. The light is first held to 0..1.
#[inline(always)]
pub(super) fn to_srgb(light: f32) -> f32 {
    let light = smaller(larger(light, 0.0), 1.0);
    let root = light.sqrt().sqrt();
    let curve = ((root * -0.133_028_15 + 0.943_872_6) * root + 0.261_830_03) * root - 0.072_995_31;
    if light > 0.003_130_8 { curve } else { light * 12.92 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_survives_both_spaces() {
        for byte in 0..=255 {
            let exact = Color::rgb(byte, 0, 0).to_linear()[0];
            assert!((Space::Linear.decode(byte) - exact).abs() < 4e-4, "{byte}");
            assert_eq!(Space::Linear.encode(exact), byte);
            for space in [Space::Srgb, Space::Linear] {
                assert_eq!(space.encode(space.decode(byte)), byte);
            }
        }
    }
}
