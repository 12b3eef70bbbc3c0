//! A listing is a sorted set of lines, each of which is one promise. It may only grow.

use std::collections::BTreeSet;
use std::{env, fs};

use anyhow::{Result, bail, ensure};

use crate::{files, repo};

pub type Lines = BTreeSet<String>;

pub fn compare(name: &str, found: Lines) -> Result<()> {
    let file = repo::root().join(format!("tests/surface/{name}.txt"));
    let listed = fs::read_to_string(&file).unwrap_or_default();
    let may_add = env::var_os("EVOFORGE_BLESS").is_some();
    if let Some(grown) = judge(name, &listed, &found, may_add)? {
        files::replace(&file, grown)?;
    }
    Ok(())
}

/// Gives the listing's new text, if it is to be rewritten.
fn judge(name: &str, listed: &str, found: &Lines, may_add: bool) -> Result<Option<String>> {
    ensure!(!found.is_empty(), "nothing at all was found of the {name} surface");
    let listed: Lines = listed.lines().map(String::from).collect();
    let marked = |mark, lines: &Lines, others: &Lines| -> String {
        lines.difference(others).map(|line| format!("\n    {mark} {line}")).collect()
    };
    let (gone, new) = (marked('-', &listed, found), marked('+', found, &listed));
    if !gone.is_empty() {
        bail!("programs that use these lines of tests/surface/{name}.txt would break:{gone}{new}");
    }
    if new.is_empty() {
        return Ok(None);
    }
    ensure!(
        may_add,
        "tests/surface/{name}.txt lacks these. If they are to be kept for good, run \
         `cargo xtask test surface` with EVOFORGE_BLESS=1:{new}"
    );
    Ok(Some(found.iter().map(|line| format!("{line}\n")).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(found: &[&str], may_add: bool) -> Result<Option<String>, String> {
        let found = found.iter().map(|&line| line.into()).collect();
        judge("c", "a\r\nb\r\n", &found, may_add).map_err(|error| error.to_string())
    }

    #[test]
    fn a_new_line_needs_a_blessing() {
        assert_eq!(judged(&["b", "a"], false), Ok(None));
        assert!(judged(&["a", "b", "c"], false).unwrap_err().ends_with("+ c"));
        assert_eq!(judged(&["c", "a", "b"], true), Ok(Some("a\nb\nc\n".into())));
    }

    #[test]
    fn no_blessing_removes_a_line() {
        for may_add in [false, true] {
            assert!(judged(&["a", "c"], may_add).unwrap_err().ends_with("- b\n    + c"));
            assert!(judged(&[], may_add).is_err());
        }
    }
}
