//! Landscapes of the open country.

use super::{Country, place};
use crate::art::atmosphere::{Below, Weather};
use crate::art::cast::*;
use crate::art::looks::Dressing::*;
use crate::art::plants::*;
use crate::art::stones::*;
use crate::art::surface::Material::*;
use crate::art::things::*;

pub(super) static VOLCANIC: Country = Country {
    light: [0x200c14, 0x8c2c18, 0xffe4c8, 0xe0d0dc], daylight: 70, fog: 25,
    below: (Below::Lava, 0xb82008, 0xffb028), weather: (Weather::Embers, 0xffa038),
    landmark: VOLCANO.of(0x483840, 0xff6018), offshore: SPIRES.of(0x30242c, 0x584448),
    prizes: [GEM.prize("rubies", 0xff5070), FLAME.prize("embers", 0xffd040)],
    dangers: [BRUTE.danger("magma golems", 0x302028, 0xff4818),
        URCHIN.danger("cinders", 0x281c24, 0xff4818)],
    places: [
        place("Lava Fields", Stone.of(0x504850, 0xff7a18).glowing(), Stone.of(0x3c2e34, 0x1c1418),
            VOLCANO.of(0x54444a, 0xff6018), ROCKS.of(0x3c3238, 0x66565a), (Pebbles, 0x2c2428)),
        place("Ash Plain", Grit.of(0x70666a, 0x544a52), Stone.of(0x463a40, 0x201820),
            DEAD_TREE.of(0x44363c, 0xe85828), BRAZIER.of(0x382c30, 0xff9020), (Pebbles, 0x40363c)),
        place("Obsidian Ridge", Blocks.of(0x585068, 0x282034), Blocks.of(0x342c44, 0x181420),
            CRYSTALS.of(0xd82818, 0xffb040), SPIRES.of(0x282034, 0x685888), (Pebbles, 0x241c30)),
        place("Scorched Slopes", Ripples.of(0x8c4830, 0x683024), Stone.of(0x5c3028, 0x281418),
            SPIRES.of(0x382830, 0x94503c), CRYSTALS.of(0xf06818, 0xffe060), (Pebbles, 0x4c2824)),
    ],
};

pub(super) static SNOW: Country = Country {
    light: [0x6ca4e0, 0xdceaf8, 0xfff4dc, 0xc0d8ff], daylight: 100, fog: 35,
    below: (Below::Water, 0x24588c, 0x78c4e0), weather: (Weather::Snow, 0xffffff),
    landmark: FIR.of(0x286858, 0xf4faff), offshore: FLOES.of(0xa8d4f0, 0xf8fcff),
    prizes: [FLAKE.prize("snowflakes", 0x40b8ff), BELL.prize("sleigh bells", 0xffc030)],
    dangers: [BRUTE.danger("ice trolls", 0x303c68, 0xff4860),
        URCHIN.danger("frostbiters", 0x28345c, 0xff4878)],
    places: [
        place("Snowfield", Ripples.of(0xe0e8f4, 0xb8cce8), Stone.of(0x8cb0d4, 0x50709c),
            FIR.of(0x246454, 0xf4faff), SNOWMAN.of(0xe03838, 0xff8820), (Pebbles, 0xffffff)),
        place("Frozen Lake", Stone.of(0x90d0ec, 0xe8f8ff), Blocks.of(0x78b4e0, 0xc8ecff),
            CRYSTALS.of(0x58a8e8, 0xe8fcff), ROCKS.of(0x88b8e0, 0xf8fcff), (Bare, 0xffffff)),
        place("Winter Village", Stone.of(0xb8c0d4, 0xf4f8ff), Blocks.of(0x8890a8, 0xe0e8f8),
            COTTAGE.of(0xf0f6ff, 0xa86848), LANTERN.of(0x383848, 0xffd070), (Pebbles, 0xf8fcff)),
        place("Frosted Pass", Grit.of(0x90a8c4, 0xc8d8ec), Stone.of(0x74849c, 0x44506c),
            ROCKS.of(0x707c98, 0xf8fcff), FIR.of(0x347468, 0xf4faff), (Grass, 0x98b4b8)),
    ],
};

