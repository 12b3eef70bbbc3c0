//! Smoothing poses that arrive a few times a second. No Godot calls.

use evoforge_world::Pose;

use super::plan::distance;

/// Per second. At 20 poses a second, this trails by about one of them.
const EAGERNESS: f32 = 18.0;
/// Metres, and the like for rotation and scale.
const CLOSE_ENOUGH: f32 = 0.001;

/// Moves `pose` on towards `target`, and says whether it has arrived.
pub fn approach(pose: &mut Pose, target: &Pose, seconds: f32) -> bool {
    let weight = 1.0 - (-EAGERNESS * seconds).exp();
    let mix = |from: f32, to: f32| from + (to - from) * weight;
    let agreement: f32 = (0..4).map(|at| pose.rotation[at] * target.rotation[at]).sum();
    let goal = target.rotation.map(|part| part * agreement.signum());
    let is_there = distance(pose.position, target.position) < CLOSE_ENOUGH
        && (pose.scale - target.scale).abs() < CLOSE_ENOUGH
        && (0..4).all(|at| (pose.rotation[at] - goal[at]).abs() < CLOSE_ENOUGH);
    if is_there {
        *pose = *target;
    } else {
        let rotation: [f32; 4] = std::array::from_fn(|at| mix(pose.rotation[at], goal[at]));
        let length = rotation.iter().map(|part| part * part).sum::<f32>().sqrt();
        pose.rotation = rotation.map(|part| part / length);
        pose.position = std::array::from_fn(|at| mix(pose.position[at], target.position[at]));
        pose.scale = mix(pose.scale, target.scale);
    }
    is_there
}
