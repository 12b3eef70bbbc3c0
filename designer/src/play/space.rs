//! Places between cells. They are whole numbers, so a recording plays alike on every machine.

use super::Cell;

/// Units along a cell's side.
pub(super) const CELL: i32 = 256;

/// Units right of and below the map's top left.
pub(super) type Point = [i32; 2];

pub(super) fn centre(cell: Cell) -> Point {
    cell.map(|index| i32::from(index) * CELL + CELL / 2)
}

pub(super) fn cell_of(point: Point) -> Cell {
    point.map(|units| units.div_euclid(CELL) as u16)
}

pub(super) fn in_cells(point: Point) -> [f32; 2] {
    point.map(|units| units as f32 / CELL as f32)
}

pub(super) fn offset(from: Point, to: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

pub(super) fn is_within(a: Point, b: Point, reach: i32) -> bool {
    let [x, y] = offset(a, b);
    x.abs() < reach && y.abs() < reach && x * x + y * y < reach * reach
}

/// `vector`, which spans at most a hundred cells, scaled to `length`.
pub(super) fn scaled(vector: Point, length: i32) -> Point {
    let own = (vector[0] * vector[0] + vector[1] * vector[1]).isqrt().max(1);
    vector.map(|part| part * length / own)
}

/// Steps between two cells if nothing were in the way.
pub(super) fn steps_between(a: Cell, b: Cell) -> u32 {
    u32::from(a[0].abs_diff(b[0])) + u32::from(a[1].abs_diff(b[1]))
}
