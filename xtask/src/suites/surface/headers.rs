//! What `include/` declares. The two headers are formatted by tools, so splitting them at braces
//! and semicolons is enough, and gives the same lines whichever compiler is installed.

use anyhow::Result;

use super::listing::Lines;
use crate::{files, repo};

pub fn of_c() -> Result<Lines> {
    Ok(c_declarations(&read("evoforge.h")?))
}

pub fn of_cpp() -> Result<Lines> {
    let mut lines = Lines::new();
    add_cpp_scope(&code_of(&read("evoforge.hpp")?), "", true, &mut lines);
    Ok(lines)
}

fn read(header: &str) -> Result<String> {
    Ok(String::from_utf8(files::read(&repo::root().join("include").join(header))?)?)
}

/// One line without comments or directives.
fn code_of(header: &str) -> String {
    let mut blocks = header.split("/*");
    let first = blocks.next().unwrap_or_default();
    let rest: String = blocks.filter_map(|block| Some(block.split_once("*/")?.1)).collect();
    let text = format!("{first}{rest}");
    let code = text.lines().filter(|line| !line.starts_with('#'));
    let words = code.flat_map(|line| line.split("//").take(1)).flat_map(str::split_whitespace);
    words.collect::<Vec<_>>().join(" ")
}

/// Each declaration at the top of `code`, with what stands in its braces.
fn declarations(code: &str) -> Vec<(&str, Option<&str>)> {
    let mut found = Vec::new();
    let (mut start, mut opening, mut braces, mut brackets) = (0, 0, 0, 0);
    for (index, character) in code.char_indices() {
        match (character, braces, brackets) {
            ('(', ..) => brackets += 1,
            (')', ..) => brackets -= 1,
            ('{', 0, 0) => (opening, braces) = (index, 1),
            ('{', _, 0) => braces += 1,
            ('}', 1, 0) => {
                found.push((code[start..opening].trim(), Some(&code[opening + 1..index])));
                (start, braces) = (index + 1, 0);
            }
            ('}', _, 0) => braces -= 1,
            (';', 0, 0) => {
                found.push((code[start..index].trim(), None));
                start = index + 1;
            }
            _ => {}
        }
    }
    found.retain(|(head, _)| !head.is_empty());
    found
}

fn c_declarations(header: &str) -> Lines {
    // The version of the ABI rises with every addition.
    let is_constant = |line: &&str| line.starts_with("#define EVO_") && !line.contains("_ABI_");
    let mut lines: Lines = header.lines().filter(is_constant).map(String::from).collect();
    add_c_scope(&code_of(header), &mut lines);
    lines
}

fn add_c_scope(code: &str, lines: &mut Lines) {
    let mut declarations = declarations(code).into_iter();
    while let Some((head, body)) = declarations.next() {
        match (head, body) {
            (_, None) => drop(lines.insert(head.into())),
            ("extern \"C\"", Some(body)) => add_c_scope(body, lines),
            ("typedef struct", Some(body)) => {
                let name = declarations.next().unwrap_or_default().0;
                let fields = items(body, ';').enumerate();
                lines.extend(fields.map(|(place, field)| format!("{name} field {place}: {field}")));
            }
            (_, Some(body)) => {
                lines.extend(items(body, ',').map(|it| format!("{head} {{ {it} }}")))
            }
        }
    }
}

fn items(list: &str, separator: char) -> impl Iterator<Item = &str> {
    list.split(separator).map(str::trim).filter(|item| !item.is_empty())
}

fn add_cpp_scope(code: &str, scope: &str, mut is_public: bool, lines: &mut Lines) {
    for (mut head, body) in declarations(code) {
        for label in ["public:", "protected:", "private:"] {
            if let Some(rest) = head.strip_prefix(label) {
                (head, is_public) = (rest.trim(), label == "public:");
            }
        }
        if !is_public || head == "namespace detail" {
            continue;
        }
        // A constructor's initialisers are its own affair.
        let signature = head.split_once(") : ").map_or(head.into(), |(it, _)| format!("{it})"));
        lines.insert(format!("{scope} {signature}").trim().into());
        if let (Some(body), Some((keyword, name))) = (body, scope_opened_by(&signature)) {
            add_cpp_scope(body, &format!("{scope}{name}::"), keyword != "class", lines);
        }
    }
}

/// The keyword and the name of a namespace or a type.
fn scope_opened_by(head: &str) -> Option<(&str, &str)> {
    let after_template = head.strip_prefix("template ").and_then(|it| it.split_once("> "));
    let head = after_template.map_or(head, |(_, rest)| rest);
    let mut words = head.split(' ').filter(|word| !word.starts_with("[["));
    let keyword = words.next().filter(|word| ["namespace", "class", "struct"].contains(word))?;
    Some((keyword, words.next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn c_gives_a_line_for_each_constant_field_and_function() {
        let header = "#define EVO_A 1\n#define EVO_ABI_VERSION 2\n/* ; */ enum E { X = 0, };\n\
            typedef struct {\n  int a; // b;\n  float c[2];\n} S;\nextern \"C\" {\nint f(int a,\n  S *s);\n}";
        let expected = [
            "#define EVO_A 1",
            "S field 0: int a",
            "S field 1: float c[2]",
            "enum E { X = 0 }",
            "int f(int a, S *s)",
        ];
        assert_eq!(Vec::from_iter(c_declarations(header)), expected);
    }

    #[test]
    fn cpp_gives_public_signatures_without_bodies() {
        let code = "namespace n { namespace detail { int hidden(); } \
            template <class T> class [[nodiscard]] A : public B { int first_; public: \
            A(int x) : x_(x) {} int f(S s = {}) const { if (s) { return 1; } } private: int x_; }; }";
        let mut lines = Lines::new();
        add_cpp_scope(code, "", true, &mut lines);
        let expected = [
            "n:: template <class T> class [[nodiscard]] A : public B",
            "n::A:: A(int x)",
            "n::A:: int f(S s = {}) const",
            "namespace n",
        ];
        assert_eq!(Vec::from_iter(lines), expected);
    }
}
