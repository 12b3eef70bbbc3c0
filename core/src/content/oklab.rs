//! Ottosson's Oklab colour space, in which equal distances look about equally different.

use glam::Vec3;

use super::Color;
use crate::math::{angle_turns, cos_turns, sin_turns};

/// Lightness, then the green–red and blue–yellow axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Oklab(pub Vec3);

fn transform(rows: [[f32; 3]; 3], vector: Vec3) -> Vec3 {
    Vec3::from(rows.map(|row| Vec3::from(row).dot(vector)))
}

#[doc(hidden)]
impl From<Color> for Oklab {
    fn from(color: Color) -> Self {
        const TO_CONES: [[f32; 3]; 3] = [
            [0.412_221_47, 0.536_332_54, 0.051_445_995],
            [0.211_903_5, 0.680_699_5, 0.107_396_96],
            [0.088_302_46, 0.281_718_85, 0.629_978_7],
        ];
        const TO_LAB: [[f32; 3]; 3] = [
            [0.210_454_26, 0.793_617_8, -0.004_072_047],
            [1.977_998_5, -2.428_592_2, 0.450_593_7],
            [0.025_904_037, 0.782_771_77, -0.808_675_77],
        ];
        Self(transform(TO_LAB, transform(TO_CONES, color.to_linear().into()).map(libm::cbrtf)))
    }
}

#[expect(missing_docs, reason = "only our own crates see it")]
impl Oklab {
    /// `hue` is in degrees: about 30 is red, 100 yellow, 145 green and 265 blue.
    pub fn polar(lightness: f32, chroma: f32, hue: f32) -> Self {
        let turns = hue / 360.0;
        Self(Vec3::new(lightness, chroma * cos_turns(turns), chroma * sin_turns(turns)))
    }

    pub fn lightness(self) -> f32 {
        self.0.x
    }

    pub fn chroma(self) -> f32 {
        self.0.with_x(0.0).length()
    }

    pub fn hue(self) -> f32 {
        (angle_turns(self.0.y, self.0.z) * 360.0).rem_euclid(360.0)
    }

    pub fn distance(self, other: Self) -> f32 {
        self.0.distance(other.0)
    }

    /// sRGB channels from 0 to 1. A colour that screens cannot show loses chroma and keeps its hue.
    pub fn to_srgb(self) -> Vec3 {
        let mut lab = self.0.with_x(self.0.x.clamp(0.0, 1.0));
        let mut linear = Self::to_linear(lab);
        for _ in 0..24 {
            if linear.min_element() > -0.005 && linear.max_element() < 1.005 {
                break;
            }
            lab *= Vec3::new(1.0, 0.93, 0.93);
            linear = Self::to_linear(lab);
        }
        linear.map(|channel| match channel.clamp(0.0, 1.0) {
            dark if dark <= 0.003_130_8 => dark * 12.92,
            light => 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055,
        })
    }

    fn to_linear(lab: Vec3) -> Vec3 {
        const TO_CONES: [[f32; 3]; 3] = [
            [1.0, 0.396_337_78, 0.215_803_76],
            [1.0, -0.105_561_346, -0.063_854_17],
            [1.0, -0.089_484_18, -1.291_485_5],
        ];
        const TO_RGB: [[f32; 3]; 3] = [
            [4.076_741_7, -3.307_711_6, 0.230_969_94],
            [-1.268_438, 2.609_757_4, -0.341_319_38],
            [-0.004_196_086_3, -0.703_418_6, 1.707_614_7],
        ];
        let cones = transform(TO_CONES, lab);
        transform(TO_RGB, cones * cones * cones)
    }

    /// The everyday word for this colour.
    pub fn name(self) -> &'static str {
        let lightness = self.lightness();
        match self.hue() {
            _ if lightness < 0.22 => "black",
            _ if self.chroma() < 0.035 && lightness > 0.86 => "white",
            _ if self.chroma() < 0.035 => "grey",
            ..36.0 if lightness > 0.72 => "pink",
            8.0..36.0 => "red",
            36.0..95.0 if lightness < 0.58 => "brown",
            36.0..78.0 => "orange",
            78.0..116.0 if lightness >= 0.66 => "yellow",
            78.0..170.0 => "green",
            170.0..215.0 => "teal",
            215.0..283.0 => "blue",
            283.0..335.0 => "purple",
            _ => "pink",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_survive_the_round_trip_and_have_their_usual_names() {
        let named = [
            ("#e02020", "red"),
            ("#ff8c00", "orange"),
            ("#f5e030", "yellow"),
            ("#30a040", "green"),
            ("#20a0a0", "teal"),
            ("#2050e0", "blue"),
            ("#8030c0", "purple"),
            ("#ff90c0", "pink"),
            ("#7a4a20", "brown"),
            ("#808080", "grey"),
            ("#ffffff", "white"),
            ("#000000", "black"),
        ];
        for (hex, name) in named {
            let color: Color = hex.parse().unwrap();
            assert_eq!(Color::from_unit(Oklab::from(color).to_srgb()), color);
            assert_eq!(Oklab::from(color).name(), name, "{hex}");
        }
    }
}
