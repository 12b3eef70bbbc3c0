//! Scenery that a theme asks for by name, whatever its landscape.

use super::model::Prop;
use super::plants::*;
use super::stones::*;
use super::things::*;
use crate::theme::Theme;

/// Further associations are too loose to put on the screen.
const NEAREST: usize = 2;

#[rustfmt::skip]
const NAMED: &[(&str, Prop)] = &[
    ("lighthouse beacon harbour harbor", LIGHTHOUSE.of(0xe04038, 0xf8f4ec)),
    ("windmill mill", WINDMILL.of(0xb84c38, 0xf0e4cc)),
    ("church chapel cathedral wedding monk", CHAPEL.of(0x586080, 0xd0c8b8)),
    ("castle fortress tower", TURRET.of(0x4868c0, 0xc8c4bc)),
    ("sword knight battle warrior duel", SWORD_IN_STONE.of(0x8c909c, 0x78a858)),
    ("house home cottage village cabin", COTTAGE.of(0xc05840, 0xf0e4cc)),
    ("mansion palace hotel school library museum", VILLA.of(0x586888, 0xf0dcb0)),
    ("skyscraper office", SKYSCRAPER.of(0x687080, 0x78a8d0)),
    ("temple shrine god goddess", TEMPLE.of(0xf0ece0, 0xf0bc48)),
    ("pyramid pharaoh mummy egypt", PYRAMID.of(0xe8c078, 0xffd040)),
    ("rocket astronaut spaceship", ROCKET.of(0xe84840, 0xf0f0f4)),
    ("planet saturn", PLANET.of(0xe89058, 0xffe0a0)),
    ("balloon circus carnival", BALLOON.of(0xf05050, 0xfff0d0)),
    ("mushroom toadstool fungus fairy gnome", TOADSTOOL.of(0xe04038, 0xfff4e0)),
    ("pumpkin halloween", PUMPKINS.of(0xe87018, 0xffa030)),
    ("flower blossom rose bee butterfly", GIANT_FLOWER.of(0xf06890, 0x50a048)),
    ("cactus cowboy", CACTUS.of(0x50a058, 0xff70a0)),
    ("crystal diamond jewel gem", CRYSTALS.of(0x50a0f0, 0xd8f8ff)),
    ("snowman", SNOWMAN.of(0xe03838, 0xff8820)),
    ("cake cupcake birthday bakery", CUPCAKE.of(0xffb0d0, 0x70c8e0)),
    ("doughnut donut", DOUGHNUTS.of(0xff88b8, 0x70442c)),
    ("fountain", FOUNTAIN.of(0xe0dcd0, 0x58b8e8)),
    ("clock clockwork gear", GEARS.of(0xd8a040, 0xb86840)),
    ("volcano eruption", VOLCANO.of(0x4c3c40, 0xff6018)),
];

pub(super) fn named_by(theme: &Theme) -> Option<Prop> {
    first_named(theme, NAMED)
}

/// The entry for the theme's word, or else for another of its phrase, or a near association.
pub(super) fn first_named<T: Copy>(theme: &Theme, table: &[(&str, T)]) -> Option<T> {
    let phrase = theme.phrase.to_lowercase();
    let near = theme.associations.iter().take(NEAREST).map(String::as_str);
    let in_phrase = phrase.split(|letter: char| !letter.is_alphabetic());
    [&*theme.word].into_iter().chain(in_phrase).chain(near).find_map(|word| {
        let is_word = |name: &str| name == word || Some(name) == word.strip_suffix('s');
        table.iter().find(|(names, _)| names.split(' ').any(is_word)).map(|entry| entry.1)
    })
}
