//! Landscapes under the sea, under the ground and out of this world.

use super::{Country, place};
use crate::art::atmosphere::{Below, Weather};
use crate::art::cast::*;
use crate::art::looks::Dressing::*;
use crate::art::plants::*;
use crate::art::stones::*;
use crate::art::surface::Material::*;
use crate::art::things::*;

pub(super) static REEF: Country = Country {
    light: [0x0c5c9c, 0x1c98b8, 0xf0fff8, 0xb0dcf8], daylight: 85, fog: 65,
    below: (Below::Mist, 0x063468, 0x1488b0), weather: (Weather::Bubbles, 0xd8f8ff),
    landmark: CORAL.of(0xf05878, 0xffd0a0), offshore: KELP.of(0x10606c, 0x38b098),
    prizes: [PEARL.prize("pearls", 0xffa8d0), STAR.prize("starfish", 0xffa030)],
    dangers: [URCHIN.danger("sea urchins", 0x201840, 0xff3878),
        GHOST.danger("jellyfish", 0x582888, 0xff50b0)],
    places: [
        place("Coral Garden", Ripples.of(0x9cccbc, 0x68a8ac), Stone.of(0x3c849c, 0x1c4870),
            CORAL.of(0xf04878, 0xffc8a0), ANEMONE.of(0xf88038, 0xfff0a0), (Sprinkles, 0xf8a0a8)),
        place("Kelp Forest", Turf.of(0x389c94, 0x247c84), Stone.of(0x2c6c80, 0x143c58),
            KELP.of(0x1c8050, 0xb8e058), ANEMONE.of(0x9858d8, 0xffc0f0), (Grass, 0x40b888)),
        place("Sunken Ruins", Blocks.of(0x70b0c0, 0x38748c), Blocks.of(0x48849c, 0x204864),
            TEMPLE.of(0xb8dcd8, 0x38a898), URNS.of(0xd88858, 0xf0d8a8), (Grass, 0x38a890)),
        place("Sponge Beds", Stone.of(0x7c90d0, 0x4c5ca0), Stone.of(0x4c5c9c, 0x242c64),
            CORAL.of(0xf0a828, 0xfff0a0), CORAL.of(0xe058b0, 0xffd0f0), (Sprinkles, 0xa8b8f8)),
    ],
};

pub(super) static CAVE: Country = Country {
    light: [0x06040c, 0x1c1430, 0xe0e4ff, 0xb8b8e8], daylight: 42, fog: 45,
    below: (Below::Water, 0x080c24, 0x1c6c94), weather: (Weather::Sparkles, 0x90e0ff),
    landmark: CRYSTALS.of(0x8848f0, 0xf0c8ff), offshore: SPIRES.of(0x282438, 0x585070),
    prizes: [GEM.prize("sapphires", 0x58d0ff), COIN.prize("nuggets", 0xffc830)],
    dangers: [CRAWLER.danger("cave spiders", 0x18141c, 0xff4028),
        BRUTE.danger("trolls", 0x201c28, 0xff5020)],
    places: [
        place("Crystal Grotto", Stone.of(0x605c78, 0x302c48), Stone.of(0x403854, 0x181424),
            CRYSTALS.of(0x8840e8, 0xf0c0ff), CRYSTALS.of(0x2890e8, 0xb8f8ff), (Pebbles, 0x3c3454)),
        place("Dripstone Hall", Grit.of(0x786458, 0x54443c), Stone.of(0x54443c, 0x241c1c),
            SPIRES.of(0x5c4840, 0xc8ac8c), LANTERN.of(0x302828, 0xffb850), (Pebbles, 0x584840)),
        place("Glowcap Cavern", Turf.of(0x34606c, 0x244450), Stone.of(0x2c4050, 0x101c28),
            GLOWCAP.of(0x30d8d0, 0xa8b8c8), ROCKS.of(0x404860, 0x408888), (Grass, 0x389498)),
        place("Old Mine", Wood.of(0x9c7440, 0x4c3420), Stone.of(0x483c38, 0x1c1414),
            CRYSTALS.of(0xe89018, 0xfff0a0), BARRELS.of(0x845838, 0x343038), (Pebbles, 0x484040)),
    ],
};

