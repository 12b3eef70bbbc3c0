//! Writes a shader's constants and functions. Every global name starts with `evo_`.

use crate::math::Spread;

/// Always with a point or an exponent, since Godot and GLSL ES take no integer for a float.
pub(crate) fn literal(value: f32) -> String {
    format!("{value:?}")
}

fn vector(values: &[f32]) -> String {
    let literals: Vec<String> = values.iter().copied().map(literal).collect();
    format!("vec{}({})", values.len(), literals.join(", "))
}

#[derive(Clone, Default)]
pub(crate) struct Source(String);

impl Source {
    pub fn code(&mut self, code: &str) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        self.0 += code;
    }

    fn constant(&mut self, kind: &str, name: &str, value: &str) {
        self.0 += &format!("const {kind} evo_{name} = {value};\n");
    }

    pub fn int(&mut self, name: &str, value: usize) {
        self.constant("int", name, &value.to_string());
    }

    pub fn float(&mut self, name: &str, value: f32) {
        self.constant("float", name, &literal(value));
    }

    #[cfg(feature = "flowers")]
    pub fn color(&mut self, name: &str, value: glam::Vec3) {
        self.constant("vec3", name, &vector(&value.to_array()));
    }

    /// A factor and an offset that standardise a value.
    pub fn spread(&mut self, name: &str, spread: Spread) {
        // Far apart, so that a large mean does not round the difference away.
        let factor = (spread.standardise(4096.0) - spread.standardise(-4096.0)) / 8192.0;
        self.constant("vec2", name, &vector(&[factor, spread.standardise(0.0)]));
    }

    pub fn vectors<const N: usize>(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = [f32; N]>,
    ) {
        let items = values.into_iter().map(|value| vector(&value));
        self.array(&format!("vec{N}"), name, items.collect());
    }

    pub(super) fn array(&mut self, kind: &str, name: &str, items: Vec<String>) {
        let lines: Vec<String> = items.chunks(2).map(|items| items.join(", ")).collect();
        let value = format!("{kind}[{}](\n\t{}\n)", items.len(), lines.join(",\n\t"));
        self.constant(kind, &format!("{name}[{}]", items.len()), &value);
    }

    /// The text, after the helpers that it calls and those `also` wanted.
    pub(super) fn with_helpers(self, also: &[&str]) -> String {
        let helpers: Vec<&str> = include_str!("helpers.glsl").split("\n\n").collect();
        helpers.iter().rev().fold(self.0, |text, helper| {
            let start = helper.find("evo_").expect("a helper has a name");
            let name = helper[start..].split('(').next().unwrap_or_default();
            if also.contains(&name) || text.contains(&format!("{name}(")) {
                format!("{}\n\n{text}", helper.trim_end())
            } else {
                text
            }
        })
    }
}
