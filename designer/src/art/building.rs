//! Buildings as scenery: small, nearly square, and roofed in a zone's colour.

use evoforge::internal::{Oklab, Random};
use evoforge::{Breeding, Color, Genome, Image, Mesh, Result, Species, Style};
use glam::Vec3;

use super::palette::{blend, color, lighter, tones};

const CANDIDATES: usize = 10;

/// The candidate that best fills a square, and whose walls are nearest to their colour.
pub(super) fn breed(
    kind: &str,
    storeys: u32,
    [roof, walls]: [Oklab; 2],
    triangles: usize,
    random: &mut Random,
) -> Result<Mesh> {
    let breeding = Breeding::new().with("kind", kind)?;
    let lot = if storeys > 3 { "13x13" } else { "11x11" };
    let style = Style::new().with("lot", lot)?.with("storeys", storeys)?.with("size", 32)?;
    let mut best = (f32::MAX, Mesh::default());
    for _ in 0..CANDIDATES {
        let mesh = Genome::random_with(Species::BUILDING, random.seed(), &breeding).to_mesh(&style);
        let [low, high] = mesh.bounds().map(Vec3::from);
        let size = high - low;
        let wall = mesh.parts.iter().find(|part| part.name == "wall");
        let wall = wall.and_then(|part| part.texture.as_ref()).map_or(walls, mean);
        let fault = wall.distance(walls)
            + 0.3 * (size.x - size.z).abs() / size.x.max(size.z)
            + f32::from(u8::from(mesh.indices.len() > 3 * triangles));
        if fault < best.0 {
            best = (fault, mesh);
        }
    }
    let mut mesh = best.1;
    for part in &mut mesh.parts {
        let Some(image) = &mut part.texture else { continue };
        let pixels: Vec<Color> = match part.name {
            "roof" => {
                let shade = |tone: f32| color(lighter(roof, 0.04 * tone));
                tones(image.pixels()).into_iter().map(shade).collect()
            }
            "wall" | "blank_wall" | "shop_front" => {
                let tinge = |&pixel: &Color| color(blend(pixel.into(), walls, 0.2));
                image.pixels().iter().map(tinge).collect()
            }
            _ => continue,
        };
        let bytes: Vec<u8> = pixels.into_iter().flat_map(Color::to_bytes).collect();
        *image = Image::from_rgba(image.width(), image.height(), &bytes)?;
    }
    Ok(mesh)
}

fn mean(image: &Image) -> Oklab {
    let sum: Vec3 = image.pixels().iter().map(|&pixel| Oklab::from(pixel).0).sum();
    Oklab(sum / image.pixels().len() as f32)
}
