//! Wavefront OBJ. Colours follow each position, an extension that Blender and Godot read.

use std::fmt::{self, Write};
use std::path::Path;

use super::companions::Companions;
use crate::content::Mesh;
use crate::error::Result;

pub(super) fn write(mesh: &Mesh, path: &Path) -> Result<()> {
    let mut companions = Companions::beside(path);
    let textures = companions.add_textures(mesh);
    if textures.iter().all(Option::is_none) {
        return companions.write_with(encode(mesh, None));
    }
    let mut materials = String::new();
    for (part, texture) in mesh.parts.iter().zip(textures) {
        materials += &format!("newmtl {}\nKd 1 1 1\n", part.name);
        materials.extend(texture.map(|name| format!("map_Kd {name}\n")));
    }
    let library = companions.add("mtl", materials.into_bytes());
    companions.write_with(encode(mesh, Some(&library)))
}

pub(super) fn encode(mesh: &Mesh, material_library: Option<&str>) -> Vec<u8> {
    let mut text = String::new();
    print(mesh, material_library, &mut text).expect("writing to memory succeeds");
    text.into_bytes()
}

fn print(mesh: &Mesh, material_library: Option<&str>, out: &mut String) -> fmt::Result {
    writeln!(out, "# Grown by Evoforge")?;
    if let Some(library) = material_library {
        writeln!(out, "mtllib {library}")?;
    }
    for ([x, y, z], color) in mesh.positions.iter().zip(&mesh.colors) {
        let [r, g, b] = color.to_unit().to_array();
        writeln!(out, "v {x} {y} {z} {r:.4} {g:.4} {b:.4}")?;
    }
    for [u, v] in &mesh.uvs {
        writeln!(out, "vt {u} {}", 1.0 - v)?;
    }
    for [x, y, z] in &mesh.normals {
        writeln!(out, "vn {x:.5} {y:.5} {z:.5}")?;
    }
    for part in &mesh.parts {
        writeln!(out, "g {}", part.name)?;
        if material_library.is_some() {
            writeln!(out, "usemtl {}", part.name)?;
        }
        for triangle in mesh.indices[part.indices.clone()].chunks(3) {
            write!(out, "f")?;
            for vertex in triangle.iter().map(|index| index + 1) {
                if mesh.uvs.is_empty() {
                    write!(out, " {vertex}//{vertex}")?;
                } else {
                    write!(out, " {vertex}/{vertex}/{vertex}")?;
                }
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
