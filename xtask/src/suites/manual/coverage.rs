//! Every block of code is run by some test, or says why it is not.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Parser;

use super::commands::{self, PROGRAMS};
use super::page::{Block, Mark, Page};
use crate::suites::worst_of;
use crate::{Task, files};

/// The tests that take an example of each language by its name.
const RUNNERS: [(&[&str], &str); 3] = [
    (&["gdscript"], "tests/godot/manual/examples.gd"),
    (&["c", "cmake", "cpp", "python"], "c-api/tests/c_api/sdk/manual.rs"),
    (&["sql"], "server/tests/server/trading.rs"),
];

pub fn check(root: &Path, pages: &[Page]) -> Result<()> {
    let (mut results, mut names) = (Vec::new(), BTreeSet::new());
    for page in pages {
        for (index, block) in page.blocks.iter().enumerate() {
            let result = match (&block.mark, block.language.as_str()) {
                (_, "") => Err(anyhow!("name the block's language")),
                (Some(Mark::Example(name)), _) if !names.insert(name) => {
                    Err(anyhow!("another example is named {name}"))
                }
                (Some(Mark::Example(name)), language) => check_example(root, name, language),
                (Some(Mark::File(file)), _) => check_file(file, &page.blocks[index..]),
                (_, "sh") => check_commands(block),
                (Some(Mark::NotRun), _) | (None, "rust") => Ok(()),
                _ => Err(anyhow!("no test runs this block; see docs/development.md#the-manual")),
            };
            results.push(result.map_err(|error| page.fault(block.line, error)));
        }
    }
    worst_of(results)
}

fn check_example(root: &Path, name: &str, language: &str) -> Result<()> {
    let runner = RUNNERS.iter().find(|(languages, _)| languages.contains(&language));
    let (_, runner) = runner.with_context(|| format!("no test runs {language}"))?;
    let tests = String::from_utf8(files::read(&root.join(runner))?)?;
    ensure!(tests.contains(&format!("\"{name}\"")), "{runner} does not run \"{name}\"");
    Ok(())
}

fn check_file(file: &str, later: &[Block]) -> Result<()> {
    let top = file.split('/').next().unwrap_or(file);
    let reads_it = |block: &Block| {
        commands::are_run(block) && block.code.split_whitespace().any(|word| word == top)
    };
    ensure!(later.iter().any(reads_it), "no later command reads {top}");
    Ok(())
}

/// xtask cannot run itself, so it only parses its own lines.
fn check_commands(block: &Block) -> Result<()> {
    for pipeline in commands::parse(&block.code)? {
        for words in pipeline {
            match &words[..] {
                [cargo, xtask, ..] if cargo == "cargo" && xtask == "xtask" => {
                    Task::try_parse_from(&words[1..])?;
                }
                _ if block.mark == Some(Mark::NotRun) => {}
                [program, ..] if PROGRAMS.contains(&program.as_str()) => {}
                _ => {
                    bail!("no test runs `{}`; see docs/development.md#the-manual", words.join(" "))
                }
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::repo;

    fn fault(text: &str) -> String {
        let result = check(&repo::root(), &[Page::parse("a.md", text)]);
        result.map_or_else(|error| error.to_string(), |()| String::new())
    }

    #[test]
    fn a_block_that_nothing_runs_is_a_fault() {
        let cases = [
            ("```gdscript\npass\n```", "no test runs this block"),
            ("```\nwords\n```", "language"),
            ("<!-- example: unheard_of -->\n```gdscript\npass\n```", "does not run"),
            ("<!-- file: a.toml -->\n```toml\n```\n```sh\nevoforge serve\n```", "reads a.toml"),
            ("```sh\nevoforge new sword | wc\n```", "no test runs `wc`"),
            ("<!-- not run: why -->\n```sh\ncargo xtask demo --tuor\n```", "--tuor"),
        ];
        for (text, cause) in cases {
            assert!(fault(text).contains(cause), "{text}: {}", fault(text));
        }
        assert_eq!(fault("<!-- not run: why -->\n```sh\nmake\ncargo xtask demo\n```"), "");
    }
}
