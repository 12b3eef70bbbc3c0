use std::{env, fs};

use crate::toolchain::in_crate;

const HEADER: &str = "../include/evoforge.h";

fn committed() -> String {
    // Git may check it out with Windows' line ends.
    fs::read_to_string(in_crate(HEADER)).unwrap_or_default().replace("\r\n", "\n")
}

/// A declaration in the header.
pub struct Function {
    pub name: String,
    pub comment: String,
    pub returns: String,
    /// Each one's type, without spaces around its stars, and its name.
    pub parameters: Vec<(String, String)>,
}

fn split_name(declaration: &str) -> (String, String) {
    let (kind, name) = declaration.split_at(declaration.rfind([' ', '*']).unwrap() + 1);
    (kind.trim().replace(" *", "*"), name.into())
}

pub fn functions() -> Vec<Function> {
    let parse = |paragraph: &str| {
        let (comment, code): (Vec<_>, Vec<_>) =
            paragraph.lines().partition(|it| it.starts_with("//"));
        let code = code.concat();
        let call = code.strip_suffix(");").filter(|_| !code.starts_with("typedef"));
        let (start, parameters) = call?.split_once('(')?;
        let (returns, name) = split_name(start);
        let parameters = parameters.split(',').filter(|&it| it != "void").map(split_name).collect();
        Some(Function { name, comment: comment.join("\n"), returns, parameters })
    };
    let header = committed();
    let functions: Vec<Function> = header.split("\n\n").filter_map(parse).collect();
    let code = header.lines().filter(|line| !line.trim_start().starts_with("//"));
    assert_eq!(functions.len(), code.filter(|line| line.contains("evo_")).count());
    functions
}

#[test]
fn the_header_matches_the_source() {
    let mut generated = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(in_crate("cbindgen.toml")).unwrap())
        .with_src(in_crate("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut generated);
    let generated = String::from_utf8(generated).unwrap().replace("\r\n", "\n");
    if env::var_os("EVOFORGE_BLESS").is_some_and(|value| value == "1") {
        evoforge::internal::write_file(in_crate(HEADER), generated.as_bytes()).unwrap();
    }
    assert!(
        committed() == generated,
        "include/evoforge.h is out of date; run this test with EVOFORGE_BLESS=1 to rewrite it"
    );
}

#[test]
fn every_function_is_documented() {
    for Function { name, comment, .. } in functions() {
        assert!(comment.len() > 10, "{name} has no comment");
    }
}

#[test]
fn every_name_has_our_prefix() {
    let header = committed();
    let macros = header.lines().filter_map(|line| line.strip_prefix("#define ")?.split(' ').next());
    let is_type = |line: &&str| {
        line.ends_with(';') && (line.starts_with("typedef") || line.starts_with("} "))
    };
    let types = header.lines().filter(is_type).filter_map(|line| {
        line.split_once("(*").map(|pointer| pointer.1).or(line.rsplit(' ').next())
    });
    let strays: Vec<&str> =
        macros.chain(types).filter(|it| !it.to_lowercase().starts_with("evo")).collect();
    assert!(strays.is_empty(), "{strays:?}");
}
