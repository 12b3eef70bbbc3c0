//! Asking Cargo which crates end up in each package.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::{ADDON, COMMAND, SDK};
use crate::dist::Target;
use crate::{cargo, process, repo};

#[derive(Clone, Eq, Ord, PartialEq, PartialOrd)]
pub struct Crate {
    pub name: String,
    pub version: String,
    /// An SPDX expression, or nothing.
    pub licence: String,
    pub authors: Vec<String>,
    pub folder: PathBuf,
    pub is_ours: bool,
}

/// What each package links on any of its platforms, so that all platforms have the same notices.
pub struct Linked(BTreeMap<String, BTreeSet<Crate>>);

impl Linked {
    pub fn in_packages() -> Result<Self> {
        Self::in_workspace(&repo::root())
    }

    /// `cargo metadata` alone would count the features that only tests turn on.
    pub(super) fn in_workspace(root: &Path) -> Result<Self> {
        let ask = |subcommand, options: &[&str], target_option| {
            let mut cargo = cargo::command(subcommand);
            for triple in Target::ALL.iter().flat_map(|target| target.rust_triples()) {
                cargo.args([target_option, triple]);
            }
            process::read(cargo.args(options).current_dir(root))
        };
        let metadata = ask("metadata", &["--format-version=1"], "--filter-platform")?;
        let crates = crates_by_title(&serde_json::from_str(&metadata)?)
            .context("cannot understand `cargo metadata`")?;

        // They are selected together, as in their build, where they share their features.
        let packages = ["--package", ADDON, "--package", SDK, "--package", COMMAND];
        let shape = ["--edges=normal,no-proc-macro", "--no-dedupe", "--prefix=none"];
        let trees = ask("tree", &[&packages[..], &shape].concat(), "--target")?;
        let mut linked = BTreeMap::<_, BTreeSet<_>>::new();
        for tree in trees.split("\n\n") {
            let package = tree.split(' ').next().unwrap_or_default();
            let found = linked.entry(package.to_owned()).or_default();
            for line in tree.lines() {
                let title = line.split(" (").next().unwrap_or_default();
                let known = crates.get(title).with_context(|| format!("{title} is unknown"))?;
                found.insert(known.clone());
            }
        }
        Ok(Self(linked))
    }

    pub fn of(&self, package: &str) -> Result<&BTreeSet<Crate>> {
        self.0.get(package).with_context(|| format!("`cargo tree` did not show {package}"))
    }
}

/// A title is how `cargo tree` writes a crate: `name v1.2.3`.
fn crates_by_title(metadata: &Value) -> Option<BTreeMap<String, Crate>> {
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let read = |package: &Value| {
        let found = Crate {
            name: text(&package["name"])?,
            version: text(&package["version"])?,
            licence: text(&package["license"]).unwrap_or_default(),
            authors: package["authors"].as_array()?.iter().filter_map(text).collect(),
            folder: Path::new(package["manifest_path"].as_str()?).parent()?.to_owned(),
            is_ours: package["source"].is_null(),
        };
        Some((format!("{} v{}", found.name, found.version), found))
    };
    metadata["packages"].as_array()?.iter().map(read).collect()
}
