//! How a game looks: bred textures and models, graded to the colours of its landscape.

mod atmosphere;
mod building;
#[rustfmt::skip]
mod cast;
mod grain;
mod landmarks;
mod landscapes;
mod lathe;
mod looks;
mod model;
mod paint;
mod palette;
mod piece;
#[rustfmt::skip]
mod plants;
mod shapes;
#[rustfmt::skip]
mod stones;
mod surface;
#[rustfmt::skip]
mod things;

use evoforge::internal::Random;
use evoforge::{Color, Format, Result};

use crate::game::Assets;
use crate::media::{Media, Use};
use crate::theme::Theme;
pub(crate) use atmosphere::Atmosphere;
use cast::Role;
use landscapes::{Country, Place};
use looks::Hex;
pub(crate) use looks::{EntityLook, ZoneLook};
use model::Prop;
use palette::Palette;
use shapes::Nursery;
use surface::Surface;

/// How many zones a game has.
pub(crate) const ZONES: usize = 3;

/// The most triangles that a model should have.
const SCENERY_TRIANGLES: usize = 1500;
const SMALL_TRIANGLES: usize = 700;
const CLOSE_UP_TRIANGLES: usize = 2400;

#[derive(Clone, Debug)]
pub(crate) struct Art {
    pub atmosphere: Atmosphere,
    pub zones: [ZoneLook; ZONES],
    /// The prize, and the danger.
    pub entities: [EntityLook; 2],
}

/// The colours of a map, known before any asset is grown.
#[derive(Clone, Debug)]
pub(crate) struct MapColors {
    pub open_space: Color,
    pub zones: [Color; ZONES],
}

/// What is settled before anything is bred.
struct Brief {
    country: &'static Country,
    places: [&'static Place; ZONES],
    palette: Palette,
    random: Random,
}

impl Brief {
    fn new(theme: &Theme, seed: u64) -> Self {
        let subject = crc32fast::hash(theme.word.as_bytes());
        let mut random = Random::salted(seed, subject.into());
        let country = landscapes::country(theme.landscape);
        // The first place is the one that says most about the landscape, so every game has it.
        let mut others = vec![1, 2, 3];
        let mut other = || others.remove(random.below(others.len()));
        let places = [0, other(), other()].map(|index| &country.places[index]);
        Self { country, places, palette: Palette::new(theme, &mut random), random }
    }
}

pub(crate) fn map_colors(theme: &Theme, seed: u64) -> MapColors {
    let Brief { country, places, palette, .. } = Brief::new(theme, seed);
    let floor = |zone: usize| palette::color(palette.ground(places[zone].floor.main, zone));
    let open_space = palette::color(palette.plain(country.below.1));
    MapColors { open_space, zones: std::array::from_fn(floor) }
}

pub(crate) fn make(theme: &Theme, seed: u64, media: &Media, assets: &mut Assets) -> Result<Art> {
    let Brief { country, places, palette, mut random } = Brief::new(theme, seed);
    let nursery = Nursery::new(random.seed());
    let mut studio = Studio { theme, media, assets, palette, nursery, random };
    let named = landmarks::named_by(theme);
    let is_new = |prop: &Prop| places.iter().all(|place| place.scenery.subject() != prop.subject());
    let zones = [
        studio.zone(0, places[0], places[0].scenery)?,
        studio.zone(1, places[1], named.filter(is_new).unwrap_or(places[1].scenery))?,
        studio.zone(2, places[2], places[2].scenery)?,
    ];
    let entities = [
        studio.entity(Use::Prize, "prize", country.prizes)?,
        studio.entity(Use::Danger, "danger", country.dangers)?,
    ];
    let landmark = named.unwrap_or(country.landmark);
    let landmark = studio.model("landmark", landmark, None, CLOSE_UP_TRIANGLES)?;
    let offshore = studio.model("offshore", country.offshore, None, SMALL_TRIANGLES)?;
    let atmosphere = Atmosphere::new(country, theme.mood, &studio.palette, landmark, offshore);
    Ok(Art { atmosphere, zones, entities })
}

/// Makes a game's files, one after another.
struct Studio<'a> {
    theme: &'a Theme,
    media: &'a Media,
    assets: &'a mut Assets,
    palette: Palette,
    nursery: Nursery,
    random: Random,
}

impl Studio<'_> {
    fn zone(&mut self, zone: usize, place: &Place, scenery: Prop) -> Result<ZoneLook> {
        let stem = |what: &str| format!("zone{}_{what}", zone + 1);
        let scenery = match self.take(Use::Scenery, &stem("scenery"))? {
            Some(file) => file,
            None => self.model(&stem("scenery"), scenery, Some(zone), SCENERY_TRIANGLES)?,
        };
        let own_floor = self.take(Use::Floor, &stem("floor"))?;
        let own_wall = self.take(Use::Wall, &stem("wall"))?;
        Ok(ZoneLook {
            name: place.name.into(),
            floor_glow: if own_floor.is_some() { 0.0 } else { place.floor.glow },
            floor: own_floor.map_or_else(|| self.texture(&stem("floor"), place.floor, zone), Ok)?,
            wall: own_wall.map_or_else(|| self.texture(&stem("wall"), place.wall, zone), Ok)?,
            scenery,
            small_scenery: self.model(&stem("small"), place.small, Some(zone), SMALL_TRIANGLES)?,
            floor_span: place.floor.material.span(),
            dressing: place.dressing.0,
            dressing_color: Hex::of(self.palette.ground(place.dressing.1, zone)),
        })
    }

    fn entity(&mut self, wanted: Use, stem: &str, usual: [Role; 2]) -> Result<EntityLook> {
        let usual = self.random.pick(&usual);
        let named = (wanted == Use::Prize).then(|| cast::prize_named_by(self.theme));
        let Role { name, prop, glow } = named.flatten().unwrap_or(usual);
        let color = Hex::of(self.palette.plain(glow));
        Ok(match self.take(wanted, stem)? {
            // What a user's model shows is unknown, so its name has to suit anything.
            Some(model) => {
                let name = if wanted == Use::Prize { "treasures" } else { "monsters" };
                EntityLook { name: name.into(), model, color }
            }
            None => {
                let model = self.model(stem, prop, None, CLOSE_UP_TRIANGLES)?;
                EntityLook { name: name.into(), model, color }
            }
        })
    }

    fn take(&mut self, wanted: Use, stem: &str) -> Result<Option<String>> {
        self.media.take(wanted, self.theme, stem, self.assets)
    }

    fn texture(&mut self, stem: &str, surface: Surface, zone: usize) -> Result<String> {
        let inks = [surface.joints, surface.main].map(|hex| self.palette.ground(hex, zone));
        let (image, origin) = surface.breed(inks, &mut self.random)?;
        Ok(self.assets.add(format!("{stem}.png"), image.to_png(), origin))
    }

    fn model(
        &mut self,
        stem: &str,
        prop: Prop,
        zone: Option<usize>,
        triangles: usize,
    ) -> Result<String> {
        let main = match zone {
            Some(zone) => self.palette.scenery(prop.main, zone),
            None => self.palette.plain(prop.main),
        };
        let inks = [main, self.palette.plain(prop.second)];
        let (mesh, origin) = prop.breed(inks, triangles, &mut self.nursery, &mut self.random)?;
        Ok(self.assets.add(format!("{stem}.glb"), mesh.to_bytes(Format::Glb)?, origin))
    }
}
