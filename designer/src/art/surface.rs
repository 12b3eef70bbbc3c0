//! Floors and walls: textures that are bred, and then graded to a zone's colours.

use evoforge::internal::{Oklab, Random};
use evoforge::{Genome, Image, Result, Species, Style};

use super::grain::{self, SIDE};
use super::palette::{blend, color, ease, lighter, tones};

/// Offspring to choose among.
const LITTER: usize = 3;
/// One texture in eight is of a given material, so this many never all miss in practice.
const MOST_DRAWS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Material {
    Turf,
    Ripples,
    Grit,
    Stone,
    Blocks,
    Brick,
    Wood,
    Tiles,
    Metal,
    Facade,
}

impl Material {
    /// Its name, which for a built one is the texture species' `source` trait.
    fn name(self) -> &'static str {
        #[rustfmt::skip]
        let names = [
            "turf", "ripples", "grit", "stone", "blocks", "brick", "wood", "tiles", "metal", "facade",
        ];
        names[self as usize]
    }

    /// Cells to one repeat, as a floor.
    pub fn span(self) -> f64 {
        match self {
            Self::Ripples => 6.0,
            Self::Turf | Self::Grit => 5.0,
            Self::Stone => 4.0,
            _ => 3.0,
        }
    }

    fn grain(self, random: &mut Random) -> Result<Option<Image>> {
        match self {
            Self::Turf => grain::turf(random).map(Some),
            Self::Ripples => grain::ripples(random).map(Some),
            Self::Grit => grain::grit(random).map(Some),
            _ => Ok(None),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub material: Material,
    pub main: u32,
    /// The colour of what was darkest.
    pub joints: u32,
    pub glow: f64,
}

impl Material {
    pub const fn of(self, main: u32, joints: u32) -> Surface {
        Surface { material: self, main, joints, glow: 0.0 }
    }
}

impl Surface {
    /// With joints that shine.
    pub const fn glowing(self) -> Self {
        Self { glow: 1.0, ..self }
    }

    /// The picture, and where it came from.
    pub fn breed(self, inks: [Oklab; 2], random: &mut Random) -> Result<(Image, String)> {
        let mut style = Style::new().with("seamless", true)?;
        let mut founder = Genome::random(Species::TEXTURE, random.seed());
        if let Some(grain) = self.material.grain(random)? {
            style = style.with("source", grain)?;
        } else {
            for _ in 0..MOST_DRAWS {
                if founder.traits().label("source") == Some(self.material.name()) {
                    break;
                }
                founder = Genome::random(Species::TEXTURE, random.seed());
            }
        }
        let thumbnail = style.clone().with("size", 64)?;
        let mut best = (restlessness(&founder.to_image(&thumbnail)), founder.clone());
        for _ in 0..LITTER {
            let child = founder.mutated(random.seed());
            let fault = restlessness(&child.to_image(&thumbnail));
            if fault < best.0 {
                best = (fault, child);
            }
        }
        let image = best.1.to_image(&style.with("size", SIDE as u32)?);
        let chain = best.1.traits().text("chain").unwrap_or_default();
        let origin = format!("a bred texture: {} through {chain}", self.material.name());
        Ok((self.grade(&image, inks)?, origin))
    }

    fn grade(self, image: &Image, [joints, main]: [Oklab; 2]) -> Result<Image> {
        const STEPS: usize = 96;
        const REACH: f32 = 3.0;
        // Light must come from the cracks alone, or it would drown the things that move.
        let joint_begins = if self.glow > 0.0 { -0.9 } else { 0.2 };
        // Ripples are mostly level, so their crests lie many deviations out.
        let contrast = if self.material == Material::Ripples { 0.6 } else { 1.0 };
        let ramp: [_; STEPS] = std::array::from_fn(|step| {
            let tone = (step as f32 / (STEPS - 1) as f32 * 2.0 - 1.0) * REACH * contrast;
            color(blend(lighter(main, 0.02 * tone), joints, ease(joint_begins, -2.6, tone)))
        });
        let step = |tone: f32| ((tone / REACH + 1.0) * 0.5 * STEPS as f32) as usize;
        let graded = |tone| ramp[step(tone).min(STEPS - 1)].to_bytes();
        let bytes: Vec<u8> = tones(image.pixels()).into_iter().flat_map(graded).collect();
        Image::from_rgba(image.width(), image.height(), &bytes)
    }
}

/// The mean step in tone between neighbours. Ground should be quiet, for what moves to stand out.
fn restlessness(image: &Image) -> f32 {
    let (tones, width) = (tones(image.pixels()), image.width() as usize);
    let steps = |gap: usize| tones.iter().zip(&tones[gap..]).map(|(a, b)| (a - b).abs()).sum();
    let [across, down]: [f32; 2] = [1, width].map(steps);
    (across + down) / tones.len() as f32
}
