//! Images. We wrote the reader of SGI, and what surrounds the others.

use std::io::Cursor;

use evoforge::{Genome, Image, SgiStorage, Species, Style};
use image::{ExtendedColorType, ImageFormat};

use crate::genomes::starter;
use crate::mods::tiny::wall;
use crate::{accepted, is_new};

/// A picture of 8×8 pixels.
pub fn encoded(format: ImageFormat) -> Vec<u8> {
    let colors: Vec<u8> = wall(8).pixels().iter().flat_map(|it| [it.r, it.g, it.b]).collect();
    let mut file = Cursor::new(Vec::new());
    image::write_buffer_with_format(&mut file, &colors, 8, 8, ExtendedColorType::Rgb8, format)
        .unwrap();
    file.into_inner()
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    use ImageFormat::{Bmp, Jpeg, Png, Tga, WebP};
    let storages = [SgiStorage::Raw, SgiStorage::Rle];
    let sgi = storages.into_iter().flat_map(|it| [1, 6].map(|side| wall(side).to_sgi(it)));
    sgi.chain([Bmp, Jpeg, Png, Tga, WebP].map(encoded)).collect()
}

pub(crate) fn check(input: &[u8]) -> bool {
    accepted(Genome::from_bytes(input));
    let Some(image) = accepted(Image::from_bytes(input)) else { return false };
    if image.pixels().len() > 1 << 14 {
        return true;
    }
    for storage in [SgiStorage::Raw, SgiStorage::Rle] {
        assert_eq!(Image::from_bytes(&image.to_sgi(storage)).as_ref(), Ok(&image));
    }
    if is_new([image.width(), image.height()]) {
        let style = Style::new().with("source", image).and_then(|style| style.with("size", 16));
        assert!(!starter(Species::TEXTURE).to_image(&style.unwrap()).pixels().is_empty());
    }
    true
}
