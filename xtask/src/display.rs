//! Somewhere for Godot to draw: the desktop, or a virtual X server.

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::apt;
use crate::godot::Godot;
use crate::process::{self, Event, Watched};
use crate::unavailable::Unavailable;

/// What Godot's official build loads at run time to open a window and draw in it.
const WINDOW_LIBRARIES: [&str; 9] = [
    "libfontconfig1",
    "libgl1",
    "libgl1-mesa-dri",
    "libxcursor1",
    "libxi6",
    "libxinerama1",
    "libxkbcommon0",
    "libxrandr2",
    "libxrender1",
];

pub fn is_present() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// A virtual X server that runs until it is dropped.
pub struct Xvfb {
    server: Watched,
    number: u32,
}

impl Xvfb {
    /// Starts a server, unless there is a desktop and Xvfb would first have to be installed.
    pub fn start_if_useful(godot: &Godot) -> Result<Option<Self>> {
        let is_installed = cfg!(target_os = "linux") && process::find_on_path("Xvfb").is_some();
        if !is_present() {
            if apt::is_present() {
                let mut packages = Vec::from_iter((!is_installed).then_some("xvfb"));
                if godot.private_root.is_none() {
                    packages.extend(WINDOW_LIBRARIES);
                }
                apt::install(&packages)?;
            } else if !is_installed {
                bail!(Unavailable::Program("there is no display; install Xvfb and Mesa".into()));
            }
        } else if !is_installed {
            return Ok(None);
        }
        Self::start().map(Some)
    }

    pub fn start() -> Result<Self> {
        let mut command = Command::new("Xvfb");
        // With -displayfd it picks a free display and prints its number once it is ready.
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        command.args(["-screen", "0", "1920x1080x24"]);
        let mut server = Watched::start(command)?;
        let deadline = Instant::now() + Duration::from_secs(60);
        let mut complaints = String::new();
        while let Event::Line(line) = server.next_event(deadline)? {
            match line.parse() {
                Ok(number) => return Ok(Self { server, number }),
                Err(_) => complaints += &format!("\n  {line}"),
            }
        }
        bail!("Xvfb did not start{complaints}")
    }

    /// What `DISPLAY` must be.
    pub fn display(&self) -> String {
        format!(":{}", self.number)
    }

    /// Makes a Godot `command` open its window on this server.
    pub fn host(&self, godot: &Godot, command: &mut Command) {
        command.env("DISPLAY", self.display()).env_remove("WAYLAND_DISPLAY");
        // A Godot with its own Mesa crashes on a cache that the system's Mesa also writes.
        if let Ok(target) = crate::repo::target() {
            command.env("MESA_SHADER_CACHE_DIR", target.join("godot-mesa-cache"));
        }
        if let Some(driver) = godot.software_vulkan_driver() {
            command.env("VK_DRIVER_FILES", driver);
        }
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // Asked to stop, it removes its socket; killed outright, it leaves that behind.
        if process::read(Command::new("kill").arg(self.server.id().to_string())).is_ok() {
            let deadline = Instant::now() + Duration::from_secs(5);
            while let Ok(Event::Line(_)) = self.server.next_event(deadline) {}
        }
    }
}
