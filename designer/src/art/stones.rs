//! Designs for rock, ice and cloud. A large one fills a square of side 2.

use super::model::Design::{self, Pieces};
use super::paint::Coat::*;
use super::paint::Ink::*;
use super::shapes::Shape::*;

pub(super) const ROCKS: Design = Pieces("rocks", &[
    Boulder.of(0.85, 0.7, Main).up(-0.12).clump(3, 0.66).lean(15.0).faceted().coat(Settled),
    Boulder.of(1.4, 1.5, Main).up(-0.25).lean(8.0).faceted().coat(Settled),
]);
pub(super) const SPIRES: Design = Pieces("spires of rock", &[
    Bough.of(0.85, 1.25, Main).clump(4, 0.62).lean(7.0).faceted().coat(Rising),
    Bough.of(1.2, 2.3, Main).faceted().coat(Rising),
]);
pub(super) const MESA: Design = Pieces("a stack of rock", &[
    Boulder.of(2.0, 0.95, Main).up(-0.25).faceted(),
    Boulder.of(1.3, 0.7, Second).at(0.08, 0.45, 0.0).faceted(),
    Boulder.of(1.0, 0.6, Main).at(-0.05, 0.95, 0.0).faceted(),
    Boulder.of(1.35, 0.5, Second).at(0.05, 1.38, 0.0).faceted(),
]);
pub(super) const CRYSTALS: Design = Pieces("crystals", &[
    Gem.of(0.6, 1.5, Main).up(-0.3).clump(5, 0.25).lean(32.0).faceted().coat(Rising).glowing(),
    Gem.of(0.85, 2.5, Main).up(-0.45).lean(4.0).faceted().coat(Rising).glowing(),
]);
pub(super) const VOLCANO: Design = Pieces("a volcano", &[
    Boulder.of(0.6, 0.4, Main).up(-0.08).clump(3, 0.85).faceted(),
    Vent.of(2.0, 1.3, Main).faceted().coat(Crater),
    Ball.of(0.2, 0.75, Second).up(1.32).clump(4, 0.17).lean(160.0).glowing(),
    Dome.of(0.46, 0.14, Second).up(1.28).glowing(),
    Flame.of(0.42, 0.7, Fixed(0xffc83c)).up(1.3).glowing(),
]);
pub(super) const CLOUD: Design = Pieces("a cloud", &[
    Ball.of(0.95, 0.7, Main).clump(4, 0.62).coat(Rising),
    Ball.of(1.3, 1.1, Main).coat(Rising),
]);
pub(super) const FLOES: Design = Pieces("ice floes", &[
    Boulder.of(0.7, 0.3, Main).clump(2, 0.95).faceted().coat(Settled),
    Boulder.of(1.4, 0.6, Main).faceted().coat(Settled),
]);
pub(super) const METEOR: Design = Pieces("a meteor", &[Moon.of(1.0, 0.9, Main).coat(Marks)]);
pub(super) const PLANET: Design = Pieces("a ringed planet", &[
    Vent.of(1.3, 0.4, Main),
    Drum.of(2.0, 0.03, Second).up(1.22).lean(18.0).glowing(),
    Ball.of(1.25, 1.25, Main).up(0.62).coat(Rising),
]);
pub(super) const GRAVES: Design = Pieces("graves", &[
    Drum.of(1.8, 0.14, Second).square(),
    Post.of(0.66, 0.8, Main).deep(0.22).at(-0.55, 0.05, 0.45).lean(-7.0).square(),
    Dome.of(0.58, 0.8, Main).deep(0.24).at(0.58, 0.1, 0.5).lean(9.0),
    Drum.of(0.26, 1.75, Main).at(0.0, 0.0, -0.35).square(),
    Drum.of(0.24, 1.05, Main).at(-0.52, 1.2, -0.35).lean(90.0).square(),
    Flame.of(0.2, 0.34, Fixed(0xa0ffc8)).at(0.0, 0.18, 0.4).glowing(),
]);
pub(super) const HEADSTONE: Design = Pieces("a headstone", &[
    Drum.of(0.9, 0.14, Second).square(),
    Drum.of(0.66, 0.7, Main).deep(0.22).at(0.0, 0.05, -0.2).square(),
    Ball.of(0.62, 0.5, Main).deep(0.24).at(0.0, 0.5, -0.2),
]);
pub(super) const PYRAMID: Design = Pieces("a pyramid", &[
    Post.of(2.2, 0.36, Main).square(),
    Post.of(1.65, 0.36, Main).up(0.35).square(),
    Post.of(1.15, 0.36, Main).up(0.7).square(),
    Cone.of(0.72, 0.6, Second).up(1.05).square(),
]);
pub(super) const TEMPLE: Design = Pieces("a temple", &[
    Drum.of(2.0, 0.25, Main),
    Post.of(0.32, 1.2, Main).up(0.15).ring(6, 0.68),
    Drum.of(1.75, 0.16, Main).up(1.25),
    Cap.of(1.55, 0.65, Second).up(1.32),
    Spike.of(0.18, 0.45, Second).up(1.88),
]);
pub(super) const PILLAR: Design = Pieces("a pillar", &[
    Pillar.of(0.8, 1.1, Main),
    Ball.of(0.42, 0.42, Second).up(1.05),
]);
