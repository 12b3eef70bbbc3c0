//! How the mood and the landscape steer the lettering.

use std::fmt;

use evoforge::internal::Random;

use crate::theme::{Landscape, Mood};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Curves {
    Round,
    Square,
    Faceted,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Serifs {
    Sans,
    Slab,
    Wedge,
}

/// Lengths are in font units.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The thickness of an upright stroke.
    pub weight: f32,
    /// That of a level stroke, as a share of it.
    pub contrast: f32,
    pub width: f32,
    /// How far the letters lean, for each unit of height.
    pub slant: f32,
    /// From 0 for sharp corners to 1 for round ends.
    pub softness: f32,
    pub curves: Curves,
    pub serifs: Serifs,
    /// From 0 to 1: how much each letter hops and tilts.
    pub bounce: f32,
    /// How far the edges wander.
    pub roughness: f32,
    pub drips: bool,
}

impl Style {
    pub fn new(mood: Mood, landscape: Landscape, random: &mut Random) -> Self {
        let mut style = Self::of(mood);
        match landscape {
            Landscape::Volcano | Landscape::Cave => {
                (style.curves, style.roughness) = (Curves::Faceted, style.roughness.max(9.0));
            }
            Landscape::Snow => style.curves = Curves::Faceted,
            Landscape::Swamp | Landscape::Graveyard => style.drips = true,
            Landscape::Castle => style.serifs = Serifs::Wedge,
            Landscape::Desert | Landscape::Farm => style.serifs = Serifs::Slab,
            Landscape::Factory | Landscape::City => style.curves = Curves::Square,
            Landscape::Space => {
                (style.curves, style.serifs) = (Curves::Square, Serifs::Sans);
                style.width *= 1.15;
            }
            Landscape::Sweets | Landscape::Sky => style.softness = style.softness.max(0.8),
            Landscape::Reef | Landscape::Dream => style.bounce = style.bounce.max(0.5),
            Landscape::Forest => style.roughness = style.roughness.max(5.0),
            Landscape::Coast | Landscape::Garden => style.softness = style.softness.max(0.3),
        }
        if style.serifs != Serifs::Sans {
            // Serifs need room, and a soft one is a mere lump.
            (style.weight, style.contrast) = (style.weight.min(165.0), style.contrast.min(0.7));
            style.softness = style.softness.min(0.3);
        }
        style.weight *= random.between(0.94, 1.05);
        // In a narrower letter, the serifs or the stems would meet.
        let least = style.weight / if style.serifs == Serifs::Sans { 205.0 } else { 162.0 };
        style.width = (style.width * random.between(0.95, 1.06)).max(least);
        style
    }

    #[rustfmt::skip]
    fn of(mood: Mood) -> Self {
        use {Curves::*, Mood::*, Serifs::*};
        let (weight, contrast, width, slant, softness, curves, serifs, bounce, roughness) = match mood {
            Action      => (180.0, 0.78, 1.00, 0.22, 0.0, Square,  Sans,  0.0, 0.0),
            Aggressive  => (185.0, 0.76, 1.00, 0.14, 0.0, Faceted, Sans,  0.3, 12.0),
            Bouncy      => (190.0, 0.80, 1.02, 0.00, 1.0, Round,   Sans,  1.0, 0.0),
            Bright      => (175.0, 0.82, 1.02, 0.00, 0.5, Round,   Sans,  0.4, 0.0),
            Calm        => (135.0, 0.90, 1.04, 0.00, 1.0, Round,   Sans,  0.0, 0.0),
            Dark        => (160.0, 0.60, 0.88, 0.00, 0.0, Faceted, Wedge, 0.0, 4.0),
            Driving     => (165.0, 0.76, 1.18, 0.26, 0.2, Square,  Sans,  0.0, 0.0),
            Eerie       => (130.0, 0.70, 0.84, 0.00, 0.1, Round,   Wedge, 0.5, 8.0),
            Epic        => (165.0, 0.56, 1.06, 0.00, 0.0, Round,   Wedge, 0.0, 0.0),
            Grooving    => (200.0, 0.58, 1.10, 0.12, 0.9, Round,   Sans,  0.3, 0.0),
            Humorous    => (185.0, 0.76, 0.98, 0.00, 0.2, Round,   Sans,  1.0, 0.0),
            Intense     => (175.0, 0.80, 0.88, 0.12, 0.0, Faceted, Sans,  0.0, 0.0),
            Mysterious  => (135.0, 0.58, 0.96, 0.00, 0.1, Round,   Wedge, 0.2, 0.0),
            Mystical    => (130.0, 0.55, 1.04, 0.08, 0.2, Round,   Wedge, 0.3, 0.0),
            Relaxed     => (155.0, 0.84, 1.06, 0.10, 1.0, Round,   Sans,  0.3, 0.0),
            Romantic    => (135.0, 0.52, 0.98, 0.20, 0.3, Round,   Wedge, 0.0, 0.0),
            Somber      => (130.0, 0.62, 0.92, 0.00, 0.1, Round,   Slab,  0.0, 0.0),
            Suspenseful => (145.0, 0.80, 0.76, 0.00, 0.0, Square,  Sans,  0.1, 4.0),
            Unnerving   => (140.0, 0.80, 0.88, -0.06, 0.0, Faceted, Sans, 0.9, 11.0),
            Uplifting   => (165.0, 0.80, 1.04, 0.12, 0.4, Round,   Sans,  0.0, 0.0),
        };
        Self { weight, contrast, width, slant, softness, curves, serifs, bounce, roughness, drips: false }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let features = [
            (self.slant > 0.05, "slanted"),
            (self.softness > 0.6, "soft"),
            (self.curves == Curves::Square, "squared"),
            (self.curves == Curves::Faceted, "faceted"),
            (self.bounce > 0.45, "bouncing"),
            (self.roughness > 6.0, "jagged"),
            (self.drips, "dripping"),
        ];
        out.write_str(if self.weight > 160.0 { "heavy" } else { "bold" })?;
        features.iter().filter(|it| it.0).try_for_each(|it| write!(out, ", {}", it.1))?;
        out.write_str(match self.serifs {
            Serifs::Sans => " capitals",
            Serifs::Slab => " capitals with slab serifs",
            Serifs::Wedge => " capitals with wedge serifs",
        })
    }
}
