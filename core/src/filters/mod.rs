//! The image filters of Yoon and Kim's Table 2, each after its namesake in GIMP 2.10.
//!
//! A [`texture`](crate::Species) genome is a chain of these. They can also be used alone:
//!
//! ```
//! use evoforge::Image;
//! use evoforge::filters::Filter;
//!
//! let black = Image::from_rgba(1, 1, &[0, 0, 0, 255])?;
//! let white = Filter::find("invert")?.apply(&black, &[0.0])?;
//! assert_eq!(white.as_bytes(), [255; 4]);
//! # Ok::<(), evoforge::Error>(())
//! ```

mod blur;
mod color;
mod cubism;
mod distort;
mod edges;
mod enhance;
mod filter;
mod gaussian;
mod lines;
mod neighbours;
mod nonlinear;
mod oilify;
mod plane;
mod propagate;
mod sample;
mod surface;
mod tone;
mod wind;

pub use filter::{Filter, Parameter, ParameterKind};

pub(crate) use filter::Reach;

use crate::error::{Result, find};

impl Filter {
    /// Every filter.
    pub fn all() -> &'static [Self] {
        &[
            blur::GBLUR,
            blur::MBLUR,
            blur::PIXELIZE,
            enhance::ANTIALIAS,
            enhance::DEINTERLACE,
            enhance::DESTRIPE,
            nonlinear::NLFILTER,
            color::RED_EYE_REMOVAL,
            enhance::SHARPEN,
            enhance::UNSHARP_MASK,
            edges::DOG,
            edges::EDGE,
            edges::LAPLACE,
            edges::NEON,
            edges::SOBEL,
            propagate::DILATE,
            propagate::ERODE,
            surface::APPLY_CANVAS,
            tone::CARTOON,
            cubism::CUBISM,
            oilify::OILIFY,
            tone::PHOTOCOPY,
            tone::SOFT_GLOW,
            lines::BLINDS,
            surface::EMBOSS,
            distort::LENS_DISTORTION,
            distort::POLAR_COORDS,
            distort::RIPPLE,
            lines::SHIFT,
            propagate::VPROPAGATE,
            surface::VIDEO,
            distort::WAVES,
            distort::WHIRL_PINCH,
            wind::WIND,
            color::COLOR_BALANCE,
            color::LEVELS,
            color::INVERT,
            lines::FLIP,
        ]
    }

    /// The filter of this name, in any letter case.
    pub fn find(name: &str) -> Result<&'static Self> {
        find("filter", name, Self::all().iter().map(|filter| (filter.name, filter)))
    }
}
