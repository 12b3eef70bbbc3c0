//! Reading and writing files.

mod ac3d;
mod companions;
mod content;
mod file;
mod gltf;
mod obj;
mod picbreeder;
mod picture;
mod png;
mod script_fu;
mod sgi;
mod text;

use std::path::Path;

pub use file::{read_up_to, write_file};
pub use sgi::SgiStorage;
pub use text::decode_text;

use crate::error::{Error, Result, quoted};
use crate::genome::{Genome, contains_code};
use crate::settings::Style;

/// Whoever names a file so expects a picture, a mesh, a shader or a Godot resource, and not JSON.
const NOT_GENOMES: &[&str] = &[
    "bmp", "gif", "jpeg", "jpg", "rgb", "svg", "tga", "webp", "ac", "fbx", "glb", "gltf", "obj",
    "ply", "stl", "res", "scm", "scn", "tres", "tscn", "gdshader", "glsl",
];

/// A kind of file that a genome can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The genome itself, as JSON.
    Evo,
    /// Its picture, with the genome inside.
    Png,
    /// Its mesh as binary glTF 2.0.
    Glb,
    /// Its mesh as Wavefront OBJ, with vertex colours.
    Obj,
    /// Its mesh as AC3D, with a material for each colour.
    Ac3d,
    /// Its picture as an SGI image, raw or run-length encoded, whichever is smaller.
    Sgi,
    /// A texture's chain of filters, as a script for GIMP 2.10.
    ScriptFu,
    /// A pattern or a flower's bloom, as a Godot shader.
    GodotShader,
    /// A pattern or a flower's bloom, as a GLSL fragment shader.
    Glsl,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Evo,
        Self::Png,
        Self::Glb,
        Self::Obj,
        Self::Ac3d,
        Self::Sgi,
        Self::ScriptFu,
        Self::GodotShader,
        Self::Glsl,
    ];

    /// The usual file extension, without a dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Evo => "evo",
            Self::Png => "png",
            Self::Glb => "glb",
            Self::Obj => "obj",
            Self::Ac3d => "ac",
            Self::Sgi => "rgb",
            Self::ScriptFu => "scm",
            Self::GodotShader => "gdshader",
            Self::Glsl => "glsl",
        }
    }

    /// The format that a file name's extension stands for, in any letter case.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default();
        let found =
            Self::ALL.iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        found.copied().ok_or_else(|| {
            let known: Vec<&str> = Self::ALL.iter().map(|format| format.extension()).collect();
            let name = quoted(&path.file_name().unwrap_or_default().to_string_lossy());
            Error::argument(format!(
                "cannot tell a format from {name}: end it in .{}",
                known.join(", .")
            ))
        })
    }
}

impl Genome {
    /// Reads a `.evo` file's contents, a share code, or a PNG that carries a genome.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(png::SIGNATURE) {
            return Self::from_code(&png::carried_code(bytes)?.ok_or_else(|| {
                Error::malformed(
                    "the PNG carries no genome: only Evoforge's own pictures do, and chat programs \
                     and image editors may strip it",
                )
            })?);
        }
        let text = text::decode(bytes)?;
        if picbreeder::is_zip(bytes)
            || (text.trim_start().starts_with('<') && !contains_code(&text))
        {
            return Err(Error::malformed(
                "this is a zip or XML, not a genome; if it comes from Picbreeder, import it first",
            ));
        }
        Self::from_code(&text)
    }

    /// Reads a file as [`from_bytes`](Self::from_bytes) does, whatever its name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        file::read_with(path.as_ref(), Self::from_bytes)
    }

    /// The genome in a picture's file, or `None` if it is a picture without one.
    pub fn carried_by(picture: impl AsRef<Path>) -> Result<Option<Self>> {
        file::read_with(picture.as_ref(), |bytes| {
            let code = bytes.starts_with(png::SIGNATURE).then(|| png::carried_code(bytes));
            code.transpose()?.flatten().map(|code| Self::from_code(&code)).transpose()
        })
    }

    /// Converts Picbreeder's XML, zipped or not, to a `classic` pattern.
    pub fn from_picbreeder(bytes: &[u8]) -> Result<Self> {
        picbreeder::import(bytes)
    }

    /// Reads a file as [`from_picbreeder`](Self::from_picbreeder) does.
    pub fn load_picbreeder(path: impl AsRef<Path>) -> Result<Self> {
        file::read_with(path.as_ref(), Self::from_picbreeder)
    }

    /// The contents of one file. OBJ and AC3D cannot hold textures, so only [`export_to`](Self::export_to) keeps
    /// those.
    pub fn to_bytes(&self, format: Format, style: &Style) -> Result<Vec<u8>> {
        Ok(match format {
            Format::Evo => self.to_json().into_bytes(),
            Format::Png => png::encode(&self.to_image(style), Some(&self.to_code())),
            Format::Glb => gltf::encode(&self.to_mesh(style), self.species().name()),
            Format::Obj | Format::Ac3d => self.to_mesh(style).to_bytes(format)?,
            Format::Sgi => self.to_image(style).to_bytes(format)?,
            Format::ScriptFu => script_fu::encode(self, style)?,
            Format::GodotShader => self.to_shader(style)?.into_bytes(),
            Format::Glsl => self.to_glsl(style)?.into_bytes(),
        })
    }

    /// Writes the genome to a file that [`load`](Self::load) reads: a picture if the name ends in
    /// `.png`, and otherwise `.evo` text. The name of a mesh, or of another kind of picture, is
    /// refused.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default();
        if let Some(taken) = NOT_GENOMES.iter().find(|taken| extension.eq_ignore_ascii_case(taken))
        {
            let message = format!("a .{taken} file cannot hold a genome: save it as .evo or .png");
            return Err(Error::argument(message));
        }
        write_file(
            path,
            &self.to_bytes(Format::of_path(path).unwrap_or(Format::Evo), &Style::new())?,
        )
    }

    /// Grows the genome into a file, in the format that the name's extension stands for.
    ///
    /// A textured `name.obj` comes with `name.obj.mtl` and a `name.obj.PART.png` for each texture,
    /// and a `name.ac` with its `name.ac.PART.png`.
    pub fn export_to(&self, path: impl AsRef<Path>, style: &Style) -> Result<()> {
        let path = path.as_ref();
        match Format::of_path(path)? {
            Format::Obj => obj::write(&self.to_mesh(style), path),
            Format::Ac3d => ac3d::write(&self.to_mesh(style), path),
            format => write_file(path, &self.to_bytes(format, style)?),
        }
    }
}
