//! Finding, fetching and running Godot.

pub mod debian;
mod download;
mod export;
mod installed;
mod log;
mod official;
mod run;
mod running;
mod template;
mod version;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use self::export::run_exported;
pub use self::log::Ending;
use self::official::Release;
pub use self::official::make_executable;
pub use self::run::run_checked;
pub use self::running::Running;
use self::version::Version;
use crate::platform::Platform;
use crate::{cache, files};

/// A Godot editor that starts and is new enough.
#[derive(Clone, Debug)]
pub struct Godot {
    pub program: PathBuf,
    version: Version,
    /// Where its own copy of the system's libraries is, if it came from Debian's packages.
    pub private_root: Option<PathBuf>,
}

/// Takes Godot from `$GODOT`, else from `PATH`, else from the cache, fetching it if need be.
pub fn find() -> Result<Godot> {
    static FOUND: OnceLock<Godot> = OnceLock::new();
    if let Some(godot) = FOUND.get() {
        return Ok(godot.clone());
    }
    let godot = match env::var_os("GODOT").filter(|choice| !choice.is_empty()) {
        Some(choice) => installed::chosen(Path::new(&choice))?,
        None => installed::on_path().map_or_else(fetch, Ok)?,
    };
    eprintln!("Using Godot {} at {}", godot.version, godot.program.display());
    Ok(FOUND.get_or_init(|| godot).clone())
}

fn fetch() -> Result<Godot> {
    let cache = cache::folder()?;
    let program = if debian::is_host() {
        debian::fetch(&cache)
    } else {
        Release::pinned().fetch_editor(Platform::host()?, &cache)
    }
    .context("cannot fetch Godot; try again, or install 4.4 or later and set GODOT to it")?;
    Godot::at(program).with_context(|| {
        format!("the fetched Godot does not work; delete {} or set GODOT", cache.display())
    })
}

impl Godot {
    fn at(program: PathBuf) -> Result<Self> {
        let version = Version::of(&program)?;
        ensure!(version.is_supported(), "it is Godot {version}, and the add-on needs 4.4 or later");
        Ok(Self { private_root: debian::private_root(&program), program, version })
    }

    pub fn command(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("--path").arg(project);
        command
    }

    pub fn headless(&self, project: &Path) -> Command {
        let mut command = self.command(project);
        command.arg("--headless");
        command
    }

    /// Imports the assets of `project` and registers its script classes.
    pub fn import(&self, project: &Path) -> Result<()> {
        eprintln!("Importing {}", project.display());
        let mut command = self.headless(project);
        command.arg("--import");
        run_checked(command, Ending::Any, Duration::from_secs(600))
    }

    /// The manifest of the software Vulkan driver that came with this Godot, if one did.
    pub fn software_vulkan_driver(&self) -> Option<PathBuf> {
        let drivers = self.private_root.as_ref()?.join("usr/share/vulkan/icd.d");
        files::list(&drivers).ok()?.into_iter().find(|file| files::name(file).starts_with("lvp"))
    }
}
