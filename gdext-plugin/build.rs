//! Gathers the doc comments of the Godot classes, from which `src/help` makes their F1 pages.
//!
//! It reads lines and not tokens, since some classes are declared inside a macro. rustfmt keeps the
//! lines regular, and a test in the editor fails on any comment that is missed.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut table = String::new();
    gather(Path::new("src"), &mut table)?;
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(folder.join("comments.rs"), format!("&[\n{table}]"))
}

fn gather(folder: &Path, table: &mut String) -> io::Result<()> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            gather(&path, table)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            scan(&fs::read_to_string(path)?, table);
        }
    }
    Ok(())
}

fn scan(source: &str, table: &mut String) {
    let (mut owner, mut invoked) = ("", "");
    let (mut text, mut attributes) = (String::new(), String::new());
    for line in source.lines().map(str::trim) {
        if let Some(comment) = line.strip_prefix("///") {
            text.extend([comment.strip_prefix(' ').unwrap_or(comment), "\n"]);
        } else if line.starts_with("#[") || !(attributes.is_empty() || attributes.ends_with(']')) {
            attributes += line.split(" //").next().unwrap_or(line);
        } else if !line.starts_with("//") {
            let words = words(line);
            let has = |attribute| attributes.contains(attribute);
            let item = match words[..] {
                // The members in a macro belong to each class that is declared with it.
                ["macro_rules", name, ..] => {
                    owner = name;
                    None
                }
                [name, ..] if name.starts_with("Evo") && !invoked.is_empty() => {
                    Some((format!("Class {{ declared_by: {invoked:?} }}"), name, name))
                }
                ["struct" | "impl", name, ..] if name.starts_with("Evo") => {
                    owner = name;
                    has("GodotClass").then(|| ("Class { declared_by: \"\" }".into(), name, name))
                }
                ["fn", name, ..] if has("#[signal") => Some(("Signal".into(), owner, name)),
                ["fn", name, ..] if has("#[func") => Some(("Method".into(), owner, name)),
                ["const", name, ..] if has("#[constant") => Some(("Constant".into(), owner, name)),
                [name, ..] if has("#[var") || has("#[export") => {
                    Some(("Member".into(), owner, name))
                }
                _ => None,
            };
            if let Some((kind, owner, name)) = item.filter(|_| !text.is_empty()) {
                let fields = format!("owner: {owner:?}, name: {name:?}, text: {text:?}");
                writeln!(table, "Comment {{ kind: Kind::{kind}, {fields} }},").expect("a string");
            }
            invoked = line.strip_suffix("! {").unwrap_or_default();
            text.clear();
            attributes.clear();
        }
    }
}

/// The identifiers in a line, without its visibility or the `r` of a raw one.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !["pub", "super", "crate", "r", ""].contains(word)).collect()
}
