use std::fmt;
use std::ops::Range;

use glam::{Vec3, Vec3A, Vec3Swizzles};

use super::{Color, Image};
use crate::error::{Error, Result};
use crate::math::{self, direction};

/// Indexed triangles, in metres, with Y up and counter-clockwise front faces.
#[derive(Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// One per vertex.
    pub positions: Vec<[f32; 3]>,
    /// One per vertex, of length 1.
    pub normals: Vec<[f32; 3]>,
    /// One per vertex.
    pub colors: Vec<Color>,
    /// One per vertex with (0, 0) at a texture's top left, or none if the mesh takes no textures.
    pub uvs: Vec<[f32; 2]>,
    /// Three per triangle.
    pub indices: Vec<u32>,
    /// Together these cover `indices`, in order.
    pub parts: Vec<Part>,
}

/// A named run of triangles, to which a game can give a material of its own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// One of [`Species::parts`](crate::Species::parts).
    pub name: &'static str,
    /// Its span of [`Mesh::indices`].
    pub indices: Range<usize>,
    /// What the vertex colours multiply, if anything.
    pub texture: Option<Image>,
}

impl Mesh {
    /// The lowest and highest corner of the box around the mesh.
    pub fn bounds(&self) -> [[f32; 3]; 2] {
        bounds(&self.positions)
    }

    /// The corners of each triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [[f32; 3]; 3]> {
        let corners = |triangle: &[u32; 3]| triangle.map(|vertex| self.positions[vertex as usize]);
        self.indices.as_chunks().0.iter().map(corners)
    }

    /// The space enclosed, in cubic metres.
    pub fn volume(&self) -> f32 {
        let cone = |[a, b, c]: [Vec3; 3]| f64::from(a.dot(b.cross(c)));
        (self.triangles().map(|corners| cone(corners.map(Vec3::from))).sum::<f64>() / 6.0) as f32
    }

    /// The surface, in square metres.
    pub fn area(&self) -> f32 {
        let twice = |[a, b, c]: [Vec3; 3]| f64::from((b - a).cross(c - a).length());
        (self.triangles().map(|corners| twice(corners.map(Vec3::from))).sum::<f64>() / 2.0) as f32
    }

    /// Up to 50 outermost vertices, whose convex hull makes a cheap collider.
    pub fn hull_points(&self) -> Vec<[f32; 3]> {
        outermost(&self.positions)
    }

    /// Like [`hull_points`](Self::hull_points), for one of this mesh's parts, such as a blade.
    pub fn part_hull_points(&self, part: &Part) -> Vec<[f32; 3]> {
        let vertices = self.vertices_of(part);
        outermost(&Vec::from_iter(vertices.iter().map(|&vertex| self.positions[vertex as usize])))
    }

    /// The vertices that one of this mesh's parts uses, in rising order.
    pub fn vertices_of(&self, part: &Part) -> Vec<u32> {
        let mut vertices = self.indices.get(part.indices.clone()).unwrap_or_default().to_vec();
        vertices.sort_unstable();
        vertices.dedup();
        vertices
    }

    /// The first of this mesh's parts with the same texture as `part`, so that one copy serves both.
    #[doc(hidden)]
    pub fn texture_owner<'a>(&'a self, part: &'a Part) -> &'a Part {
        self.parts.iter().find(|other| other.texture == part.texture).unwrap_or(part)
    }

    /// Multiplies each axis by a factor, and then moves the mesh. A negative factor mirrors it, and
    /// its front faces stay counter-clockwise.
    pub fn transform(&mut self, factors: [f32; 3], offset: [f32; 3]) -> Result<()> {
        let (factors, offset) = (Vec3::from(factors), Vec3::from(offset));
        let is_sane = |size: f32| (1e-6..=1e6).contains(&size.abs());
        if !factors.to_array().into_iter().all(is_sane) || !offset.is_finite() {
            return Err(Error::argument(format!(
                "a mesh cannot be scaled by {factors} and moved by {offset}"
            )));
        }
        for (position, normal) in self.positions.iter_mut().zip(&mut self.normals) {
            *position = (Vec3::from(*position) * factors + offset).into();
            *normal =
                direction(Vec3::from(*normal) / factors * factors.abs().min_element(), Vec3::Y)
                    .into();
        }
        if factors.element_product() < 0.0 {
            self.indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
        }
        Ok(())
    }

    /// Adds a flat face. Its corners run counter-clockwise.
    pub(crate) fn push_quad(&mut self, corners: [Vec3; 4], color: Color) {
        let first = self.positions.len() as u32;
        let normal = direction((corners[1] - corners[0]).cross(corners[2] - corners[0]), Vec3::Y);
        self.positions.extend(corners.map(<[f32; 3]>::from));
        self.normals.extend([normal.to_array(); 4]);
        self.colors.extend([color; 4]);
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// Makes a part of the triangles that are in none yet.
    pub(crate) fn end_part(&mut self, name: &'static str, texture: Option<Image>) {
        let start = self.parts.last().map_or(0, |part| part.indices.end);
        self.parts.push(Part { name, indices: start..self.indices.len(), texture });
    }

    /// Gives each vertex the mean direction of its triangles, weighted by their area.
    pub(crate) fn average_normals(&mut self) {
        let points: Vec<Vec3A> = self.positions.iter().map(|&at| at.into()).collect();
        let mut sums = vec![Vec3A::ZERO; points.len()];
        for &[a, b, c] in self.indices.as_chunks::<3>().0 {
            let [a, b, c] = [a as usize, b as usize, c as usize];
            let (u, v) = (points[b] - points[a], points[c] - points[a]);
            // Spelt out, since `cross` is free to fuse its operations on some CPUs.
            let normal = (u * v.yzx() - u.yzx() * v).yzx();
            sums[a] += normal;
            sums[b] += normal;
            sums[c] += normal;
        }
        self.normals = sums.iter().map(|&sum| direction(sum.into(), Vec3::Y).into()).collect();
    }

    /// Stands the mesh on the origin and gives its longest side this length.
    pub(crate) fn stand(&mut self, longest_side: f32) {
        self.stand_as(self.bounds().map(Vec3::from), longest_side);
    }

    /// Moves and scales the mesh as [`stand`](Self::stand) would if these were its bounds.
    pub(crate) fn stand_as(&mut self, [low, high]: [Vec3; 2], longest_side: f32) {
        let foot = ((low + high) * 0.5).with_y(low.y);
        let factor = longest_side / (high - low).max_element();
        for position in &mut self.positions {
            *position = ((Vec3::from(*position) - foot) * factor).into();
        }
    }
}

