//! What breeding and a game's rules see of a design.

use glam::{Vec2, Vec3};

use super::commission::{Finish, Level, Textures};
use super::design::{Design, Ornaments, Tier};
use super::structure;
use crate::content::{Color, Oklab, Traits};
use crate::species::Look;

/// Where heights are sampled, in metres to either side of the centre. They lie closer towards the
/// middle, so that a cottage is seen as sharply as a block.
const STATIONS: [f32; 10] = [0.8, 2.2, 3.6, 5.1, 7.0, 9.7, 13.0, 17.0, 25.0, 37.0];
/// What one feature counts for, as a share of the building's bulk.
const FEATURE: f32 = 0.024;

fn oklab(color: Vec3) -> Oklab {
    Color::from_unit(color).into()
}

pub(super) fn look(design: &Design) -> Look {
    let stations = || STATIONS.into_iter().flat_map(|station| [-station, station]);
    let height = |point| {
        let tier = design.tiers.iter().rfind(|tier| tier.outline.contains(point));
        tier.map_or(0.0, |tier| tier.top() + structure::roof_rise(design, tier, point))
    };
    let points = stations().flat_map(|x| stations().map(move |z| Vec2::new(x, z)));
    let mut shape: Vec<f32> = points.map(height).collect();

    let facade = &design.facade;
    let Ornaments { dormers, balconies, awnings, porch, bands, pilasters, .. } = design.ornaments;
    let one_of = |chosen: usize| (0..10).map(move |index| index == chosen);
    let Ornaments { pediment, party_walls, .. } = design.ornaments;
    let features = [dormers, balconies, awnings, porch, bands, pilasters, facade.shutters]
        .into_iter()
        .chain([pediment, party_walls])
        .chain(one_of(design.roof.shape as usize))
        .chain(one_of(facade.material as usize))
        .chain(one_of(facade.window as usize))
        .chain(one_of(facade.ground_floor as usize));
    // Pictures are zoomed to fit, so mere size shows less than form does.
    let bulk = shape.iter().sum::<f32>().max(1.0).sqrt();
    shape.iter_mut().for_each(|height| *height /= bulk);
    let weight = FEATURE * bulk;
    shape.extend(features.map(|present| if present { weight } else { 0.0 }));

    let colors = facade.colors;
    let colors = [[colors.wall; 4].as_slice(), &[colors.roof, colors.trim, colors.accent]].concat();
    Look {
        shape,
        colors: colors.into_iter().map(oklab).collect(),
        tints: Vec::new(),
        color_weight: 2.4,
        color_ease: 0.0,
        flaws: 0.0,
    }
}

pub(super) fn traits(design: &Design) -> Traits {
    let bare = Finish { level: Level::High, textures: Textures::None, pixels: 0, scale: 1.0 };
    let [_, [_, height, _]] = structure::build(design, bare).bounds();
    let size = design.tiers[0].outline.size();
    let floor_area = |tier: &Tier| tier.outline.area() * tier.storeys.len() as f32;
    Traits::default()
        .with_number("storeys", design.top_tier().storeys.end as f32)
        .with_number("height", height)
        .with_number("width", size.x)
        .with_number("depth", size.y)
        .with_number("floor_area", design.tiers.iter().map(floor_area).sum::<f32>().round())
        .with_label("footprint", design.footprint)
        .with_label("roof", design.roof.shape.name())
        .with_label("kind", design.kind)
        .with_label("material", design.facade.material.name())
        .with_label("color", oklab(design.facade.colors.wall).name())
}
