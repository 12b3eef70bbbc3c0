//! How the player's body slides along edges and scenery.

use super::Grid;
use super::space::{Point, cell_of};

/// Half the side of the player's square.
const RADIUS: i32 = 72;
/// How far a player who clips a corner is eased round it.
const EASE: i32 = 96;

/// Where a move of less than half a cell ends.
pub(super) fn walk(grid: &Grid, mut point: Point, stride: Point) -> Point {
    for (axis, other) in [(0, 1), (1, 0)] {
        let wanted = shifted(point, axis, stride[axis]);
        if stride[axis] == 0 || fits(grid, wanted) {
            point = wanted;
            continue;
        }
        while fits(grid, shifted(point, axis, stride[axis].signum())) {
            point[axis] += stride[axis].signum();
        }
        if stride[other] == 0 {
            let clears = |side: &i32| fits(grid, shifted(wanted, other, side * EASE));
            let eased = [1, -1].into_iter().find(clears);
            let eased = eased.map(|side| shifted(point, other, side * stride[axis].abs()));
            return eased.filter(|&eased| fits(grid, eased)).unwrap_or(point);
        }
    }
    point
}

fn shifted(mut point: Point, axis: usize, by: i32) -> Point {
    point[axis] += by;
    point
}

fn fits(grid: &Grid, [x, y]: Point) -> bool {
    let [left, top] = cell_of([x - RADIUS, y - RADIUS]);
    let [right, bottom] = cell_of([x + RADIUS, y + RADIUS]);
    [[left, top], [right, top], [left, bottom], [right, bottom]].iter().all(|&it| grid.is_solid(it))
}
