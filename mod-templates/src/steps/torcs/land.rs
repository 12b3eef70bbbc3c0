//! What a track's model has at each place on the map.

use std::cell::Cell;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::model::{Model, Object, Role};
use super::plot::Plot;
use crate::limits;

/// The least side of a cell of the index in metres, and the most cells along a side of the map.
const CELL: f32 = 16.0;
const MOST_CELLS: f32 = 400.0;
/// The least upward part of the ground's normal.
const LEVEL: f32 = 0.75;

pub struct Land<'a> {
    pub roads: Vec<&'a Object>,
    faces: Vec<([Vec3; 3], Role)>,
    origin: Vec2,
    cell: f32,
    side: usize,
    cells: Vec<Vec<u32>>,
    visits: Cell<u64>,
}

impl<'a> Land<'a> {
    pub fn new(model: &'a Model) -> Result<Self, &'static str> {
        let is_road = |it: &&Object| it.role() == Role::Road && !it.triangles.is_empty();
        let roads: Vec<_> = model.objects.iter().filter(is_road).collect();
        if roads.is_empty() {
            return Err("it has no road, whose objects are named TKMN");
        }
        let mut faces = Vec::new();
        for object in &model.objects {
            let role = object.role();
            faces.extend(object.triangles.iter().map(|&[a, b, c]| {
                let is_steep = (b - a).cross(c - a).normalize_or(Vec3::Y).y.abs() < LEVEL;
                ([a, b, c], if role == Role::Ground && is_steep { Role::Obstacle } else { role })
            }));
        }
        let [origin, end] = bounds(faces.iter().flat_map(|face| face.0));
        let extent = (end - origin).max_element();
        let cell = CELL.max(extent / MOST_CELLS);
        let side = (extent / cell) as usize + 1;
        let mut land =
            Self { roads, faces, origin, cell, side, cells: Vec::new(), visits: Cell::new(0) };
        let cover = land.faces.iter().map(|(corners, _)| {
            let [low, high] = land.corner_cells(bounds(*corners));
            (high[0] + 1 - low[0]) as u64 * (high[1] + 1 - low[1]) as u64
        });
        if cover.sum::<u64>() > limits::TRACK_COVER as u64 {
            return Err("too many of its triangles are vast, and overlap");
        }
        let mut cells = vec![Vec::new(); side * side];
        for (index, (corners, _)) in (0..).zip(&land.faces) {
            land.cells_in(bounds(*corners)).for_each(|cell| cells[cell].push(index));
        }
        land.cells = cells;
        Ok(land)
    }

    /// Counts work towards [`limits::TRACK_VISITS`]. Once that is spent, every search finds nothing.
    pub fn may_visit(&self, things: usize) -> bool {
        self.visits.update(|visits| visits + things as u64);
        !self.is_too_crowded()
    }

    /// Whether searches were cut short, so that what was planned must not be used.
    pub fn is_too_crowded(&self) -> bool {
        self.visits.get() > limits::TRACK_VISITS
    }

    pub fn is_road(&self, point: Vec2) -> bool {
        self.lists_in([point; 2]).flatten().any(|&index| {
            let (corners, role) = self.faces[index as usize];
            role == Role::Road && covers(corners, point)
        })
    }

    /// The lowest and highest ground in a plot, if all of it is one layer of bare ground.
    pub fn ground(&self, plot: &Plot) -> Option<[f32; 2]> {
        let (mut low, mut high, mut area, mut clutter) = (f32::MAX, f32::MIN, 0.0, f32::MIN);
        for (corners, role) in self.faces_in(plot.bounds()) {
            let piece = plot.clip(corners);
            let heights = piece.iter().map(|corner| corner.y);
            match role {
                _ if piece.is_empty() => {}
                Role::Road | Role::Trackside => return None,
                Role::Obstacle => clutter = heights.fold(clutter, f32::max),
                Role::Ground => {
                    (low, high) =
                        (heights.clone().fold(low, f32::min), heights.fold(high, f32::max));
                    let edges = piece.iter().zip(piece.iter().cycle().skip(1));
                    area += edges.map(|(a, b)| a.xz().perp_dot(b.xz())).sum::<f32>().abs() / 2.0;
                }
            }
        }
        // A sheet of water may run on beneath the land.
        let is_bare = clutter < low - 1.0;
        let is_one_layer = (area - 4.0 * plot.half.x * plot.half.y).abs() < 0.1;
        (is_bare && is_one_layer).then_some([low, high])
    }

    pub fn is_in_sight(&self, eye: Vec3, target: Vec3) -> bool {
        let ray = target - eye;
        !self.faces_in(bounds([eye, target])).any(|(corners, _)| {
            let [a, b, c] = corners.map(|corner| corner - eye);
            let normal = (b - a).cross(c - a);
            let sides = [a.cross(b), b.cross(c), c.cross(a)].map(|side| side.dot(ray));
            is_inside(sides) && (0.0..1.0).contains(&(a.dot(normal) / ray.dot(normal)))
        })
    }

    fn faces_in(&self, area: [Vec2; 2]) -> impl Iterator<Item = ([Vec3; 3], Role)> {
        let mut found = Vec::new();
        self.lists_in(area).for_each(|list| found.extend_from_slice(list));
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|index| self.faces[index as usize])
    }

    /// The faces of each cell.
    fn lists_in(&self, area: [Vec2; 2]) -> impl Iterator<Item = &Vec<u32>> {
        let lists = self.cells_in(area).map(|cell| &self.cells[cell]);
        lists.take_while(|list| self.may_visit(1 + list.len()))
    }

    fn cells_in(&self, area: [Vec2; 2]) -> impl Iterator<Item = usize> + use<> {
        let (side, [low, high]) = (self.side, self.corner_cells(area));
        (low[1]..=high[1]).flat_map(move |row| row * side + low[0]..=row * side + high[0])
    }

    /// The column and row of each corner.
    fn corner_cells(&self, area: [Vec2; 2]) -> [[usize; 2]; 2] {
        let cell = |point: Vec2| ((point - self.origin) / self.cell).to_array();
        area.map(|corner| cell(corner).map(|it| (it as usize).min(self.side - 1)))
    }
}

pub fn covers(triangle: [Vec3; 3], point: Vec2) -> bool {
    let [a, b, c] = triangle.map(|corner| corner.xz() - point);
    is_inside([a.perp_dot(b), b.perp_dot(c), c.perp_dot(a)])
}

/// Triangles may wind either way.
fn is_inside(sides: [f32; 3]) -> bool {
    sides.iter().all(|&side| side >= 0.0) != sides.iter().all(|&side| side <= 0.0)
}

fn bounds(points: impl IntoIterator<Item = Vec3>) -> [Vec2; 2] {
    let widen = |[low, high]: [Vec2; 2], point: Vec3| [low.min(point.xz()), high.max(point.xz())];
    points.into_iter().fold([Vec2::MAX, Vec2::MIN], widen)
}
