//! What the `evoforge` command says of itself, and of the names that every face takes as text.

use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use super::json::{elements, members, text};
use super::listing::Lines;
use crate::{process, repo};

fn evoforge(arguments: &[&str]) -> Result<String> {
    process::read(Command::new(repo::dev_command()?).args(arguments))
}

fn json_from(arguments: &[&str]) -> Result<Value> {
    Ok(serde_json::from_str(&evoforge(&[arguments, &["--json"]].concat())?)?)
}

/// The entries under a heading of the help, without their indentation.
fn section<'a>(help: &'a str, heading: &str) -> impl Iterator<Item = &'a str> {
    let lines = help.lines().skip_while(move |line| !line.starts_with(heading)).skip(1);
    lines.take_while(|line| line.starts_with(' ')).map(str::trim)
}

fn first_word(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

/// An argument or a flag without its help.
fn form_of(entry: &str) -> &str {
    entry.split("  ").next().unwrap_or_default()
}

/// Commands, their arguments and flags, and the keys of the JSON that they print.
pub fn flags() -> Result<Lines> {
    let mut lines = Lines::new();
    let help = evoforge(&["-h"])?;
    for command in section(&help, "Commands:").map(first_word).filter(|&name| name != "help") {
        let help = evoforge(&[command, "-h"])?;
        let places = section(&help, "Arguments:").map(form_of).enumerate();
        lines.extend(places.map(|(place, name)| format!("{command} argument {place}: {name}")));
        for option in section(&help, "Options:").filter(|line| line.starts_with('-')) {
            lines.insert(format!("{command} {}", form_of(option)));
            let default = option.split_once("[default: ").and_then(|(_, it)| it.strip_suffix(']'));
            // One with spaces is a description, which may be reworded.
            let values = default.filter(|default| !default.contains(' '));
            lines.extend(values.map(|value| format!("{command} {} = {value}", form_of(option))));
        }
    }
    let info = json_from(&["info", &evoforge(&["new", "pattern", "--seed", "1"])?])?;
    let settings = json_from(&["settings"])?;
    lines.extend(members(&info).map(|(key, _)| format!("info --json gives {key}")));
    let keys = elements(&settings).flat_map(members);
    lines.extend(keys.map(|(key, _)| format!("settings --json gives {key}")));
    Ok(lines)
}

/// Species, encodings, traits and settings.
pub fn catalogue() -> Result<Lines> {
    let mut lines = Lines::new();
    for entry in section(&evoforge(&["-h"])?, "Species") {
        let species = first_word(entry);
        let encodings = entry.rsplit('(').next().unwrap_or_default().trim_end_matches(')');
        for encoding in encodings.split(", ") {
            let code = evoforge(&["new", species, "--encoding", encoding, "--seed", "1"])?;
            lines.insert(format!("{species} {encoding}"));
            for (name, value) in members(&json_from(&["info", &code])?["traits"]) {
                let kind = if value.is_number() { "number" } else { "label" };
                lines.insert(format!("{species} {encoding} trait {name}: {kind}"));
            }
        }
    }
    for list in [json_from(&["settings"])?, json_from(&["settings", "design"])?] {
        for setting in elements(&list) {
            let name = format!("setting {} {}", text(&setting["scope"]), text(&setting["name"]));
            for key in ["type", "default", "min", "max", "options", "species"] {
                let single = setting.get(key).filter(|value| !value.is_array());
                let values = elements(&setting[key]).chain(single);
                lines.extend(values.map(|value| format!("{name} {key}: {value}")));
            }
        }
    }
    Ok(lines)
}
