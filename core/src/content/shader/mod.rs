//! Pictures as shaders. An encoding writes its picture in the language that GLSL 330, GLSL ES 300
//! and Godot have in common, and this module makes a whole shader of it for each.
//!
//! Only numbers and our own words go into a shader, and nothing that a user typed.

mod source;
#[cfg(feature = "flowers")]
mod table;

pub(crate) use self::source::{Source, literal};
#[cfg(feature = "flowers")]
pub(crate) use self::table::{Row, fixed, shares};
use super::Palette;
use crate::settings::{Scope, Setting, SettingKind, Style};

pub(crate) const SHADER_TYPE: Setting = Setting {
    name: "shader_type",
    help: "Whether a Godot shader is for 2D or for 3D",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["canvas_item", "spatial"] },
};

pub(crate) const GLSL: Setting = Setting {
    name: "glsl",
    help: "Whether a GLSL shader is for OpenGL 3.3, or for OpenGL ES 3 and WebGL 2",
    scope: Scope::Style,
    kind: SettingKind::Choice { options: &["desktop", "es"] },
};

const HEADING: &str = "// Grown by Evoforge from a genome. It needs no texture and no add-on.";

/// A picture in the common language.
pub(crate) struct Shader {
    /// Defines `vec4 evo_paint(vec2 uv, float time, float motion)`: sRGB with straight alpha.
    pub source: Source,
    /// A bloom has a clear background, and takes `opening` as one more argument.
    pub is_bloom: bool,
}

impl Shader {
    pub fn to_godot(&self, style: &Style, palette: Option<&Palette>) -> String {
        let kind = style.0.text(&SHADER_TYPE).to_string();
        let (modes, ending) = match (kind == "spatial", self.is_bloom) {
            (true, true) => ("render_mode cull_disabled;\n", include_str!("spatial.glsl")),
            (true, false) => ("", include_str!("spatial.glsl")),
            (false, _) => ("", include_str!("canvas_item.glsl")),
        };
        self.fitted(&format!(
            "{HEADING}\nshader_type {kind};\n{modes}\n{}\n{}\n{ending}",
            self.picture(palette),
            // Any earlier, and Godot would refuse arguments of the same names.
            include_str!("uniforms.glsl")
        ))
    }

    pub fn to_glsl(&self, style: &Style, palette: Option<&Palette>) -> String {
        let version = if style.0.text(&GLSL) == "es" { "300 es" } else { "330 core" };
        self.fitted(&format!(
            "#version {version}\n{HEADING}\nprecision highp float;\nprecision highp int;\n\n\
             // ---- To use the picture in a shader of your own, copy from here ----\n\n{}\n\
             // ---- to here ----\n\n{}",
            self.picture(palette),
            include_str!("main.glsl")
        ))
    }

    /// Everything up to and including the function `evo_picture`.
    fn picture(&self, palette: Option<&Palette>) -> String {
        let mut source = self.source.clone();
        let mut color = "evo_paint(uv, time, motion[, opening])".to_owned();
        if let Some(palette) = palette {
            palette.write_shader(&mut source);
            color = format!("evo_in_palette({color})");
        }
        source.code(&format!(
            "// sRGB with straight alpha. `uv` runs from 0 at the top left to 1, and `time` counts loops.\n\
             vec4 evo_picture(vec2 uv, float time, float motion[, float opening]) {{\n\
             \treturn {color};\n}}\n"
        ));
        source.with_helpers(&["evo_linear"])
    }

    /// Keeps or drops what only a bloom has: the lines marked so, and the bracketed argument.
    fn fitted(&self, text: &str) -> String {
        const MARK: &str = " // bloom";
        let lines = text.lines().filter(|line| self.is_bloom || !line.ends_with(MARK));
        let text: String = lines.flat_map(|line| [line.trim_end_matches(MARK), "\n"]).collect();
        [", opening", ", float opening", ", 1.0 - closing"].iter().fold(text, |text, argument| {
            text.replace(&format!("[{argument}]"), if self.is_bloom { argument } else { "" })
        })
    }
}
