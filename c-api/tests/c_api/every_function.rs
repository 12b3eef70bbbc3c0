//! Every function of the header, with each of its arguments in turn made a bad one. The program is
//! written from the header, so no new function can be left out.

use std::fs;

use crate::header::{Function, functions};
use crate::toolchain::{Language, Linking, Program};

/// A sound argument, from `programs/arguments.h`.
fn good(function: &Function, kind: &str, name: &str) -> String {
    let handle =
        kind.trim_start_matches("const ").strip_prefix("Evo").and_then(|it| it.strip_suffix('*'));
    match (kind, name) {
        (_, "out") => "(void *)&out".into(),
        (_, "out_size") => format!(
            "sizeof({})",
            function.parameters.iter().find(|it| it.1 == "out").unwrap().0.replace('*', "")
        ),
        (_, "capacity") => "ROOM".into(),
        ("const char*", "name") if function.name.contains("breeding") => "\"strength\"".into(),
        ("const char*", "name")
            if ["trait", "want"].iter().any(|it| function.name.contains(it)) =>
        {
            "\"petals\"".into()
        }
        ("const char*", _) => format!("good_{name}"),
        ("const EvoGenome*const*", _) => "handles".into(),
        ("const EvoMeshOptions*" | "const EvoPotRules*", _) => format!("&{name}"),
        (_, "other" | "target") => format!("other_{}", handle.unwrap()),
        ("EvoVertex*" | "EvoTreePlace*", _) => "(void *)room".into(),
        _ if handle.is_some() => format!("a_{}", handle.unwrap()),
        _ if kind.ends_with('*') => "(void *)room".into(),
        (_, "count" | "size" | "width" | "height") => "2".into(),
        _ => "0".into(),
    }
}

/// Bad values for an argument, each with what the error must say.
fn bad(function: &Function, kind: &str, name: &str) -> Vec<(&'static str, String)> {
    let named = format!("`{name}`");
    let lines = function.comment.lines().filter_map(|line| line.split_once("may be NULL"));
    let may_be_null =
        lines.clone().any(|(before, _)| before.rsplit(". ").next().unwrap().contains(&named));
    let mut values = Vec::new();
    if kind.ends_with('*') && !may_be_null {
        values.push(("NULL", format!("{named} must not be NULL")));
    }
    values.extend(match (kind, name) {
        ("const char*", _) => vec![(r#""caf\xe9""#, "must be UTF-8".into())],
        ("const EvoGenome*const*", _) => vec![("holed_handles", "`genomes[1]`".into())],
        ("const EvoMeshOptions*", _) => {
            (0..8).map(|_| ("bad_options()", "`options".into())).collect()
        }
        (_, "capacity") => vec![("0", "has room for 0".into())],
        (_, "out_size") => ["0", "3", "SIZE_MAX"].map(|it| (it, "use its sizeof".into())).into(),
        (_, "index" | "part" | "outline" | "column" | "row" | "level") => {
            vec![("99999", "99999".into())]
        }
        ("size_t", "count" | "size" | "place_count" | "thread_count")
            if function.name != "evo_job_litter" =>
        {
            vec![("SIZE_MAX", String::new())]
        }
        ("EvoFitness", _) => Vec::new(),
        _ if kind.starts_with("Evo") && !kind.ends_with('*') => {
            ["-1", "99"].map(|it| (it, named.clone())).into()
        }
        _ => Vec::new(),
    });
    if may_be_null {
        values.push(("NULL", "allowed".into()));
    }
    values
}

fn checks(function: &Function) -> Vec<String> {
    let Function { name, parameters, returns, .. } = function;
    if name.ends_with("_free") {
        return vec![format!("{name}(NULL);")];
    }
    let mut checks = Vec::new();
    for (place, (kind, parameter)) in parameters.iter().enumerate() {
        for (value, cause) in bad(function, kind, parameter) {
            let mut arguments: Vec<String> =
                parameters.iter().map(|it| good(function, &it.0, &it.1)).collect();
            arguments[place] = value.into();
            let call = format!("{name}({})", arguments.join(", "));
            let has_failed = if returns == "EvoStatus" { "!= EVO_STATUS_OK" } else { "== 0" };
            let made =
                parameters.last().and_then(|it| it.0.strip_suffix("**")?.strip_prefix("Evo"));
            let free = made
                .map(|it| format!("evo_{}_free(out.handle);", it.to_lowercase()))
                .unwrap_or_default();
            checks.push(match cause.as_str() {
                "allowed" => format!(
                    "begin(); if ({call} == EVO_STATUS_OK) {{ {free} }} not_for_null({call:?});"
                ),
                _ => format!("begin(); refused({call} {has_failed}, {cause:?}, {call:?});"),
            });
        }
    }
    checks
}

#[test]
fn every_function_refuses_each_bad_argument_and_writes_nothing() {
    let checks: Vec<String> = functions().iter().flat_map(checks).collect();
    assert!(checks.len() > 400, "only {} checks", checks.len());
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("every_function.c");
    let body = checks.join("\n");
    fs::write(
        &source,
        format!("#include \"arguments.h\"\nstatic void checks(void) {{\n{body}\n}}\n"),
    )
    .unwrap();
    let program = Program::compile(source.to_str().unwrap(), Language::C99, Linking::Shared);
    assert_eq!(program.run(&[]).trim(), "passed");
}