pub(super) static SPACE: Country = Country {
    light: [0x040410, 0x141438, 0xffffff, 0xc0c8f0], daylight: 75, fog: 5,
    below: (Below::Stars, 0x060618, 0x4830a0), weather: (Weather::Sparkles, 0xc0d8ff),
    landmark: PLANET.of(0xe88850, 0xffe0a8), offshore: METEOR.of(0x585468, 0x8c889c),
    prizes: [STAR.prize("stars", 0xffd840), GEM.prize("power cells", 0x50ffc0)],
    dangers: [DRONE.danger("saucers", 0x282840, 0xff3860),
        URCHIN.danger("space mines", 0x242038, 0xff4030)],
    places: [
        place("Moon Dust", Grit.of(0xa4a4b8, 0x7c7c98), Stone.of(0x646480, 0x2c2c44),
            ROCKET.of(0xe84038, 0xf4f4f8), METEOR.of(0x74748c, 0xb0b0c4), (Pebbles, 0x80809c)),
        place("Star Base", Metal.of(0x445070, 0x48d8ff).glowing(), Metal.of(0x485068, 0x1c2038),
            HABITAT.of(0xe4e8f4, 0x40e0ff), LANTERN.of(0xc8d0e0, 0x50e8ff), (Bare, 0xffffff)),
        place("Red Planet", Ripples.of(0xc06c50, 0x984c40), Stone.of(0x844438, 0x401c24),
            HABITAT.of(0xf0e8e0, 0xffa830), ROCKS.of(0x8c4438, 0xd08868), (Pebbles, 0x884438)),
        place("Alien Wilds", Stone.of(0x6850a0, 0x403070), Stone.of(0x483878, 0x1c1438),
            CRYSTALS.of(0x20c888, 0xd0ffb0), GLOWCAP.of(0xf858c0, 0xc0b0e0), (Pebbles, 0x483878)),
    ],
};

pub(super) static SKY: Country = Country {
    light: [0x3888f0, 0xd0e8ff, 0xfffae8, 0xc8dcff], daylight: 100, fog: 20,
    below: (Below::Clouds, 0x4898f0, 0xffffff), weather: (Weather::Dust, 0xffffff),
    landmark: BALLOON.of(0xf05050, 0xfff0d0), offshore: CLOUD.of(0xd8e8ff, 0xffffff),
    prizes: [STAR.prize("sunbeams", 0xffb818), BELL.prize("chimes", 0xffb818)],
    dangers: [URCHIN.danger("thunderballs", 0x303458, 0xffd820),
        GHOST.danger("storm spirits", 0x383c60, 0xff5860)],
    places: [
        place("Sky Meadow", Turf.of(0x98dc90, 0x70c488), Stone.of(0xc8b8a4, 0x887870),
            WINDMILL.of(0x4890e0, 0xfcf8f0), CLOUD.of(0xdce8ff, 0xffffff), (Meadow, 0x80d080)),
        place("Marble Court", Tiles.of(0xc4d4f0, 0x90a8d8), Blocks.of(0xe0e0ec, 0xa0a8c8),
            TEMPLE.of(0xfcf8f0, 0xf8c040), PILLAR.of(0xfcf8f0, 0xf8c040), (Bare, 0xffffff)),
        place("Cloud Bank", Ripples.of(0xf0e4ec, 0xe0d0f0), Stone.of(0xc8dcf8, 0x90b0e8),
            BALLOON.of(0xf86858, 0xfff0d0), CLOUD.of(0xd0e0ff, 0xffffff), (Pebbles, 0xffffff)),
        place("Golden Heights", Turf.of(0xf4e098, 0xe0c070), Stone.of(0xd8c0a0, 0x988068),
            TREE.of(0x78c8e8, 0xf0fcff), BUSH.of(0xf0b848, 0xfff0b0), (Meadow, 0xf0d478)),
    ],
};

