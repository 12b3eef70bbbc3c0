//! `cargo xtask stored`: writes a release's folder in `tests/stored`, which then never changes.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::cargo::{self, Profile};
use crate::godot::{self, Ending};
use crate::{addon, files, process, repo, suites};

const CHECKSUMS: &str = "SHA256SUMS";
/// The test binaries that have a `write_release`.
const WRITERS: [&str; 5] = ["api", "cli", "designer", "server", "world"];
/// Tells each writer where the new folder is.
const NEW_RELEASE: &str = "EVOFORGE_NEW_RELEASE";

pub fn releases() -> PathBuf {
    repo::root().join("tests").join("stored")
}

/// Gives the new folder.
pub fn write(release: &str) -> Result<PathBuf> {
    let is_version = release.split('.').all(|number| number.parse::<u32>().is_ok());
    ensure!(is_version, "{release:?} is not a version such as 0.2");
    let folder = releases().join(release);
    ensure!(
        !folder.exists(),
        "{} exists, and what a release stored never changes; name a new version",
        folder.display()
    );
    let draft = repo::target()?.join("tmp").join("stored");
    files::create_empty_folder(&draft)?;

    let godot = addon::install(&repo::test_project(), Profile::Dev)?;
    let mut tests = cargo::command("test");
    tests.args(cargo::PRODUCT).args(WRITERS.iter().flat_map(|binary| ["--test", binary]));
    tests.args(["--", "--ignored", "write_release"]);
    process::run(tests.env(NEW_RELEASE, &draft))?;
    let mut scenes = godot.headless(&repo::test_project());
    scenes.args(["--script", "res://stored/write_release.gd"]).env(NEW_RELEASE, &draft);
    godot::run_checked(scenes, Ending::TestSummary, suites::TIME_LIMIT)?;
    process::run(suites::browser_script("write-release.js")?.env(NEW_RELEASE, &draft))?;

    files::replace(&draft.join(CHECKSUMS), checksums(&draft)?)?;
    files::copy_folder(&draft, &folder, |_| true)?;
    Ok(folder)
}

/// Every file below `folder`, as `sha256sum` lists them.
fn checksums(folder: &Path) -> Result<String> {
    let mut lines = String::new();
    for file in files::walk(folder, |_| true)? {
        // macOS leaves the second in any folder that is looked at.
        if [CHECKSUMS, ".DS_Store"].contains(&files::name(&file)) {
            continue;
        }
        let hash = Sha256::digest(files::read(&file)?);
        lines.extend(hash.iter().map(|byte| format!("{byte:02x}")));
        let name = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        lines += &format!("  {name}\n");
    }
    Ok(lines)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_stored_file_was_edited_added_or_removed() {
        assert!(releases().join("0.1").is_dir());
        for folder in files::list(&releases()).unwrap().iter().filter(|it| it.is_dir()) {
            let listed = String::from_utf8(files::read(&folder.join(CHECKSUMS)).unwrap()).unwrap();
            let found = checksums(folder).unwrap();
            let changed = &BTreeSet::from_iter(listed.lines()) ^ &found.lines().collect();
            assert!(changed.is_empty(), "restore these in {}: {changed:#?}", folder.display());
        }
    }

    #[test]
    fn a_release_is_never_written_twice() {
        assert!(write("0.1").unwrap_err().to_string().contains("never changes"));
        assert!(write("../0.1").unwrap_err().to_string().contains("not a version"));
    }
}
