//! AC3D's text format. It has no vertex colours, so each triangle takes a material of its colour.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::path::Path;

use super::companions::Companions;
use crate::content::{Color, Mesh, Part};
use crate::error::Result;

/// Readers make a mesh of each material, so colours are merged until no more than these remain.
const MOST_MATERIALS: usize = 256;
/// Degrees between two faces beyond which their edge is sharp. The format stores no normals.
const CREASE: u32 = 40;

pub(super) fn write(mesh: &Mesh, path: &Path) -> Result<()> {
    let mut companions = Companions::beside(path);
    let textures = companions.add_textures(mesh);
    companions.write_with(encode(mesh, &textures))
}

/// `textures` names a file for each part that has one.
pub(super) fn encode(mesh: &Mesh, textures: &[Option<String>]) -> Vec<u8> {
    let mut text = String::new();
    print(mesh, textures, &mut text).expect("writing to memory succeeds");
    text.into_bytes()
}

fn print(mesh: &Mesh, textures: &[Option<String>], out: &mut String) -> fmt::Result {
    let (materials, chosen) = materials(mesh);
    writeln!(out, "AC3Db")?;
    for (index, color) in materials.iter().enumerate() {
        let [r, g, b] = color.to_unit().to_array();
        let color = format!("{r:.4} {g:.4} {b:.4}");
        let rest = "emis 0 0 0 spec 0.1 0.1 0.1 shi 10 trans 0";
        writeln!(out, "MATERIAL \"evo{index}\" rgb {color} amb {color} {rest}")?;
    }
    writeln!(out, "OBJECT world\nkids {}", mesh.parts.len())?;
    for (index, part) in mesh.parts.iter().enumerate() {
        writeln!(out, "OBJECT poly\nname \"{}\"", part.name)?;
        if let Some(Some(texture)) = textures.get(index) {
            writeln!(out, "texture \"{texture}\"")?;
        }
        writeln!(out, "crease {CREASE}")?;
        print_geometry(mesh, part, &chosen[part.indices.start / 3..], out)?;
        writeln!(out, "kids 0")?;
    }
    Ok(())
}

fn print_geometry(mesh: &Mesh, part: &Part, materials: &[usize], out: &mut String) -> fmt::Result {
    let vertices = mesh.vertices_of(part);
    writeln!(out, "numvert {}", vertices.len())?;
    for [x, y, z] in vertices.iter().map(|&vertex| mesh.positions[vertex as usize]) {
        writeln!(out, "{x} {y} {z}")?;
    }
    writeln!(out, "numsurf {}", part.indices.len() / 3)?;
    for (triangle, material) in mesh.indices[part.indices.clone()].chunks(3).zip(materials) {
        writeln!(out, "SURF 0x10\nmat {material}\nrefs 3")?;
        for &vertex in triangle {
            let [u, v] = mesh.uvs.get(vertex as usize).copied().unwrap_or([0.0, 1.0]);
            writeln!(out, "{} {u} {}", vertices.partition_point(|&other| other < vertex), 1.0 - v)?;
        }
    }
    Ok(())
}

/// The materials' colours, and the index of each triangle's.
fn materials(mesh: &Mesh) -> (Vec<Color>, Vec<usize>) {
    let of_triangle = |corners: &[u32]| mean(corners.iter().map(|&v| mesh.colors[v as usize]));
    let colors: Vec<Color> = mesh.indices.chunks(3).map(of_triangle).collect();
    let mut cell = 1;
    loop {
        let mut groups: BTreeMap<[u8; 4], Vec<usize>> = BTreeMap::new();
        for (triangle, color) in colors.iter().enumerate() {
            groups.entry(color.to_bytes().map(|value| value / cell)).or_default().push(triangle);
        }
        if groups.len() <= MOST_MATERIALS {
            let mut chosen = vec![0; colors.len()];
            for (material, triangles) in groups.values().enumerate() {
                triangles.iter().for_each(|&triangle| chosen[triangle] = material);
            }
            let of_group = |triangles: &Vec<usize>| mean(triangles.iter().map(|&t| colors[t]));
            return (groups.values().map(of_group).collect(), chosen);
        }
        // At 64, only 4³ groups are possible.
        cell *= 2;
    }
}

fn mean(colors: impl ExactSizeIterator<Item = Color>) -> Color {
    let count = colors.len() as f32;
    Color::from_unit(colors.map(Color::to_unit).sum::<glam::Vec3>() / count)
}
