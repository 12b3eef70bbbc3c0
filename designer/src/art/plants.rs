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
    Ball.of(0.27, 0.27, Second).up(1.3).clump(5, 0.86),
    Ball.of(0.27, 0.27, Second).up(1.88).clump(3, 0.52),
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
    Trunk.of(1.1, 1.9, Main),
    Spike.of(0.26, 1.15, Main).up(0.85).clump(4, 0.05).lean(52.0).coat(Rising),
    Spike.of(0.2, 0.95, Main).up(1.55).clump(3, 0.03).lean(30.0).coat(Rising),
]);
pub(super) const WILLOW: Design = Pieces("a willow", &[
    Trunk.of(1.2, 1.4, Fixed(0x54422e)),
    Rib.of(0.6, 1.2, Main).up(0.55).clump(6, 0.66).lean(-12.0).coat(Rising),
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
    Ball.of(0.34, 0.14, Second).up(1.36).ring(5, 0.52).lean(32.0),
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
    Anemone.of(0.9, 0.8, Main).up(-0.15).clump(2, 0.62).coat(Tips),
    Tubes.of(1.3, 1.7, Main).coat(Rising),
]);
pub(super) const ANEMONE: Design = Pieces("an anemone", &[
    Anemone.of(1.0, 1.0, Main).up(-0.25).coat(Tips),
]);
pub(super) const KELP: Design = Pieces("kelp", &[
    Swirl.of(0.5, 1.7, Main).clump(4, 0.6).lean(8.0).coat(Rising),
    Swirl.of(0.6, 2.3, Main).coat(Rising),
]);
pub(super) const GIANT_FLOWER: Design = Pieces("a giant flower", &[
    Flower.of(1.7, 2.2, Own).deep(1.3),
    Puff.of(0.95, 0.6, Second).up(-0.1).clump(3, 0.5),
]);
pub(super) const PUMPKINS: Design = Pieces("pumpkins", &[
    Post.of(0.22, 0.35, LEAF).up(0.8),
    Gourd.of(0.7, 0.5, Main).clump(2, 0.8),
    Gourd.of(1.35, 0.95, Main).coat(Rising),
]);
pub(super) const HAY: Design = Pieces("haystacks", &[
    Spike.of(0.14, 0.6, WOOD).up(1.3),
    Dome.of(0.8, 0.7, Main).clump(2, 0.72).coat(Rising),
    Dome.of(1.45, 1.0, Main),
    Bough.of(1.6, 0.85, Main).up(0.7).coat(Rising),
]);
