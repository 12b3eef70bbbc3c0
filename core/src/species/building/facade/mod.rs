//! A building's textures. The wall's is one bay of one storey, and repeats both ways.

mod canvas;
mod colors;
mod materials;
mod street;
mod windows;

use std::cell::LazyCell;

use glam::{Vec2, Vec3};

pub(super) use self::colors::Colors;
pub(super) use self::materials::{Covering, Material};
pub(super) use self::street::{Door, GroundFloor};
pub(super) use self::windows::Window;

use self::canvas::Canvas;
use super::STOREY;
use super::commission::{Finish, Textures};
use super::surface::Surface;
use crate::content::{Color, Image, rgb};

const STEEL: u32 = 0xa4a8ac;

#[derive(Clone, Copy)]
pub(super) struct Facade {
    /// The width of wall that has one window.
    pub bay: f32,
    pub material: Material,
    pub covering: Covering,
    pub window: Window,
    /// From 0 to 1 within the window's own range.
    pub window_size: Vec2,
    pub shutters: bool,
    /// Boxes of them below the windows.
    pub flowers: bool,
    pub ground_floor: GroundFloor,
    pub door: Door,
    pub colors: Colors,
}

impl Facade {
    /// Red brick with sash windows.
    pub fn standard() -> Self {
        let [wall, roof, trim, accent, glass] =
            [0xb4664a, 0x7c8086, 0xeee6d6, 0x2c5c50, 0x4c6c8c].map(rgb);
        Self {
            bay: 3.0,
            material: Material::Brick,
            covering: Covering::Felt,
            window: Window::Sash,
            window_size: Vec2::ONE,
            shutters: false,
            flowers: false,
            ground_floor: GroundFloor::Rooms,
            door: Door::Panelled,
            colors: Colors { wall, roof, trim, accent, glass },
        }
    }

    /// The pale facade that all buildings share, to be tinted.
    fn untinted(&self) -> Self {
        let [wall, roof, trim, accent, glass] =
            [0xe6e6e6, 0xececec, 0xffffff, 0xe0e0e0, 0x587ca8].map(rgb);
        Self {
            material: Material::Stone,
            covering: if self.covering == Covering::Felt {
                Covering::Felt
            } else {
                Covering::Slate
            },
            ground_floor: GroundFloor::Lobby,
            colors: Colors { wall, roof, trim, accent, glass },
            ..Self::standard()
        }
    }

    /// Gives each surface its vertex colour and its texture.
    pub fn dresser(&self, finish: Finish) -> impl Fn(Surface) -> (Color, Option<Image>) {
        let painted = if finish.textures == Textures::Shared { self.untinted() } else { *self };
        let size = Vec2::new(painted.bay, STOREY);
        let blank =
            LazyCell::new(move || painted.material.paint(finish.pixels, size, &painted.colors));
        move |surface| {
            let texture = || Some(painted.paint(surface, &blank, finish.pixels));
            match (finish.textures, surface) {
                (Textures::Own, _) | (Textures::Shared, Surface::Window | Surface::Fixture) => {
                    (Color::WHITE, texture())
                }
                (Textures::Shared, _) => (Color::from_unit(self.color(surface)), texture()),
                (Textures::None, _) => (Color::from_unit(self.color(surface)), None),
            }
        }
    }

    fn color(&self, surface: Surface) -> Vec3 {
        match surface {
            Surface::Wall | Surface::BlankWall | Surface::ShopFront => self.colors.wall,
            Surface::Door | Surface::Awning => self.colors.accent,
            Surface::Roof => self.colors.roof,
            Surface::Trim | Surface::Railing => self.colors.trim,
            Surface::Window => self.colors.glass,
            Surface::Fixture => rgb(STEEL),
        }
    }

    fn paint(&self, surface: Surface, blank: &Canvas, pixels: usize) -> Image {
        let on_wall = |paint: fn(&Self, &mut Canvas)| {
            let mut canvas = blank.clone();
            paint(self, &mut canvas);
            canvas
        };
        let plain = || Canvas::new([pixels / 8; 2], Vec2::ONE, self.color(surface));
        let canvas = match surface {
            Surface::BlankWall => return blank.to_image(),
            Surface::Wall => on_wall(Self::paint_window),
            Surface::ShopFront => on_wall(Self::paint_shop_front),
            Surface::Door => self.paint_door(pixels),
            Surface::Roof => self.covering.paint(pixels / 2, Surface::ROOF_TILE, self.colors.roof),
            Surface::Window => self.lone_window(pixels / 4),
            Surface::Railing => self.paint_railing(pixels / 4),
            Surface::Awning => self.paint_awning(pixels / 8),
            Surface::Trim => {
                let mut canvas = plain();
                canvas.mottle([4, 4], 0.012);
                canvas
            }
            Surface::Fixture => {
                let mut canvas = plain();
                materials::laps(&mut canvas, 6, 0.6);
                canvas
            }
        };
        canvas.to_image()
    }
}
