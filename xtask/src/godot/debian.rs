//! Godot from Debian's testing suite, since the stable suite may have only Godot 3.
//!
//! The packages are unpacked into a private root with every library they need, libc and Mesa
//! included. That needs no privileges and leaves the system's packages alone.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::unavailable::Unavailable;
use crate::{cache, files, process};

const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
const CACHE_ENTRY: &str = "godot-debian";
const LISTS: &str = "var/lib/package-lists";
const PACKAGES: [&str; 10] = [
    "godot",
    "godot-template-debug",
    "godot-template-release",
    "libegl1",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libvulkan1",
    "mesa-vulkan-drivers",
    "patchelf",
];

pub fn is_host() -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|os| os.lines().any(|line| line == "ID=debian"))
}

/// The private root that `program` is in, if this module unpacked it.
pub fn private_root(program: &Path) -> Option<PathBuf> {
    program.ancestors().nth(3).filter(|root| root.ends_with(CACHE_ENTRY)).map(Path::to_owned)
}

/// Returns the editor's path.
pub fn fetch(cache: &Path) -> Result<PathBuf> {
    let root = cache.join(CACHE_ENTRY);
    cache::ensure(&root, |scratch| {
        eprintln!("Installing Godot and Mesa from Debian {SUITE} into {} (850 MB)", root.display());
        let apt = PrivateApt::create(scratch.join("apt"))?;
        let packages = apt.download().context(Unavailable::Program(format!(
            "apt could not download Godot from Debian {SUITE}"
        )))?;
        for package in packages {
            unpack(&package, scratch)?;
        }
        files::remove_folder(&apt.folder)?;
        bind_to_private_libraries(scratch, &root)
    })?;
    Ok(root.join("usr/bin/godot"))
}

/// Also notes whose files they are, which a game that ships some of them must say.
fn unpack(package: &Path, root: &Path) -> Result<()> {
    let dpkg_deb = |options: &[&str], folder: Option<&Path>| {
        process::read(Command::new("dpkg-deb").args(options).arg(package).args(folder))
    };
    let format = "--showformat=${Package} ${source:Package} ${source:Version}";
    let heading = dpkg_deb(&["--show", format], None)?;
    let contents = dpkg_deb(&["--vextract"], Some(root))?;
    let list = root.join(LISTS).join(files::name(package)).with_extension("list");
    files::replace(&list, format!("{heading}\n{contents}\n"))
}

/// A package in a private root.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
pub struct Package {
    pub name: String,
    pub source: String,
    pub version: String,
}

/// The package of each file in a private `root`.
pub fn packages_of(root: &Path, wanted: &[PathBuf]) -> Result<Vec<Package>> {
    let remedy = || format!("delete {}, so that it is fetched again", root.display());
    let lists = files::list(&root.join(LISTS)).with_context(remedy)?;
    let lists = lists.iter().map(|list| files::read_text(list)).collect::<Result<Vec<_>>>()?;
    let package_of = |file: &PathBuf| {
        let entry = format!("\n./{}\n", file.strip_prefix(root).ok()?.display());
        let mut words = lists.iter().find(|list| list.contains(&entry))?.split_whitespace();
        let mut word = || words.next().map(str::to_owned);
        Some(Package { name: word()?, source: word()?, version: word()? })
    };
    let unknown = |file: &Path| format!("no package has {}; {}", file.display(), remedy());
    wanted.iter().map(|file| package_of(file).with_context(|| unknown(file))).collect()
}

/// Where a private root has its libraries.
pub fn libraries(root: &Path) -> PathBuf {
    root.join(format!("usr/lib/{ARCH}-linux-gnu"))
}

/// The name of the dynamic loader among the [`libraries`].
pub fn loader() -> &'static str {
    if ARCH == "aarch64" { "ld-linux-aarch64.so.1" } else { "ld-linux-x86-64.so.2" }
}

/// Runs a private root's `patchelf`.
pub fn patchelf(root: &Path) -> Command {
    let mut command = Command::new(libraries(root).join(loader()));
    command.arg("--library-path").arg(libraries(root)).arg(root.join("usr/bin/patchelf"));
    command
}

/// An apt with its own lists and no installed packages, so it downloads every dependency.
struct PrivateApt {
    folder: PathBuf,
    user: String,
}

