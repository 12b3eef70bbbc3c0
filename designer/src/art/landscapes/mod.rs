//! What each landscape is made of. Colours are sRGB, as `0xrrggbb`.

#[rustfmt::skip]
mod fanciful;
#[rustfmt::skip]
mod settled;
#[rustfmt::skip]
mod wild;

use super::atmosphere::{Below, Weather};
use super::cast::Role;
use super::looks::Dressing;
use super::model::Prop;
use super::surface::Surface;
use crate::theme::Landscape;

pub(super) struct Country {
    /// The zenith, the horizon, the sun and the shade.
    pub light: [u32; 4],
    /// These two are in hundredths.
    pub daylight: u8,
    pub fog: u8,
    /// With its deep and its shallow colour.
    pub below: (Below, u32, u32),
    pub weather: (Weather, u32),
    pub landmark: Prop,
    pub offshore: Prop,
    pub prizes: [Role; 2],
    pub dangers: [Role; 2],
    /// A game's zones are the first, and two of the others.
    pub places: [Place; 4],
}

pub(super) struct Place {
    pub name: &'static str,
    pub floor: Surface,
    pub wall: Surface,
    pub scenery: Prop,
    pub small: Prop,
    pub dressing: (Dressing, u32),
}

const fn place(
    name: &'static str,
    floor: Surface,
    wall: Surface,
    scenery: Prop,
    small: Prop,
    dressing: (Dressing, u32),
) -> Place {
    Place { name, floor, wall, scenery, small, dressing }
}

pub(super) fn country(landscape: Landscape) -> &'static Country {
    match landscape {
        Landscape::Volcano => &wild::VOLCANIC,
        Landscape::Snow => &wild::SNOW,
        Landscape::Coast => &wild::COAST,
        Landscape::Forest => &wild::FOREST,
        Landscape::Desert => &wild::DESERT,
        Landscape::Swamp => &wild::SWAMP,
        Landscape::Garden => &settled::GARDEN,
        Landscape::Farm => &settled::FARM,
        Landscape::Graveyard => &settled::GRAVEYARD,
        Landscape::Castle => &settled::CASTLE,
        Landscape::City => &settled::CITY,
        Landscape::Factory => &settled::FACTORY,
        Landscape::Reef => &fanciful::REEF,
        Landscape::Cave => &fanciful::CAVE,
        Landscape::Space => &fanciful::SPACE,
        Landscape::Sky => &fanciful::SKY,
        Landscape::Sweets => &fanciful::SWEETS,
        Landscape::Dream => &fanciful::DREAM,
    }
}
