//! Programs built against the C SDK's zip.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::unpack;
use crate::dist::{Part, cmake};
use crate::{files, process, repo};

pub fn try_zip(folder: &Path) -> Result<()> {
    let sdk = unpack(Part::Sdk, folder, &[])?;
    let (examples, own) = (folder.join("examples"), folder.join("own"));
    build(&sdk.join("examples"), &examples, &sdk)?;
    expect_triangles(&examples.join("breed"))?;
    files::copy_folder(&repo::root().join("tests/packages/cmake"), &own, |_| true)?;
    build(&own, &own.join("build"), &sdk)?;
    ["shared", "static", "pkg_config"].iter().try_for_each(|program| {
        expect_triangles(&own.join("build").join(format!("game_{program}")))
    })
}

fn build(source: &Path, folder: &Path, sdk: &Path) -> Result<()> {
    let prefix = format!("-DCMAKE_PREFIX_PATH={}", sdk.display());
    process::run(cmake()?.arg("-S").arg(source).arg("-B").arg(folder).arg(prefix))?;
    process::run(cmake()?.arg("--build").arg(folder))
}

/// Cargo's library path is withheld, so the program's own link must find the library.
fn expect_triangles(program: &Path) -> Result<()> {
    let mut run = Command::new(program);
    let said =
        process::read(run.current_dir(program.with_file_name("")).env_remove("LD_LIBRARY_PATH"))?;
    let count = |line: &str| line.strip_suffix(" triangles")?.parse::<u32>().ok();
    ensure!(said.lines().filter_map(count).any(|it| it > 0), "{} said: {said}", program.display());
    Ok(())
}