pub(super) static COAST: Country = Country {
    light: [0x3c94e8, 0xc8ecf8, 0xfff6e0, 0xc4dcff], daylight: 100, fog: 15,
    below: (Below::Water, 0x1468b4, 0x48d8d0), weather: (Weather::Clear, 0xffffff),
    landmark: LIGHTHOUSE.of(0xe04038, 0xf8f4ec), offshore: ROCKS.of(0x7c8088, 0xb8b4a8),
    prizes: [SHELL.prize("shells", 0xff88a8), COIN.prize("doubloons", 0xffc020)],
    dangers: [CRAWLER.danger("crabs", 0xb82820, 0xff7848),
        URCHIN.danger("sea urchins", 0x302048, 0xff4078)],
    places: [
        place("Sandy Beach", Ripples.of(0xf0dca4, 0xdcbc80), Stone.of(0xc8a470, 0x886844),
            PALM.of(0x2c9048, 0x90d050), ROCKS.of(0xa09c98, 0xd8d0c0), (Pebbles, 0xfff4e4)),
        place("Headland", Turf.of(0x80bc58, 0x589c4c), Stone.of(0xb4ac9c, 0x6c6860),
            COTTAGE.of(0xd05840, 0xf8f4ec), BUSH.of(0x3c8c48, 0x90cc58), (Meadow, 0x68ac48)),
        place("Boardwalk", Wood.of(0xc49c6c, 0x7c583c), Wood.of(0x846448, 0x44302c),
            COTTAGE.of(0x3c78b8, 0xf0ece0), BARRELS.of(0xa06c40, 0x484450), (Bare, 0xffffff)),
        place("Rock Pools", Stone.of(0xb8b8ac, 0x68a8a4), Stone.of(0x80848c, 0x484c58),
            ROCKS.of(0x808490, 0x88b468), ANEMONE.of(0xf07060, 0xffd8a8), (Pebbles, 0x90949c)),
    ],
};

pub(super) static FOREST: Country = Country {
    light: [0x4c94c8, 0xc8e4c0, 0xfff0c8, 0xc8dce8], daylight: 90, fog: 30,
    below: (Below::Water, 0x104c54, 0x3c9c88), weather: (Weather::Leaves, 0xd8b838),
    landmark: TREE.of(0x28783c, 0x88c448), offshore: ROCKS.of(0x68746c, 0x68a048),
    prizes: [ACORN.prize("acorns", 0xffb838), FRUIT.prize("berries", 0xff4878)],
    dangers: [CRAWLER.danger("spiders", 0x2c2030, 0xff4830),
        SNAPPER.danger("brambles", 0x401c38, 0xff4050)],
    places: [
        place("Green Glade", Turf.of(0x6ca84c, 0x488840), Stone.of(0x74583c, 0x402c24),
            TREE.of(0x1c6c44, 0x60b048), FERN.of(0x2c8040, 0x98d858), (Meadow, 0x4c9c3c)),
        place("Pine Wood", Turf.of(0x3c7448, 0x28583c), Stone.of(0x605040, 0x342820),
            FIR.of(0x185444, 0x58a058), ROCKS.of(0x78807c, 0x68a048), (Grass, 0x448850)),
        place("Toadstool Hollow", Grit.of(0x846440, 0x60482c), Stone.of(0x604830, 0x342418),
            TOADSTOOL.of(0xe04030, 0xfff4e0), BUSH.of(0x307c3c, 0x80b848), (Grass, 0x689c40)),
        place("Amber Grove", Turf.of(0x98983c, 0x80702c), Stone.of(0x785434, 0x40281c),
            TREE.of(0xd05820, 0xffc040), TOADSTOOL.of(0xc87838, 0xfff0d8), (Grass, 0xb8a040)),
    ],
};

