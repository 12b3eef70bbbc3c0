//! Judging a texture from small renderings.
//!
//! Breeding never sees the image that a game will put in the source's place. So a chain is judged on
//! a test card as well as on its own source. Where the source evolves too, the card counts for more:
//! offspring then differ in their filters, and not only in their material.

use std::sync::LazyLock;

use glam::Vec3;

use super::chain::{Chain, plainly, run};
use super::mix::Mix;
use super::source::{Source, test_card};
use crate::content::resample::fitted;
use crate::content::{Color, Image, Oklab};
use crate::filters::Filter;
use crate::species::look::{Look, outside};

const SIDE: usize = 32;

/// A square picture's measures.
pub(super) struct Sketch {
    /// The means of its blocks of two by two pixels.
    regions: Vec<Oklab>,
    pub mean: Oklab,
    /// The regions' mean distance from their mean colour.
    pub contrast: f32,
    /// The mean step between neighbouring pixels, from 0 to 1.
    pub busyness: f32,
}

impl Sketch {
    pub fn of(image: &Image) -> Self {
        let (mut regions, mut steps) = (Vec::new(), 0.0);
        let side = image.width() as usize;
        for (upper, lower) in image.pixels().chunks(2 * side).map(|rows| rows.split_at(side)) {
            for ([a, b], [c, d]) in upper.as_chunks().0.iter().zip(lower.as_chunks().0) {
                let [a, b, c, d] = [a, b, c, d].map(|pixel| pixel.to_unit());
                steps += ((a - d).abs() + (b - c).abs()).element_sum() / 6.0;
                regions.push((a + b + c + d) / 4.0);
            }
        }
        let count = regions.len() as f32;
        let mean = regions.iter().sum::<Vec3>() / count;
        let regions: Vec<Oklab> = regions.into_iter().map(rough_oklab).collect();
        let middle = rough_oklab(mean);
        let contrast = regions.iter().map(|region| region.distance(middle)).sum::<f32>() / count;
        let mean = Color::from_unit(mean).into();
        Self { regions, mean, contrast, busyness: steps / count }
    }
}

/// Oklab as it is around middle grey, where it is linear in sRGB. That spares three cube roots.
fn rough_oklab(color: Vec3) -> Oklab {
    let rows = [[0.22, 0.55, 0.08], [0.26, -0.34, 0.08], [0.09, 0.21, -0.3]];
    Oklab(Vec3::from(rows.map(|row| Vec3::from(row).dot(color))))
}

/// What an encoding accepts of a chain's results. Each pair is a least and a most.
pub(super) struct Taste {
    pub brightness: [f32; 2],
    /// As shares of the test card's own.
    pub contrast: [f32; 2],
    pub most_chroma: f32,
    /// How much the test card and the source count in a look.
    pub weights: [f32; 2],
    /// As in [`Look`].
    pub color_ease: f32,
    /// How far the test card must move, in Oklab.
    pub least_change: f32,
    /// What is wrong with the chain itself.
    pub faults: fn(&Chain) -> f32,
}

impl Taste {
    pub fn look(&self, source: Source, chain: &Chain) -> Look {
        static CARD: LazyLock<Image> = LazyLock::new(|| test_card(SIDE));
        static BARE: LazyLock<Sketch> = LazyLock::new(|| Sketch::of(&CARD));
        let steps = chain.steps();
        let sketch = |image| Sketch::of(&run(&steps, image, as_if_large));
        let (card, own) = (sketch(&CARD), sketch(&source.draw(SIDE).colors));

        let moves = card.regions.iter().zip(&BARE.regions).map(|(a, b)| a.distance(*b));
        let change = moves.sum::<f32>() / card.regions.len() as f32;
        let mut flaws = (self.faults)(chain)
            + (self.least_change - change).max(0.0)
            + outside(card.contrast / BARE.contrast, self.contrast[0], self.contrast[1])
            + 20.0 * outside(own.contrast, 0.02, 1.0);
        for sketch in [&card, &own] {
            flaws += outside(sketch.mean.lightness(), self.brightness[0], self.brightness[1])
                + outside(sketch.mean.chroma(), 0.0, self.most_chroma);
        }
        let weighed = |sketch: Sketch, weight: f32| {
            sketch.regions.into_iter().map(move |region| Oklab(region.0 * weight))
        };
        let colors = weighed(card, self.weights[0]).chain(weighed(own, self.weights[1])).collect();
        Look { colors, color_weight: 14.0, color_ease: self.color_ease, flaws, ..Look::default() }
    }
}

/// A filter that works on single pixels changes far more of a sketch than of a picture. This gives it
/// the strength that it has on a picture.
fn as_if_large(sketch: &Image, filter: &Filter, values: &[f32]) -> Image {
    let result = plainly(sketch, filter, values);
    let mut without_detail = match filter.name {
        "antialias" | "deinterlace" | "nlfilter" | "sharpen" | "vpropagate" => sketch.clone(),
        "edge" | "laplace" | "sobel" => {
            let flat = plainly(&Image::filled(3, 3, Color::WHITE), filter, values);
            Image::filled(SIDE, SIDE, flat.pixel(1, 1))
        }
        // The pattern of dots is too fine to see, and only its mean effect is left.
        "video" => {
            let large = plainly(&fitted(sketch, 3 * SIDE, false), filter, values);
            return fitted(&large, SIDE, false);
        }
        _ => return result,
    };
    Mix { opacity: 0.3, ..Mix::REPLACE }.apply(&mut without_detail, &result);
    without_detail
}
