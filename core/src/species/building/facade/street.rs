//! Doors, shop fronts and the other things that a passer-by is close to.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::canvas::{Area, Canvas, jitter};
use super::windows::glaze;
use super::{Facade, Material};
use crate::content::rgb;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::species::building) enum GroundFloor {
    /// Like the storeys above.
    Rooms,
    Shop,
    Lobby,
    Loading,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::species::building) enum Door {
    Panelled,
    Double,
    Glazed,
    Barn,
}

impl Door {
    pub const HEIGHT: f32 = 2.1;

    pub fn width(self) -> f32 {
        [1.0, 1.5, 1.8, 2.4][self as usize]
    }
}

const IRON: u32 = 0x34383e;
const CREAM: u32 = 0xf2ead6;

impl Facade {
    pub(super) fn paint_door(&self, pixels: usize) -> Canvas {
        let (paint, width) = (self.colors.accent, self.door.width());
        let size = Vec2::new(width, Door::HEIGHT);
        let mut canvas = Canvas::new([pixels / 2; 2], size, paint * 0.4);
        let leaves = if self.door == Door::Panelled { 1 } else { 2 };
        let span = width / leaves as f32;
        for index in 0..leaves {
            let leaf = Area::around((index as f32 + 0.5) * span, span, [0.0, size.y]).grown(-0.015);
            self.leaf(&mut canvas, leaf);
            let x = if index == 0 { leaf.high.x - 0.08 } else { leaf.low.x + 0.08 };
            canvas.fill(Area::around(x, 0.045, [0.95, 1.12]), rgb(0xdcc078));
        }
        canvas.fade(canvas.whole().rows([size.y - 0.2, size.y]), [1.0, 0.65]);
        canvas
    }

    fn leaf(&self, canvas: &mut Canvas, leaf: Area) {
        let (paint, glass, inner) = (self.colors.accent, self.colors.glass, leaf.grown(-0.15));
        match self.door {
            Door::Glazed => {
                canvas.fill(leaf, rgb(IRON));
                glaze(canvas, leaf.grown(-0.07), [1, 2], [glass * 1.2, rgb(IRON)]);
            }
            Door::Barn => {
                let Area { low, high, .. } = inner;
                canvas.fill(leaf, self.colors.trim);
                canvas.fill(inner, self.colors.wall * 0.75);
                canvas.beam([low, high], 0.13, self.colors.trim);
                canvas.beam([low.with_x(high.x), high.with_x(low.x)], 0.13, self.colors.trim);
            }
            Door::Panelled | Door::Double => {
                canvas.fill(leaf, paint);
                for heights in [[0.2, 0.7], [0.82, 1.25]] {
                    canvas.shade(inner.rows(heights), 0.68);
                    canvas.fill(inner.rows(heights).grown(-0.035), paint * 1.1);
                }
                glaze(canvas, inner.rows([1.38, 1.92]), [2, 2], [glass * 1.2, paint]);
            }
        }
    }

    /// Puts one bay of the ground floor into a blank wall.
    pub(super) fn paint_shop_front(&self, canvas: &mut Canvas) {
        let across = |margin: f32, heights| Area::new([margin, self.bay - margin], heights);
        let (accent, glass) = (self.colors.accent, self.colors.glass);
        match self.ground_floor {
            GroundFloor::Loading => {
                let shutter = across(0.45, [0.0, 2.55]);
                canvas.fill(shutter.grown(0.1), rgb(IRON));
                canvas.fill(shutter, accent.lerp(rgb(0xb8bcc0), 0.45));
                for y in (0..12).map(|slat| slat as f32 * 0.21) {
                    canvas.shade(shutter.rows([y, y + 0.04]), 0.72);
                }
                canvas.fade(shutter.rows([2.1, 2.55]), [1.0, 0.6]);
            }
            GroundFloor::Lobby => {
                let pane = across(0.25, [0.4, 2.6]);
                canvas.fill(pane.grown(0.07), rgb(IRON));
                glaze(canvas, pane, [2, 1], [glass * 0.85, rgb(IRON)]);
                canvas.fill(pane.rows([2.08, 2.14]), rgb(IRON));
            }
            GroundFloor::Shop | GroundFloor::Rooms => {
                let pane = across(0.26, [0.7, 2.35]);
                canvas.fill(across(0.08, [0.0, 2.9]), accent);
                canvas.shade(pane.grown(0.04), 0.6);
                glaze(canvas, pane, [1, 1], [glass * 0.85, accent]);
                wares(canvas, pane);
                canvas.fill(Area::around(self.bay / 2.0, 0.06, [0.7, 2.35]), accent);
                // Marks that read as lettering from across the street.
                for letter in (0..9).filter(|&letter| letter != 4) {
                    let x = self.bay / 2.0 + (letter as f32 - 4.0) * 0.17;
                    let heights = [2.6, 2.75 + 0.035 * jitter(letter, 3)];
                    canvas.fill(Area::around(x, 0.11, heights), rgb(CREAM));
                }
            }
        }
    }

    /// One metre of a balcony's front.
    pub(super) fn paint_railing(&self, pixels: usize) -> Canvas {
        let solid = matches!(self.material, Material::Concrete | Material::Boards);
        let behind = self.colors.wall.lerp(self.colors.glass, 0.4) * 0.55;
        let ground = if solid { self.colors.accent.lerp(self.colors.trim, 0.3) } else { behind };
        let mut canvas = Canvas::new([pixels; 2], Vec2::ONE, ground);
        for bar in (0..5).filter(|_| !solid) {
            canvas.fill(Area::around(0.1 + bar as f32 * 0.2, 0.08, [0.0, 1.0]), self.colors.trim);
        }
        canvas.fill(canvas.whole().rows([0.88, 1.0]), self.colors.trim);
        canvas
    }

    pub(super) fn paint_awning(&self, pixels: usize) -> Canvas {
        let mut canvas = Canvas::new([pixels; 2], Vec2::ONE, self.colors.accent * 1.15);
        for left in [0.0, 0.5] {
            canvas.fill(Area::new([left, left + 0.25], [0.0, 1.0]), rgb(CREAM));
        }
        canvas
    }
}

/// Goods on two shelves, dim behind the glass.
fn wares(canvas: &mut Canvas, pane: Area) {
    let colors: [Vec3; 4] = [0xe0b860, 0xc86850, 0xe8dcc0, 0x80a878].map(rgb);
    for (shelf, item) in (0..2).flat_map(|shelf| (0..7).map(move |item| (shelf, item))) {
        let x = pane.low.x + pane.size().x * (item as f32 + 0.5) / 7.0;
        let y = pane.low.y + 0.55 * shelf as f32;
        let ware = Area::around(x, 0.19, [y, y + 0.25 + 0.1 * jitter(item, shelf)]);
        canvas.paint(ware, |_, glass| glass.lerp(colors[(item * 3 + shelf) % 4], 0.6));
    }
}
