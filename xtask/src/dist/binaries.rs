//! Compiling what the packages hold.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::linkage::{self, ANDROID_PAGE, OLDEST_GLIBC};
use super::target::{self, System, Target};
use crate::addon::{self, Role};
use crate::licences::{ADDON, COMMAND, SDK};
use crate::{cargo, files, process, python, repo};

/// Zig links against whichever glibc it is asked for.
const ZIG: [&str; 2] = ["ziglang==0.17.1", "cargo-zigbuild==0.24.1"];
/// The add-on's default features, less `editor`.
const GAME_FEATURES: [&str; 3] = ["designer", "flowers", "world"];

/// A folder with one target's libraries and command.
pub struct Binaries {
    pub target: Target,
    pub folder: PathBuf,
}

impl Binaries {
    /// Builds the Cargo `packages` together, so that each dependency is compiled once.
    pub fn build(target: Target, packages: &BTreeSet<&str>, folder: PathBuf) -> Result<Self> {
        let this = Self { target, folder };
        files::create_empty_folder(&this.folder)?;
        let addon_library = addon::library_name(target.platform, "godot");
        this.compile(packages, &[])?;
        if packages.contains(SDK) {
            for name in sdk_files(target) {
                this.collect(&name, &this.folder.join(&name))?;
            }
        }
        if packages.contains(COMMAND) {
            this.collect(target.command_name(), &this.command())?;
        }
        if packages.contains(ADDON) {
            this.collect(&addon_library, &this.library(Role::Editor))?;
            // All else stays as it was, so only the add-on's own crate is compiled again.
            let others =
                packages.iter().filter(|it| **it != ADDON).map(|it| format!("{it}/default"));
            let own = GAME_FEATURES.map(|feature| format!("{ADDON}/{feature}"));
            let features = others.chain(own).collect::<Vec<_>>().join(",");
            this.compile(packages, &["--no-default-features", "--features", &features])?;
            this.collect(&addon_library, &this.library(Role::Game))?;
        }
        Ok(this)
    }

    pub fn library(&self, role: Role) -> PathBuf {
        self.folder.join(addon::library_name(self.target.platform, role.name()))
    }

    pub fn command(&self) -> PathBuf {
        self.folder.join(self.target.command_name())
    }

    fn compile(&self, packages: &BTreeSet<&str>, options: &[&str]) -> Result<()> {
        for triple in self.target.rust_triples() {
            cargo::require_standard_library(triple)?;
            let mut cargo = cargo_for(self.target.system, triple)?;
            cargo.args(["--locked", "--profile", "dist"]).args(options);
            process::run(cargo.args(packages.iter().flat_map(|name| ["--package", name])))?;
        }
        Ok(())
    }

    /// Copies one of Cargo's files, and checks that it will load on other people's computers.
    fn collect(&self, name: &str, copy: &Path) -> Result<()> {
        let target_folder = repo::target()?;
        let triples = self.target.rust_triples().into_iter();
        let built: Vec<_> =
            triples.map(|it| target_folder.join(it).join("dist").join(name)).collect();
        let is_archive = name.ends_with(".a");
        if self.target.system == System::MacOs {
            process::run(Command::new("lipo").arg("-create").args(built).arg("-output").arg(copy))?;
        } else {
            files::copy(&built[0], copy)?;
        }
        match self.target.system {
            _ if is_archive => Ok(()),
            System::Linux => linkage::check_glibc(copy, OLDEST_GLIBC),
            System::Android => linkage::check_pages(copy, ANDROID_PAGE),
            // Apple silicon loads nothing that lacks even an ad hoc signature.
            System::MacOs => {
                process::run(Command::new("codesign").args(["-f", "-s", "-"]).arg(copy))
            }
            System::Msvc | System::MinGw => Ok(()),
        }
    }
}

fn sdk_files(target: Target) -> Vec<String> {
    let others: &[&str] = match target.system {
        System::Msvc => &["evoforge_c.lib", "evoforge_c.dll.lib"],
        System::MinGw => &["libevoforge_c.a", "libevoforge_c.dll.a"],
        _ => &["libevoforge_c.a"],
    };
    others
        .iter()
        .map(|name| name.to_string())
        .chain([addon::library_name(target.platform, "c")])
        .collect()
}

fn cargo_for(system: System, triple: &str) -> Result<Command> {
    let mut cargo = cargo::command("build");
    let flag = match system {
        System::Linux => return zigbuild(triple),
        // Otherwise every player would need Microsoft's redistributable.
        System::Msvc => Some("-Ctarget-feature=+crt-static".to_owned()),
        System::Android => {
            cargo.env("CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER", target::android_linker()?);
            Some(format!("-Clink-arg=-Wl,-z,max-page-size={ANDROID_PAGE}"))
        }
        System::MinGw | System::MacOs => None,
    };
    if let Some(flag) = flag {
        // A setting for the target would be ignored whenever this variable is set.
        cargo.env("RUSTFLAGS", format!("{} {flag}", env::var("RUSTFLAGS").unwrap_or_default()));
    }
    cargo.args(["--target", triple]);
    Ok(cargo)
}

fn zigbuild(triple: &str) -> Result<Command> {
    let python = python::install(&ZIG.join("-").replace("==", "-"), &ZIG)?;
    let environment = python.ancestors().nth(2).context("Python is in an environment")?;
    let mut cargo = cargo::command_of(python.with_file_name("cargo-zigbuild"), "zigbuild");
    cargo.env("CARGO_ZIGBUILD_PYTHON_PATH", &python);
    cargo.env("CARGO_ZIGBUILD_CACHE_DIR", environment.join("wrappers"));
    cargo.env("ZIG_GLOBAL_CACHE_DIR", environment.join("zig-cache"));
    let [major, minor] = OLDEST_GLIBC;
    cargo.args(["--target", &format!("{triple}.{major}.{minor}")]);
    Ok(cargo)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_library_lacks_only_the_editor() {
        let manifest = files::read_text(&repo::root().join("gdext-plugin/Cargo.toml")).unwrap();
        let defaults = manifest.lines().find(|line| line.starts_with("default = ")).unwrap();
        assert_eq!(defaults.replace("\"editor\", ", ""), format!("default = {GAME_FEATURES:?}"));
    }
}
