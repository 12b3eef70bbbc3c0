//! Windows, painted with their reveals, sills and shadows.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::canvas::{Area, Canvas, jitter};
use super::{Facade, Material};
use crate::content::rgb;
use crate::math::lerp;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::species::building) enum Window {
    Sash,
    Casement,
    Arched,
    French,
    Paired,
    Ribbon,
    Industrial,
}

impl Window {
    pub fn takes_shutters(self) -> bool {
        matches!(self, Self::Sash | Self::Casement | Self::French)
    }

    /// The ranges of its width and of its sill's height, and its panes across and up.
    fn pattern(self, bay: f32) -> ([f32; 2], [f32; 2], [usize; 2]) {
        match self {
            Self::Sash => ([0.36, 0.45].map(|share| share * bay), [1.0, 0.75], [2, 2]),
            Self::Casement => ([0.95, 1.2], [1.2, 0.98], [2, 3]),
            Self::Arched => ([0.85, 1.15], [0.95, 0.65], [2, 3]),
            Self::French => ([0.38, 0.46].map(|share| share * bay), [0.55, 0.4], [2, 4]),
            Self::Paired => ([0.75, 0.95], [1.0, 0.65], [1, 2]),
            Self::Ribbon => ([bay; 2], [1.15, 0.7], [3, 1]),
            Self::Industrial => ([bay * 0.6, bay * 0.76], [1.35, 0.9], [5, 3]),
        }
    }
}

/// Glass that mirrors the sky, divided by bars.
pub(super) fn glaze(canvas: &mut Canvas, area: Area, panes: [usize; 2], [glass, bars]: [Vec3; 2]) {
    let (dark, sky, size) = (glass * 0.5, glass.lerp(rgb(0xd4e6f4), 0.3), area.size());
    canvas.paint(area, |point, _| dark.lerp(sky, (point.y - area.low.y) / size.y));
    for bar in 1..panes[0] {
        let x = area.low.x + size.x * bar as f32 / panes[0] as f32;
        canvas.fill(Area::around(x, 0.045, [area.low.y, area.high.y]), bars);
    }
    for bar in 1..panes[1] {
        let y = area.low.y + size.y * bar as f32 / panes[1] as f32;
        canvas.fill(area.rows([y - 0.018, y + 0.018]), bars);
    }
}

fn flower_box(canvas: &mut Canvas, opening: Area) {
    let sill = opening.low.y;
    canvas.fade(opening.rows([sill - 0.4, sill - 0.24]), [1.0, 0.65]);
    canvas.fill(opening.rows([sill - 0.25, sill - 0.04]), rgb(0x6a4630));
    let layers = [
        (0x3e6e34, 0.24, -0.1),
        (0x5a8c40, 0.15, -0.03),
        (0xd83c48, 0.09, 0.05),
        (0xf08c9c, 0.06, 0.0),
    ];
    for (layer, (color, size, lift)) in layers.into_iter().enumerate() {
        for tuft in 0..7 {
            let x = opening.low.x
                + opening.size().x * (tuft as f32 + 0.5 + 0.3 * jitter(layer, tuft)) / 7.0;
            let y = sill + lift + 0.045 * jitter(tuft, layer + 7);
            canvas.fill(Area { arched: true, ..Area::around(x, size, [y, y + size]) }, rgb(color));
        }
    }
}

impl Facade {
    fn joinery(&self) -> Vec3 {
        match self.window {
            Window::Ribbon | Window::Industrial => rgb(0x3c4248),
            _ if self.material == Material::Timber => rgb(0xe8e0cc),
            _ => self.colors.trim,
        }
    }

    /// Puts the window of one bay into a blank wall.
    pub(super) fn paint_window(&self, canvas: &mut Canvas) {
        if self.material == Material::Glass {
            return self.curtain_wall(canvas);
        }
        let (widths, sills, panes) = self.window.pattern(self.bay);
        let width = lerp(widths[0], widths[1], self.window_size.x);
        let head = if self.window == Window::Casement { 2.3 } else { 2.5 };
        let heights = [lerp(sills[0], sills[1], self.window_size.y), head];
        let apart = width / 2.0 + 0.14;
        let offsets = if self.window == Window::Paired { &[-apart, apart][..] } else { &[0.0] };
        for offset in offsets {
            let opening = Area::around(self.bay / 2.0 + offset, width, heights);
            let opening = Area { arched: self.window == Window::Arched, ..opening };
            self.surround(canvas, opening);
            self.casement(canvas, opening, panes);
            if self.flowers {
                flower_box(canvas, opening);
            }
        }
    }

