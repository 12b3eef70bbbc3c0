//! The licences of what ships: which are allowed, and the notices that they ask for.

mod linked;
mod notices;

use anyhow::{Result, ensure};
use spdx::{Expression, LicenseReq, ParseMode};

pub use self::linked::{Crate, Linked};
pub use self::notices::{Notices, OWN_LICENCES};
use crate::{files, repo};

pub const ADDON: &str = "evoforge-godot";
pub const SDK: &str = "evoforge-c";
pub const COMMAND: &str = "evoforge-cli";
const IN_GAMES: [&str; 2] = [ADDON, SDK];

/// None of these asks for more than a notice.
const PERMISSIVE: [&str; 11] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];
const GODOT_RUST: [&str; 4] = ["godot", "godot-cell", "godot-core", "godot-ffi"];
const ASYNC_RUNTIMES: [&str; 8] = [
    "actix-rt",
    "async-executor",
    "async-std",
    "futures-executor",
    "glommio",
    "monoio",
    "smol",
    "tokio",
];

/// The `licences` suite.
pub fn check() -> Result<()> {
    let linked = Linked::in_packages()?;
    let mut problems = problems(&linked)?;
    for package in [ADDON, SDK, COMMAND] {
        Notices::default().add_crates(linked.of(package)?)?;
        eprintln!("{package} links {} crates", linked.of(package)?.len());
    }
    // A crate's package can hold only files from its own folder.
    for name in OWN_LICENCES {
        let read = |folder: &str| files::read(&repo::root().join(folder).join(name));
        if read("core")? != read(".")? {
            problems.push(format!("core/{name} differs from {name}; copy it again"));
        }
    }
    ensure!(problems.is_empty(), "{}", problems.join("\n    "));
    Ok(())
}

/// Why the crates may not ship, if they may not.
pub fn problems(linked: &Linked) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for package in [ADDON, SDK, COMMAND] {
        for dependency in linked.of(package)? {
            let Crate { name, licence, .. } = dependency;
            if !is_allowed(dependency) {
                let licence = if licence.is_empty() { "no stated licence" } else { licence };
                problems.push(format!("{package} may not link {name}, which has {licence}"));
            }
            if IN_GAMES.contains(&package) && ASYNC_RUNTIMES.contains(&name.as_str()) {
                problems.push(format!("{package} may not link {name}, an async runtime"));
            }
        }
    }
    Ok(problems)
}

fn is_allowed(dependency: &Crate) -> bool {
    let is_godot_rust = GODOT_RUST.contains(&dependency.name.as_str());
    let accepts = |term: &LicenseReq| {
        let id = term.license.id();
        id.is_some_and(|id| PERMISSIVE.contains(&id.name) || is_godot_rust && id.name == "MPL-2.0")
    };
    expression(dependency).is_some_and(|licence| licence.evaluate(accepts))
}

/// Older crates write `MIT/Apache-2.0`.
fn expression(dependency: &Crate) -> Option<Expression> {
    Expression::parse_mode(&dependency.licence, ParseMode::LAX).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The problems of a workspace in which `package` has `name` in a table of dependencies, by way of
    /// another crate.
    fn problems_with(package: &str, table: &str, name: &str, licence: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, licence: &str, rest: &str| {
            let manifest = format!(
                "[package]\nname = {name:?}\nedition = '2024'\nlicense = {licence:?}\n{rest}"
            );
            files::replace(&folder.path().join(name).join("Cargo.toml"), manifest).unwrap();
            files::replace(&folder.path().join(name).join("src/lib.rs"), "").unwrap();
        };
        write(name, licence, "");
        write("between", "MIT", &format!("[{table}]\n{name}.path = '../{name}'"));
        for member in [ADDON, SDK, COMMAND] {
            let has_it = member == package;
            write(
                member,
                "MIT",
                if has_it { "[dependencies]\nbetween.path = '../between'" } else { "" },
            );
        }
        let members = format!("[workspace]\nresolver = '3'\nmembers = {:?}", [ADDON, SDK, COMMAND]);
        files::replace(&folder.path().join("Cargo.toml"), members).unwrap();
        problems(&Linked::in_workspace(folder.path()).unwrap()).unwrap()
    }

    #[test]
    fn copyleft_is_refused_unless_there_is_another_choice() {
        let with = |licence| problems_with(SDK, "dependencies", "zap", licence);
        assert_eq!(with("GPL-3.0-only"), ["evoforge-c may not link zap, which has GPL-3.0-only"]);
        assert_eq!(with("MIT AND LGPL-2.1-or-later").len(), 1);
        assert_eq!(with("whatever you like").len(), 1);
        assert_eq!(with(""), ["evoforge-c may not link zap, which has no stated licence"]);
        assert!(with("MIT OR LGPL-2.1-or-later").is_empty());
        assert!(with("MIT/Apache-2.0").is_empty());
    }

    #[test]
    fn only_godot_rust_may_be_under_the_mpl() {
        assert!(problems_with(ADDON, "dependencies", "godot-core", "MPL-2.0").is_empty());
        assert_eq!(problems_with(ADDON, "dependencies", "zap", "MPL-2.0").len(), 1);
    }

    #[test]
    fn only_the_command_may_have_an_async_runtime() {
        let with = |package| problems_with(package, "dependencies", "tokio", "MIT");
        assert_eq!(with(ADDON), ["evoforge-godot may not link tokio, an async runtime"]);
        assert_eq!(with(SDK).len(), 1);
        assert!(with(COMMAND).is_empty());
    }

    #[test]
    fn other_platforms_count_and_build_tools_do_not() {
        let with = |table| problems_with(ADDON, table, "zap", "GPL-3.0-only").len();
        assert_eq!(with("target.'cfg(target_os = \"android\")'.dependencies"), 1);
        assert_eq!(with("build-dependencies"), 0);
    }
}
