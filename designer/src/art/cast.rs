//! Prizes and dangers. A prize is bright, and a danger dark with hot tips.

use super::landmarks::first_named;
use super::model::Design::{self, Pieces};
use super::model::Prop;
use super::paint::Coat::*;
use super::paint::Ink::*;
use super::paint::*;
use super::shapes::Shape::*;
use crate::theme::Theme;

#[derive(Clone, Copy)]
pub(super) struct Role {
    pub name: &'static str,
    pub prop: Prop,
    pub glow: u32,
}

impl Design {
    pub const fn prize(self, name: &'static str, color: u32) -> Role {
        Role { name, prop: self.of(color, 0xfffbe6), glow: color }
    }

    pub const fn danger(self, name: &'static str, body: u32, tips: u32) -> Role {
        Role { name, prop: self.of(body, tips), glow: tips }
    }
}

pub(super) const GEM: Design = Pieces("a gem", &[
    Cone.of(0.95, 0.62, Main).up(0.62).lean(180.0).faceted(),
    Vent.of(0.95, 0.26, Main).up(0.62).faceted().coat(Crater),
]);
pub(super) const COIN: Design = Pieces("a coin", &[
    Star.of(0.55, 0.55, Second).deep(0.3).up(0.22),
    Coin.of(1.0, 1.0, Main).deep(0.22),
]);
pub(super) const STAR: Design = Pieces("a star", &[
    Cone.of(0.5, 0.56, Main).deep(0.34).up(0.5).wheel(5, 0.0).faceted(),
]);
pub(super) const FLAKE: Design = Pieces("a rosette", &[Flake.of(1.0, 1.0, Main).deep(0.25).coat(Tips)]);
pub(super) const COG: Design = Pieces("a cog", &[
    Drum.of(0.17, 0.2, Main).up(0.5).wheel(8, 0.31).square(),
    Cog.of(0.84, 0.84, Main).deep(0.28).up(0.08),
]);
pub(super) const FLAME: Design = Pieces("a flame", &[Flame.of(0.72, 1.0, Main).coat(Rising)]);
pub(super) const SHELL: Design = Pieces("a shell", &[
    Ball.of(0.3, 0.8, Main).deep(0.2).up(0.1).lean(44.0).coat(Rising),
    Ball.of(0.3, 0.8, Main).deep(0.2).up(0.1).lean(-44.0).coat(Rising),
    Ball.of(0.32, 0.9, Main).deep(0.26).up(0.1).lean(22.0).coat(Rising),
    Ball.of(0.32, 0.9, Main).deep(0.26).up(0.1).lean(-22.0).coat(Rising),
    Ball.of(0.32, 0.94, Main).deep(0.3).up(0.1).coat(Rising),
    Dome.of(0.46, 0.3, Main).deep(0.18),
]);
pub(super) const BELL: Design = Pieces("a bell", &[
    Ball.of(0.26, 0.26, Second),
    Bell.of(0.85, 0.9, Main).up(0.12),
]);
pub(super) const FLASK: Design = Pieces("a flask", &[Urn.of(0.7, 1.0, Main).coat(Rising)]);
pub(super) const CHARM: Design = Pieces("a charm", &[Cross.of(1.0, 1.0, Main).deep(0.3).coat(Tips)]);
pub(super) const CROWN: Design = Pieces("a crown", &[
    Gem.of(0.16, 0.7, Main).deep(0.3).ring(6, 0.36).lean(12.0),
    Ring.of(0.9, 0.3, Main),
    Dome.of(0.6, 0.45, Fixed(0xd83048)).up(0.05),
]);
pub(super) const PEARL: Design = Pieces("a pearl", &[
    Gourd.of(1.0, 0.3, Main),
    Ball.of(0.62, 0.62, Second).up(0.18),
]);
pub(super) const FRUIT: Design = Pieces("a fruit", &[
    Gem.of(0.1, 0.45, LEAF).deep(0.26).up(0.75).lean(45.0),
    Ball.of(0.85, 0.82, Main),
]);
pub(super) const ACORN: Design = Pieces("an acorn", &[
    Post.of(0.12, 0.2, WOOD).up(0.85),
    Cap.of(0.78, 0.3, Fixed(0xc88438)).up(0.6),
    Dome.of(0.72, 0.62, Main).up(0.62).lean(180.0),
]);
pub(super) const SWEET: Design = Pieces("a wrapped sweet", &[
    Bough.of(0.42, 0.36, Second).up(0.28).ring(2, 0.55).lean(-90.0),
    Ball.of(0.6, 0.56, Main),
]);

pub(super) const URCHIN: Design = Pieces("a spiked ball", &[Urchin.of(1.0, 1.0, Main).coat(Tips)]);
pub(super) const CRAWLER: Design = Pieces("a crawler", &[
    Post.of(0.11, 0.36, Main).up(0.26).ring(6, 0.2).lean(62.0),
    Spike.of(0.11, 0.46, Main).up(0.45).ring(6, 0.5).lean(166.0).coat(Rising),
    Urchin.of(0.6, 0.5, Main).up(0.32).coat(Tips),
    Ball.of(0.72, 0.56, Main).up(0.12),
]);
pub(super) const GHOST: Design = Pieces("a phantom", &[
    Spike.of(0.16, 0.34, Second).at(0.17, 0.72, 0.0).lean(24.0),
    Spike.of(0.16, 0.34, Second).at(-0.17, 0.72, 0.0).lean(-24.0),
    Ball.of(0.62, 0.6, Main).up(0.3),
    Ghost.of(0.9, 0.8, Main),
]);
pub(super) const SNAPPER: Design = Pieces("a snapper", &[Jaws.of(0.95, 0.95, Main).coat(Rising)]);
pub(super) const BRUTE: Design = Pieces("a horned brute", &[
    Boulder.of(0.3, 0.36, Main).at(0.42, 0.05, 0.05).faceted(),
    Boulder.of(0.3, 0.36, Main).at(-0.42, 0.05, 0.05).faceted(),
    Boulder.of(0.78, 0.8, Main).faceted(),
    Spike.of(0.2, 0.42, Second).at(0.2, 0.64, 0.0).lean(28.0).glowing(),
    Spike.of(0.2, 0.42, Second).at(-0.2, 0.64, 0.0).lean(-28.0).glowing(),
]);
pub(super) const DRONE: Design = Pieces("a drone", &[
    Spike.of(0.16, 0.26, Second).up(0.3).ring(6, 0.36).lean(90.0).glowing(),
    Dome.of(0.5, 0.42, Main).up(0.32),
    Saucer.of(0.85, 0.55, Main),
]);

/// The prize that the theme itself names, if any.
pub(super) fn prize_named_by(theme: &Theme) -> Option<Role> {
    first_named(theme, &[
        ("money bank gold coin pirate treasure", COIN.prize("coins", 0xffc830)),
        ("king queen prince princess crown", CROWN.prize("crowns", 0xffc830)),
        ("diamond jewel gem", GEM.prize("diamonds", 0x80e8ff)),
        ("star wish", STAR.prize("stars", 0xffd840)),
        ("apple orchard fruit", FRUIT.prize("apples", 0xf04838)),
        ("witch wizard potion poison chemistry", FLASK.prize("potions", 0x70f090)),
        ("bell christmas music", BELL.prize("bells", 0xffc830)),
        ("clock robot machine", COG.prize("cogs", 0xffc040)),
        ("squirrel acorn oak", ACORN.prize("acorns", 0xf0b040)),
    ])
}
