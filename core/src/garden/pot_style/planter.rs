//! The wooden planter.

use glam::Vec3;

use super::{Opening, speckle};
use crate::content::{Color, Mesh, rgb};

/// From the middle to the middle of a wall.
const WALL: f32 = 0.165;

pub(super) fn build(mesh: &mut Mesh) -> Opening {
    // Seen through the gaps between the planks.
    block(mesh, Vec3::Y * 0.135, Vec3::new(WALL, 0.105, WALL), rgb(0x35241a));
    for out in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
        let along = out.cross(Vec3::Y);
        let half =
            |length: f32, height, depth: f32| (along * length + out * depth).abs().with_y(height);
        for height in [0.066, 0.143, 0.22] {
            let middle = (out * WALL).with_y(height);
            let wood = rgb(0xa8733f).lerp(rgb(0xd3a268), speckle(middle));
            block(mesh, middle, half(WALL, 0.0355, 0.01), wood);
        }
        block(mesh, (out * WALL).with_y(0.271), half(WALL, 0.013, 0.019), rgb(0xd9ae78));
        let corner = (out + along) * WALL;
        block(mesh, corner.with_y(0.15), half(0.024, 0.15, 0.024), rgb(0x8a5a34));
        block(mesh, corner.with_y(0.307), half(0.03, 0.007, 0.03), rgb(0xa06c40));
        for height in [0.066, 0.143, 0.22] {
            for end in [-0.122, 0.122] {
                let nail = (out * (WALL + 0.01) + along * end).with_y(height);
                block(mesh, nail, half(0.0045, 0.0045, 0.002), rgb(0x4a4240));
            }
        }
    }
    Opening::Square { half_side: WALL }
}

/// A box that darkens towards its foot.
pub(super) fn block(mesh: &mut Mesh, middle: Vec3, half: Vec3, color: Vec3) {
    for axis in 0..3 {
        let [out, u, v] = [0, 1, 2].map(|next| Vec3::AXES[(axis + next) % 3]);
        for (out, u) in [(out, u), (-out, -u)] {
            let corners = [out - u - v, out + u - v, out + u + v, out - u + v];
            mesh.push_quad(corners.map(|corner| middle + corner * half), Color::WHITE);
            for (shaded, corner) in mesh.colors.iter_mut().rev().zip(corners.iter().rev()) {
                *shaded = Color::from_unit(color * (0.93 + 0.07 * corner.y));
            }
        }
    }
}
