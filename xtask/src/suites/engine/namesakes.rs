//! The add-on in a game whose own classes have the names that our scripts use.
//!
//! In GDScript, a game's `class_name Player` hides any script's constant, enum or inner class of that
//! name wherever it stands as a type.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::TIME_LIMIT;
use crate::cargo::Profile;
use crate::godot::{self, Ending};
use crate::{addon, files, repo};

pub fn test() -> Result<()> {
    let project = repo::target()?.join("tmp/namesakes");
    files::create_empty_folder(&project)?;
    files::replace(&project.join("project.godot"), "config_version=5\n")?;
    let names = local_type_names()?;
    ensure!(names.contains("Player") && names.contains("State"), "found only {names:?}");
    for name in names {
        files::replace(&project.join(format!("{name}.gd")), format!("class_name {name}\n"))?;
    }
    let mut command = addon::install(&project, Profile::Dev)?.headless(&project);
    command.arg("--script").arg(repo::test_project().join("support/load_addon.gd"));
    godot::run_checked(command, Ending::Line("loaded"), TIME_LIMIT)
}

/// What the add-on's scripts declare in the style of a type, but without our prefix.
fn local_type_names() -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for file in files::walk(&repo::addon_source(), |_| true)? {
        if !files::name(&file).ends_with(".gd") {
            continue;
        }
        for line in String::from_utf8(files::read(&file)?)?.lines() {
            if let Some(("const" | "class" | "enum", rest)) = line.split_once(' ') {
                let name: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
                if name.contains(char::is_lowercase) && !name.starts_with("Evo") {
                    names.insert(name);
                }
            }
        }
    }
    Ok(names)
}
