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
    Post.of(1.3, 0.65, Second),
    Post.of(1.1, 0.45, Main).up(0.62),
    Post.of(0.94, 0.45, Second).up(1.05),
    Post.of(0.8, 0.42, Main).up(1.48),
    Drum.of(0.9, 0.08, COAL).up(1.88),
    Cone.of(0.66, 0.4, Main).up(2.45),
    Drum.of(0.52, 0.52, LAMP).up(1.94).glowing(),
]);
pub(super) const TURRET: Design = Pieces("a turret", &[
    Drum.of(0.52, 1.05, Second).ring(4, 0.98),
    Cone.of(0.7, 0.66, Main).up(1.02).ring(4, 0.98),
    Drum.of(1.45, 0.8, Second).square(),
    Dome.of(0.5, 0.6, WOOD).deep(0.16).at(0.0, 0.0, 0.72),
    Drum.of(0.85, 1.5, Second),
    Drum.of(0.2, 0.32, Second).up(1.4).ring(8, 0.44).square(),
    Cone.of(0.88, 1.0, Main).up(1.55),
    Dome.of(0.18, 0.3, LAMP).deep(0.08).at(0.0, 1.0, 0.43).glowing(),
]);
pub(super) const WINDMILL: Design = Pieces("a windmill", &[
    Drum.of(1.7, 0.22, Fixed(0x9a9488)).faceted(),
    Post.of(1.4, 1.65, Second).faceted(),
    Cone.of(1.3, 0.75, Main).up(1.6).faceted(),
    Dome.of(0.4, 0.6, WOOD).deep(0.2).at(0.0, 0.15, 0.55),
    Drum.of(0.07, 1.05, WOOD).at(0.0, 1.55, 0.76).wheel(4, 0.0).square(),
    Drum.of(0.36, 0.75, WHITE).deep(0.04).at(0.0, 1.55, 0.72).wheel(4, 0.28).square(),
    Ball.of(0.26, 0.26, Main).at(0.0, 1.42, 0.76),
]);
pub(super) const FOUNTAIN: Design = Pieces("a fountain", &[
    Ring.of(2.0, 0.42, Main),
    Drum.of(1.6, 0.24, Second),
    Post.of(0.45, 0.9, Main),
    Ring.of(1.0, 0.22, Main).up(0.78),
    Drum.of(0.75, 0.14, Second).up(0.8),
    Flame.of(0.36, 0.6, Fixed(0xc8f0ff)).up(0.9).glowing(),
]);
pub(super) const SWORD_IN_STONE: Design = Pieces("a sword in a stone", &[
    Sword.of(0.8, 2.2, Own).deep(0.2).up(2.4).lean(176.0),
    Boulder.of(0.8, 0.5, Main).up(-0.1).clump(3, 0.66).faceted().coat(Settled),
    Boulder.of(1.35, 0.95, Main).up(-0.2).faceted().coat(Settled),
]);
pub(super) const SNOWMAN: Design = Pieces("a snowman", &[
    Ball.of(1.0, 0.85, WHITE).up(-0.08),
    Drum.of(0.62, 0.13, Main).up(0.68),
    Ball.of(0.62, 0.58, WHITE).up(0.72),
    Gem.of(0.13, 0.13, Second).deep(0.42).at(0.0, 0.96, 0.34),
    Drum.of(0.55, 0.06, COAL).up(1.24),
    Drum.of(0.36, 0.3, COAL).up(1.22),
]);
pub(super) const LANTERN: Design = Pieces("a lantern", &[
    Post.of(0.62, 0.18, Main).square(),
    Post.of(0.16, 0.85, Main),
    Cone.of(0.36, 0.26, Main).up(1.2).square(),
    Post.of(0.44, 0.42, Second).up(1.22).lean(180.0).square().glowing(),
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
    Drum.of(0.55, 0.07, Second).up(0.1).ring(3, 0.32),
    Drum.of(0.55, 0.07, Second).up(0.46).ring(3, 0.32),
    Drum.of(0.5, 0.64, Main).ring(3, 0.32),
]);
pub(super) const CHIMNEYS: Design = Pieces("chimneys", &[
    Drum.of(1.9, 0.6, Second).square(),
    Post.of(0.7, 1.5, Main).at(-0.45, 0.55, -0.35),
    Post.of(0.6, 1.05, Main).at(0.45, 0.55, -0.35),
    Drum.of(0.58, 0.16, WHITE).at(-0.45, 1.6, -0.35),
    Drum.of(0.5, 0.16, WHITE).at(0.45, 1.22, -0.35),
    Drum.of(0.5, 1.3, Fixed(0xd8a838)).at(-0.65, 0.8, 0.5).lean(90.0),
    Puff.of(0.62, 0.5, Fixed(0xc8c4c0)).at(-0.38, 2.08, -0.35),
    Drum.of(1.3, 0.16, LAMP).deep(0.06).at(0.0, 0.24, 0.94).square().glowing(),
]);
pub(super) const GEARS: Design = Pieces("gears", &[
    Drum.of(1.9, 0.25, COAL).square(),
    Drum.of(0.18, 0.2, Second).deep(0.2).at(0.5, 0.65, 0.45).wheel(6, 0.32).square(),
    Cog.of(0.85, 0.85, Second).deep(0.28).at(0.5, 0.22, 0.45),
    Drum.of(0.26, 0.28, Main).deep(0.28).at(-0.15, 1.0, -0.2).wheel(8, 0.56).square(),
    Cog.of(1.45, 1.45, Main).deep(0.4).at(-0.15, 0.28, -0.2),
]);
pub(super) const ROCKET: Design = Pieces("a rocket", &[
    Drum.of(1.9, 0.14, Fixed(0x5c6078)).faceted(),
    Gem.of(0.6, 1.1, Main).deep(0.14).ring(4, 0.66).lean(-18.0),
    Ball.of(0.95, 2.2, Second).up(0.1),
    Cone.of(0.8, 0.85, Main).up(1.8),
    Ball.of(0.38, 0.38, Fixed(0x60e0ff)).deep(0.2).at(0.0, 1.15, 0.44).glowing(),
]);
pub(super) const HABITAT: Design = Pieces("a habitat", &[
    Dome.of(0.65, 0.5, Main).ring(3, 0.82),
    Spike.of(0.14, 0.8, Main).up(1.0),
    Dome.of(1.55, 1.15, Main),
    Drum.of(1.54, 0.14, Second).up(0.36).glowing(),
    Ball.of(0.2, 0.2, Second).up(1.72).glowing(),
]);
pub(super) const BALLOON: Design = Pieces("a balloon", &[
    Cup.of(0.55, 0.4, WOOD),
    Cone.of(1.3, 0.95, Main).up(1.2).lean(180.0),
    Ball.of(1.66, 1.6, Second).deep(0.55).up(0.83).ring(3, 0.0),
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
    Ball.of(1.4, 1.4, Main).deep(0.34).up(0.9),
    Ball.of(0.95, 0.95, WHITE).deep(0.5).up(1.12),
    Ball.of(0.55, 0.55, Main).deep(0.62).up(1.32),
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
pub(super) const ICE_CREAM: Design = Pieces("an ice cream", &[
    Drum.of(1.8, 0.14, Second),
    Cone.of(1.15, 1.4, Fixed(0xe0a458)).up(1.15).lean(180.0),
    Ball.of(0.85, 0.75, Main).up(1.0).ring(3, 0.3),
    Swirl.of(0.9, 0.9, Second).up(1.45),
]);
pub(super) const SPINDLES: Design = Pieces("spindles with stars", &[
    Urn.of(0.7, 0.95, Second).ring(3, 0.7),
    Cone.of(0.5, 0.55, Main).up(0.92).ring(3, 0.7),
    Swirl.of(1.1, 1.7, Main).coat(Rising),
    Cone.of(0.42, 0.46, LAMP).deep(0.26).up(2.05).wheel(5, 0.0).faceted().glowing(),
]);
pub(super) const CAR: Design = Pieces("a car", &[
    Ball.of(0.26, 0.26, COAL).deep(0.66).at(-0.3, 0.0, 0.0),
    Ball.of(0.26, 0.26, COAL).deep(0.66).at(0.3, 0.0, 0.0),
    Drum.of(1.05, 0.24, Main).deep(0.56).up(0.1).square(),
    Post.of(0.66, 0.2, Second).deep(0.58).at(-0.05, 0.33, 0.0).square(),
    Drum.of(0.5, 0.05, Main).deep(0.46).at(-0.05, 0.52, 0.0).square(),
]);
pub(super) const BUOY: Design = Pieces("a buoy", &[
    Drum.of(0.7, 0.2, Main),
    Post.of(0.42, 0.45, Second).up(0.15),
    Cone.of(0.4, 0.5, Main).up(0.58),
    Ball.of(0.16, 0.16, LAMP).up(1.02).glowing(),
]);
