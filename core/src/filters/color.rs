//! Filters that change each pixel's colour on its own.

use super::plane::{
    color_of, larger, lightness, pack, smaller, to_byte, to_linear, to_srgb, to_unit, unit, unpack,
    vectorised, with_color,
};
use super::{Filter, Parameter, Reach};
use crate::content::{Color, Image};
use crate::math::lerp;

pub(super) const RED_EYE_REMOVAL: Filter = Filter {
    name: "red-eye-removal",
    help: "Takes the red out of reddish colours",
    parameters: &[Parameter::whole("threshold", 40, 100)],
    reach: Reach::Pixel,
    run: red_eye_removal,
    call: "(plug-in-red-eye-removal 1 image layer threshold)",
};

fn red_eye_removal(image: &Image, values: &[f32]) -> Image {
    // What red and blue weigh against green.
    const RED: f32 = 0.5133;
    const BLUE: f32 = 0.1933;
    let margin = 0.4 - 0.008 * values[0];
    map_colors(image, move |[r, g, b]| {
        let is_red = RED * r - larger(g, BLUE * b) >= margin;
        [if is_red { (g + BLUE * b) * (0.5 / RED) } else { r }, g, b]
    })
}

pub(super) const COLOR_BALANCE: Filter = Filter {
    name: "color-balance",
    help: "Tints the shadows (tones 0), midtones (1) or highlights (2), and keeps their lightness",
    parameters: &[
        Parameter::number("red", -50.0, 50.0),
        Parameter::number("green", -50.0, 50.0),
        Parameter::number("blue", -50.0, 50.0),
        Parameter::whole("tones", 0, 2),
    ],
    reach: Reach::Pixel,
    run: color_balance,
    call: "(gimp-drawable-color-balance layer tones 1 red green blue)",
};

fn color_balance(image: &Image, values: &[f32]) -> Image {
    let [red, green, blue] = [0, 1, 2].map(|channel| 0.007 * values[channel]);
    // The lightnesses at which the tint is half faded in and half faded out.
    let (from, to) = [(-1.0, 0.333), (0.333, 0.667), (0.667, 2.0)][values[3] as usize];
    map_colors(
        image,
        #[inline(always)]
        move |[r, g, b]| {
            let before = lightness(r, g, b);
            let share = unit(0.5 + 4.0 * (before - from)) * unit(0.5 + 4.0 * (to - before));
            let (r, g, b) =
                (unit(r + share * red), unit(g + share * green), unit(b + share * blue));
            let after = lightness(r, g, b);
            // Hue and saturation stay, so the colour scales with the room that its lightness leaves.
            let scale = smaller(before, 1.0 - before) / larger(smaller(after, 1.0 - after), 1e-6);
            [r, g, b].map(|channel| before + (channel - after) * scale)
        },
    )
}

pub(super) const LEVELS: Filter = Filter {
    name: "levels",
    help: "Stretches the tones from low to high, bends them by gamma, and lifts black",
    parameters: &[
        Parameter::number("low", 0.0, 0.35),
        Parameter::number("high", 0.6, 1.0),
        Parameter::number("gamma", 0.5, 2.0),
        Parameter::number("lift", 0.0, 0.2),
    ],
    reach: Reach::Pixel,
    run: levels,
    call: "(gimp-drawable-levels layer 0 low high 1 gamma lift 1 1)",
};

fn levels(image: &Image, values: &[f32]) -> Image {
    let (low, high, gamma, lift) = (values[0], values[1], values[2], values[3]);
    map_tones(image, |tone| {
        lerp(lift, 1.0, libm::powf(unit((tone - low) / (high - low)), 1.0 / gamma))
    })
}

pub(super) const INVERT: Filter = Filter {
    name: "invert",
    help: "Gives the negative, or if linear the paler negative of the light itself",
    parameters: &[Parameter::whole("linear", 0, 1)],
    reach: Reach::Pixel,
    run: invert,
    call: "(gimp-drawable-invert layer linear)",
};

fn invert(image: &Image, values: &[f32]) -> Image {
    if values[0] == 0.0 {
        map_words(image, |word| word ^ 0xff_ffff)
    } else {
        map_tones(image, |tone| to_srgb(to_linear(1.0) - to_linear(tone)))
    }
}

/// Sends red, green and blue through one curve.
fn map_tones(image: &Image, curve: impl Fn(f32) -> f32) -> Image {
    let table: [u8; 256] = std::array::from_fn(|byte| to_byte(curve(to_unit(byte as u8))));
    let mut result = image.clone();
    for Color { r, g, b, .. } in result.pixels_mut() {
        (*r, *g, *b) = (table[usize::from(*r)], table[usize::from(*g)], table[usize::from(*b)]);
    }
    result
}

fn map_colors(image: &Image, rule: impl Fn([f32; 3]) -> [f32; 3]) -> Image {
    map_words(
        image,
        #[inline(always)]
        |word| with_color(word, rule(color_of(word))),
    )
}

fn map_words(image: &Image, rule: impl Fn(u32) -> u32) -> Image {
    let mut result = image.clone();
    vectorised! {
        for pixel in result.pixels_mut() {
            *pixel = unpack(rule(pack(*pixel)));
        }
    }
    result
}