fn bounds(positions: &[[f32; 3]]) -> [[f32; 3]; 2] {
    let mut bounds = [positions.first().copied().unwrap_or_default(); 2];
    for position in positions {
        for (axis, &value) in position.iter().enumerate() {
            let [low, high] = bounds.map(|corner| corner[axis]);
            bounds[0][axis] = if value < low { value } else { low };
            bounds[1][axis] = if value > high { value } else { high };
        }
    }
    bounds
}

fn outermost(positions: &[[f32; 3]]) -> Vec<[f32; 3]> {
    const SPIRAL: usize = 44;
    let [low, high] = bounds(positions).map(Vec3::from);
    // Aiming in the proportions of the box spreads the points over a long or flat mesh too.
    let stretch = (high - low).max(Vec3::splat(1e-6)).recip();
    let spiral = (0..SPIRAL).map(|step| {
        let y = 1.0 - (2 * step + 1) as f32 / SPIRAL as f32;
        let (radius, turns) = ((1.0 - y * y).sqrt(), step as f32 * 0.381_966);
        Vec3::new(radius * math::cos_turns(turns), y, radius * math::sin_turns(turns))
    });
    let mut points = Vec::new();
    for aim in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).chain(spiral) {
        let aim = aim * stretch;
        let mut best = (f32::MIN, None);
        for &position in positions {
            let reach = aim.dot(position.into());
            if reach > best.0 {
                best = (reach, Some(position));
            }
        }
        points.extend(best.1.filter(|point| !points.contains(point)));
    }
    points
}

impl fmt::Debug for Mesh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mesh({} vertices, {:?})", self.positions.len(), self.parts)
    }
}
