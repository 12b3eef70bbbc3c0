//! Landscapes that people have shaped.

use super::{Country, place};
use crate::art::atmosphere::{Below, Weather};
use crate::art::cast::*;
use crate::art::looks::Dressing::*;
use crate::art::plants::*;
use crate::art::stones::*;
use crate::art::surface::Material::*;
use crate::art::things::*;

pub(super) static GARDEN: Country = Country {
    light: [0x58a8f0, 0xe4f4f0, 0xfff8e4, 0xd0dcff], daylight: 100, fog: 15,
    below: (Below::Water, 0x2890b0, 0x88e0d0), weather: (Weather::Leaves, 0xffb8d4),
    landmark: FOUNTAIN.of(0xf0ece0, 0x58c0f0), offshore: LILY_PADS.of(0x58b050, 0xffa0c8),
    prizes: [FLAKE.prize("blossoms", 0xffd830), GEM.prize("dewdrops", 0x58d8ff)],
    dangers: [CRAWLER.danger("beetles", 0x282040, 0xff4040),
        SNAPPER.danger("weeds", 0x40204c, 0xff4070)],
    places: [
        place("Flower Beds", Turf.of(0x8cc464, 0x68a854), Brick.of(0xc87858, 0xe8d4bc),
            GIANT_FLOWER.of(0xf8609c, 0x48a048), BUSH.of(0x40a04c, 0xf8a0c8), (Meadow, 0x70c450)),
        place("Cherry Walk", Turf.of(0xacd878, 0x88c468), Stone.of(0xb8ac98, 0x746858),
            TREE.of(0xf080b0, 0xffdcec), BUSH.of(0x50a850, 0xb0e070), (Meadow, 0x90cc60)),
        place("Terrace", Tiles.of(0xe0ccb0, 0xb89478), Blocks.of(0xd8c8b0, 0x948068),
            FOUNTAIN.of(0xf4f0e8, 0x50b8f0), TOPIARY.of(0x389048, 0xd07850), (Bare, 0xffffff)),
        place("Rockery", Stone.of(0xb0b4b0, 0x78a058), Stone.of(0xa8a090, 0x606050),
            GIANT_FLOWER.of(0xffc830, 0x409848), FERN.of(0x389850, 0xb0e068), (Meadow, 0x70b850)),
    ],
};

pub(super) static FARM: Country = Country {
    light: [0x54a0e8, 0xf8ecc4, 0xfff0cc, 0xd0d4f0], daylight: 100, fog: 18,
    below: (Below::Water, 0x3074a0, 0x78c0b8), weather: (Weather::Leaves, 0xf8e088),
    landmark: WINDMILL.of(0xb84430, 0xf4e8d0), offshore: REEDS.of(0x58903c, 0xd8c868),
    prizes: [FRUIT.prize("apples", 0xff4030), ACORN.prize("hazelnuts", 0xffd878)],
    dangers: [CRAWLER.danger("weevils", 0x302430, 0xff5028),
        URCHIN.danger("thistles", 0x382050, 0xff48a0)],
    places: [
        place("Wheat Field", Turf.of(0xc8b458, 0xa08c40), Stone.of(0x906840, 0x543824),
            HAY.of(0xe0a030, 0xffe070), REEDS.of(0xc89c38, 0xfce890), (Grass, 0xf0d060)),
        place("Pasture", Turf.of(0x90b848, 0x6c9c3c), Stone.of(0x886440, 0x4c3420),
            BARN.of(0x884038, 0xc04030), BUSH.of(0x488c38, 0xa0c850), (Meadow, 0x80ac40)),
        place("Pumpkin Patch", Ripples.of(0x946840, 0x68442c), Stone.of(0x745034, 0x402818),
            PUMPKINS.of(0xe86c14, 0xffa030), FERN.of(0x48903c, 0xa8d058), (Grass, 0x68a03c)),
        place("Orchard", Turf.of(0x74ac44, 0x548c3c), Brick.of(0xa86c48, 0x604030),
            FRUIT_TREE.of(0x489438, 0xf03828), BARRELS.of(0xa87040, 0x504850), (Grass, 0x68a43c)),
    ],
};

pub(super) static GRAVEYARD: Country = Country {
    light: [0x100c28, 0x443c6c, 0xd0e8ff, 0xc0c4f0], daylight: 48, fog: 50,
    below: (Below::Mist, 0x0c0a1c, 0x504880), weather: (Weather::Fireflies, 0xa0ffd0),
    landmark: CHAPEL.of(0x443c60, 0x9090a0), offshore: DEAD_TREE.of(0x403850, 0x807898),
    prizes: [FLAME.prize("lost souls", 0x80ffd0), CHARM.prize("charms", 0xffd860)],
    dangers: [GHOST.danger("ghosts", 0xd8dcf0, 0xff3858),
        CRAWLER.danger("spiders", 0x181420, 0xff3838)],
    places: [
        place("Old Graves", Turf.of(0x5c7870, 0x405458), Stone.of(0x504c60, 0x24202c),
            GRAVES.of(0xc4c8d0, 0x5c5058), HEADSTONE.of(0xbcc0cc, 0x5c5058), (Grass, 0x5c7874)),
        place("Chapel Yard", Stone.of(0x848ca4, 0x3c3c50), Blocks.of(0x585870, 0x282434),
            CHAPEL.of(0x504470, 0x9898a8), LANTERN.of(0x282430, 0xffc860), (Grass, 0x506860)),
        place("Dead Wood", Grit.of(0x78647c, 0x504058), Stone.of(0x443850, 0x1c1824),
            DEAD_TREE.of(0x4c4048, 0xa898b0), PUMPKINS.of(0xe86818, 0xffa030), (Grass, 0x706080)),
        place("Crypts", Blocks.of(0x4c5868, 0x283038), Brick.of(0x485058, 0x20242c),
            TEMPLE.of(0x9098a8, 0x445860), BRAZIER.of(0x383844, 0x70ffb0), (Pebbles, 0x485058)),
    ],
};

