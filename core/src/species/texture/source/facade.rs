//! Storeys of windows in a wall of plaster or brick.

use glam::{Vec2, Vec3};

use super::courses::{Bond, Courses, depth_in_box};
use super::masonry::Masonry;
use super::surface::{Painter, Point, Spot};
use super::{Source, along};
use crate::content::rgb;
use crate::math::{cos_turns, smoothstep};
use crate::random::Random;

const PLASTERS: &[u32] =
    &[0x8d9ca8, 0x9fae98, 0xd5cdb8, 0xd9bc7e, 0xcf9660, 0xbd7a66, 0xa89888, 0x85888c];
const SHUTTERS: &[u32] = &[0x3f6448, 0x35606c, 0x3a4c70, 0x5c4030, 0x7c3a30];

pub(super) struct Facade {
    /// A piece is a bay, and its colour is that of the window's glass.
    bays: Courses,
    bricks: Option<Masonry>,
    plaster: Vec3,
    trim: Vec3,
    shutters: Option<Vec3>,
    /// Half a window's size, as a share of a bay's.
    window: Vec2,
    is_arched: bool,
}

impl Facade {
    pub fn new(source: Source, random: &mut Random) -> Self {
        let (storeys, bays) = source.count.pick(&[(2, 2), (2, 3), (3, 3), (3, 4)]);
        // Brick, shutters, arches and the window's width.
        let (is_brick, has_shutters, is_arched, width) = source.layout.pick(&[
            (false, true, false, 0.19),
            (false, false, true, 0.23),
            (true, false, true, 0.23),
            (true, false, false, 0.27),
            (false, false, false, 0.34),
        ]);
        let lit = source.variety.between(-0.2, 0.35);
        let glass = |random: &mut Random| match random.chance(lit) {
            true => rgb(0xe8b866) * random.between(0.8, 1.0),
            false => rgb(0x34485a) * random.between(0.7, 1.25),
        };
        let bond = Bond::regular(14 * storeys, 5 * storeys, 0.5);
        Self {
            bays: Courses::new(Bond::regular(storeys, bays, 0.0), random, glass),
            bricks: is_brick.then(|| Masonry::of_bricks(bond, source, random)),
            plaster: along(PLASTERS, source.color.between(0.0, 1.0)),
            trim: rgb(0xddd6c6),
            shutters: has_shutters.then(|| source.accent_color(SHUTTERS)),
            window: Vec2::new(width, source.joint.between(0.24, 0.3)),
            is_arched,
        }
    }

    fn wall(&self, point: &Point) -> Spot {
        match &self.bricks {
            Some(bricks) => {
                let spot = bricks.at(point);
                Spot { height: spot.height + 0.3, ..spot }
            }
            None => Spot::new(
                self.plaster * (1.0 + 0.045 * point.mottle + 0.04 * point.grain),
                0.5 + 0.012 * (point.mottle + point.grain),
            ),
        }
    }
}

impl Painter for Facade {
    #[inline(always)]
    fn at(&self, point: &Point) -> Spot {
        let bay = self.bays.place(point.at);
        // Every size is a share of a storey.
        let (storey, chance) = (2.0 * bay.half.y, bay.piece.chance);
        let (at, half) = (bay.offset + Vec2::Y * 0.02 * storey, 2.0 * bay.half * self.window);
        let radius = if self.is_arched && at.y < 0.0 { half.min_element() } else { 0.0 };
        let depth = depth_in_box(at, half, radius);
        let stone = |height| Spot::new(self.trim * (0.96 + 0.06 * point.mottle), height);
        let shadow = |below: f32, length: f32| 1.0 - smoothstep(0.0, length * storey, below);

        let mut spot;
        if depth < point.pixel {
            let below_band = bay.offset.y + 0.47 * storey;
            let below_sill = at.y - half.y - 0.045 * storey;
            let under_sill =
                point.past(half.x + 0.05 * storey - at.x.abs()) * point.past(below_sill);
            let dirt = 0.3 * shadow(below_sill, 0.05) + 0.12 * shadow(below_sill, 0.22);
            spot =
                self.wall(point).shaded(1.0 - 0.3 * shadow(below_band, 0.06) - under_sill * dirt);
            spot = spot.under(stone(0.8), point.past(bay.offset.y.abs() - 0.47 * storey));
            spot = spot.under(stone(0.68), point.past(depth + 0.032 * storey));
            if let Some(color) = self.shutters {
                let leaf = Vec2::new(0.46 * half.x, half.y);
                let inside = depth_in_box(at.abs() - Vec2::X * (1.54 * half.x), leaf, 0.0);
                let seen = (1.5 - 60.0 * point.pixel / storey).clamp(0.0, 1.0);
                let slats = seen * cos_turns(at.y / storey * 22.0) - 0.6;
                let slats = slats * point.past(inside - 0.022 * storey);
                let leaf = Spot::new(color * (1.1 + 0.2 * slats + 0.08 * point.mottle), 0.75);
                spot = spot.under(leaf, point.past(inside));
            }
            let sill = Vec2::new(half.x + 0.055 * storey, 0.023 * storey);
            let on_sill = depth_in_box(at - Vec2::Y * (half.y + sill.y), sill, 0.0);
            spot = spot.under(stone(0.95), point.past(on_sill));
        } else {
            spot = stone(0.68);
        }
        if depth > -point.pixel {
            let share = at / half;
            let sky =
                0.16 - 0.12 * share.y + 0.07 * cos_turns(0.45 * share.element_sum() + chance.x);
            let glass = bay.piece.color.lerp(rgb(0xb4d0e4), sky + 0.08 * point.cloud);
            let blind = point.past((chance.y * 0.9 - 1.0 - share.y) * half.y);
            let glass = glass.lerp(self.trim * 0.72, 0.8 * blind);
            let upright = if self.window.x > 0.3 { at.x.abs() - half.x / 3.0 } else { at.x };
            let bars = point.line(upright, 0.009 * storey);
            let bars = bars.max(point.line(at.y + 0.3 * half.y, 0.009 * storey));
            let frame = bars.max(point.past(0.022 * storey - depth));
            let recess = depth_in_box(at - Vec2::new(0.02, 0.045) * storey, half, radius);
            let window = Spot::new(glass, 0.1).under(Spot::new(self.trim, 0.2), frame);
            let window = window.shaded(1.0 - 0.45 * shadow(recess, 0.025));
            spot = spot.under(window, point.past(depth));
        }
        spot
    }
}
