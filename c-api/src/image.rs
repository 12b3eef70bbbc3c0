use std::ffi::{CString, c_char, c_void};
use std::mem::MaybeUninit;

use evoforge::filters::Filter;
use evoforge::{Image, Outline};

use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::pointers::{array, bytes, c_string, format_named, item, items, required, text};
use crate::status::{EvoStatus, Result};

/// A picture. It never changes, so threads can share it.
pub struct EvoImage {
    pub picture: Image,
    anchor: Option<[u32; 2]>,
    outline_parts: Vec<CString>,
}

impl From<Image> for EvoImage {
    fn from(picture: Image) -> Self {
        let outline_parts =
            picture.outlines().iter().map(|outline| c_string(outline.part)).collect();
        Self { anchor: picture.anchor(), outline_parts, picture }
    }
}

fn outline_at(image: Option<&EvoImage>, outline: usize) -> Result<(&Outline, &CString)> {
    let image = required(image, "image")?;
    Ok((item(image.picture.outlines(), outline, "outline")?, &image.outline_parts[outline]))
}

/// Reads a PNG, JPEG, TGA, BMP, WebP or SGI file, whatever its name. Free it with `evo_image_free`.
///
/// A photograph is turned upright. A damaged or oversized file is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_image_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let path = unsafe { text(path, "path") }?;
        Ok(Box::new(Image::load(path)?.into()))
    })
}

/// Like `evo_image_load`, from the `size` bytes at `data`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_image_from_bytes(
    data: *const c_void,
    size: usize,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for `size` bytes.
        let data = unsafe { bytes(data, size, "data") }?;
        Ok(Box::new(Image::from_bytes(data)?.into()))
    })
}

/// Copies your own pixels into an image. Free it with `evo_image_free`.
///
/// `pixels` leads to `4 * width * height` bytes, laid out as `evo_image_pixels` gives them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_image_from_pixels(
    width: u32,
    height: u32,
    pixels: *const c_void,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Image::check_size(width, height)?;
        // SAFETY: The header asks for this many bytes.
        let pixels = unsafe { bytes(pixels, 4 * width as usize * height as usize, "pixels") }?;
        Ok(Box::new(Image::from_rgba(width, height, pixels)?.into()))
    })
}

/// Makes the contents of a file. `format` is "png", or "rgb" for SGI. Free them with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_image_to_bytes(
    image: Option<&EvoImage>,
    format: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let format = unsafe { format_named(format) }?;
        Ok(EvoBuffer::boxed(required(image, "image")?.picture.to_bytes(format)?))
    })
}

/// Applies a filter of docs/species/filters.md, given its `count` values. Free it with `evo_image_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_image_filter(
    image: Option<&EvoImage>,
    filter: *const c_char,
    values: *const f32,
    count: usize,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string and `count` numbers.
        let (filter, values) =
            unsafe { (text(filter, "filter")?, items(values, count, "values")?) };
        Ok(Box::new(
            Filter::find(filter)?.apply(&required(image, "image")?.picture, values)?.into(),
        ))
    })
}

/// The number of pixels in a row.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_width(image: Option<&EvoImage>) -> u32 {
    boundary::get(|| Ok(required(image, "image")?.picture.width()))
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_height(image: Option<&EvoImage>) -> u32 {
    boundary::get(|| Ok(required(image, "image")?.picture.height()))
}

/// Four bytes a pixel: R, G, B and A, in sRGB with straight alpha.
///
/// Rows run from the top, with no padding. Valid until the image is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_pixels(image: Option<&EvoImage>) -> *const u8 {
    boundary::get(|| Ok(array(required(image, "image")?.picture.pixels())))
}

/// Two numbers: the column and row of a sword's grip, or of the foot of a flower's stem.
///
/// NULL if the picture has no such pixel. Valid until the image is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_anchor(image: Option<&EvoImage>) -> *const u32 {
    boundary::get(|| Ok(array(required(image, "image")?.anchor.as_slice())))
}

/// The number of outlines, each a polygon around one part, for hit shapes. They are counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_outline_count(image: Option<&EvoImage>) -> usize {
    boundary::get(|| Ok(required(image, "image")?.outline_parts.len()))
}

/// The name of an outline's part, such as "blade". Valid until the image is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_outline_part(
    image: Option<&EvoImage>,
    outline: usize,
) -> *const c_char {
    boundary::get(|| Ok(outline_at(image, outline)?.1.as_ptr()))
}

/// The number of corners of an outline.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_outline_point_count(image: Option<&EvoImage>, outline: usize) -> usize {
    boundary::get(|| Ok(outline_at(image, outline)?.0.points.len()))
}

/// Two floats a corner: pixels from the picture's left and top. Valid until the image is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_outline_points(image: Option<&EvoImage>, outline: usize) -> *const f32 {
    boundary::get(|| Ok(array(&outline_at(image, outline)?.0.points)))
}

/// Frees an image and its pixels. A part's texture belongs to its mesh, and must not be passed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_image_free(image: Option<Box<EvoImage>>) {
    boundary::free(image);
}
