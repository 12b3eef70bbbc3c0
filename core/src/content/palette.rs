use super::shader::Source;
use super::{Color, Mesh, Oklab};

/// Keeps content to a game's own colours.
pub(crate) struct Palette(Vec<(Oklab, Color)>);

impl Palette {
    /// `None` if there are no colours, which allows any.
    pub fn new(colors: &[Color]) -> Option<Self> {
        let entry = |&color: &Color| (color.into(), Color { a: 255, ..color });
        (!colors.is_empty()).then(|| Self(colors.iter().map(entry).collect()))
    }

    fn nearest(&self, color: Color) -> Color {
        let wanted = Oklab::from(color);
        let distance = |entry: &(Oklab, Color)| entry.0.0.distance_squared(wanted.0);
        self.0.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(color, |e| e.1)
    }

    /// Partial alpha would blend into colours outside the palette, so it is rounded too.
    pub fn apply<'a>(&self, colors: impl IntoIterator<Item = &'a mut Color>) {
        const REMEMBERED: usize = 1 << 12;
        let mut recent = vec![(Color::CLEAR, Color::CLEAR); REMEMBERED];
        for color in colors {
            let hash = u32::from_le_bytes(color.to_bytes()).wrapping_mul(0x9e37_79b1) >> 20;
            let memo = &mut recent[hash as usize % REMEMBERED];
            if memo.0 != *color {
                *memo = (*color, if color.a < 128 { Color::CLEAR } else { self.nearest(*color) });
            }
            *color = memo.1;
        }
    }

    /// Defines `evo_in_palette`, which does for a shader what [`apply`](Self::apply) does.
    pub fn write_shader(&self, source: &mut Source) {
        source.int("palette_size", self.0.len());
        source.vectors("palette", self.0.iter().map(|entry| entry.1.to_unit().to_array()));
        source.vectors("palette_oklab", self.0.iter().map(|entry| entry.0.0.to_array()));
        source.code(include_str!("shader/palette.glsl"));
    }

    /// A textured part's vertices stay white, since they multiply the texture.
    pub fn apply_to_mesh(&self, mesh: &mut Mesh) {
        let mut textured = vec![false; mesh.colors.len()];
        for part in &mut mesh.parts {
            if let Some(texture) = &mut part.texture {
                self.apply(texture.pixels_mut());
                for &vertex in &mesh.indices[part.indices.clone()] {
                    textured[vertex as usize] = true;
                }
            }
        }
        let colors = mesh.colors.iter_mut().zip(textured);
        self.apply(colors.filter_map(|(color, textured)| (!textured).then_some(color)));
    }
}
