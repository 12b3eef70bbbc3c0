use glam::Vec3;

use crate::content::{Color, Image, Oklab};
use crate::species::look::Look;

/// Pixels along the side of the picture that breeding judges.
pub(super) const SIZE: usize = 32;

/// The look of a bloom's picture, with no flaws yet.
pub(super) fn look(picture: &Image, color_weight: f32) -> Look {
    let opacity = |pixel: Color| f32::from(pixel.a) / 255.0;
    let corners = || (0..SIZE as u32).step_by(2);
    let region = |(x, y): (u32, u32)| {
        let pixels = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| picture.pixel(x + i, y + j));
        let on_grey = pixels.map(|pixel| Vec3::splat(0.4).lerp(pixel.to_unit(), opacity(pixel)));
        Oklab::from(Color::from_unit(on_grey.iter().sum::<Vec3>() / 4.0))
    };
    let regions = || corners().flat_map(|y| corners().map(move |x| (x, y)));
    let colors: Vec<Oklab> = regions().map(region).collect();
    let is_covered = |(x, y)| picture.pixel(x, y).a.min(picture.pixel(x + 1, y + 1).a) > 230;
    Look {
        tints: regions().zip(&colors).filter(|it| is_covered(it.0)).map(|it| it.1.0).collect(),
        shape: picture.pixels().iter().copied().map(opacity).collect(),
        colors,
        color_weight,
        color_ease: 0.0,
        flaws: 0.0,
    }
}

/// The everyday word for sRGB channels.
pub(super) fn color_name(color: Vec3) -> &'static str {
    Oklab::from(Color::from_unit(color)).name()
}
