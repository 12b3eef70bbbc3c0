//! PNG, with a genome's share code in a text chunk.

use std::io::Cursor;

use crate::content::Image;
use crate::error::{Error, Result};
use crate::genome::oversized;
use crate::limits;

pub(super) const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const KEYWORD: &str = "evoforge";

impl Image {
    /// The image as a PNG file that carries no genome.
    pub fn to_png(&self) -> Vec<u8> {
        encode(self, None)
    }
}

pub(super) fn encode(image: &Image, code: Option<&str>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    let write = || {
        if let Some(code) = code {
            encoder.add_text_chunk(KEYWORD.into(), code.into())?;
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(image.as_bytes())?;
        writer.finish()
    };
    write().expect("writing a whole image to memory succeeds");
    bytes
}

/// Image editors may move the text behind the pixels, or store it in another kind of text chunk.
pub(super) fn carried_code(bytes: &[u8]) -> Result<Option<String>> {
    if bytes.len() > limits::IMAGE_BYTES {
        let limit = limits::IMAGE_BYTES >> 20;
        return Err(Error::too_large(format!("the PNG is too large: the limit is {limit} MiB")));
    }
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(explain)?;
    if let Some(code) = find_code(reader.info())? {
        return Ok(Some(code));
    }
    reader.finish().map_err(explain)?;
    find_code(reader.info())
}

fn find_code(info: &png::Info<'_>) -> Result<Option<String>> {
    if let Some(chunk) = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD)
    {
        return Ok(Some(chunk.text.clone()));
    }
    let text = if let Some(chunk) =
        info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD)
    {
        let mut chunk = chunk.clone();
        chunk.decompress_text_with_limit(limits::GENOME_BYTES).and_then(|()| chunk.get_text())
    } else if let Some(chunk) = info.utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD) {
        let mut chunk = chunk.clone();
        chunk.decompress_text_with_limit(limits::GENOME_BYTES).and_then(|()| chunk.get_text())
    } else {
        return Ok(None);
    };
    text.map(Some).map_err(|error| {
        // The decoder tells this cause from damage only in words.
        match error.to_string().contains("decompression space") {
            true => oversized(),
            false => explain(error),
        }
    })
}

fn explain(error: png::DecodingError) -> Error {
    match error {
        png::DecodingError::IoError(_) => Error::malformed("the PNG is truncated"),
        png::DecodingError::LimitsExceeded => Error::too_large("the PNG is too large to read"),
        error => Error::malformed(format!("the PNG is damaged: {error}")),
    }
}