impl PrivateApt {
    fn create(folder: PathBuf) -> Result<Self> {
        for subfolder in ["lists/partial", "archives/partial", "sources"] {
            files::create_folder(&folder.join(subfolder))?;
        }
        files::replace(&folder.join("status"), "")?;
        Ok(Self { folder, user: process::read(Command::new("id").arg("-un"))? })
    }

    fn download(&self) -> Result<Vec<PathBuf>> {
        let source = format!("deb [signed-by={KEYRING}] {} {SUITE} main\n", self.mirror()?);
        files::replace(&self.folder.join("sources.list"), source)?;
        process::run(&mut self.with_own_sources("update"))?;
        process::run(
            self.with_own_sources("install")
                .args(["--yes", "--download-only", "--no-install-recommends"])
                .args(PACKAGES),
        )?;
        let mut packages = files::list(&self.folder.join("archives"))?;
        packages.retain(|file| files::name(file).ends_with(".deb"));
        Ok(packages)
    }

    /// The mirror that the system takes Debian itself from.
    fn mirror(&self) -> Result<String> {
        let first_mirror = |apt: &mut Command| {
            let mirrors = process::read(apt.args(["--format", "$(REPO_URI)", "Label: Debian"]));
            mirrors.ok()?.lines().next().map(str::to_owned)
        };
        if let Some(mirror) = first_mirror(Command::new("apt-get").arg("indextargets")) {
            return Ok(mirror);
        }
        // Only a source's lists say that it is Debian, and a new system has none. A broken
        // third-party source fails the update without hiding the mirror.
        if let Err(error) = process::run(&mut self.with_system_sources("update")) {
            eprintln!("warning: {error:#}");
        }
        first_mirror(&mut self.with_system_sources("indextargets"))
            .context("none of apt's sources is a Debian mirror that answers")
    }

    fn with_system_sources(&self, subcommand: &str) -> Command {
        let mut apt = Command::new("apt-get");
        apt.args([subcommand, "-qq", "-oDebug::NoLocking=1"]);
        // The user that apt normally downloads as cannot reach into a home folder.
        apt.arg(format!("-oAPT::Sandbox::User={}", self.user));
        apt.arg(self.path_option("Dir::State::Lists", "lists"));
        apt.arg(self.path_option("Dir::State::status", "status"));
        apt.arg(self.path_option("Dir::Cache", "."));
        apt
    }

    fn with_own_sources(&self, subcommand: &str) -> Command {
        let mut apt = self.with_system_sources(subcommand);
        apt.arg(self.path_option("Dir::Etc::SourceList", "sources.list"));
        apt.arg(self.path_option("Dir::Etc::SourceParts", "sources"));
        apt
    }

    fn path_option(&self, option: &str, name: &str) -> String {
        format!("-o{option}={}", self.folder.join(name).display())
    }
}

/// Makes the Godot programs in `unpacked` use its libraries once it has been moved to `root`.
///
/// An RPATH on a program applies to every library it loads and, unlike `LD_LIBRARY_PATH`, does not
/// reach its child processes. A library with a RUNPATH of its own ignores it, so those go.
fn bind_to_private_libraries(unpacked: &Path, root: &Path) -> Result<()> {
    let (libraries_now, libraries_later) = (libraries(unpacked), libraries(root));
    let patchelf = || patchelf(unpacked);

    let search_path = [libraries_later.clone(), libraries_later.join("pulseaudio")];
    let search_path = std::env::join_paths(search_path)
        .context("the cache's path has a colon in it; set EVOFORGE_CACHE to another folder")?;
    for library in files::walk(&libraries_now, |folder| folder.ends_with("pulseaudio"))? {
        let is_library = files::name(&library).contains(".so") && !library.is_symlink();
        let own_search_path = || process::read(patchelf().arg("--print-rpath").arg(&library));
        if is_library && own_search_path().is_ok_and(|path| !path.is_empty()) {
            process::run(patchelf().arg("--remove-rpath").arg(&library))?;
        }
    }

    let mut programs = files::list(&unpacked.join("usr/bin"))?;
    programs.retain(|file| files::name(file).starts_with("godot") && !file.is_symlink());
    ensure!(!programs.is_empty(), "Debian's package no longer has /usr/bin/godot");
    for program in programs {
        process::run(
            patchelf()
                .arg("--set-interpreter")
                .arg(libraries_later.join(loader()))
                .args(["--force-rpath", "--set-rpath"])
                .arg(&search_path)
                .arg(program),
        )?;
    }
    Ok(())
}