pub(super) static SWEETS: Country = Country {
    light: [0xf890c8, 0xffe8e0, 0xfff8f0, 0xf0d0f0], daylight: 100, fog: 18,
    below: (Below::Water, 0x5c3020, 0xa86840), weather: (Weather::Leaves, 0xfff0a0),
    landmark: CUPCAKE.of(0xfff0f0, 0x60c8e0), offshore: DOUGHNUTS.of(0xff90c0, 0xfff4e0),
    prizes: [SWEET.prize("bonbons", 0xff3868), STAR.prize("sugar stars", 0x30c0ff)],
    dangers: [URCHIN.danger("sour drops", 0x301838, 0x80e820),
        BRUTE.danger("liquorice imps", 0x281c2c, 0xff3860)],
    places: [
        place("Icing Fields", Ripples.of(0xf4b0c4, 0xe88cb0), Brick.of(0xe8b070, 0xfff0d8),
            CUPCAKE.of(0xfff4ec, 0x58c0e0), GUMDROPS.of(0x58d890, 0xffd840), (Sprinkles, 0xff7098)),
        place("Mint Meadow", Grit.of(0xa8ecd0, 0x80d8b8), Brick.of(0x784830, 0xf8e8d0),
            LOLLIPOPS.of(0xf83868, 0xffc840), GUMDROPS.of(0xf868a8, 0xa878f0), (Sprinkles, 0x70c8ff)),
        place("Biscuit Lane", Tiles.of(0xf4cc88, 0xd09c58), Blocks.of(0xd8a060, 0x986030),
            DOUGHNUTS.of(0xff80b8, 0x70402c), CUPCAKE.of(0xffa8d0, 0xfff0d8), (Sprinkles, 0xff8870)),
        place("Chocolate Squares", Blocks.of(0x8c5838, 0x58301c), Blocks.of(0x683c28, 0xf8e0c8),
            ICE_CREAM.of(0xff90b8, 0xfff8f0), LOLLIPOPS.of(0x38b8f0, 0xfff0a0), (Sprinkles, 0xffb0d0)),
    ],
};

pub(super) static DREAM: Country = Country {
    light: [0x40288c, 0xf0a0d0, 0xffe8f4, 0xc8b8ff], daylight: 82, fog: 35,
    below: (Below::Clouds, 0x5838a8, 0xf8b0dc), weather: (Weather::Sparkles, 0xfff0c0),
    landmark: PLANET.of(0x70d8e8, 0xffe0f8), offshore: CLOUD.of(0xc090e8, 0xffd8f0),
    prizes: [STAR.prize("wishes", 0xffe060), FLAKE.prize("daydreams", 0x70ffe8)],
    dangers: [GHOST.danger("nightmares", 0x201438, 0xff3878),
        URCHIN.danger("worries", 0x241840, 0xff4890)],
    places: [
        place("Lavender Drift", Ripples.of(0xa898dc, 0x8874c8), Stone.of(0x7858c0, 0x483090),
            SPINDLES.of(0x30b0d0, 0xffd0f4), CLOUD.of(0xe8a8e8, 0xfff0fc), (Sprinkles, 0xffc8f0)),
        place("Chequered Hall", Tiles.of(0xe8d8f8, 0x8868c8), Blocks.of(0x9078d0, 0x503c98),
            PLANET.of(0xf888b8, 0xfff0b0), PILLAR.of(0xf0e4ff, 0x70e8e8), (Bare, 0xffffff)),
        place("Sleepy Wood", Turf.of(0x68c0cc, 0x5094c0), Stone.of(0x6060b0, 0x343078),
            TREE.of(0xc858d0, 0xffc8e8), GLOWCAP.of(0xffb060, 0xf0e0ff), (Meadow, 0x78d8d8)),
        place("Starlit Steps", Tiles.of(0x6858b8, 0x382c80), Stone.of(0x483890, 0x241858),
            CRYSTALS.of(0xf068c0, 0xfff0d0), LANTERN.of(0xe0d0ff, 0xffe080), (Sprinkles, 0xffe890)),
    ],
};
