//! Designs for what is built or baked. A large one fills a square of side 2.

use super::model::Design::{self, Building, Pieces};
use super::paint::Coat::*;
use super::paint::Ink::*;
use super::paint::*;
use super::shapes::Shape::*;

pub(super) const COTTAGE: Design = Building("cottage", 2);
pub(super) const BARN: Design = Building("barn", 2);
pub(super) const CHAPEL: Design = Building("chapel", 1);
pub(super) const VILLA: Design = Building("villa", 2);
pub(super) const TOWN_HOUSE: Design = Building("town_house", 3);
pub(super) const APARTMENTS: Design = Building("apartments", 4);
pub(super) const SKYSCRAPER: Design = Building("tower", 7);
pub(super) const WAREHOUSE: Design = Building("warehouse", 2);

pub(super) const LIGHTHOUSE: Design = Pieces("a lighthouse", &[
    Boulder.of(0.9, 0.55, Fixed(0x8c8c94)).up(-0.1).clump(4, 0.62).faceted(),
    Drum.of(1.1, 0.8, Second),
    Drum.of(1.0, 0.7, Main).up(0.5),
    Drum.of(0.88, 0.7, Second).up(0.92),
    Drum.of(0.78, 0.65, Main).up(1.35),
    Drum.of(0.98, 0.14, COAL).up(1.88),
    Cone.of(0.7, 0.42, Main).up(2.4),
    Drum.of(0.56, 0.55, LAMP).up(1.94).glowing(),
]);
pub(super) const TURRET: Design = Pieces("a turret", &[
    Post.of(0.62, 1.15, Second).ring(4, 0.92),
    Cone.of(0.62, 0.62, Main).up(1.02).ring(4, 0.92),
    Drum.of(1.45, 1.0, Second).up(-0.15).square(),
    Post.of(1.15, 1.6, Second),
    Crenel.of(1.1, 0.45, Second).up(1.35),
    Cone.of(0.85, 0.95, Main).up(1.65),
]);
pub(super) const WINDMILL: Design = Pieces("a windmill", &[
    Vent.of(1.7, 0.4, Fixed(0x9a9488)),
    Post.of(1.35, 1.7, Second),
    Cone.of(1.05, 0.75, Main).up(1.5),
    Rib.of(0.4, 1.0, WHITE).deep(0.07).at(0.0, 1.55, 0.62).wheel(4),
    Ball.of(0.3, 0.3, WOOD).at(0.0, 1.4, 0.62),
]);
pub(super) const FOUNTAIN: Design = Pieces("a fountain", &[
    Ring.of(2.0, 0.42, Main),
    Drum.of(1.6, 0.3, Second),
    Post.of(0.45, 0.9, Main),
    Ring.of(1.0, 0.22, Main).up(0.78),
    Drum.of(0.75, 0.16, Second).up(0.8),
    Flame.of(0.36, 0.6, Fixed(0xc8f0ff)).up(0.9).glowing(),
]);
pub(super) const SWORD_IN_STONE: Design = Pieces("a sword in a stone", &[
    Sword.of(0.8, 2.2, Own).deep(0.2).up(2.4).lean(176.0),
    Boulder.of(0.8, 0.5, Main).up(-0.1).clump(3, 0.66).faceted().coat(Settled),
    Boulder.of(1.35, 0.95, Main).up(-0.2).faceted().coat(Settled),
]);
pub(super) const SNOWMAN: Design = Pieces("a snowman", &[
    Ball.of(1.0, 0.85, WHITE).up(-0.08),
    Ring.of(0.66, 0.16, Main).up(0.66),
    Ball.of(0.62, 0.58, WHITE).up(0.72),
    Gem.of(0.13, 0.13, Second).deep(0.42).at(0.0, 0.96, 0.34),
    Drum.of(0.55, 0.06, COAL).up(1.24),
    Drum.of(0.36, 0.3, COAL).up(1.22),
]);
pub(super) const LANTERN: Design = Pieces("a lantern", &[
    Cone.of(0.7, 0.3, Main),
    Post.of(0.18, 0.9, Main),
    Cone.of(0.46, 0.22, Main).up(1.18),
    Ball.of(0.4, 0.42, Second).up(0.82).glowing(),
]);
pub(super) const BRAZIER: Design = Pieces("a brazier", &[
    Cup.of(0.85, 0.6, Main),
    Flame.of(0.55, 0.7, Second).up(0.45).glowing(),
]);
pub(super) const URNS: Design = Pieces("urns", &[
    Urn.of(0.5, 0.55, Second).at(0.34, 0.0, 0.3),
    Urn.of(0.75, 1.0, Main).at(-0.12, 0.0, -0.1).coat(Marks),
]);
pub(super) const BARRELS: Design = Pieces("barrels", &[
    Ring.of(0.56, 0.08, Second).up(0.46).ring(3, 0.32),
    Drum.of(0.56, 0.72, Main).up(-0.05).ring(3, 0.32),
]);
pub(super) const CHIMNEYS: Design = Pieces("chimneys", &[
    Drum.of(1.95, 0.75, Second).up(-0.15).square(),
    Post.of(0.75, 1.75, Main).at(-0.42, 0.3, -0.3),
    Post.of(0.62, 1.25, Main).at(0.48, 0.3, -0.2),
    Ring.of(0.58, 0.16, WHITE).at(-0.42, 1.6, -0.3),
    Dome.of(0.75, 0.5, Fixed(0xd8a838)).at(0.1, 0.45, 0.5),
    Puff.of(0.55, 0.45, Fixed(0xc8c4c0)).at(-0.35, 2.05, -0.3),
]);
pub(super) const GEARS: Design = Pieces("gears", &[
    Drum.of(1.9, 0.3, COAL).square(),
    Cog.of(0.95, 0.95, Second).deep(0.3).at(0.5, 0.12, 0.45),
    Cog.of(1.6, 1.6, Main).deep(0.42).at(-0.15, 0.1, -0.2),
]);
pub(super) const ROCKET: Design = Pieces("a rocket", &[
    Drum.of(1.9, 0.18, Fixed(0x5c6078)),
    Gem.of(0.6, 1.1, Main).deep(0.16).ring(4, 0.66).lean(-18.0),
    Drum.of(0.95, 1.8, Second).up(0.2),
    Cone.of(0.8, 0.85, Main).up(1.7),
    Ball.of(0.38, 0.38, Fixed(0x60e0ff)).deep(0.2).at(0.0, 1.15, 0.44).glowing(),
]);
pub(super) const HABITAT: Design = Pieces("a habitat", &[
    Dome.of(0.65, 0.5, Main).ring(3, 0.82),
    Spike.of(0.14, 0.8, Main).up(1.0),
    Dome.of(1.55, 1.15, Main),
    Ring.of(1.62, 0.14, Second).up(0.42).glowing(),
    Ball.of(0.2, 0.2, Second).up(1.72).glowing(),
]);
pub(super) const BALLOON: Design = Pieces("a balloon", &[
    Cup.of(0.55, 0.4, WOOD),
    Cone.of(1.1, 0.85, Second).up(1.2).lean(180.0),
    Gem.of(0.75, 1.6, Second).deep(0.6).up(0.8).ring(3, 0.42),
    Ball.of(1.6, 1.55, Main).up(0.85),
]);
pub(super) const CUPCAKE: Design = Pieces("a cupcake", &[
    Cup.of(1.6, 0.85, Second),
    Ring.of(1.8, 0.48, Main).up(0.68),
    Swirl.of(1.4, 0.95, Main).up(0.75),
    Ball.of(0.42, 0.42, Fixed(0xe82848)).up(1.6),
]);
pub(super) const LOLLIPOPS: Design = Pieces("lollipops", &[
    Dome.of(0.7, 0.55, Second).clump(3, 0.62),
    Post.of(0.2, 1.2, WHITE),
    Drum.of(1.4, 1.4, Main).deep(0.3).up(0.9),
    Ball.of(0.95, 0.95, WHITE).deep(0.42).up(1.12),
    Ball.of(0.55, 0.55, Main).deep(0.52).up(1.32),
]);
pub(super) const DOUGHNUTS: Design = Pieces("doughnuts", &[
    Ring.of(1.9, 0.65, Fixed(0xe0a458)),
    Ring.of(1.8, 0.45, Main).up(0.3),
    Ring.of(1.35, 0.5, Fixed(0xe0a458)).at(0.1, 0.68, 0.0).lean(10.0),
    Ring.of(1.28, 0.36, Second).at(0.14, 0.9, 0.0).lean(10.0),
]);
pub(super) const GUMDROPS: Design = Pieces("gumdrops", &[
    Dome.of(0.45, 0.4, Second).clump(2, 0.4),
    Dome.of(0.7, 0.75, Main),
]);
pub(super) const SWIRLS: Design = Pieces("swirls", &[
    Swirl.of(0.75, 1.0, Main).clump(3, 0.68).lean(10.0).coat(Rising),
    Swirl.of(1.2, 2.0, Main).coat(Rising),
    Ball.of(0.34, 0.34, LAMP).up(2.1).glowing(),
]);
