//! Marching cubes (Lorensen and Cline, 1987), with shared vertices.
//!
//! The table of cases is derived here from one rule: on each face of a cube, cut off every run of
//! inside corners. Two cubes then agree on the face that they share, so the surface has no holes.

use std::sync::LazyLock;

use glam::Vec3A;

use super::{Field, Mesh};

/// An edge of a cube. Bit `axis` of a corner's number says whether it is on the far side.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    low_corner: u8,
    axis: u8,
}

#[derive(Clone, Copy, Default)]
struct Case {
    /// Each corner is an edge's [`number`](Edge::number).
    triangles: [[u8; 3]; 5],
    triangle_count: u8,
    /// For each axis, 1 if the surface cuts the edge at corner 0.
    cuts: [u8; 3],
}

static CASES: LazyLock<[Case; 256]> = LazyLock::new(|| std::array::from_fn(Case::derive));

impl Edge {
    fn between(a: u8, b: u8) -> Self {
        Self { low_corner: a & b, axis: (a ^ b).trailing_zeros() as u8 }
    }

    fn number(self) -> u8 {
        4 * self.low_corner + self.axis
    }

    /// Its midpoint, in a cube of side 2.
    fn midpoint(self) -> [i32; 3] {
        [0, 1, 2].map(|a| if a == self.axis { 1 } else { 2 * i32::from(self.low_corner >> a & 1) })
    }

    /// What a triangle's side between two edges costs. One that lies in a face of the cube could
    /// coincide with the neighbouring cube's, so it is never chosen.
    fn span_cost(self, other: Self) -> i32 {
        let pairs = || self.midpoint().into_iter().zip(other.midpoint());
        let in_face = pairs().any(|(a, b)| a == b && a != 1);
        pairs().map(|(a, b)| (a - b) * (a - b)).sum::<i32>() + 1000 * i32::from(in_face)
    }
}

impl Case {
    fn derive(inside_corners: usize) -> Self {
        let mut segments = face_segments(|corner| inside_corners >> corner & 1 == 1);
        let cuts = [1, 2, 4].map(|corner| ((inside_corners >> corner ^ inside_corners) & 1) as u8);
        let mut case = Self { cuts, ..Self::default() };
        while let Some((first, mut next)) = segments.pop() {
            let mut outline = vec![first];
            while let Some(found) = segments.iter().position(|segment| segment.0 == next) {
                outline.push(next);
                next = segments.swap_remove(found).1;
            }
            for triangle in triangulate(&outline).1 {
                case.triangles[usize::from(case.triangle_count)] = triangle.map(Edge::number);
                case.triangle_count += 1;
            }
        }
        case
    }
}

/// Where the surface crosses the cube's faces, each from where a run of inside corners begins to
/// where it ends, going counter-clockwise.
fn face_segments(is_inside: impl Fn(u8) -> bool) -> Vec<(Edge, Edge)> {
    let mut segments = Vec::new();
    for axis in 0..3 {
        let [far, u, v] = [0, 1, 2].map(|turn| 1_u8 << ((axis + turn) % 3));
        for face in [[0, v, u | v, u], [far, far | u, far | u | v, far | v]] {
            let corner = |i: usize| face[i % 4];
            let edge = |i| Edge::between(corner(i), corner(i + 1));
            for begin in (0..4).filter(|&i| !is_inside(corner(i)) && is_inside(corner(i + 1))) {
                let end = (begin + 1..).find(|&i| !is_inside(corner(i + 1))).unwrap_or(begin);
                segments.push((edge(begin), edge(end)));
            }
        }
    }
    segments
}

/// The cheapest triangles that fill `outline`, with their cost.
fn triangulate(outline: &[Edge]) -> (i32, Vec<[Edge; 3]>) {
    let last = outline.len() - 1;
    let with_apex = |apex: usize| {
        let (mut cost, mut triangles) = (0, vec![[outline[0], outline[apex], outline[last]]]);
        for side in [&outline[..=apex], &outline[apex..]].into_iter().filter(|side| side.len() > 2)
        {
            let filling = triangulate(side);
            cost += filling.0 + side[0].span_cost(side[side.len() - 1]);
            triangles.extend(filling.1);
        }
        (cost, triangles)
    };
    (1..last).map(with_apex).min_by_key(|option| option.0).unwrap_or_default()
}

impl Field {
    /// The [`surface`](Self::surface), with normals.
    pub fn skin(&self) -> Mesh {
        let mut mesh = self.surface();
        mesh.average_normals();
        mesh
    }

    /// The closed surface between inside and outside, as positions and indices only.
    pub fn surface(&self) -> Mesh {
        let (cases, cubes) = (&*CASES, self.cut_cubes());
        let (mut vertex_count, mut triangle_count) = (0, 0);
        for &(_, case) in &cubes {
            let case = &cases[usize::from(case)];
            vertex_count += usize::from(case.cuts[0] + case.cuts[1] + case.cuts[2]);
            triangle_count += usize::from(case.triangle_count);
        }
        let indices = self.triangles(&cubes, vertex_count, triangle_count).into_flattened();
        Mesh { positions: self.vertices(&cubes, vertex_count), indices, ..Mesh::default() }
    }

