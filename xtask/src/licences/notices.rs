//! The file of third-party notices in each package.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::{Crate, expression};
use crate::godot::{self, Ending, Godot};
use crate::{files, repo};

pub const OWN_LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
const FILE: &str = "THIRD-PARTY-NOTICES.txt";
const INTRODUCTION: &str = "\
Evoforge is under the MIT licence or Apache-2.0, as you choose. It contains the work of others that
is listed here. Ship this file with whatever you make that contains Evoforge's libraries.
";
const RUST: &str = "\
Copyright (c) The Rust Project Contributors, under the MIT licence or Apache-2.0. LICENSE-APACHE
holds the second.";
const LICENCE_FILES: [&str; 5] = ["COPYING", "COPYRIGHT", "LICEN", "NOTICE", "UNLICENSE"];

/// Texts, each once, with all that they apply to.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    subjects: Vec<String>,
    text: String,
    /// The text without its white space, in which copies of one licence differ.
    letters: String,
}

impl Notices {
    pub fn add(&mut self, subject: &str, text: &str) {
        let letters: String = text.split_whitespace().collect();
        let index = self.0.iter().position(|it| it.letters == letters).unwrap_or_else(|| {
            let text = text.replace("\r\n", "\n").trim_matches('\n').to_owned();
            self.0.push(Notice { subjects: Vec::new(), text, letters });
            self.0.len() - 1
        });
        if !self.0[index].subjects.iter().any(|it| it == subject) {
            self.0[index].subjects.push(subject.to_owned());
        }
    }

    pub fn add_lexicon(&mut self) -> Result<()> {
        let credits = files::read_text(&repo::lexicon().join("CREDITS.txt"))?;
        self.add("The game designer's lexicon", &credits);
        Ok(())
    }

    /// Asks `godot` for its own, in a `project` that it has imported.
    pub fn add_engine(&mut self, godot: &Godot, project: &Path) -> Result<()> {
        let (mut command, file) = (godot.headless(project), project.join(".godot/notices.txt"));
        command.arg("--script").arg(repo::root().join("xtask/packages/engine_notices.gd"));
        command.arg("--").arg(&file);
        godot::run_checked(command, Ending::Line("written"), Duration::from_secs(120))?;
        self.add("Godot Engine", &files::read_text(&file)?);
        Ok(())
    }

    pub fn add_crates<'a>(&mut self, crates: impl IntoIterator<Item = &'a Crate>) -> Result<()> {
        self.add("Rust's standard library", RUST);
        for dependency in crates.into_iter().filter(|it| !it.is_ours) {
            let Crate { name, version, licence, .. } = dependency;
            let subject = format!("{name} {version} ({licence})");
            if licence.contains("MPL") {
                let offer = format!(
                    "This crate is used unmodified. Its source code is available under the Mozilla \
                     Public License 2.0 at\nhttps://crates.io/crates/{name}/{version}"
                );
                self.add(&subject, &offer);
            }
            for text in licence_texts(dependency)? {
                self.add(&subject, &text);
            }
        }
        Ok(())
    }

    /// Puts the notices and Evoforge's own licences in `folder`.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let rule = "=".repeat(100);
        let mut page = INTRODUCTION.to_owned();
        for Notice { subjects, text, .. } in &self.0 {
            page += &format!("\n{rule}\n{}\n{rule}\n\n{text}\n", subjects.join("\n"));
        }
        for name in OWN_LICENCES {
            files::copy(&repo::root().join(name), &folder.join(name))?;
        }
        files::replace(&folder.join(FILE), page)
    }
}

/// A crate's own licence files, or else its authors and the standard texts.
fn licence_texts(dependency: &Crate) -> Result<Vec<String>> {
    let is_licence = |file: &Path| {
        let name = files::name(file).to_uppercase();
        !name.ends_with(".RS") && LICENCE_FILES.iter().any(|start| name.starts_with(start))
    };
    // Code that a crate has taken from others may have its licence in a subfolder.
    let mut found = files::walk(&dependency.folder, |_| true)?;
    found.retain(|file| is_licence(file));
    if !found.is_empty() {
        return found.iter().map(|file| files::read_text(file)).collect();
    }
    let name = &dependency.name;
    let licence = expression(dependency).with_context(|| format!("{name} has no known licence"))?;
    let authors = match &dependency.authors[..] {
        [] => format!("the authors of {name}"),
        authors => authors.join(", "),
    };
    let texts =
        licence.requirements().filter_map(|it| Some(it.req.license.id()?.text().to_owned()));
    Ok([format!("Copyright (c) {authors}")].into_iter().chain(texts).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_text_appears_once_and_a_crate_without_files_gets_the_standard_one() {
        let folder = tempfile::tempdir().unwrap();
        let new = |name: &str, licence: &str, file: &str, text: &str| {
            let folder = folder.path().join(name);
            files::replace(&folder.join(file), text).unwrap();
            let (name, version, licence) = (name.into(), "1.0.0".into(), licence.into());
            Crate { name, version, licence, authors: vec!["Ada".into()], folder, is_ours: false }
        };
        let mut notices = Notices::default();
        let crates = [
            new("one", "MIT", "LICENSE-MIT", "Do as\r\nyou like."),
            new("two", "MIT", "vendor/Licence.txt", "  Do as you like.\n"),
            new("godot", "MPL-2.0", "src/license.rs", "fn main() {}"),
        ];
        notices.add_crates(&crates).unwrap();
        notices.write(folder.path()).unwrap();

        let page = files::read_text(&folder.path().join(FILE)).unwrap();
        assert_eq!(page.matches("you like.").count(), 1);
        assert!(page.contains("one 1.0.0 (MIT)\ntwo 1.0.0 (MIT)\n"));
        assert!(page.contains("Copyright (c) Ada") && !page.contains("fn main"));
        assert!(page.contains("Mozilla Public License Version 2.0"));
        assert!(page.contains("https://crates.io/crates/godot/1.0.0"));
    }
}
