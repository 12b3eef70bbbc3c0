//! Godot refuses a class whose name the engine has, so ours must be free in every version.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use gdextension_api::{version_4_4, version_4_5, version_4_6, version_4_7};
use serde_json::Value;

/// Each line of the files with this extension below a folder of the repository.
fn lines_below(folder: &str, extension: &str) -> Vec<String> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)];
    let mut lines = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|found| found == extension) {
            lines.extend(fs::read_to_string(path).unwrap().lines().map(str::to_owned));
        }
    }
    lines
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Every word with our prefix counts too, since some classes are declared through a macro.
fn native_names() -> BTreeSet<String> {
    let lines = lines_below("gdext-plugin/src", "rs");
    let mut names = BTreeSet::new();
    let mut is_class_due = false;
    for line in lines.iter().filter(|line| !line.trim_start().starts_with("//")) {
        names.extend(words(line).filter(|word| word.starts_with("Evo")).map(str::to_owned));
        is_class_due |= line.contains("derive(") && line.contains("GodotClass");
        if let Some((_, declaration)) = line.split_once("struct ").filter(|_| is_class_due) {
            names.extend(words(declaration).next().map(str::to_owned));
            is_class_due = false;
        }
    }
    names
}

/// The `class_name`s of the add-on and of the demo.
fn script_names() -> BTreeSet<String> {
    let lines = ["gdext-plugin/addon", "demo-project"].map(|folder| lines_below(folder, "gd"));
    let name_in =
        |line: &String| words(line).skip_while(|&w| w != "class_name").nth(1).map(Into::into);
    lines.concat().iter().filter_map(name_in).collect()
}

fn engine_names(api_json: &str) -> BTreeSet<String> {
    let api: Value = serde_json::from_str(api_json).unwrap();
    let kinds = ["classes", "builtin_classes", "singletons", "global_enums", "native_structures"];
    let entries = kinds.iter().flat_map(|kind| api[kind].as_array().unwrap());
    entries.map(|entry| entry["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn no_class_of_ours_is_named_like_one_of_the_engine() {
    let ours = &native_names() | &script_names();
    for known in ["EvoGenome", "EvoFlowerPot2D", "EvoBreederPanel", "Garden"] {
        assert!(ours.contains(known), "the search of our sources missed {known}");
    }
    for (version, api_json) in [
        ("4.4", version_4_4::load_extension_api_json()),
        ("4.5", version_4_5::load_extension_api_json()),
        ("4.6", version_4_6::load_extension_api_json()),
        ("4.7", version_4_7::load_extension_api_json()),
    ] {
        let theirs = engine_names(&api_json);
        assert!(theirs.contains("Node3D") && theirs.contains("Vector3"), "Godot {version}");
        let clashes = &ours & &theirs;
        assert!(clashes.is_empty(), "Godot {version} has {clashes:?}");
    }
}
