//! The sky, the light and what lies around the island, as a landscape and a mood have them.

use serde::{Deserialize, Serialize};

use super::landscapes::Country;
use super::looks::{Hex, check_range};
use super::palette::{Palette, blend, lab, lighter};
use crate::theme::Mood;

/// What the island stands in, or floats over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Below {
    #[default]
    Water,
    Lava,
    Mist,
    Clouds,
    Stars,
}

/// What drifts through the air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Weather {
    #[default]
    Clear,
    Snow,
    Rain,
    Embers,
    Leaves,
    Bubbles,
    Fireflies,
    Dust,
    Sparkles,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Atmosphere {
    pub zenith: Hex,
    /// Also the colour of the fog.
    pub horizon: Hex,
    pub sun: Hex,
    /// The light in the shadows.
    pub shade: Hex,
    /// Degrees above the horizon.
    pub sun_height: f64,
    /// From 0 for night to 1 for noon.
    pub daylight: f64,
    pub fog: f64,
    pub below: Below,
    /// The colours of what is below, far from the shore and near it.
    pub deep: Hex,
    pub shallow: Hex,
    pub weather: Weather,
    pub weather_color: Hex,
    /// The model that stands on islets.
    pub landmark: String,
    /// The model that is strewn around the island.
    pub offshore: String,
}

/// What a mood does to the light.
struct Hour {
    /// What the sky and the sun lean towards, and how far.
    sky: u32,
    sun: u32,
    pull: f32,
    /// Hundredths of daylight that are lost, and of fog that is gained.
    gloom: u8,
    sun_height: u8,
}

fn hour(mood: Mood) -> Hour {
    use Mood::*;
    let (sky, sun, pull, gloom, sun_height) = match mood {
        Bouncy | Bright | Grooving | Humorous | Uplifting => (0xffffff, 0xfff6dc, 0.0, 0, 56),
        Action | Calm | Driving | Relaxed => (0xffe8c8, 0xffe6b8, 0.15, 0, 48),
        Epic | Romantic => (0xffb088, 0xffbe78, 0.5, 8, 36),
        Aggressive | Intense => (0xc05848, 0xffa878, 0.35, 14, 40),
        Mysterious | Mystical => (0x7060b8, 0xe0c8ff, 0.4, 24, 44),
        Somber | Suspenseful => (0x66748c, 0xdce4f4, 0.45, 26, 42),
        Dark | Eerie | Unnerving => (0x202848, 0xa8c0ff, 0.6, 45, 46),
    };
    Hour { sky, sun, pull, gloom, sun_height }
}

/// The share of their chroma that colours keep in a mood's light.
pub(super) fn vividness(mood: Mood) -> f32 {
    1.0 - 0.005 * f32::from(hour(mood).gloom)
}

impl Atmosphere {
    pub(super) fn new(
        country: &Country,
        mood: Mood,
        palette: &Palette,
        landmark: String,
        offshore: String,
    ) -> Self {
        let hour = hour(mood);
        let daylight = country.daylight.saturating_sub(hour.gloom).max(25);
        let [zenith, horizon, sun, shade] = country.light.map(|hex| palette.plain(hex));
        // A night sky stays as dark as it is, whatever the mood.
        let sky_pull = hour.pull * f32::from(country.daylight) / 100.0;
        let sky = |color| Hex::of(blend(color, lab(hour.sky), sky_pull));
        let (below, deep, shallow) = country.below;
        // The sun does not light these, so they would stay at noon.
        let is_vapour = matches!(below, Below::Clouds | Below::Mist);
        let low = |hex| {
            let color = palette.plain(hex);
            let dimmed = lighter(color, -0.003 * f32::from(country.daylight - daylight));
            Hex::of(if is_vapour { blend(dimmed, lab(hour.sky), 0.3 * sky_pull) } else { color })
        };
        let is_wet =
            mood == Mood::Somber && matches!(country.weather.0, Weather::Leaves | Weather::Clear);
        let weather = if is_wet { (Weather::Rain, 0xc8dcf0) } else { country.weather };
        Self {
            zenith: sky(zenith),
            horizon: sky(horizon),
            sun: Hex::of(blend(sun, lab(hour.sun), hour.pull)),
            shade: Hex::of(blend(shade, lab(hour.sun), 0.7 * hour.pull)),
            sun_height: hour.sun_height.into(),
            daylight: f64::from(daylight) / 100.0,
            fog: f64::from(country.fog + hour.gloom / 2) / 100.0,
            below,
            deep: low(deep),
            shallow: low(shallow),
            weather: weather.0,
            weather_color: Hex::of(palette.plain(weather.1)),
            landmark,
            offshore,
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &str> {
        [&*self.landmark, &*self.offshore].into_iter()
    }

    pub fn check(&self) -> Result<(), String> {
        check_range("sun_height", self.sun_height, 5.0, 90.0)?;
        check_range("daylight", self.daylight, 0.0, 1.0)?;
        check_range("fog", self.fog, 0.0, 1.0)
    }
}
