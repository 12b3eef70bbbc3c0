//! The start line, and the road's edges.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::land::{Land, covers};
use super::model::Object;

/// Metres between stations, unless the road is too long for that.
const STEP: f32 = 3.0;
const MOST_STATIONS: f32 = 20_000.0;

/// A point on the road's edge.
#[derive(Clone, Copy)]
pub struct Station {
    pub point: Vec3,
    /// Away from the road, and of length 1.
    pub outward: Vec2,
}

pub fn stations(land: &Land<'_>) -> Vec<Station> {
    let mut edges = Vec::new();
    for &[a, b, c] in land.roads.iter().flat_map(|road| &road.triangles) {
        for (from, to, opposite) in [(a, b, c), (b, c, a), (c, a, b)] {
            let Some(across) = (to - from).xz().perp().try_normalize() else { continue };
            let outward = across * across.dot((from - opposite).xz()).signum();
            if !land.is_road(from.midpoint(to).xz() + outward * 0.3) && !land.is_too_crowded() {
                edges.push((from, to, outward));
            }
        }
    }
    let length: f32 = edges.iter().map(|(from, to, _)| from.distance(*to)).sum();
    let (step, mut stations) = (STEP.max(length / MOST_STATIONS), Vec::new());
    for (from, to, outward) in edges {
        let count = (from.distance(to) / step).ceil();
        let point = |index: usize| from + (to - from) * ((index as f32 + 0.5) / count);
        stations.extend((0..count as usize).map(|index| Station { point: point(index), outward }));
    }
    stations
}

/// The middle of the start line. Every track leaves it along +X, on the road of the lowest number.
pub fn start_line(land: &Land<'_>) -> Vec3 {
    let number = |road: &Object| {
        let mut digits = road.name["tkmn".len()..].split(|c: char| !c.is_ascii_digit());
        digits.next().and_then(|it| it.parse().ok()).unwrap_or(u32::MAX)
    };
    let first = land.roads.iter().min_by_key(|road| number(road)).expect("land has a road");
    let is_on = |point: Vec2| {
        land.may_visit(first.triangles.len()) && first.triangles.iter().any(|&it| covers(it, point))
    };
    let mut edges = first.triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
    let line = edges.find(|(a, b)| {
        let middle = a.midpoint(*b).xz();
        let is_across = (a.x - b.x).abs() < 0.05 && (a.z - b.z).abs() > 3.0;
        is_across && is_on(middle + Vec2::X * 0.2) && !is_on(middle - Vec2::X * 0.2)
    });
    line.map_or(first.triangles[0][0], |(a, b)| a.midpoint(b))
}