pub(super) static CASTLE: Country = Country {
    light: [0x4884d8, 0xd8e0f0, 0xfff0d8, 0xc0c8f8], daylight: 95, fog: 22,
    below: (Below::Water, 0x1c3c78, 0x4888b8), weather: (Weather::Clear, 0xffffff),
    landmark: TURRET.of(0x3858c0, 0xd0ccc4), offshore: ROCKS.of(0x747888, 0xa0a4a8),
    prizes: [CROWN.prize("crowns", 0xffc828), COIN.prize("gold coins", 0xffc828)],
    dangers: [BRUTE.danger("gargoyles", 0x343044, 0xff4030),
        URCHIN.danger("maces", 0x302c3c, 0xff5030)],
    places: [
        place("Courtyard", Blocks.of(0xb0a898, 0x686060), Blocks.of(0x9494a0, 0x505060),
            TURRET.of(0x3858c8, 0xd4d0c8), BRAZIER.of(0x484450, 0xffa028), (Pebbles, 0x888894)),
        place("Great Hall", Tiles.of(0xa83c44, 0x702434), Brick.of(0x8c8490, 0x4c4454),
            TURRET.of(0xc83038, 0xdcd4c4), PILLAR.of(0xd8d4cc, 0xffc838), (Bare, 0xffffff)),
        place("Tilting Green", Turf.of(0x68a050, 0x488044), Blocks.of(0x8c9090, 0x485050),
            SWORD_IN_STONE.of(0x8c909c, 0x80ac58), TOPIARY.of(0x307c44, 0xa8a4a0), (Grass, 0x589848)),
        place("Market Row", Stone.of(0xa88464, 0x604c3c), Blocks.of(0x9c9080, 0x585048),
            COTTAGE.of(0xa84838, 0xf0e4c8), BARRELS.of(0x9c683c, 0x444450), (Pebbles, 0x948470)),
    ],
};

pub(super) static CITY: Country = Country {
    light: [0x4878b8, 0xe8d4c8, 0xffecd8, 0xd0d8f0], daylight: 88, fog: 30,
    below: (Below::Water, 0x183c68, 0x3c84a8), weather: (Weather::Clear, 0xffffff),
    landmark: SKYSCRAPER.of(0x687080, 0x70a8d8), offshore: BUOY.of(0xe84830, 0xf8f0e8),
    prizes: [COIN.prize("tokens", 0xffc828), STAR.prize("gold stars", 0xffd840)],
    dangers: [DRONE.danger("drones", 0x20202c, 0xff3030),
        CRAWLER.danger("roaches", 0x38201c, 0xff6020)],
    places: [
        place("Downtown", Grit.of(0x646c7c, 0x586070), Facade.of(0x8890a0, 0x384058),
            APARTMENTS.of(0x808898, 0xd07050), CAR.of(0xffc828, 0x486888), (Markings, 0xe8e4d8)),
        place("Old Town", Brick.of(0xb0745c, 0x784c44), Brick.of(0x985444, 0xc0ac9c),
            TOWN_HOUSE.of(0x505c78, 0xf0c888), CAR.of(0xe04040, 0x88b8d8), (Bare, 0xffffff)),
        place("Plaza", Blocks.of(0xc4c0b8, 0x8c8888), Facade.of(0xb8a890, 0x505060),
            SKYSCRAPER.of(0x808898, 0x68a8d8), LANTERN.of(0x282c38, 0xffe090), (Bare, 0xffffff)),
        place("City Park", Turf.of(0x6ca458, 0x508848), Blocks.of(0x909098, 0x505058),
            TREE.of(0x388448, 0x98c858), BUSH.of(0x388448, 0x88c058), (Grass, 0x609c50)),
    ],
};

pub(super) static FACTORY: Country = Country {
    light: [0x403834, 0xb88c58, 0xffe0b0, 0xc0c0d0], daylight: 78, fog: 42,
    below: (Below::Lava, 0x3c8418, 0xb8e030), weather: (Weather::Embers, 0xffd070),
    landmark: CHIMNEYS.of(0xb85038, 0x687078), offshore: BARRELS.of(0xd8a820, 0x302c30),
    prizes: [COG.prize("cogs", 0xffd040), FLASK.prize("batteries", 0x50e0ff)],
    dangers: [DRONE.danger("sentries", 0x242428, 0xff3020),
        BRUTE.danger("scrap robots", 0x2c2c34, 0xff4018)],
    places: [
        place("Shop Floor", Metal.of(0x788490, 0x444c58), Metal.of(0x586068, 0x282c34),
            CHIMNEYS.of(0xc05438, 0x586470), BARRELS.of(0xe0ac20, 0x302c30), (Pebbles, 0x50545c)),
        place("Rust Yard", Metal.of(0xa0643c, 0x603828), Metal.of(0x784830, 0x382018),
            GEARS.of(0xe0a840, 0xa8b0b8), BARRELS.of(0x3878a0, 0x282c34), (Pebbles, 0x684030)),
        place("Loading Bay", Blocks.of(0x989488, 0x5c5854), Brick.of(0x884c3c, 0x44302c),
            WAREHOUSE.of(0x506878, 0xa86048), LANTERN.of(0x34343c, 0xffb040), (Bare, 0xffffff)),
        place("Slag Heaps", Grit.of(0x545054, 0x3c383c), Metal.of(0x484850, 0x202024),
            GEARS.of(0xb87048, 0xd8b050), ROCKS.of(0x403c44, 0x787070), (Pebbles, 0x38343c)),
    ],
};
