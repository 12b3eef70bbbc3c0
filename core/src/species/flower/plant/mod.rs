//! The plant under a head, at any age. Its pieces and their triangles are the same at every age, and
//! only move, so growth has no jumps.

mod calyx;
mod foliage;
mod leaf;
mod stem;

use glam::Vec3;

pub(super) use self::foliage::Foliage;

use self::stem::Stem;
use super::grain::Grain;
use super::piece::{Piece, Pose, positions};
use super::{GROWTH, VIEW, render, shell};
use crate::content::shader::{Shader, Source};
use crate::content::{Image, Mesh};
use crate::math::{cos_turns, lerp, sin_turns, smoothstep};
use crate::settings::{SCALE, Style};
use crate::species::Detail;

/// The side of the plant view, which holds every flower at every age.
const FRAME: f32 = 1.0;
/// The share of the view that lies above the foot of the stem.
const FOOT: f32 = 0.97;
/// How far the view looks down, in turns.
const PITCH: f32 = 0.025;

/// A flower's head around the Y axis. Its petals reach about 1 from the origin.
pub(super) struct Head {
    pub pieces: Vec<Piece>,
    /// The radius at which the petals start when open.
    pub foot: f32,
    /// From 0 if it is flat to 1 for a deep cup, which stands more upright.
    pub depth: f32,
}

/// What an encoding supplies to be grown as a plant.
pub(super) trait Flower {
    /// `openness` is 0 for a bud and 1 in full bloom.
    fn head(&self, openness: f32, grain: Grain) -> Head;
    fn foliage(&self) -> Foliage;
    fn bloom_picture(&self, size: usize) -> Image;
}

pub(super) fn mesh(flower: &impl Flower, style: &Style, detail: Detail) -> Mesh {
    let (growth, grain) = (style.0.number(&GROWTH), Grain::of_mesh(detail));
    let plant = pieces(flower, growth, grain);
    let adult_side = if growth == 1.0 {
        longest_side(&plant)
    } else {
        longest_side(&pieces(flower, 1.0, grain.unpainted()))
    };
    shell::mesh(&plant, style.0.number(&SCALE) / adult_side)
}

pub(super) fn image(flower: &impl Flower, style: &Style) -> Image {
    let size = style.size();
    if shows_bloom(style) {
        return flower.bloom_picture(size);
    }
    let plant = pieces(flower, style.0.number(&GROWTH), Grain::of_picture(size * 3 / 5));
    let anchor = [size / 2, (FOOT * size as f32) as usize];
    let [x, y] = anchor.map(|pixel| (pixel as f32 + 0.5) / size as f32);
    let (cos, sin) = (cos_turns(PITCH), sin_turns(PITCH));
    let camera = Pose {
        // Just below the anchor's centre, so that the stem covers that pixel.
        origin: Vec3::new(x, y + 0.4 / size as f32, 0.0),
        axes: [Vec3::X, Vec3::new(0.0, -cos, sin), Vec3::new(0.0, sin, cos)],
        scale: 1.0 / FRAME,
    };
    let mut image = render::draw(plant, &camera, 0.6, size);
    image.anchor = Some(anchor.map(|pixel| pixel as u32));
    image
}

pub(super) fn shows_bloom(style: &Style) -> bool {
    style.0.text(&VIEW) == "bloom"
}

/// `parts` follow the constants in `source`, and may move the bloom with `evo_stilled`.
pub(super) fn bloom_shader(mut source: Source, parts: &[&str]) -> Shader {
    source.code(include_str!("../motion.glsl"));
    parts.iter().for_each(|part| source.code(part));
    Shader { source, is_bloom: true }
}

fn longest_side(pieces: &[Piece]) -> f32 {
    let widen = |(low, high): (Vec3, Vec3), point: Vec3| (low.min(point), high.max(point));
    let (low, high) = positions(pieces).fold((Vec3::MAX, Vec3::MIN), widen);
    (high - low).max_element()
}

fn pieces(flower: &impl Flower, growth: f32, grain: Grain) -> Vec<Piece> {
    let foliage = flower.foliage();
    let openness = smoothstep(0.6, 1.0, growth);
    let swelling = 0.02 + 0.66 * smoothstep(0.1, 0.62, growth) + 0.32 * openness;
    let mut head = flower.head(openness, grain);
    let nod = lerp(52.0, 16.0, head.depth) * smoothstep(0.35, 1.0, growth);
    let stem = Stem::new(&foliage, growth, nod, lerp(1.0, 0.86, head.depth));

    let calyx = calyx::pieces(&foliage, &head, openness, grain);
    head.pieces.extend(calyx);
    let (top, up) = stem.at(1.0);
    // A cup looks smaller than a flat head with the same petals.
    let scale = foliage.head_radius() * swelling * lerp(1.0, 1.2, head.depth);
    let pose = Pose::upright(top + up * (calyx::DEPTH * 0.6 * scale), up, Vec3::Z, scale);
    let mut pieces: Vec<Piece> = head.pieces.into_iter().map(|piece| piece.placed(&pose)).collect();
    pieces.push(stem.piece(&foliage, grain));
    pieces.extend(leaf::pieces(&foliage, &stem, growth, grain));
    pieces
}
