//! Finished glyphs: traced, roughened, slanted and spaced.

use evoforge::internal::Random;
use glam::{Vec2, vec2};

use super::skeletons::SKELETONS;
use super::style::{Serifs, Style};
use super::trace::{self, edges};
use super::truetype::{Glyph, Pair};
use super::{CAP_HEIGHT, flesh};

const SMALL_CAPITAL: f32 = 0.82;
/// The height of the bands in which two letters are compared for kerning.
const BAND: f32 = 30.0;
const BANDS: usize = 40;

/// The first is the empty glyph of missing characters.
pub(super) fn draw(style: &Style, random: &mut Random) -> Vec<Glyph> {
    let blank = |characters| Glyph { characters, contours: Vec::new(), advance: 300 };
    let mut glyphs = vec![blank(vec![]), blank(vec![' ', '\u{a0}'])];
    let small = Style { weight: style.weight * 0.88, ..*style };
    for &(character, skeleton) in SKELETONS {
        let characters = match character {
            '\'' => vec!['\'', '‘', '’'],
            '"' => vec!['"', '“', '”'],
            '-' => vec!['-', '–', '—'],
            _ => vec![character],
        };
        glyphs.push(glyph(characters, skeleton, CAP_HEIGHT, style, random));
        if character.is_ascii_uppercase() {
            let characters = vec![character.to_ascii_lowercase()];
            glyphs.push(glyph(characters, skeleton, CAP_HEIGHT * SMALL_CAPITAL, &small, random));
        }
    }
    glyphs
}

fn glyph(
    characters: Vec<char>,
    skeleton: &str,
    height: f32,
    style: &Style,
    random: &mut Random,
) -> Glyph {
    let mut contours = trace::contours(&flesh::of(skeleton, height, style, random));
    let tilt = style.bounce * random.signed(0.11);
    let turn = vec2(libm::cosf(tilt), libm::sinf(tilt));
    let (middle, hop) = (vec2(height * 0.3, height / 2.0), style.bounce * random.signed(36.0));
    for contour in &mut contours {
        for at in contour.iter_mut() {
            let upright = vec2(at.x, (at.y + style.weight / 2.0) * style.contrast);
            *at = turn.rotate(upright - middle) + middle + vec2(0.0, hop);
        }
        if style.roughness > 0.0 {
            *contour = roughened(contour, style.roughness, random);
        }
    }
    let across = || contours.iter().flatten().map(|at| at.x);
    let (left, right) = (across().fold(f32::MAX, f32::min), across().fold(f32::MIN, f32::max));
    let bearing = if style.serifs == Serifs::Sans { 36.0 } else { 27.0 };
    let placed = |at: &Vec2| {
        let x = at.x - left + bearing + style.slant * (at.y - CAP_HEIGHT / 2.0);
        [x.round() as i16, at.y.round() as i16]
    };
    let contours = contours.iter().map(|contour| contour.iter().map(placed).collect()).collect();
    Glyph { characters, contours, advance: (right - left + 2.0 * bearing) as u16 }
}

/// With chips out of its edges. They go only inwards, so no gap closes.
fn roughened(contour: &[Vec2], depth: f32, random: &mut Random) -> Vec<Vec2> {
    let mut rough = Vec::new();
    for (from, to) in edges(contour) {
        let length = from.distance(to);
        let chips = (length / 48.0 + 0.3) as usize;
        rough.push(from);
        for chip in 0..chips {
            let along = (chip as f32 + random.between(0.25, 0.75)) / chips as f32;
            // Near a corner a chip is shallow, or it would cut through the next edge.
            let room = 0.3 * length * along.min(1.0 - along);
            let bite = random
                .between(0.0, depth * if chip.is_multiple_of(2) { 2.2 } else { 0.6 })
                .min(room);
            rough.push(from.lerp(to, along) - (to - from).perp() / length * bite);
        }
    }
    rough
}

/// Closes up each pair, such as AV, that leaves more room than two upright stems do.
pub(super) fn kerning(glyphs: &[Glyph]) -> Vec<Pair> {
    let profiles: Vec<_> = glyphs.iter().map(profile).collect();
    let gap = |left: usize, right: usize| {
        let beside = |band: usize| &profiles[right][band.saturating_sub(1)..(band + 2).min(BANDS)];
        let ends = profiles[left].iter().enumerate().filter_map(|(band, it)| Some((band, (*it)?)));
        let gaps = ends.flat_map(|(band, [_, end])| {
            beside(band).iter().flatten().map(move |[start, _]| start - end)
        });
        gaps.reduce(f32::min).map(|gap| gap + f32::from(glyphs[left].advance))
    };
    let stem = glyphs.iter().position(|glyph| glyph.characters == ['H']);
    let usual = stem.and_then(|stem| gap(stem, stem)).unwrap_or(0.0);
    let pairs =
        (0..glyphs.len()).flat_map(|left| (0..glyphs.len()).map(move |right| (left, right)));
    let kerned = pairs.filter_map(|(left, right)| {
        let closer = (0.8 * (gap(left, right)? - usual)).min(130.0);
        (closer > 12.0).then_some(Pair { glyphs: [left as u16, right as u16], by: -closer as i16 })
    });
    kerned.collect()
}

/// Where the ink starts and ends in each band.
fn profile(glyph: &Glyph) -> [Option<[f32; 2]>; BANDS] {
    let mut bands = [None; BANDS];
    for contour in &glyph.contours {
        let points: Vec<_> = contour.iter().map(|at| at.map(f32::from).into()).collect();
        for (from, to) in edges(&points) {
            let steps = 1 + (2.0 * (to.y - from.y).abs() / BAND) as usize;
            for at in (0..steps).map(|step| from.lerp(to, step as f32 / steps as f32)) {
                let band = &mut bands[((at.y / BAND + 10.0) as usize).min(BANDS - 1)];
                let [start, end] = band.unwrap_or([at.x; 2]);
                *band = Some([start.min(at.x), end.max(at.x)]);
            }
        }
    }
    bands
}
