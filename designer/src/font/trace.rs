//! The outline of overlapping pieces, by marching squares over their distance field.
//!
//! The contours never overlap, so an engine's outlines and distance-field text come out clean.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::flesh::Piece;

/// Font units between samples.
const CELL: f32 = 7.0;
/// How far a contour may stray in being simplified.
const TOLERANCE: f32 = 0.8;
/// A smaller island or hole is a speck.
const LEAST_AREA: f32 = 500.0;

/// Closed contours with the ink on their right, as TrueType wants.
pub(super) fn contours(pieces: &[Piece]) -> Vec<Vec<Vec2>> {
    let all = pieces.iter().map(bounds);
    let [low, high] = all.fold([Vec2::MAX, Vec2::MIN], |a, b| [a[0].min(b[0]), a[1].max(b[1])]);
    let cell_of = |at: Vec2| ((at - low) / CELL).to_array().map(|index| index as usize);
    let [columns, rows] = cell_of(high).map(|last| last + 1);
    let place =
        |index: usize| low + vec2((index % columns) as f32, (index / columns) as f32) * CELL;

    let mut field = vec![CELL; columns * rows];
    for piece in pieces {
        let [first, last] = bounds(piece).map(cell_of);
        for row in first[1]..=last[1] {
            let span = row * columns + first[0]..=row * columns + last[0];
            for (index, nearest) in span.clone().zip(&mut field[span]) {
                if *nearest > -CELL {
                    *nearest = nearest.min(distance(piece, place(index)));
                }
            }
        }
    }

    // A crossing is known by the samples on its two sides: the one in the ink, and the one outside.
    let mut next = BTreeMap::new();
    for index in (0..columns * (rows - 1)).filter(|index| index % columns + 1 < columns) {
        let clockwise = [index, index + columns, index + columns + 1, index + 1];
        let side = |at: usize| (clockwise[at % 4], clockwise[(at + 1) % 4]);
        let inked = |index: usize| field[index] < 0.0;
        for at in (0..4).filter(|&at| inked(side(at).0) && !inked(side(at).1)) {
            if let Some((outside, inside)) = (at + 1..at + 4).map(side).find(|it| inked(it.1)) {
                next.insert(side(at), (inside, outside));
            }
        }
    }

    let mut contours = Vec::new();
    while let Some(mut crossing) = next.keys().next().copied() {
        let mut contour = Vec::new();
        while let Some(following) = next.remove(&crossing) {
            let (inside, outside) = crossing;
            let share = field[inside] / (field[inside] - field[outside]);
            contour.push(place(inside).lerp(place(outside), share));
            crossing = following;
        }
        let area: f32 = edges(&contour).map(|(from, to)| from.perp_dot(to) / 2.0).sum();
        if area.abs() > LEAST_AREA {
            contour.push(contour[0]);
            let mut simple = Vec::new();
            simplify(&contour, &mut simple);
            // Points this close could change places when they are rounded to whole units.
            simple.dedup_by(|a, b| a.distance(*b) < 3.0);
            let first = simple[0];
            simple.pop_if(|last| last.distance(first) < 3.0);
            contours.push(simple);
        }
    }
    contours
}

pub(super) fn edges(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn bounds(piece: &Piece) -> [Vec2; 2] {
    let room = piece.margin + 2.0 * CELL;
    let corners = piece.corners.iter();
    corners
        .fold([Vec2::MAX, Vec2::MIN], |[low, high], at| [low.min(at - room), high.max(at + room)])
}

/// Negative inside.
fn distance(piece: &Piece, at: Vec2) -> f32 {
    let (mut nearest, mut sides) = (f32::MAX, [false; 2]);
    for (from, to) in edges(&piece.corners) {
        nearest = nearest.min(squared_distance(at, from, to));
        let side = (to - from).perp_dot(at - from);
        // An edge with no length, which clipping can leave, has no sides.
        if from.distance_squared(to) > 1e-4 {
            sides[usize::from(side > 0.0)] = true;
        }
    }
    let inside = piece.corners.len() > 2 && sides[0] != sides[1];
    nearest.sqrt() * if inside { -1.0 } else { 1.0 } - piece.margin
}

fn squared_distance(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (at - from).dot(to - from) / from.distance_squared(to).max(1e-6);
    at.distance_squared(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// Douglas and Peucker's method. It keeps the line's first point, but not its last.
fn simplify(line: &[Vec2], kept: &mut Vec<Vec2>) {
    let (from, to) = (line[0], line[line.len() - 1]);
    let strays = line.iter().map(|&at| squared_distance(at, from, to)).enumerate();
    match strays.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((index, stray)) if stray > TOLERANCE * TOLERANCE => {
            simplify(&line[..=index], kept);
            simplify(&line[index..], kept);
        }
        _ => kept.push(from),
    }
}
