//! Which images a surface's shader script draws, and which of them are plain paint.

use std::collections::BTreeMap;

use super::paks::{Paks, plain_path};
use crate::error::{Error, Result};
use crate::limits::SCRIPT_BYTES;

/// Skies, liquids, lamps and mirrors.
#[rustfmt::skip]
const SPECIAL: &[&str] = &[
    "surfaceparm sky", "surfaceparm water", "surfaceparm lava", "surfaceparm slime", "surfaceparm fog",
    "surfaceparm nodraw", "skyparms", "q3map_surfacelight", "portal",
];
const EFFECTS: &[&str] = &[
    "tcgen environment",
    "tcmod scroll",
    "tcmod rotate",
    "tcmod turb",
    "tcmod stretch",
    "rgbgen wave",
    "animmap",
    "detail",
];
const OPAQUE: &str = "blendfunc gl_one gl_zero";
const GLOWS: &[&str] = &["blendfunc add", "blendfunc gl_one gl_one"];
/// Ways to lay paint over another stage.
const COATS: &[&str] = &[
    OPAQUE,
    "blendfunc filter",
    "blendfunc gl_dst_color gl_zero",
    "blendfunc gl_zero gl_src_color",
    "blendfunc blend",
    "blendfunc gl_src_alpha gl_one_minus_src_alpha",
];

/// Every definition of each name, since engines differ in which of several they take.
pub struct Shaders(BTreeMap<String, Vec<Shader>>);

#[derive(Default)]
struct Shader {
    head: Words,
    stages: Vec<Words>,
}

#[derive(Default)]
struct Words(Vec<String>);

impl Shaders {
    pub fn read(paks: &mut Paks) -> Result<Self> {
        let names = paks.names("scripts/", ".shader");
        let mut shaders = Self(BTreeMap::new());
        let mut room = SCRIPT_BYTES;
        for path in Vec::from_iter(names.map(|name| format!("scripts/{name}.shader"))) {
            room = room.checked_sub(paks.size(&path)).ok_or_else(|| {
                Error::failed(format!(
                    "with {path}, the game's shader scripts are over {} MiB; remove the .pk3 that holds it",
                    SCRIPT_BYTES >> 20
                ))
            })?;
            shaders.parse(&plain_path(&String::from_utf8_lossy(&paks.read(&path)?)));
        }
        Ok(shaders)
    }

    fn parse(&mut self, script: &str) {
        let lines = script.lines().flat_map(|line| line.split("//").next());
        let script = lines.collect::<Vec<_>>().join(" ");
        let after_comments = script.split("/*").skip(1).flat_map(|it| Some(it.split_once("*/")?.1));
        let code: Vec<&str> = script.split("/*").take(1).chain(after_comments).collect();
        let code = code.join(" ").replace('{', " { ").replace('}', " } ").replace('"', " ");
        let (mut depth, mut name, mut shader) = (0_usize, "", Shader::default());
        for word in code.split_whitespace() {
            match (word, depth, shader.stages.last_mut()) {
                ("{", ..) => {
                    depth += 1;
                    shader.stages.extend((depth == 2).then(Words::default));
                }
                ("}", 1, _) => {
                    depth = 0;
                    self.0.entry(stem(name).into()).or_default().push(std::mem::take(&mut shader));
                }
                ("}", ..) => depth = depth.saturating_sub(1),
                (_, 0, _) => name = word,
                (_, 2.., Some(stage)) => stage.0.push(word.into()),
                _ => shader.head.0.push(word.into()),
            }
        }
    }

    /// The images of a surface, each with whether it may change.
    pub fn images<'a>(&'a self, surface: &'a str) -> Vec<(&'a str, bool)> {
        match self.0.get(stem(surface)) {
            Some(shaders) => shaders.iter().flat_map(Shader::images).collect(),
            None => vec![(surface, true)],
        }
    }
}

impl Shader {
    fn images(&self) -> impl Iterator<Item = (&str, bool)> {
        let is_opaque = |stage: &Words| !stage.has_any(&["blendfunc"]) || stage.has_any(&[OPAQUE]);
        let base = self.stages.first().and_then(Words::image);
        let is_base = move |stage: &Words| stage.image() == base;
        // A glow must keep matching what it lies on, but a reflection matches nothing.
        let glows = |stage: &Words| {
            stage.has_any(GLOWS) && !is_base(stage) && !stage.has_any(&["tcgen environment"])
        };
        let is_plain = !self.head.has_any(SPECIAL)
            && self.stages.first().is_some_and(is_opaque)
            && !self.stages.iter().any(glows);
        self.stages.iter().filter_map(move |stage| {
            let is_paint = (is_opaque(stage) || is_base(stage) || stage.has_any(COATS))
                && !stage.has_any(EFFECTS);
            Some((stage.image()?, is_plain && is_paint))
        })
    }
}

impl Words {
    fn image(&self) -> Option<&str> {
        let map = self.0.windows(2).find(|pair| pair[0] == "map" || pair[0] == "clampmap")?;
        Some(&map[1])
    }

    fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| {
            let words: Vec<&str> = phrase.split(' ').collect();
            self.0.windows(words.len()).any(|run| run == words)
        })
    }
}

/// A path without its extension.
pub fn stem(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, end)| !end.contains('/')).map_or(path, |(stem, _)| stem)
}
