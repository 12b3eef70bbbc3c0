//! The stock images that a mod for a map changes.

use std::collections::BTreeMap;

use evoforge::Image;
use glam::Vec3;

use super::bsp::Map;
use super::images;
use super::paks::Paks;
use super::shaders::{Shaders, stem};
use crate::error::Result;
use crate::files::Inner;
use crate::limits;

pub struct Texture {
    /// Every stock file of its name, since engines differ in which extension they try first.
    pub files: Vec<String>,
    pub stock: Image,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Wall,
    Floor,
    /// Ceilings too.
    Trim,
}

/// Those that cover the most come first.
pub fn of(map: &Map, paks: &mut Paks, notes: &mut Vec<String>) -> Result<Vec<Texture>> {
    let shaders = Shaders::read(paks)?;
    // Each image's area as plain paint, and as part of something special.
    let mut uses = BTreeMap::<&str, [Vec3; 2]>::new();
    for surface in &map.surfaces {
        for (image, is_paint) in shaders.images(&surface.name) {
            uses.entry(stem(image)).or_default()[usize::from(!is_paint)] += surface.area;
        }
    }
    let may_change = |(name, [paint, special]): (_, [Vec3; 2])| {
        let is_free = paint.element_sum() > special.element_sum() && !must_stay(name, map);
        is_free.then_some((name, paint))
    };
    let mut areas = Vec::from_iter(uses.into_iter().filter_map(may_change));
    areas.sort_by(|a, b| b.1.element_sum().total_cmp(&a.1.element_sum()));
    let (mut textures, mut room) = (Vec::new(), limits::MAP_PIXELS);
    for (name, area) in areas {
        let files = images::EXTENSIONS.iter().map(|extension| format!("{name}.{extension}"));
        let files = files.filter(|path| paks.has(path) && Inner::try_from(path.clone()).is_ok());
        let files: Vec<String> = files.collect();
        let Some(path) = files.first() else { continue };
        match images::decode(paks.read(path)?, path) {
            Ok(stock) if stock.pixels().len() > room => {
                notes.push(format!("left {path} and all that cover less: they are too large"));
                break;
            }
            Ok(stock) => {
                room -= stock.pixels().len();
                textures.push(Texture { role: role(name, area, &stock), files, stock });
            }
            Err(cause) => notes.push(format!("left {path} as it is: {cause}")),
        }
    }
    Ok(textures)
}

/// A model's skin is laid out for that model, and players steer by their team's colour.
fn must_stay(name: &str, map: &Map) -> bool {
    !name.starts_with("textures/")
        || map.has_teams && (name.contains("red") || name.contains("blu"))
}

fn role(name: &str, area: Vec3, stock: &Image) -> Role {
    let [floor, wall, ceiling] = area.to_array();
    if images::is_strip(stock) || ceiling > floor + wall {
        Role::Trim
    } else if 2.0 * floor > wall {
        Role::Floor
    } else if name.contains("trim") {
        Role::Trim
    } else {
        Role::Wall
    }
}
