//! Genome and style to content. The same two give the same bytes on every machine.

use super::Genome;
use crate::cache::{self, Product};
use crate::content::shader::Shader;
use crate::content::{Image, Mesh, Palette, Voxels, sheet};
use crate::error::{Error, ErrorKind, Result};
use crate::settings::{BAKED, PALETTE, Style};
use crate::species::Detail;

fn palette(style: &Style) -> Option<Palette> {
    Palette::new(style.0.colors(&PALETTE))
}

impl Genome {
    /// A closed mesh that stands on the origin. A pattern or a texture gives a panel, and a sword
    /// has the origin in its grip.
    pub fn to_mesh(&self, style: &Style) -> Mesh {
        self.to_mesh_at(style, Detail::Full)
    }

    /// Like [`to_mesh`](Self::to_mesh), with less detail where less will do.
    pub fn to_mesh_at(&self, style: &Style, detail: Detail) -> Mesh {
        let grow = || self.finish_mesh(self.genes().mesh(style, detail), style, detail);
        cache::serve(self, style, Product::Mesh(detail as u8), grow)
    }

    pub(super) fn finish_mesh(&self, mut mesh: Mesh, style: &Style, detail: Detail) -> Mesh {
        let can_bake =
            detail != Detail::Collision && self.species().settings().any(|it| *it == BAKED);
        if can_bake && style.0.flag(&BAKED) {
            mesh.bake(style.size());
        }
        if let Some(palette) = palette(style) {
            palette.apply_to_mesh(&mut mesh);
        }
        mesh
    }

    /// Its picture. For a solid, that is a lit view on a clear background.
    pub fn to_image(&self, style: &Style) -> Image {
        let grow = || self.finish_image(self.genes().image(style), style);
        cache::serve(self, style, Product::Image, grow)
    }

    pub(super) fn finish_image(&self, mut image: Image, style: &Style) -> Image {
        if let Some(palette) = palette(style).filter(|_| self.genes().image_is_colors(style)) {
            palette.apply(image.pixels_mut());
        }
        image
    }

    /// Its voxels, if its species has any.
    pub fn to_voxels(&self, style: &Style) -> Result<Voxels> {
        let grow = || {
            let mut voxels = self.genes().voxels(style)?;
            if let Some(palette) = palette(style) {
                palette.apply(&mut voxels.cells);
            }
            Some(voxels)
        };
        cache::serve(self, style, Product::Voxels, grow).ok_or_else(|| {
            let message = format!("a {} has no voxels; grow a mesh or an image", self.species());
            Error::new(ErrorKind::Unsupported, message)
        })
    }

    /// A pattern or a flower's bloom as the text of a Godot shader, for 2D or 3D as the style's
    /// `shader_type` says. It draws close to [`to_image`](Self::to_image), but not bit for bit.
    pub fn to_shader(&self, style: &Style) -> Result<String> {
        Ok(self.shader(style)?.to_godot(style, palette(style).as_ref()))
    }

    /// Like [`to_shader`](Self::to_shader), as a fragment shader in the GLSL that the style's `glsl`
    /// names.
    pub fn to_glsl(&self, style: &Style) -> Result<String> {
        Ok(self.shader(style)?.to_glsl(style, palette(style).as_ref()))
    }

    fn shader(&self, style: &Style) -> Result<Shader> {
        self.genes().shader(style).ok_or_else(|| {
            let message = format!(
                "only a pattern, or a flower with view=bloom, can be a shader; \
                 write this {} as .png or .glb",
                self.species()
            );
            Error::new(ErrorKind::Unsupported, message)
        })
    }
}

/// The genomes' pictures in a grid, numbered from 1. The style's `size` is that of one cell.
pub fn contact_sheet(genomes: &[Genome], style: &Style) -> Result<Image> {
    // Spelt out, or a texture would take its source's size.
    let style = style.clone().with("size", style.size() as u32)?;
    sheet(genomes, style.size(), |genome| genome.to_image(&style))
}
