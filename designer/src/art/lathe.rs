//! Rebuilds a round solid from its outline. With few triangles that keeps edges and points, which a
//! coarse grid would melt.

use std::f32::consts::TAU;

use evoforge::{Color, Mesh};
use glam::{Vec2, Vec3};

/// Heights at which the outline is measured.
const ROWS: usize = 25;
/// An outline is followed no closer than this.
const TOLERANCE: f32 = 0.007;
/// The cosine of the sharpest bend that is still shaded smoothly.
const CREASE: f32 = 0.6;

/// A radius at each height, both in the unit box.
pub(super) type Guide = fn(f32, f32) -> f32;

/// `solid` fills the unit box. `guide` takes a height and the radius grown there, and trues it.
pub(super) fn turn(solid: &Mesh, guide: Guide, sides: usize, triangles: usize) -> Mesh {
    let measured: Vec<(Vec2, Color)> = (0..ROWS)
        .map(|row| {
            // Rows crowd at the ends, where a round solid bends most.
            let height = 0.5 - 0.5 * libm::cosf(0.5 * TAU * row as f32 / (ROWS - 1) as f32);
            let (radius, color) = widest(solid, height.clamp(0.003, 0.997));
            (Vec2::new(guide(height, radius).max(0.0), height), color)
        })
        .collect();
    let mut outline = simplified(&measured, (triangles / (2 * sides)).max(3));
    for (end, place) in [(outline[outline.len() - 1], outline.len()), (outline[0], 0)] {
        if end.0.x > 0.0 {
            outline.insert(place, (end.0.with_x(0.0), end.1));
        }
    }
    let mut mesh = sweep(&outline, sides);
    mesh.parts.clone_from(&solid.parts);
    mesh
}

/// How far from the axis the solid reaches at a height, and its colour there.
fn widest(solid: &Mesh, height: f32) -> (f32, Color) {
    let mut widest = (0.0, solid.colors[0]);
    for &[a, b, c] in solid.indices.as_chunks::<3>().0 {
        for ends in [[a, b], [b, c], [c, a]] {
            let [low, high] = ends.map(|vertex| Vec3::from(solid.positions[vertex as usize]));
            if low.y <= height && height < high.y {
                let crossing = low + (high - low) * ((height - low.y) / (high.y - low.y));
                let radius = crossing.with_y(0.0).length();
                if radius > widest.0 {
                    widest = (radius, solid.colors[ends[0] as usize]);
                }
            }
        }
    }
    (widest.0.min(0.5), widest.1)
}

/// The ends, and then whichever point is furthest from the line so far.
fn simplified(points: &[(Vec2, Color)], most: usize) -> Vec<(Vec2, Color)> {
    let mut kept = vec![0, points.len() - 1];
    while kept.len() < most {
        let mut worst = (TOLERANCE, None);
        for (place, pair) in kept.windows(2).enumerate() {
            let (start, end) = (points[pair[0]].0, points[pair[1]].0);
            for (index, (point, _)) in points.iter().enumerate().take(pair[1]).skip(pair[0] + 1) {
                let gap = (end - start).normalize_or_zero().perp_dot(*point - start).abs();
                if gap > worst.0 {
                    worst = (gap, Some((place + 1, index)));
                }
            }
        }
        let Some((place, index)) = worst.1 else { break };
        kept.insert(place, index);
    }
    kept.into_iter().map(|index| points[index]).collect()
}

fn sweep(outline: &[(Vec2, Color)], sides: usize) -> Mesh {
    let outward = |pair: &[(Vec2, Color)]| -(pair[1].0 - pair[0].0).perp().normalize_or(Vec2::Y);
    let normals: Vec<Vec2> = outline.windows(2).map(outward).collect();
    // Four sides make a box, whose corners lie beyond the circle.
    let reach = if sides == 4 { 2.0_f32.sqrt() } else { 1.0 };
    let mut mesh = Mesh::default();
    for (band, &own) in normals.iter().enumerate() {
        let first = mesh.positions.len();
        for (row, neighbour) in [(band, band.wrapping_sub(1)), (band + 1, band + 1)] {
            let smooth = normals.get(neighbour).filter(|other| other.dot(own) > CREASE);
            let normal = smooth.map_or(own, |&other| (own + other).normalize());
            let (point, color) = outline[row];
            for side in 0..sides {
                let (sin, cos) = libm::sincosf(TAU * (side as f32 + 0.5) / sides as f32);
                mesh.positions.push([point.x * reach * cos, point.y, point.x * reach * sin]);
                mesh.normals.push([normal.x * cos, normal.y, normal.x * sin]);
                mesh.colors.push(color);
            }
        }
        for side in 0..sides {
            let [low, next] = [side, (side + 1) % sides].map(|side| (first + side) as u32);
            let [high, high_next] = [low, next].map(|vertex| vertex + sides as u32);
            if outline[band].0.x > 0.0 {
                mesh.indices.extend([low, high, next]);
            }
            if outline[band + 1].0.x > 0.0 {
                mesh.indices.extend([next, high, high_next]);
            }
        }
    }
    mesh
}
