//! What both encodings share: everything that follows from being able to draw the picture.

use glam::Vec3;

use super::canvas;
use crate::content::shader::{Shader, Source};
use crate::content::{Color, Image, Mesh, Oklab, Traits};
use crate::settings::{SEAMLESS, Style};
use crate::species::genes::{Detail, Grow};
use crate::species::look::{Look, outside};
use crate::species::panel::panel;

const SKETCH_SIZE: usize = 40;
/// Pixels of the sketch along the side of one region of a look.
const REGION: usize = 2;

pub(super) trait Picture: Send + Sync + 'static {
    fn draw(&self, size: usize, seamless: bool) -> Image;
    /// Defines `evo_channels` and `evo_color`, which do what the picture's canvas does.
    fn write_shader(&self, source: &mut Source);
}

/// A small rendering and its measures.
struct Sketch {
    regions: Vec<Oklab>,
    /// The regions' mean distance from their mean colour.
    contrast: f32,
    /// The mean step between neighbouring pixels, from 0 to 1.
    busyness: f32,
    mean: Oklab,
}

impl Sketch {
    fn of(picture: &impl Picture) -> Self {
        let image = picture.draw(SKETCH_SIZE, false);
        let pixel = |x: usize, y: usize| image.pixel(x as u32, y as u32).to_unit();
        let corners = || (0..SKETCH_SIZE).step_by(REGION);
        let (mut regions, mut steps) = (Vec::new(), 0.0);
        for (x, y) in corners().flat_map(|y| corners().map(move |x| (x, y))) {
            let [a, b, c, d] = [pixel(x, y), pixel(x + 1, y), pixel(x, y + 1), pixel(x + 1, y + 1)];
            steps += ((a - d).abs() + (b - c).abs()).element_sum() / 6.0;
            regions.push(Oklab::from(Color::from_unit((a + b + c + d) / 4.0)));
        }
        let count = regions.len() as f32;
        let mean = Oklab(regions.iter().map(|region| region.0).sum::<Vec3>() / count);
        let contrast = regions.iter().map(|region| region.distance(mean)).sum::<f32>() / count;
        Self { regions, contrast, busyness: steps / count, mean }
    }
}

impl<P: Picture> Grow for P {
    fn look(&self) -> Look {
        let sketch = Sketch::of(self);
        let flaws =
            outside(sketch.contrast, 0.07, 1.0) * 10.0 + outside(sketch.busyness, 0.025, 0.13);
        Look {
            shape: Vec::new(),
            colors: sketch.regions,
            tints: Vec::new(),
            color_weight: 2.5,
            color_ease: 0.0,
            flaws,
        }
    }

    fn traits(&self) -> Traits {
        let sketch = Sketch::of(self);
        let mut names: Vec<&str> = sketch.regions.iter().map(|region| region.name()).collect();
        names.sort_unstable();
        let commonest = names.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
        Traits::default()
            .with_number("brightness", sketch.mean.lightness())
            .with_number("contrast", sketch.contrast)
            .with_number("busyness", sketch.busyness)
            .with_label("color", commonest.map_or("black", |run| run[0]))
    }

    fn mesh(&self, style: &Style, detail: Detail) -> Mesh {
        panel(style, detail, |most| self.draw(style.size().min(most), style.0.flag(&SEAMLESS)))
    }

    fn image(&self, style: &Style) -> Image {
        self.draw(style.size(), style.0.flag(&SEAMLESS))
    }

    fn shader(&self, style: &Style) -> Option<Shader> {
        let mut source = Source::default();
        self.write_shader(&mut source);
        Some(canvas::shader(source, style.size(), style.0.flag(&SEAMLESS)))
    }
}
