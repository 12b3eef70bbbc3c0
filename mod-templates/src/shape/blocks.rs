//! A mesh rebuilt from unit blocks, for games whose world is made of them.

use std::collections::BTreeMap;

use evoforge::Mesh;
use glam::{IVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::solid::{Crossing, Lines, Solid, cells};
use crate::error::{Error, Result};
use crate::limits::BLOCKS;

/// For each axis, the side that faces backward and the one that faces forward.
const SIDES: [[&str; 2]; 3] = [["left", "right"], ["bottom", "top"], ["back", "front"]];
/// In eighths' sides. A face shows the surface nearest to this far before it, so a door beats its wall.
const RELIEF: f32 = 0.3;

/// What a template asks for.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blocks {
    /// Parts whose texture is cut up among blocks.
    #[serde(default)]
    tiled: Vec<String>,
    /// How many blocks share one repeat of such a texture, each way.
    #[serde(default)]
    tiles: u8,
}

#[derive(Serialize)]
pub struct Grid {
    size: [i32; 3],
    kinds: Vec<Kind>,
    /// How many blocks in a row, and their kind: 0 for none, else its place in `kinds` from 1.
    runs: Vec<[usize; 2]>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Kind {
    /// Bit `x + 2y + 4z` is set if that eighth of the block is filled.
    eighths: u8,
    /// Only those that show.
    faces: BTreeMap<&'static str, Face>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Face {
    part: &'static str,
    /// Column and row, from the texture's top left.
    tile: Option<[u8; 2]>,
}

impl Blocks {
    pub fn of(&self, mesh: &Mesh) -> Result<Grid> {
        let (anchor, stretch) = self.alignment(mesh).unwrap_or((Vec3::ZERO, Vec3::ONE));
        let place = |point: [f32; 3]| (Vec3::from(point) - anchor) * stretch;
        let [low, high] = mesh.bounds().map(place);
        // What juts out by less than this fills nothing.
        let low = (low + 0.2).floor();
        let size = ((high - 0.2).ceil() - low).max(Vec3::ONE);
        if size.element_product() > BLOCKS {
            return Err(Error::failed(format!(
                "it spans over {BLOCKS} blocks; lower `--set storeys=`, `lot=` or `scale=`, or leave it out"
            )));
        }
        let size = size.as_ivec3();
        let points: Vec<Vec3> = mesh.positions.iter().map(|&it| (place(it) - low) * 2.0).collect();
        let lines = [0, 1, 2].map(|axis| Lines::new(mesh, &points, size * 2, axis));
        let solid = Solid::new(&lines[1], size * 2);
        let mut grid = Grid { size: size.into(), kinds: Vec::new(), runs: Vec::new() };
        let mut numbers = BTreeMap::new();
        for block in cells(size) {
            let number = self.kind(mesh, &solid, &lines, block).map_or(0, |kind| {
                *numbers.entry(kind).or_insert_with_key(|kind| {
                    grid.kinds.push(kind.clone());
                    grid.kinds.len()
                })
            });
            match grid.runs.last_mut() {
                Some([count, last]) if *last == number => *count += 1,
                _ => grid.runs.push([1, number]),
            }
        }
        Ok(grid)
    }

    /// A corner of the grid, and the factors that make a tiled texture's repeats span whole blocks.
    fn alignment(&self, mesh: &Mesh) -> Option<(Vec3, Vec3)> {
        let parts = self.tiled.iter().flat_map(|name| mesh.parts.iter().find(|it| it.name == name));
        let mut edges = parts.flat_map(|part| mesh.indices[part.indices.clone()].chunks(3));
        edges.find_map(|triangle| {
            let [from, to] = [triangle[0], triangle[1]].map(|it| it as usize);
            let start = Vec3::from(mesh.positions[from]);
            let edge = (Vec3::from(mesh.positions[to]) - start).abs();
            let repeats = (mesh.uvs.get(to)?[0] - mesh.uvs[from][0]).abs();
            let factor = f32::from(self.tiles.max(1)) * repeats / edge.x.max(edge.z);
            (edge.x.min(edge.z) < 1e-3 && edge.x.max(edge.z) > 1e-3 && repeats > 0.5)
                .then(|| (start.with_y(0.0), Vec3::new(factor, 1.0, factor)))
        })
    }

    fn kind(&self, mesh: &Mesh, solid: &Solid, lines: &[Lines; 3], block: IVec3) -> Option<Kind> {
        let mut kind = Kind { eighths: 0, faces: BTreeMap::new() };
        let mut seen: BTreeMap<&str, Vec<&Crossing>> = BTreeMap::new();
        let eighths = cells(IVec3::splat(2)).map(|it| block * 2 + it);
        for (bit, eighth) in eighths.enumerate().filter(|it| solid.has(it.1)) {
            kind.eighths |= 1 << bit;
            for (axis, is_forward) in (0..3).flat_map(|axis| [(axis, false), (axis, true)]) {
                let (mut next, step) = (eighth, if is_forward { 1 } else { -1 });
                next[axis] += step;
                if !solid.has(next) {
                    let depth = eighth[axis] as f32 + 0.5 + step as f32 * (0.5 + RELIEF);
                    let miss = |it: &&Crossing| (it.depth - depth).abs();
                    let facing = lines[axis].through(eighth).iter();
                    let facing =
                        facing.filter(|it| it.faces_forward == is_forward && miss(it) < 2.0);
                    let nearest = facing.min_by(|a, b| miss(a).total_cmp(&miss(b)));
                    seen.entry(SIDES[axis][usize::from(is_forward)]).or_default().extend(nearest);
                }
            }
        }
        for (side, seen) in seen {
            let votes = |part| seen.iter().filter(|it| it.part == part).count();
            // A moulding across a block must not cut a hole in a tiled texture.
            let faces = seen.iter().map(|it| (self.face(mesh, it), votes(it.part)));
            let winner = faces.max_by_key(|&(face, votes)| (face.tile.is_some(), votes));
            kind.faces.extend(winner.map(|(face, _)| (side, face)));
        }
        (kind.eighths != 0).then_some(kind)
    }

    fn face(&self, mesh: &Mesh, crossing: &Crossing) -> Face {
        let (part, tiles) = (mesh.parts[crossing.part].name, self.tiles.max(1));
        let tile = |at: f32| (((at - at.floor()) * f32::from(tiles)) as u8).min(tiles - 1);
        let is_tiled = self.tiled.iter().any(|it| it == part);
        Face { part, tile: is_tiled.then(|| crossing.uv.to_array().map(tile)) }
    }
}