    /// A window that fills a texture of its own.
    pub(super) fn lone_window(&self, pixels: usize) -> Canvas {
        let mut canvas = Canvas::new([pixels; 2], Vec2::new(1.1, 1.2), self.colors.trim);
        let opening = canvas.whole().grown(-0.12);
        self.casement(&mut canvas, opening, [2, 2]);
        canvas
    }

    fn casement(&self, canvas: &mut Canvas, opening: Area, panes: [usize; 2]) {
        let (joinery, glass) = (self.joinery(), opening.grown(-0.06));
        canvas.fill(opening, joinery * 0.7);
        canvas.fill(opening.grown(-0.02), joinery);
        glaze(canvas, glass, panes, [self.colors.glass, joinery]);
        if self.window.takes_shutters() {
            let curtain = rgb(0xe6dcc4);
            let drawn = |point: Vec2| {
                let at = (point - glass.low) / glass.size();
                ((at.x - 0.5).abs() - 0.42 + 0.2 * at.y * at.y) * 30.0
            };
            canvas.paint(glass, |point, under| {
                under.lerp(curtain, 0.45 * drawn(point).clamp(0.0, 1.0))
            });
        }
        // The wall's thickness shades the head of the opening.
        let head = opening.high.y;
        canvas.paint(opening, |point, under| under * (0.62 + 1.7 * (head - point.y)).min(1.0));
    }

    /// The lintel or architrave, the shutters and the sill.
    fn surround(&self, canvas: &mut Canvas, opening: Area) {
        let (trim, Area { low, high, .. }) = (self.colors.trim, opening);
        let lintelled = matches!(self.material, Material::Brick | Material::Stone);
        if lintelled && !opening.arched {
            canvas.fill(opening.grown(0.1).rows([high.y, high.y + 0.2]), trim);
        } else if !matches!(self.material, Material::Concrete | Material::Metal) {
            canvas.shade(opening.grown(0.125), 0.85);
            canvas.fill(opening.grown(0.1), trim);
        }
        if self.shutters {
            let width = opening.size().x * 0.42;
            for middle in [low.x - 0.03 - width / 2.0, high.x + 0.03 + width / 2.0] {
                let shutter = Area::around(middle, width, [low.y, high.y]);
                canvas.shade(shutter.grown(0.02), 0.7);
                canvas.fill(shutter, self.colors.accent);
                for slat in 1..(shutter.size().y / 0.11) as usize {
                    let y = low.y + slat as f32 * 0.11;
                    canvas.shade(shutter.grown(-0.06).rows([y - 0.02, y + 0.02]), 0.72);
                }
            }
        }
        let sill = opening.grown(0.14);
        canvas.fade(sill.rows([low.y - 0.26, low.y - 0.09]), [1.0, 0.68]);
        canvas.fill(sill.rows([low.y - 0.1, low.y]), trim);
    }

    fn curtain_wall(&self, canvas: &mut Canvas) {
        let (glass, trim, whole) = (self.colors.wall, self.colors.trim, canvas.whole());
        let spandrel = lerp(1.1, 0.5, self.window_size.y);
        let (dark, sky) = (glass * 0.82, glass.lerp(rgb(0xe0eef8), 0.3));
        canvas.paint(whole, |point, _| dark.lerp(sky, point.y / whole.high.y));
        let panel = if self.window == Window::Ribbon { glass * 0.6 } else { glass.lerp(trim, 0.6) };
        canvas.fill(whole.rows([0.0, spandrel]), panel);
        let panes = 2 + (self.window_size.x * 1.99) as usize;
        for mullion in 0..=panes {
            let x = self.bay * mullion as f32 / panes as f32;
            canvas.fill(Area::around(x, 0.07, [0.0, whole.high.y]), trim * 0.9);
        }
        for y in [0.0, spandrel, whole.high.y] {
            canvas.fill(whole.rows([y - 0.03, y + 0.03]), trim * 0.9);
        }
    }
}
