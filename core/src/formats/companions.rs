//! The files beside a mesh whose format cannot hold textures. All are replaced together, and the mesh
//! last, so that it never names one that is missing.

use std::path::{Path, PathBuf};

use super::file::write_together;
use crate::content::{Mesh, Part};
use crate::error::Result;

pub(super) struct Companions<'a> {
    mesh_path: &'a Path,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl<'a> Companions<'a> {
    pub fn beside(mesh_path: &'a Path) -> Self {
        Self { mesh_path, files: Vec::new() }
    }

    /// Gives the file's name.
    pub fn add(&mut self, suffix: &str, bytes: Vec<u8>) -> String {
        let name = self.name(suffix);
        self.files.push((self.mesh_path.with_file_name(&name), bytes));
        name
    }

    /// Gives the file name of each part's texture, if it has one.
    pub fn add_textures(&mut self, mesh: &Mesh) -> Vec<Option<String>> {
        let add = |part: &Part| {
            let (texture, owner) = (part.texture.as_ref()?, mesh.texture_owner(part));
            let suffix = format!("{}.png", owner.name);
            let is_own = owner.name == part.name;
            Some(if is_own { self.add(&suffix, texture.to_png()) } else { self.name(&suffix) })
        };
        mesh.parts.iter().map(add).collect()
    }

    pub fn write_with(mut self, mesh: Vec<u8>) -> Result<()> {
        self.files.push((self.mesh_path.into(), mesh));
        write_together(&self.files)
    }

    /// The mesh's file name with `suffix`. Readers split names at spaces, and a quote or a line break
    /// in one would start a command.
    fn name(&self, suffix: &str) -> String {
        let plain = |c: char| if c.is_alphanumeric() || c == '.' || c == '-' { c } else { '_' };
        let name = self.mesh_path.file_name().unwrap_or_default().to_string_lossy();
        format!("{}.{suffix}", name.chars().map(plain).collect::<String>())
    }
}