pub(super) static DESERT: Country = Country {
    light: [0x4c9ce0, 0xfce0b0, 0xfff0d0, 0xe8c8d8], daylight: 100, fog: 25,
    below: (Below::Mist, 0x70342c, 0xd08050), weather: (Weather::Dust, 0xffe8b8),
    landmark: PYRAMID.of(0xe8bc70, 0xffd040), offshore: MESA.of(0xb85c38, 0xdc9058),
    prizes: [GEM.prize("turquoises", 0x20d8d0), FLASK.prize("water jars", 0x38b0ff)],
    dangers: [CRAWLER.danger("scorpions", 0x38202c, 0xff4020),
        URCHIN.danger("tumbleweeds", 0x4c2820, 0xff5020)],
    places: [
        place("Dunes", Ripples.of(0xf0c070, 0xd89c50), Blocks.of(0xcc8848, 0x8c502c),
            CACTUS.of(0x489858, 0xff70a0), ROCKS.of(0xc07c4c, 0xe8b478), (Pebbles, 0xc88c50)),
        place("Red Canyon", Grit.of(0xd8844c, 0xb8643c), Brick.of(0xb05834, 0x743424),
            MESA.of(0xb05030, 0xe49860), FERN.of(0x588c68, 0xb8d088), (Pebbles, 0xa85434)),
        place("Lost Temple", Blocks.of(0xccac80, 0x987450), Blocks.of(0xc8a068, 0x806038),
            PYRAMID.of(0xdcac60, 0xffd848), URNS.of(0xc06838, 0x38a8b0), (Pebbles, 0xc8a468)),
        place("Salt Pan", Stone.of(0xecd8b0, 0xb88c5c), Stone.of(0xc09460, 0x7c5434),
            PALM.of(0x48903c, 0xb0cc50), ROCKS.of(0xb88c64, 0xecd0a0), (Grass, 0xb8a858)),
    ],
};

pub(super) static SWAMP: Country = Country {
    light: [0x28403c, 0x7c9460, 0xf0f0b8, 0xc8d8d8], daylight: 66, fog: 55,
    below: (Below::Water, 0x0c2428, 0x2c6058), weather: (Weather::Fireflies, 0xe0ff70),
    landmark: WILLOW.of(0x38582c, 0x88a040), offshore: LILY_PADS.of(0x58943c, 0xffb0d8),
    prizes: [FLAME.prize("wisps", 0x80ffe0), FLASK.prize("potions", 0xff90f0)],
    dangers: [SNAPPER.danger("flytraps", 0x381c34, 0xff4060),
        GHOST.danger("bog spirits", 0x242030, 0xff6030)],
    places: [
        place("Bog", Turf.of(0x7c8844, 0x586030), Stone.of(0x483c28, 0x201c14),
            WILLOW.of(0x28583c, 0x78b058), REEDS.of(0x487034, 0xc0b860), (Grass, 0x80903c)),
        place("Mudflats", Grit.of(0x6c5838, 0x4c3c28), Stone.of(0x40301c, 0x1c140c),
            DEAD_TREE.of(0x3c3024, 0x788c40), REEDS.of(0x587030, 0xa88848), (Grass, 0x70803c)),
        place("Rotten Jetty", Wood.of(0x7c7050, 0x383420), Wood.of(0x504830, 0x201c14),
            COTTAGE.of(0x586c34, 0x786048), LANTERN.of(0x383024, 0xe0ff80), (Bare, 0xffffff)),
        place("Glowcap Fen", Turf.of(0x5c8050, 0x3c5c3c), Stone.of(0x344034, 0x141c18),
            GLOWCAP.of(0xb060e8, 0xd0d0b0), FERN.of(0x306848, 0x80c070), (Grass, 0x508860)),
    ],
};
