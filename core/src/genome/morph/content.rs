//! One picture or mesh giving way to another.

use glam::{Vec3, Vec4};

use crate::content::{Color, Image, Mesh, Part};
use crate::math::{direction, smoothstep};

/// A double image shows least if it is brief.
fn fade(weight: f32) -> f32 {
    smoothstep(0.1, 0.9, weight)
}

fn mix(colors: [Color; 2], share: f32) -> Color {
    let [a, b] = colors.map(|color| color.to_unit().extend(1.0) * f32::from(color.a));
    let sum = Vec4::lerp(a, b, share);
    if sum.w < 0.5 {
        return Color::CLEAR;
    }
    Color { a: sum.w.round() as u8, ..Color::from_unit(sum.truncate() / sum.w) }
}

/// The anchor and outlines are those of the nearer picture.
pub(super) fn images(ends: [Image; 2], weight: f32) -> Image {
    let mut image = ends[usize::from(weight >= 0.5)].clone();
    let pairs = ends[0].pixels().iter().zip(ends[1].pixels());
    for (pixel, (&a, &b)) in image.pixels_mut().iter_mut().zip(pairs) {
        *pixel = mix([a, b], fade(weight));
    }
    image
}

/// Parts with the same triangles slide. Otherwise the new part swells within the old, which then
/// shrinks away.
pub(super) fn meshes(ends: [Mesh; 2], weight: f32) -> Mesh {
    let mut names: Vec<&str> = Vec::new();
    for part in ends.iter().flat_map(|end| &end.parts) {
        if !names.contains(&part.name) {
            names.push(part.name);
        }
    }
    let mut mesh = Mesh::default();
    for name in names {
        let parts = ends.each_ref().map(|end| end.parts.iter().find(|part| part.name == name));
        let pieces = [0, 1].map(|end| parts[end].map(|part| piece(&ends[end], part)));
        match pieces {
            [Some(old), Some(new)] if old.indices == new.indices => {
                append(&mut mesh, slid(old, &new, fade(weight)));
            }
            [old, new] => {
                let sizes = [1.0 - smoothstep(0.4, 0.9, weight), smoothstep(0.1, 0.6, weight)];
                for (piece, size) in [old, new].into_iter().zip(sizes).filter(|it| it.1 > 0.01) {
                    append(&mut mesh, shrunk(piece.unwrap_or_default(), size));
                }
            }
        }
        let texture = match parts.map(|part| part.and_then(|part| part.texture.clone())) {
            [Some(old), Some(new)] => Some(images([old, new], weight)),
            [old, new] => old.or(new),
        };
        if mesh.parts.last().map_or(0, |part| part.indices.end) < mesh.indices.len() {
            mesh.end_part(name, texture);
        }
    }
    mesh
}

/// A part's vertices and triangles alone.
fn piece(mesh: &Mesh, part: &Part) -> Mesh {
    fn chosen<T: Copy>(all: &[T], vertices: &[u32]) -> Vec<T> {
        vertices.iter().filter_map(|&vertex| all.get(vertex as usize).copied()).collect()
    }
    let vertices = mesh.vertices_of(part);
    let local = |index: &u32| vertices.partition_point(|vertex| vertex < index) as u32;
    Mesh {
        positions: chosen(&mesh.positions, &vertices),
        normals: chosen(&mesh.normals, &vertices),
        colors: chosen(&mesh.colors, &vertices),
        uvs: chosen(&mesh.uvs, &vertices),
        indices: mesh.indices[part.indices.clone()].iter().map(local).collect(),
        parts: Vec::new(),
    }
}

fn slid(mut piece: Mesh, target: &Mesh, share: f32) -> Mesh {
    let between = |a: [f32; 3], b: [f32; 3]| Vec3::from(a).lerp(b.into(), share);
    for i in 0..piece.positions.len() {
        piece.positions[i] = between(piece.positions[i], target.positions[i]).into();
        piece.normals[i] = direction(between(piece.normals[i], target.normals[i]), Vec3::Y).into();
        piece.colors[i] = mix([piece.colors[i], target.colors[i]], share);
    }
    piece
}

fn shrunk(mut piece: Mesh, size: f32) -> Mesh {
    let [low, high] = piece.bounds().map(Vec3::from);
    for position in &mut piece.positions {
        *position = low.midpoint(high).lerp((*position).into(), size).into();
    }
    piece
}

fn append(mesh: &mut Mesh, piece: Mesh) {
    let first = mesh.positions.len() as u32;
    mesh.indices.extend(piece.indices.iter().map(|index| first + index));
    mesh.positions.extend(piece.positions);
    mesh.normals.extend(piece.normals);
    mesh.colors.extend(piece.colors);
    mesh.uvs.extend(piece.uvs);
}
