//! The suite that draws shaders with Godot and OpenGL. Its tests are the core's ignored ones.

use anyhow::Result;

use super::games;
use crate::display::Xvfb;
use crate::{apt, cargo, godot, process};

const OPENGL: [&str; 4] = ["glslang-tools", "libegl-dev", "libegl-mesa0", "libgles-dev"];

pub fn test() -> Result<()> {
    games::install_with_screen(&OPENGL)?;
    let godot = godot::find()?;
    if godot.software_vulkan_driver().is_none() {
        apt::install(&["libvulkan1", "mesa-vulkan-drivers"])?;
    }
    let mut tests = cargo::command("test");
    tests.args(cargo::PRODUCT);
    tests.args(["--test", "api", "--", "--ignored", "--show-output", "shaders::drawn::"]);
    let xvfb = Xvfb::start_if_useful(&godot)?;
    if let Some(xvfb) = &xvfb {
        xvfb.host(&godot, &mut tests);
    }
    process::run(tests.env("GODOT", &godot.program))
}