    /// Each cube makes those on the three edges at its corner 0.
    fn vertices(&self, cubes: &[(u32, u8)], count: usize) -> Vec<[f32; 3]> {
        let (cases, strides) = (&*CASES, self.strides());
        let (mut positions, mut first) = (vec![[0.0; 3]; count + 3], 0);
        // Division is slow, and for a field's indices these products give the same.
        let [per_row, per_layer] = [1, 2].map(|axis| (1 << 44) / strides[axis] as u64 + 1);
        for &(index, case) in cubes {
            let [row, z] = [per_row, per_layer].map(|it| ((u64::from(index) * it) >> 44) as u32);
            let (x, y) = (index - row * self.size[0] as u32, row - z * self.size[1] as u32);
            let corner = Vec3A::new(x as f32, y as f32, z as f32);
            let values = &self.values[index as usize..];
            let (near, far) =
                (values[0], Vec3A::new(values[1], values[strides[1]], values[strides[2]]));
            // Staying clear of the corners leaves no triangle without area.
            let moved =
                corner + (near / (near - far)).max(Vec3A::splat(0.02)).min(Vec3A::splat(0.98));
            // Writing every edge's vertex and counting only the cut ones avoids hard-to-predict branches.
            let [cut_x, cut_y, cut_z] =
                cases[usize::from(case)].cuts.map(|cut| usize::from(cut & 1));
            let own = &mut positions[first..][..3];
            own[0] = [moved.x, corner.y, corner.z];
            own[cut_x] = [corner.x, moved.y, corner.z];
            own[cut_x + cut_y] = [corner.x, corner.y, moved.z];
            first += cut_x + cut_y + cut_z;
        }
        positions.truncate(count);
        positions
    }

    fn triangles(
        &self,
        cubes: &[(u32, u8)],
        mut vertex_count: usize,
        mut triangle_count: usize,
    ) -> Vec<[u32; 3]> {
        let (cases, strides) = (&*CASES, self.strides());
        let mut triangles = vec![[0; 3]; triangle_count];
        // Going backwards, a cube finds the indices of its neighbours' vertices in this ring.
        let mut ring = vec![0_u32; 4 * (strides.iter().sum::<usize>() + 1).next_power_of_two()];
        let last = ring.len() - 1;
        let ring_offsets: [usize; 32] = std::array::from_fn(|edge| {
            4 * (0..3).map(|a| (edge >> (2 + a) & 1) * strides[a]).sum::<usize>() + edge % 4
        });
        for &(index, case) in cubes.iter().rev() {
            let (index, case) = (index as usize, &cases[usize::from(case)]);
            vertex_count -= usize::from(case.cuts[0] + case.cuts[1] + case.cuts[2]);
            let on_y = vertex_count + usize::from(case.cuts[0]);
            let own = [vertex_count, on_y, on_y + usize::from(case.cuts[1])].map(|it| it as u32);
            ring[(4 * index) & last..][..3].copy_from_slice(&own);
            triangle_count -= usize::from(case.triangle_count);
            let corners = &case.triangles[..usize::from(case.triangle_count)];
            for (triangle, &[a, b, c]) in triangles[triangle_count..].iter_mut().zip(corners) {
                let vertex =
                    |edge: u8| ring[(4 * index + ring_offsets[usize::from(edge % 32)]) & last];
                *triangle = [vertex(a), vertex(b), vertex(c)];
            }
        }
        triangles
    }

    /// The cubes that the surface passes through: the index of corner 0, and the inside corners.
    fn cut_cubes(&self) -> Vec<(u32, u8)> {
        let mut cases: Vec<u8> = self.values.iter().map(|&value| u8::from(value > 0.0)).collect();
        // Cubes that wrap around the grid touch only the outer layer, and so come out empty.
        for (step, shift) in self.strides().into_iter().zip([1, 2, 4]) {
            cases =
                cases.iter().zip(&cases[step..]).map(|(near, far)| near | far << shift).collect();
        }
        cases.resize(cases.len().next_multiple_of(64), 0);
        let mut cubes = Vec::with_capacity(cases.len() / 4);
        for (first, run) in (0_u32..).step_by(64).zip(cases.as_chunks::<64>().0) {
            let mut is_cut = [0_u8; 64];
            for (is_cut, case) in is_cut.iter_mut().zip(run) {
                *is_cut = u8::from(case.wrapping_add(1) > 1);
            }
            let mut found = 0;
            for (place, &bytes) in is_cut.as_chunks::<8>().0.iter().enumerate() {
                // The product gathers the low bit of each byte in its top byte.
                let bits = u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                found |= bits << (8 * place);
            }
            while found != 0 {
                let place = found.trailing_zeros();
                cubes.push((first + place, run[place as usize % 64]));
                found &= found - 1;
            }
        }
        cubes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec3;
    use std::collections::BTreeSet;

    #[test]
    fn any_two_neighbouring_cubes_give_a_closed_outward_manifold() {
        for inner in [[3, 2, 2], [2, 3, 2], [2, 2, 3]] {
            for pattern in 1_usize..1 << 12 {
                let layer = inner[0] * inner[1];
                let value = |bit: usize| if pattern >> bit & 1 == 1 { 1.0 } else { -1.0 };
                let field =
                    Field::sampled(inner, |z| (z * layer..).take(layer).map(value).collect());
                let mesh = field.surface();
                let triangles = mesh.indices.as_chunks::<3>().0.iter();
                let sides: BTreeSet<_> =
                    triangles.flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
                assert_eq!(sides.len(), mesh.indices.len(), "a side is used twice in {pattern:b}");
                assert!(sides.iter().all(|&(a, b)| sides.contains(&(b, a))), "hole in {pattern:b}");
                assert!(mesh.volume() > 0.0, "{pattern:b} is inside out");
            }
        }
    }

    #[test]
    fn a_ball_has_its_volume() {
        let depth = |i: usize, z: usize| {
            10.0 - Vec3::new((i % 24) as f32, (i / 24) as f32, z as f32).distance(Vec3::splat(11.5))
        };
        let ball = Field::sampled([24; 3], |z| (0..24 * 24).map(|i| depth(i, z)).collect());
        assert!((ball.surface().volume() / 4188.8 - 1.0).abs() < 0.01);
    }
}
