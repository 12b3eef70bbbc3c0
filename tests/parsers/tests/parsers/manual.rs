//! The manual's tables of limits are written from the constants and their comments.

use std::path::Path;
use std::{env, fs};

const HEADER: &str = "| What | Limit | Constant |\n|---|---|---|\n";

/// A constant's expression, as people write it.
fn spelt(expression: &str) -> String {
    if let Some((low, high)) = expression.split_once("..=") {
        return format!("{} to {}", spelt(low), spelt(high));
    }
    if let Some(fields) = expression.strip_prefix("Pace {") {
        let numbers = fields.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let numbers: Vec<String> = numbers.map(spelt).collect();
        return format!("{} at once, {} a minute", numbers[0], numbers[1]);
    }
    let number = |text: &str| text.trim().replace('_', "").parse::<f64>().expect(expression);
    let value: f64 = match expression.split_once(" << ") {
        Some((count, "10")) => return format!("{count} KiB"),
        Some((count, "20")) => return format!("{count} MiB"),
        Some((count, "30")) => return format!("{count} GiB"),
        _ => expression.split('*').map(number).product(),
    };
    let mut digits = value.to_string();
    let whole = digits.find('.').unwrap_or(digits.len());
    (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}

fn table(source: &str) -> String {
    let (mut table, mut comment) = (HEADER.to_owned(), Vec::new());
    for line in source.lines() {
        if let Some(text) = line.strip_prefix("/// ") {
            comment.push(text.replace("[`", "`").replace("`]", "`"));
            continue;
        }
        if let Some(constant) = line.strip_prefix("pub const ") {
            let (name, rest) = constant.split_once(':').unwrap();
            let value = spelt(rest.split_once(" = ").unwrap().1.trim_end_matches(';'));
            table += &format!("| {} | {value} | `{name}` |\n", comment.join(" "));
        }
        comment.clear();
    }
    table
}

/// Each such table follows a link to its source.
#[test]
fn the_manual_lists_every_limit() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let manual = fs::read_to_string(docs.join("limits.md")).unwrap().replace("\r\n", "\n");
    let (mut wanted, mut sources) = (String::new(), Vec::new());
    for paragraph in manual.split_inclusive("\n\n") {
        if paragraph.starts_with(HEADER) {
            let end = wanted.rfind("limits.rs)").unwrap() + "limits.rs".len();
            let source = wanted[..end].rsplit('(').next().unwrap().to_owned();
            wanted += &(table(&fs::read_to_string(docs.join(&source)).unwrap()) + "\n");
            sources.push(source);
        } else {
            wanted += paragraph;
        }
    }
    for folder in fs::read_dir(docs.join("..")).unwrap() {
        let source = format!("../{}/src/limits.rs", folder.unwrap().file_name().display());
        assert_eq!(sources.contains(&source), docs.join(&source).is_file(), "{source}");
    }
    if env::var_os("EVOFORGE_BLESS").is_some() {
        return fs::write(docs.join("limits.md"), wanted).unwrap();
    }
    assert_eq!(manual, wanted, "rewrite it with EVOFORGE_BLESS=1");
}
