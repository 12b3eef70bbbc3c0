//! Godot's official releases.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::download;
use crate::cache;
use crate::platform::{Cpu, Platform};

const DOWNLOADS: &str = "https://github.com/godotengine/godot/releases/download";
const PINNED_TAG: &str = "4.6.3-stable";

pub struct Release {
    tag: String,
    url: String,
}

impl Release {
    /// The release for those who have no Godot.
    pub fn pinned() -> Self {
        Self::tagged(PINNED_TAG)
    }

    pub fn tagged(tag: &str) -> Self {
        Self { tag: tag.to_owned(), url: format!("{DOWNLOADS}/{tag}") }
    }

    /// Returns the editor's path.
    pub fn fetch_editor(&self, platform: Platform, cache: &Path) -> Result<PathBuf> {
        let (archive, program) = self.editor_archive_and_program(platform);
        let entry = cache.join(format!("godot-{}-{}", self.tag, platform.name()));
        cache::ensure(&entry, |scratch| {
            eprintln!("Installing Godot {} into {}", self.tag, entry.display());
            self.unpack(&archive, scratch, |zip| Ok(zip.extract(scratch)?))?;
            ensure!(scratch.join(&program).is_file(), "{archive} does not hold {program}");
            make_executable(&scratch.join(&program))
        })?;
        Ok(entry.join(program))
    }

    /// Returns the path of the release export template, the only one that it keeps.
    pub fn fetch_template(&self, platform: Platform, cache: &Path) -> Result<PathBuf> {
        let name = template_name(platform);
        let entry = cache.join(format!("godot-template-{}-{}", self.tag, platform.name()));
        cache::ensure(&entry, |scratch| {
            eprintln!("Installing an export template into {} (a 1 GB download)", entry.display());
            let archive = format!("Godot_v{}_export_templates.tpz", self.tag);
            self.unpack(&archive, scratch, |zip| {
                let mut template = zip.by_name(&format!("templates/{name}"))?;
                io::copy(&mut template, &mut File::create(scratch.join(&name))?)?;
                Ok(())
            })
        })?;
        Ok(entry.join(name))
    }

    fn editor_archive_and_program(&self, platform: Platform) -> (String, String) {
        let godot = format!("Godot_v{}", self.tag);
        match platform {
            Platform::Linux(cpu) => {
                let program = format!("{godot}_linux.{}", cpu.name());
                (format!("{program}.zip"), program)
            }
            Platform::Windows(cpu) => {
                let system = if cpu == Cpu::Arm64 { "windows_arm64" } else { "win64" };
                (format!("{godot}_{system}.exe.zip"), format!("{godot}_{system}_console.exe"))
            }
            Platform::MacOs => {
                (format!("{godot}_macos.universal.zip"), "Godot.app/Contents/MacOS/Godot".into())
            }
        }
    }

    fn unpack(
        &self,
        archive: &str,
        scratch: &Path,
        extract: impl FnOnce(&mut ZipArchive<File>) -> Result<()>,
    ) -> Result<()> {
        let file = download::verified(&self.url, archive, scratch)?;
        ZipArchive::new(File::open(&file)?)
            .map_err(anyhow::Error::from)
            .and_then(|mut zip| extract(&mut zip))
            .with_context(|| format!("cannot unpack {archive}"))?;
        Ok(fs::remove_file(file)?)
    }
}

pub fn template_name(platform: Platform) -> String {
    match platform {
        Platform::Linux(cpu) => format!("linux_release.{}", cpu.name()),
        Platform::Windows(cpu) => format!("windows_release_{}.exe", cpu.name()),
        Platform::MacOs => "macos.zip".to_owned(),
    }
}

#[cfg(unix)]
pub fn make_executable(program: &Path) -> Result<()> {
    use std::os::unix::fs::PermissionsExt;
    Ok(fs::set_permissions(program, fs::Permissions::from_mode(0o755))?)
}

#[cfg(not(unix))]
pub fn make_executable(_program: &Path) -> Result<()> {
    Ok(())
}
