//! The targets that packages are built for.

use std::env::{self, consts::ARCH};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::platform::Platform;
use crate::unavailable::Unavailable;
use crate::{apt, process};

/// The oldest Android that Godot 4.5 supports.
pub const ANDROID_API: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub triple: &'static str,
    /// Its folder under the add-on's `bin/`.
    pub platform: &'static str,
    pub system: System,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Linux,
    Msvc,
    MinGw,
    MacOs,
    Android,
}

impl Target {
    pub const ALL: [Self; 7] = [
        Self::new("x86_64-unknown-linux-gnu", "linux-x86_64", System::Linux),
        Self::new("aarch64-unknown-linux-gnu", "linux-arm64", System::Linux),
        Self::new("x86_64-pc-windows-msvc", "windows-x86_64", System::Msvc),
        Self::new("x86_64-pc-windows-gnu", "windows-x86_64", System::MinGw),
        Self::new("aarch64-pc-windows-msvc", "windows-arm64", System::Msvc),
        Self::new("universal-apple-darwin", "macos", System::MacOs),
        Self::new("aarch64-linux-android", "android-arm64", System::Android),
    ];

    const fn new(triple: &'static str, platform: &'static str, system: System) -> Self {
        Self { triple, platform, system }
    }

    pub fn parse(triple: &str) -> Result<Self, String> {
        let known = || format!("choose from {}", Self::ALL.map(|it| it.triple).join(", "));
        Self::ALL.into_iter().find(|target| target.triple == triple).ok_or_else(known)
    }

    pub fn host() -> Result<Self> {
        let platform = Platform::host()?.name();
        let is_mingw = cfg!(all(windows, target_env = "gnu"));
        let fits = |it: &Self| it.platform == platform && (it.system == System::MinGw) == is_mingw;
        Self::ALL.into_iter().find(fits).context("no package is made for this kind of computer")
    }

    pub fn runs_here(self) -> bool {
        Platform::host().is_ok_and(|host| host.name() == self.platform)
    }

    /// How the names of its packages end.
    pub fn label(self) -> String {
        let toolchain = if self.system == System::MinGw { "-mingw" } else { "" };
        format!("{}{toolchain}", self.platform)
    }

    /// What rustc compiles for. A universal binary joins two.
    pub fn rust_triples(self) -> Vec<&'static str> {
        match self.system {
            System::MacOs => vec!["x86_64-apple-darwin", "aarch64-apple-darwin"],
            _ => vec![self.triple],
        }
    }

    pub fn command_name(self) -> &'static str {
        if matches!(self.system, System::Msvc | System::MinGw) {
            "evoforge.exe"
        } else {
            "evoforge"
        }
    }

    /// GCC for this target, where the computer's own compiler does not serve.
    pub fn cross_gcc(self) -> Result<Option<PathBuf>> {
        let cpu = self.triple.split('-').next().unwrap_or_default();
        let (gcc, package) = match self.system {
            System::Linux if cpu != ARCH => (
                format!("{cpu}-linux-gnu-gcc"),
                format!("crossbuild-essential-{}", debian_name(cpu)),
            ),
            System::MinGw if !cfg!(windows) => {
                ("x86_64-w64-mingw32-gcc".into(), "gcc-mingw-w64-x86-64".into())
            }
            _ => return Ok(None),
        };
        if process::find_on_path(&gcc).is_none() && apt::is_present() {
            apt::install(&[&package])?;
        }
        let missing = Unavailable::Program(format!("{} needs {gcc}; install it", self.triple));
        process::find_on_path(&gcc).context(missing).map(Some)
    }

    /// Refuses a target whose linker cannot be had here.
    pub fn check_toolchain(self) -> Result<()> {
        let needed = match self.system {
            System::Linux => "linux",
            System::Msvc => "windows",
            System::MacOs => "macos",
            System::MinGw => return self.cross_gcc().map(drop),
            System::Android => return android_linker().map(drop),
        };
        ensure!(env::consts::OS == needed, "{} can be built only on {needed}", self.triple);
        Ok(())
    }
}

fn debian_name(cpu: &str) -> &'static str {
    if cpu == "aarch64" { "arm64" } else { "amd64" }
}

pub fn android_ndk() -> Result<PathBuf> {
    let ndk = env::var_os("ANDROID_NDK_HOME").filter(|folder| !folder.is_empty());
    ndk.map(PathBuf::from).context("Android needs its NDK; set ANDROID_NDK_HOME to that folder")
}

pub fn android_linker() -> Result<PathBuf> {
    let (host, suffix) = match env::consts::OS {
        "windows" => ("windows", ".cmd"),
        "macos" => ("darwin", ""),
        _ => ("linux", ""),
    };
    let linker = android_ndk()?.join(format!(
        "toolchains/llvm/prebuilt/{host}-x86_64/bin/aarch64-linux-android{ANDROID_API}-clang{suffix}"
    ));
    ensure!(linker.is_file(), "ANDROID_NDK_HOME is not an NDK: {} is missing", linker.display());
    Ok(linker)
}
