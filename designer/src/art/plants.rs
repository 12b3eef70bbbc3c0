//! Designs for what grows. A large one fills a square of side 2.

use super::model::Design::{self, Pieces};
use super::paint::Coat::*;
use super::paint::Ink::*;
use super::paint::*;
use super::shapes::Shape::*;

pub(super) const FIR: Design = Pieces("a fir", &[
    Trunk.of(0.7, 0.7, WOOD),
    Bough.of(1.9, 1.15, Main).up(0.3).coat(Rising),
    Bough.of(1.45, 1.05, Main).up(0.95).coat(Rising),
    Bough.of(0.95, 1.0, Main).up(1.6).coat(Rising),
]);
pub(super) const TREE: Design = Pieces("a tree", &[
    Trunk.of(1.0, 1.4, WOOD),
    Puff.of(1.05, 0.9, Main).up(0.7).clump(3, 0.52).coat(Rising),
    Puff.of(1.45, 1.25, Main).up(1.05).coat(Rising),
]);
pub(super) const FRUIT_TREE: Design = Pieces("a fruit tree", &[
    Trunk.of(1.0, 1.2, WOOD),
    Ball.of(0.27, 0.27, Second).up(1.4).clump(5, 0.92),
    Ball.of(0.27, 0.27, Second).up(1.98).clump(3, 0.52),
    Puff.of(1.9, 1.55, Main).up(0.62),
]);
pub(super) const PALM: Design = Pieces("a palm", &[
    Boulder.of(0.75, 0.4, Fixed(0xc8b490)).clump(3, 0.5).faceted(),
    Trunk.of(0.7, 1.9, Fixed(0xa87c50)),
    Gem.of(0.14, 1.2, Main).deep(0.52).up(1.85).ring(6, 0.0).lean(104.0).coat(Rising),
    Gem.of(0.14, 0.95, Main).deep(0.44).up(1.8).clump(4, 0.0).lean(58.0).coat(Rising),
]);
pub(super) const DEAD_TREE: Design = Pieces("a dead tree", &[
    Spike.of(0.4, 0.95, Main).up(0.25).clump(4, 0.05).lean(96.0),
    Trunk.of(1.0, 1.75, Main),
    Spike.of(0.24, 1.25, Main).up(0.85).clump(4, 0.05).lean(52.0).coat(Rising),
    Spike.of(0.2, 0.95, Main).up(1.55).clump(3, 0.03).lean(30.0).coat(Rising),
]);
pub(super) const WILLOW: Design = Pieces("a willow", &[
    Trunk.of(1.2, 1.4, Fixed(0x54422e)),
    Rib.of(0.55, 1.1, Main).up(0.7).clump(6, 0.66).lean(-12.0).coat(Rising),
    Puff.of(1.5, 0.95, Main).up(1.2).coat(Rising),
]);
pub(super) const BUSH: Design = Pieces("a bush", &[
    Puff.of(0.6, 0.5, Main).up(-0.08).clump(2, 0.3).coat(Rising),
    Puff.of(0.85, 0.85, Main).up(-0.1).coat(Rising),
]);
pub(super) const TOPIARY: Design = Pieces("a clipped tree", &[
    Cup.of(0.8, 0.4, Second),
    Puff.of(0.9, 0.7, Main).up(0.3),
    Puff.of(0.55, 0.5, Main).up(0.92),
]);
pub(super) const FERN: Design = Pieces("a fern", &[
    Gem.of(0.09, 0.7, Main).deep(0.3).ring(6, 0.0).lean(52.0).coat(Rising),
    Gem.of(0.09, 0.8, Main).deep(0.26).clump(3, 0.0).lean(20.0).coat(Rising),
]);
pub(super) const REEDS: Design = Pieces("reeds", &[
    Spike.of(0.24, 1.1, Main).clump(6, 0.26).lean(12.0).coat(Rising),
    Spike.of(0.26, 1.3, Main).coat(Rising),
]);
pub(super) const LILY_PADS: Design = Pieces("lily pads", &[
    Drum.of(0.9, 0.1, Main).clump(3, 0.55),
    Jaws.of(0.4, 0.3, Second).up(0.08),
]);
pub(super) const TOADSTOOL: Design = Pieces("toadstools", &[
    Post.of(0.75, 1.1, WHITE),
    Post.of(0.3, 0.5, WHITE).at(0.62, 0.0, 0.7),
    Ball.of(0.36, 0.14, Second).up(1.45).ring(5, 0.52).lean(30.0),
    Cap.of(0.7, 0.36, Main).at(0.62, 0.35, 0.7),
    Cap.of(1.9, 0.85, Main).up(0.85),
]);
pub(super) const GLOWCAP: Design = Pieces("glowing mushrooms", &[
    Post.of(0.6, 1.3, Second),
    Post.of(0.3, 0.6, Second).ring(3, 0.7),
    Cap.of(0.7, 0.35, Main).up(0.5).ring(3, 0.7).glowing(),
    Cap.of(1.5, 0.7, Main).up(1.1).glowing(),
]);
pub(super) const CACTUS: Design = Pieces("a cactus", &[
    Boulder.of(0.7, 0.35, Fixed(0xb87c50)).clump(3, 0.6).faceted(),
    Drum.of(0.3, 0.7, Main).up(0.75).lean(90.0),
    Drum.of(0.3, 0.7, Main).up(1.05).lean(-90.0),
    Rib.of(0.4, 0.9, Main).at(0.6, 0.65, 0.0),
    Rib.of(0.4, 0.85, Main).at(-0.6, 0.95, 0.0),
    Rib.of(0.72, 2.2, Main),
    Puff.of(0.26, 0.2, Second).up(2.1),
]);
pub(super) const CORAL: Design = Pieces("coral", &[
    Anemone.of(0.85, 0.75, Second).at(0.55, -0.15, 0.55),
    Post.of(0.3, 0.8, Main).clump(5, 0.08).lean(55.0),
    Ball.of(0.34, 1.05, Main).up(0.3).clump(6, 0.55).lean(12.0).coat(Rising),
    Ball.of(0.3, 0.8, Main).up(0.9).clump(3, 0.08).lean(32.0).coat(Rising),
    Ball.of(0.44, 2.0, Main).up(-0.15).coat(Rising),
]);
pub(super) const ANEMONE: Design = Pieces("an anemone", &[
    Ball.of(0.18, 0.6, Main).clump(7, 0.1).lean(55.0).coat(Rising),
    Ball.of(0.18, 0.72, Main).clump(4, 0.06).lean(18.0).coat(Rising),
]);
pub(super) const KELP: Design = Pieces("kelp", &[
    Swirl.of(0.55, 2.3, Main).coat(Rising),
    Gem.of(0.1, 1.7, Main).deep(0.45).clump(6, 0.35).lean(18.0).coat(Rising),
]);
pub(super) const GIANT_FLOWER: Design = Pieces("a giant flower", &[
    Flower.of(1.7, 2.2, Own).deep(1.3),
    Puff.of(0.95, 0.6, Second).up(-0.1).clump(3, 0.5),
]);
pub(super) const PUMPKINS: Design = Pieces("pumpkins", &[
    Post.of(0.2, 0.35, LEAF).up(0.8).lean(10.0),
    Gourd.of(0.7, 0.5, Main).at(0.62, 0.0, 0.62),
    Ball.of(0.85, 0.95, Main).deep(0.75).ring(6, 0.24).coat(Rising),
]);
pub(super) const HAY: Design = Pieces("haystacks", &[
    Spike.of(0.14, 0.55, WOOD).at(0.0, 1.3, -0.15),
    Drum.of(0.62, 0.62, Second).at(0.25, 0.3, 0.72).lean(90.0),
    Drum.of(0.55, 0.4, Second).deep(0.4).at(-0.65, 0.0, 0.72).square(),
    Dome.of(1.5, 1.3, Main).at(0.0, 0.0, -0.15).coat(Rising),
    Cone.of(1.45, 0.75, Main).at(0.0, 0.78, -0.15).coat(Rising),
]);
