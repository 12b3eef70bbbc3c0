//! A game's textures, models and atmosphere.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use evoforge::internal::Oklab;
use evoforge::{Color, Image};
use evoforge_designer::{Landscape, Lexicon, Mood, Theme, samples};
use serde_json::Value;

#[rustfmt::skip]
const LANDSCAPES: [Landscape; 18] = {
    use Landscape::*;
    [
        Volcano, Snow, Coast, Reef, Forest, Garden, Farm, Desert, Cave, Swamp, Graveyard, Castle,
        City, Factory, Space, Sky, Sweets, Dream,
    ]
};

/// In the order of [`LANDSCAPES`]. They take a second each, so the tests share them.
static ALL: LazyLock<[Look; 18]> = LazyLock::new(|| LANDSCAPES.map(|it| Look::of(&theme(it), 1)));

/// Every word and colour is the same, so that only the landscape tells two apart.
fn theme(landscape: Landscape) -> Theme {
    let mut theme = Theme::read("thing", 0, &Lexicon::empty()).unwrap();
    (theme.landscape, theme.mood) = (landscape, Mood::Calm);
    (theme.colors, theme.associations) = (vec![], vec![]);
    theme
}

struct Look {
    plan: Value,
    files: BTreeMap<String, Vec<u8>>,
}

impl Look {
    fn of(theme: &Theme, seed: u64) -> Self {
        let (plan, files) = samples::art(theme, seed).unwrap();
        Self { plan, files }
    }

    fn text(&self, pointer: &str) -> &str {
        self.plan.pointer(pointer).and_then(Value::as_str).expect(pointer)
    }

    fn file(&self, pointer: &str) -> &[u8] {
        &self.files[self.text(pointer)]
    }

    fn floor(&self, zone: usize) -> Oklab {
        let image = Image::from_bytes(self.file(&format!("/zones/{zone}/floor"))).unwrap();
        let sum = image.pixels().iter().map(|&pixel| Oklab::from(pixel).0).sum::<glam::Vec3>();
        Oklab(sum / image.pixels().len() as f32)
    }

    /// What fills the screen: the three floors, and what lies below, far from the shore and near.
    fn glance(&self) -> [Oklab; 5] {
        let below = |name| self.text(name).parse::<Color>().unwrap().into();
        let [deep, shallow] = ["/atmosphere/deep", "/atmosphere/shallow"].map(below);
        [self.floor(0), self.floor(1), self.floor(2), deep, shallow]
    }
}

fn gap(one: &[Oklab; 5], other: &[Oklab; 5]) -> f32 {
    one.iter().zip(other).map(|(a, &b)| a.distance(b)).sum::<f32>() / 5.0
}

fn triangles(glb: &[u8]) -> usize {
    let file = gltf::Gltf::from_slice(glb).unwrap();
    let primitives = file.meshes().flat_map(|mesh| mesh.primitives());
    primitives.map(|primitive| primitive.indices().unwrap().count() / 3).sum()
}

/// In Oklab, 0.02 is just noticeable, and 1 is from black to white.
#[test]
fn landscapes_are_told_apart_by_colour_alone() {
    let glances = ALL.each_ref().map(Look::glance);
    assert!(gap(&glances[0], &glances[1]) > 0.3, "a volcano looks like winter");
    for (index, one) in glances.iter().enumerate() {
        for (other, landscape) in glances[..index].iter().zip(LANDSCAPES) {
            let gap = gap(one, other);
            assert!(gap > 0.06, "{:?} is {gap} from {landscape:?}", LANDSCAPES[index]);
        }
    }
}

#[test]
fn the_zones_of_a_game_differ() {
    for (look, landscape) in ALL.iter().zip(LANDSCAPES) {
        let names = [0, 1, 2].map(|zone| look.text(&format!("/zones/{zone}/name")));
        assert_eq!(BTreeSet::from(names).len(), 3, "{names:?}");
        for (zone, name) in names.iter().enumerate() {
            let gap = look.floor(zone).distance(look.floor((zone + 1) % 3));
            assert!(gap > 0.03, "{landscape:?}: {name} is {gap} from the next");
        }
    }
}

#[test]
fn floors_and_walls_tile() {
    for (look, landscape) in ALL.iter().zip(LANDSCAPES) {
        for (name, bytes) in look.files.iter().filter(|(name, _)| name.ends_with(".png")) {
            let image = Image::from_bytes(bytes).unwrap();
            let side = image.width();
            for is_turned in [false, true] {
                let green =
                    |x, y| if is_turned { image.pixel(y, x).g } else { image.pixel(x, y).g };
                let step = |x: u32| -> u32 {
                    (0..side)
                        .map(|y| u32::from(green(x, y).abs_diff(green((x + 1) % side, y))))
                        .sum()
                };
                // A joint may lie on the edge, so the seam is held to the sharpest line inside.
                let sharpest = (0..side - 1).map(step).max().unwrap();
                assert!(step(side - 1) <= sharpest * 3 / 2, "{landscape:?}: {name} has a seam");
            }
        }
    }
}

#[test]
fn art_keeps_to_its_budget() {
    for (look, landscape) in ALL.iter().zip(LANDSCAPES) {
        assert!(look.files.values().map(Vec::len).sum::<usize>() < 2_000_000, "{landscape:?}");
        // A flower cannot be grown with fewer.
        let most = if landscape == Landscape::Garden { 3000 } else { 1700 };
        for zone in 0..3 {
            let count = triangles(look.file(&format!("/zones/{zone}/scenery")));
            assert!((40..most).contains(&count), "{landscape:?}, zone {zone}: {count} triangles");
        }
    }
}

#[test]
fn another_seed_breeds_other_art_of_the_same_landscape() {
    let (first, second) = (&ALL[0], Look::of(&theme(Landscape::Volcano), 2));
    for (name, bytes) in &first.files {
        assert!(second.files[name] != *bytes, "{name} is the same");
    }
    let glance = second.glance();
    let gaps = ALL.each_ref().map(|look| gap(&look.glance(), &glance));
    assert!(gaps[1..].iter().all(|&gap| gap > gaps[0]), "{gaps:?}");
}

#[test]
fn the_words_choose_a_landmark_a_prize_and_a_tinge() {
    let mut theme = theme(Landscape::Snow);
    theme.phrase = "The thing in the Pirates' Lighthouse".into();
    theme.colors = vec![Color::rgb(220, 30, 30)];
    let (plain, named) = (&ALL[1], Look::of(&theme, 1));
    assert_eq!(named.text("/entity_looks/0/name"), "coins");
    let has_lamp = |look: &Look| {
        let file = gltf::Gltf::from_slice(look.file("/atmosphere/landmark")).unwrap();
        file.materials().any(|material| material.name() == Some("glow"))
    };
    assert!(has_lamp(&named) && !has_lamp(plain));
    assert!(named.floor(2).0.y > plain.floor(2).0.y + 0.015, "the last zone is no redder");
}
