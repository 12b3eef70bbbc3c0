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

/// Those that cover the most come first, as far as there is `room` for their pixels.
pub fn of(
    map: &Map,
    paks: &mut Paks,
    mut room: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Texture>> {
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
    let mut textures = Vec::new();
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

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::io::Write;

    use zip::write::SimpleFileOptions;

    use super::super::bsp::Surface;
    use super::*;

    #[test]
    fn the_textures_that_cover_the_least_stay_when_pixels_run_out() {
        let game = tempfile::tempdir().unwrap();
        fs::create_dir(game.path().join("baseoa")).unwrap();
        let mut pack = zip::ZipWriter::new(File::create(game.path().join("baseoa/a.pk3")).unwrap());
        let mut surfaces = Vec::new();
        for (name, area) in [("textures/a", 1.0), ("textures/b", 3.0), ("textures/c", 2.0)] {
            pack.start_file(format!("{name}.png"), SimpleFileOptions::DEFAULT).unwrap();
            pack.write_all(&Image::from_rgba(4, 4, &[99; 64]).unwrap().to_png()).unwrap();
            surfaces.push(Surface { name: name.into(), area: Vec3::Y * area });
        }
        pack.finish().unwrap();
        let (map, mut notes) = (Map { surfaces, has_teams: false }, Vec::new());
        let mut paks = Paks::open(&[game.path()], &mut notes).unwrap();
        assert_eq!(of(&map, &mut paks, 48, &mut notes).unwrap().len(), 3);
        let changed = of(&map, &mut paks, 47, &mut notes).unwrap();
        let changed = Vec::from_iter(changed.iter().flat_map(|texture| &texture.files));
        assert_eq!(changed, ["textures/b.png", "textures/c.png"]);
        assert_eq!(notes, ["left textures/a.png and all that cover less: they are too large"]);
    }
}
