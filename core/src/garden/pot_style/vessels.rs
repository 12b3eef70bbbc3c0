//! The round pots. Each profile runs from under the foot, up the outside, and down inside the rim.

use glam::{Vec3, Vec3Swizzles};

use super::lathe::turn;
use super::planter::block;
use super::{Opening, speckle};
use crate::content::{Mesh, rgb};
use crate::math::{angle_turns, cos_turns, smoothstep};

/// 1 at the height `middle`, fading to 0 at `reach` above and below it.
fn band(point: Vec3, middle: f32, reach: f32) -> f32 {
    1.0 - smoothstep(0.0, reach, (point.y - middle).abs())
}

/// From −1 to 1, `count` times around the pot.
fn wave(point: Vec3, count: f32) -> f32 {
    cos_turns(count * angle_turns(point.x, point.z))
}

pub(super) fn terracotta(mesh: &mut Mesh) -> Opening {
    #[rustfmt::skip]
    const SAUCER: [[u16; 2]; 8] =
        [[0, 0], [135, 0], [146, 0], [160, 30], [166, 42], [152, 44], [144, 24], [100, 20]];
    #[rustfmt::skip]
    const POT: [[u16; 2]; 17] = [
        [116, 15], [123, 45], [140, 120], [151, 170], [153, 178], [156, 192], [158, 200],
        [167, 240], [169, 250], [184, 250], [187, 260], [195, 310], [196, 322], [186, 324],
        [174, 322], [172, 308], [166, 270],
    ];
    let clay = |point: Vec3| {
        let fired = rgb(0xb9603c).lerp(rgb(0xdc8a5a), smoothstep(0.0, 0.33, point.y));
        fired * (0.975 + 0.05 * speckle(point))
    };
    turn(mesh, &SAUCER, 40, |point| (point, clay(point)));
    turn(mesh, &POT, 40, |point| {
        let slip = smoothstep(0.3, 0.6, band(point, 0.185, 0.014));
        let shadow = 0.3 * band(point, 0.246, 0.012) + 0.3 * band(point, 0.02, 0.05);
        (point, clay(point).lerp(rgb(0xf4dfbd), slip) * (1.0 - shadow))
    });
    Opening::Round { radius: 0.174 }
}

pub(super) fn glazed_bowl(mesh: &mut Mesh) -> Opening {
    #[rustfmt::skip]
    const BOWL: [[u16; 2]; 19] = [
        [0, 0], [105, 0], [116, 0], [116, 16], [112, 24], [150, 42], [186, 76], [206, 112],
        [213, 138], [214, 160], [210, 184], [200, 210], [186, 232], [180, 246], [194, 258],
        [192, 270], [176, 270], [166, 250], [168, 220],
    ];
    turn(mesh, &BOWL, 64, |point| {
        let run = 0.178 + 0.017 * wave(point, 11.0) + 0.012 * wave(point, 4.0);
        let glaze = rgb(0x1d3f7c).lerp(rgb(0x2789ac), smoothstep(0.03, 0.19, point.y));
        let glaze = glaze.lerp(rgb(0xc4e6df), smoothstep(run - 0.012, run + 0.03, point.y));
        (point, rgb(0xc9a77c).lerp(glaze, smoothstep(0.022, 0.034, point.y)))
    });
    Opening::Round { radius: 0.174 }
}

pub(super) fn stone_urn(mesh: &mut Mesh) -> Opening {
    #[rustfmt::skip]
    const URN: [[u16; 2]; 23] = [
        [98, 36], [104, 52], [96, 66], [66, 74], [48, 98], [48, 116], [70, 122], [70, 138],
        [56, 142], [104, 156], [146, 190], [162, 232], [160, 256], [170, 262], [170, 278],
        [152, 284], [152, 330], [170, 380], [202, 402], [206, 420], [186, 424], [164, 408],
        [150, 370],
    ];
    let stone = |point: Vec3| {
        let moss = 0.45 * speckle(point * 0.06) * (1.0 - smoothstep(0.02, 0.2, point.y));
        rgb(0xcfc8b8).lerp(rgb(0x87936a), moss) * (0.96 + 0.07 * speckle(point))
    };
    block(mesh, Vec3::Y * 0.02, Vec3::new(0.122, 0.02, 0.122), rgb(0xb8b3a2));
    turn(mesh, &URN, 64, |point| {
        let belly = smoothstep(0.14, 0.17, point.y) * (1.0 - smoothstep(0.235, 0.258, point.y));
        let groove = belly * smoothstep(-0.2, 1.0, wave(point, 16.0));
        let shadow = 0.3 * groove + 0.2 * band(point, 0.29, 0.02) + 0.2 * band(point, 0.11, 0.04);
        let carved = point.xz() * (1.0 - 0.09 * groove);
        (Vec3::new(carved.x, point.y, carved.y), stone(point) * (1.0 - shadow))
    });
    Opening::Round { radius: 0.163 }
}
