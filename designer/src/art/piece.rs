//! One grown solid's place in a model. Lengths are in cells, and angles in degrees.

use evoforge::Mesh;
use evoforge::internal::Random;
use glam::{Mat3, Vec3};

use super::paint::{Coat, Ink};
use super::shapes::Shape;

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub shape: Shape,
    pub ink: Ink,
    pub coat: Coat,
    pub copies: usize,
    pub is_faceted: bool,
    pub glows: bool,
    /// For a round shape that is not to look round.
    pub sides: Option<usize>,
    size: [f32; 3],
    at: [f32; 3],
    lean: f32,
    layout: Layout,
}

/// Where the copies go.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    One,
    /// Evenly around the upright axis, at this distance.
    Ring(f32),
    /// The same, but of uneven sizes and gaps.
    Clump(f32),
    /// Around the axis that faces the viewer.
    Wheel(f32),
}

impl Shape {
    pub const fn of(self, width: f32, height: f32, ink: Ink) -> Piece {
        Piece {
            shape: self,
            ink,
            coat: Coat::Plain,
            copies: 1,
            is_faceted: false,
            glows: false,
            size: [width, height, width],
            at: [0.0; 3],
            lean: 0.0,
            layout: Layout::One,
            sides: None,
        }
    }
}

impl Piece {
    /// Where its foot is.
    pub const fn at(self, x: f32, y: f32, z: f32) -> Self {
        Self { at: [x, y, z], ..self }
    }

    pub const fn up(self, y: f32) -> Self {
        self.at(0.0, y, 0.0)
    }

    pub const fn deep(self, depth: f32) -> Self {
        Self { size: [self.size[0], self.size[1], depth], ..self }
    }

    /// To the right, or outwards from a ring.
    pub const fn lean(self, lean: f32) -> Self {
        Self { lean, ..self }
    }

    pub const fn ring(self, copies: usize, radius: f32) -> Self {
        Self { copies, layout: Layout::Ring(radius), ..self }
    }

    pub const fn clump(self, copies: usize, radius: f32) -> Self {
        Self { copies, layout: Layout::Clump(radius), ..self }
    }

    pub const fn wheel(self, copies: usize, radius: f32) -> Self {
        Self { copies, layout: Layout::Wheel(radius), ..self }
    }

    pub const fn square(self) -> Self {
        Self { sides: Some(4), is_faceted: true, ..self }
    }

    pub const fn faceted(self) -> Self {
        Self { sides: Some(6), is_faceted: true, ..self }
    }

    pub const fn glowing(self) -> Self {
        Self { glows: true, ..self }
    }

    pub const fn coat(self, coat: Coat) -> Self {
        Self { coat, ..self }
    }

    /// Its claim, for one copy, on a model's triangles.
    pub fn weight(&self) -> f32 {
        let [width, height, depth] = self.size;
        (width * depth + height * (width + depth)).sqrt()
    }

    /// One of its copies, made from a mesh in the unit box. `phase` turns a whole ring.
    pub fn place(&self, unit: &Mesh, copy: usize, phase: f32, random: &mut Random) -> Mesh {
        let (mut size, mut lean) = (Vec3::from(self.size), self.lean);
        let mut angle = 360.0 * copy as f32 / self.copies as f32;
        let (radius, turn) = match self.layout {
            Layout::One => (0.0, Mat3::IDENTITY),
            Layout::Ring(radius) => (radius, about_y(angle + 45.0)),
            Layout::Clump(radius) => {
                size *= random.between(0.7, 1.1);
                lean *= random.between(0.8, 1.15);
                angle += phase + random.signed(70.0 / self.copies as f32);
                (radius, about_y(angle))
            }
            Layout::Wheel(radius) => {
                (radius, about_z(angle + if self.copies == 4 { 45.0 } else { 0.0 }))
            }
        };
        let outwards = if matches!(self.layout, Layout::Wheel(_)) { Vec3::Y } else { Vec3::X };
        let (foot, turn) = (Vec3::from(self.at) + turn * outwards * radius, turn * about_z(-lean));
        let mut mesh = unit.clone();
        for (position, normal) in mesh.positions.iter_mut().zip(&mut mesh.normals) {
            *position = (foot + turn * (Vec3::from(*position) * size)).into();
            *normal = (turn * (Vec3::from(*normal) / size)).normalize_or(Vec3::Y).into();
        }
        mesh
    }
}

// Those of glam would use the platform's sine.
fn about_y(degrees: f32) -> Mat3 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Mat3::from_cols(Vec3::new(cos, 0.0, -sin), Vec3::Y, Vec3::new(sin, 0.0, cos))
}

fn about_z(degrees: f32) -> Mat3 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Mat3::from_cols(Vec3::new(cos, sin, 0.0), Vec3::new(-sin, cos, 0.0), Vec3::Z)
}
