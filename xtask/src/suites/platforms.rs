//! The suite that gets the golden hashes on Windows and on Arm, by emulation.

mod standard_library;
mod wine;

use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};

use super::worst_of;
use crate::platform::{Cpu, Platform};
use crate::unavailable::Unavailable;
use crate::{apt, cargo, process};

const GOLDEN_TESTS: &str = "golden::";

pub fn test() -> Result<()> {
    if Platform::host()? != Platform::Linux(Cpu::X86_64) || !apt::is_present() {
        bail!(Unavailable::Platform("it needs Debian or a relative, on x86_64".into()));
    }
    worst_of([test_arm(), test_windows()])
}

fn test_arm() -> Result<()> {
    apt::install(&["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross", "qemu-user"])?;
    let mut tests = core_tests("aarch64-unknown-linux-gnu")?;
    tests.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    tests.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64");
    tests.env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu");
    run_golden(tests)
}

fn test_windows() -> Result<()> {
    apt::install(&["gcc-mingw-w64-x86-64", "wine", "wine64"])?;
    let mut tests = core_tests("x86_64-pc-windows-gnu")?;
    tests.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
    wine::provide(&mut tests)?;
    run_golden(tests)
}

fn core_tests(target: &str) -> Result<Command> {
    let mut tests = cargo::command("test");
    tests.args(cargo::PRODUCT).args(["--test", "api", "--profile", "emulated", "--target", target]);
    // The hashes are the host's to write.
    tests.env_remove("EVOFORGE_BLESS");
    standard_library::provide(&mut tests, target)?;
    Ok(tests)
}

fn run_golden(mut tests: Command) -> Result<()> {
    process::run(tests.args(["--", GOLDEN_TESTS]))?;
    // Cargo also succeeds when a filter matches nothing.
    let names = process::read(tests.arg("--list").stdout(Stdio::piped()))?;
    ensure!(names.contains("golden_hashes"), "`{GOLDEN_TESTS}` no longer selects the hashes' test");
    Ok(())
}
