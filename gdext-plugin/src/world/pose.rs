//! The world's poses as Godot's transforms, and back.

use evoforge_world::Pose;
use godot::prelude::*;

pub fn to_transform(pose: &Pose) -> Transform3D {
    Transform3D::new(rotation(pose) * pose.scale, Vector3::from_array(pose.position))
}

/// Physics takes the scale from a shape rather than from its body.
pub fn to_unscaled(pose: &Pose) -> Transform3D {
    Transform3D::new(rotation(pose), Vector3::from_array(pose.position))
}

fn rotation(pose: &Pose) -> Basis {
    let [x, y, z, w] = pose.rotation;
    let rotation = Quaternion::new(x, y, z, w);
    let is_usable = rotation.length().is_normal();
    if is_usable { Basis::from_quaternion(rotation.normalized()) } else { Basis::IDENTITY }
}

/// Nothing for a transform that is flat, mirrored or not finite. An uneven scale is evened out.
pub fn to_pose(transform: Transform3D) -> Option<Pose> {
    let volume = transform.basis.determinant();
    if !transform.is_finite() || !(1e-9..1e18).contains(&volume) {
        return None;
    }
    let up = transform.basis.col_b().try_normalized()?;
    let back = transform.basis.col_a().cross(up).try_normalized()?;
    let Quaternion { x, y, z, w } = Basis::from_cols(up.cross(back), up, back).get_quaternion();
    // Rounding must not take a scale that is just at its limit beyond it.
    let scale = (volume.cbrt() * 65536.0).round() / 65536.0;
    Some(Pose { position: transform.origin.to_array(), rotation: [x, y, z, w], scale })
}
