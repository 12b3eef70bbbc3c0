//! Reading people's images. The contents decide the format, never the name.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::{file, sgi};
use crate::content::Image;
use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::limits;

const READ: &str = "PNG, JPEG, TGA, BMP, WebP or SGI";
/// Twice the pixels of the largest image, at 16 bits a channel.
const MOST_MEMORY: u64 = 16 * (limits::IMAGE_SIDE as u64).pow(2);
/// For a PNG's rows and its colour profile, beyond what its chunks take as they are stored.
const PNG_MEMORY: u64 = 4 << 20;

impl Image {
    /// Reads the contents of a PNG, JPEG, TGA, BMP, WebP or SGI file.
    ///
    /// A photograph is turned upright as its EXIF data says. Colour profiles are ignored.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > limits::IMAGE_BYTES {
            let limit = limits::IMAGE_BYTES >> 20;
            return Err(Error::too_large(format!(
                "the image is too large: the limit is {limit} MiB"
            )));
        }
        if bytes.starts_with(sgi::SIGNATURE) {
            return sgi::decode(bytes);
        }
        let (format, name) = identify(bytes)?;
        if format == ImageFormat::Jpeg && !has_jpeg_ending(bytes) {
            return Err(truncated(name));
        }
        decode(bytes, format, |error| explain(name, &error))
    }

    /// Reads a file as [`from_bytes`](Self::from_bytes) does, whatever its name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        file::read_up_to(path.as_ref(), |_| limits::IMAGE_BYTES, Self::from_bytes)
    }
}

fn identify(bytes: &[u8]) -> Result<(ImageFormat, &'static str)> {
    // TGA has no signature, and a plain one starts as an icon or a cursor does.
    if let [_, 0 | 1, 1..=3 | 9..=11, _, _, _, _, 0 | 15 | 16 | 24 | 32, rest @ ..] = bytes
        && matches!(rest.get(8), Some(8 | 15 | 16 | 24 | 32))
    {
        return Ok((ImageFormat::Tga, "TGA"));
    }
    match image::guess_format(bytes) {
        Ok(format @ ImageFormat::Png) => Ok((format, "PNG")),
        Ok(format @ ImageFormat::Jpeg) => Ok((format, "JPEG")),
        Ok(format @ ImageFormat::Bmp) => Ok((format, "BMP")),
        Ok(format @ ImageFormat::WebP) => Ok((format, "WebP")),
        Ok(other) => {
            let name = format!("{other:?}").to_uppercase();
            let message = format!("{name} images cannot be read; save it as {READ}");
            Err(Error::new(ErrorKind::Unsupported, message))
        }
        Err(_) if bytes.is_empty() => Err(Error::malformed("the image file is empty")),
        Err(_) => Err(Error::malformed(format!("this is not a {READ} image"))),
    }
}

/// The decoder fills what a cut JPEG lacks with grey, and says nothing.
fn has_jpeg_ending(bytes: &[u8]) -> bool {
    const SCAN: u8 = 0xda;
    // The segments before the first scan are skipped whole, as they may hold a thumbnail.
    let mut rest = &bytes[2..];
    while let &[0xff, marker @ ..=0xfe, high, low, ..] = rest
        && marker != SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

fn decode(
    bytes: &[u8],
    format: ImageFormat,
    explain: impl Fn(ImageError) -> Error,
) -> Result<Image> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    // A PNG's pixels do not count, and its profile would be unpacked into all that is allowed.
    limits.max_alloc = Some(match format {
        ImageFormat::Png => (PNG_MEMORY + 4 * bytes.len() as u64).min(MOST_MEMORY),
        _ => MOST_MEMORY,
    });
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(&explain)?;
    let (width, height) = decoder.dimensions();
    Image::check_size(width, height)?;
    let orientation = decoder.orientation().map_err(&explain)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(&explain)?;
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    Image::from_rgba(image.width(), image.height(), &image)
}

fn truncated(name: &str) -> Error {
    Error::malformed(format!("the {name} image is truncated"))
}

fn explain(name: &str, error: &ImageError) -> Error {
    let cause = match error {
        ImageError::IoError(_) => return truncated(name),
        ImageError::Limits(_) => {
            let side = limits::IMAGE_SIDE;
            return Error::too_large(format!(
                "the {name} image is too large; scale it down to {side}×{side} or less"
            ));
        }
        ImageError::Unsupported(cause) => {
            let message = format!("this kind of {name} cannot be read ({cause}); save it as PNG");
            return Error::new(ErrorKind::Unsupported, message);
        }
        other => std::error::Error::source(other).map_or(other.to_string(), ToString::to_string),
    };
    Error::malformed(format!("the {name} image is damaged: {}", excerpt(cause.trim(), 200)))
}
