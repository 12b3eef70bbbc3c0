//! A private Wine prefix in which Rust's programs start.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::{cache, files, process};

/// Rust's standard library imports this function, whose DLL Wine 8 lacks.
const PROCESS_PRNG: &str = "\
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
";

/// Makes any Wine that `command` starts use the prefix.
pub fn provide(command: &mut Command) -> Result<()> {
    let prefix = cache::folder()?.join("wine");
    cache::ensure(&prefix, |scratch| {
        eprintln!("Making a Wine prefix in {}", prefix.display());
        process::run(enter(Command::new("wineboot").arg("--init"), scratch))?;
        // The prefix must not be moved while its server runs.
        process::run(enter(Command::new("wineserver").arg("--wait"), scratch))?;
        add_missing_library(scratch)
    })?;
    enter(command, &prefix);
    Ok(())
}

fn enter<'a>(command: &'a mut Command, prefix: &Path) -> &'a mut Command {
    command.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all");
    // Otherwise Wine offers to download Mono and Gecko, and adds entries to the desktop's menus.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
}

fn add_missing_library(prefix: &Path) -> Result<()> {
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if library.exists() {
        return Ok(());
    }
    let source = prefix.join("process_prng.c");
    files::replace(&source, PROCESS_PRNG)?;
    let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
    process::run(compiler.arg("-shared").arg(source).arg("-o").arg(library))
}
