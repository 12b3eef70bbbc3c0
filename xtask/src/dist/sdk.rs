//! The C SDK, as its own CMake project installs it.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::binaries::Binaries;
use super::target::{self, ANDROID_API, System, Target};
use crate::unavailable::Unavailable;
use crate::{apt, files, process, repo};

pub fn install(binaries: &Binaries, folder: &Path, build: &Path) -> Result<()> {
    let source = repo::root().join("c-api");
    let mut configure = cmake()?;
    configure.arg("-S").arg(&source).arg("-B").arg(build).arg("-DCMAKE_INSTALL_LIBDIR=lib");
    configure.arg(define("EVOFORGE_PREBUILT", &binaries.folder));
    process::run(configure.args(toolchain(binaries.target)?))?;
    process::run(cmake()?.arg("--build").arg(build).args(["--config", "Release"]))?;
    let mut install = cmake()?;
    install.arg("--install").arg(build).args(["--config", "Release", "--prefix"]).arg(folder);
    process::read(&mut install)?;
    // Every package has the licences at its top.
    files::remove_folder(&folder.join("share"))?;
    files::copy_folder(&source.join("examples"), &folder.join("examples"), |_| true)
}

pub fn cmake() -> Result<Command> {
    if process::find_on_path("cmake").is_none() && apt::is_present() {
        apt::install(&["cmake", "make"])?;
    }
    let missing = Unavailable::Program("the C SDK needs CMake 3.21 or later; install it".into());
    Ok(Command::new(process::find_on_path("cmake").context(missing)?))
}

fn toolchain(target: Target) -> Result<Vec<String>> {
    if let Some(gcc) = target.cross_gcc()? {
        let system = if target.system == System::MinGw { "Windows" } else { "Linux" };
        return Ok(vec![format!("-DCMAKE_SYSTEM_NAME={system}"), define("CMAKE_C_COMPILER", &gcc)]);
    }
    Ok(match target.system {
        System::Android => {
            let file = target::android_ndk()?.join("build/cmake/android.toolchain.cmake");
            let api = format!("-DANDROID_PLATFORM={ANDROID_API}");
            vec![define("CMAKE_TOOLCHAIN_FILE", &file), "-DANDROID_ABI=arm64-v8a".into(), api]
        }
        System::MacOs => vec!["-DCMAKE_OSX_ARCHITECTURES=x86_64;arm64".into()],
        System::MinGw => vec!["-GMinGW Makefiles".into()],
        System::Linux | System::Msvc => Vec::new(),
    })
}

fn define(name: &str, path: &Path) -> String {
    format!("-D{name}={}", path.to_string_lossy().replace('\\', "/"))
}
