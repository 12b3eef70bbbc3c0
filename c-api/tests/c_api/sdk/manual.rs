//! The manual's programs, as they stand there.

use std::fs;
use std::process::Command;

use evoforge::{Genome, Species, Style};

use super::package::{PREFIX, build, fresh_folder, prebuilt, run};
use crate::toolchain::{Language, Linking, Program, in_crate, read};

fn example(page: &str, name: &str) -> String {
    let page = fs::read_to_string(in_crate("../docs").join(page)).unwrap();
    let (_, rest) = page.split_once(&format!("<!-- example: {name} -->")).expect(name);
    let block = rest.split("```").nth(1).unwrap();
    block.split_once('\n').unwrap().1.to_owned()
}

/// Each example takes the place of the line `// example: NAME` in the host, which checks its effect.
fn run_in_host(host: &str, language: Language, examples: &[(&str, &str)]) {
    let mut source = fs::read_to_string(in_crate("tests/c_api/sdk/manual").join(host)).unwrap();
    for (page, name) in examples {
        let place = format!("// example: {name}\n");
        assert!(source.contains(&place), "{host} has no place for {name}");
        source = source.replace(&place, &example(page, name));
    }
    let file = fresh_folder(host).join("program");
    fs::write(&file, source).unwrap();
    let program = Program::compile(file.to_str().unwrap(), language, Linking::Shared);
    assert_eq!(program.run(&[]).trim(), "passed");
}

fn assert_counts_the_swords_triangles(printed: &str) {
    let mesh = Genome::random(Species::SWORD, 7).to_mesh(&Style::new());
    assert_eq!(printed.trim(), format!("{} triangles", mesh.indices.len() / 3));
}

#[test]
#[ignore = "needs CMake"]
fn the_first_project_builds_and_runs() {
    let project = fresh_folder("manual");
    fs::write(project.join("CMakeLists.txt"), example("c.md", "first_project")).unwrap();
    fs::write(project.join("main.cpp"), example("c.md", "first_program")).unwrap();
    // A copy, since a link back to the repository would put a loop in its target folder.
    let parts = ["Cargo.toml", "include", "c-api"].map(|it| in_crate("..").join(it));
    fs::create_dir(project.join("evoforge")).unwrap();
    read(Command::new("cp").arg("-R").args(parts).arg(project.join("evoforge")));
    build(&project, &project.join("build"), &[prebuilt()]);
    assert_counts_the_swords_triangles(&run(&project.join("build/game")));
}

#[test]
#[ignore = "needs CMake and Python"]
fn the_python_runs() {
    let mut python = Command::new("python3");
    python.arg("-c").arg(example("c/other-languages.md", "python"));
    assert_counts_the_swords_triangles(&read(python.env("LD_LIBRARY_PATH", PREFIX.join("lib"))));
}

#[test]
#[ignore = "once is enough, and the sdk suite has the leak check"]
fn the_fragments_of_c_run() {
    let examples = [("c/reference.md", "conventions"), ("breeding/search.md", "fitness")];
    run_in_host("host.c.in", Language::C99, &examples);
}

#[test]
#[ignore = "once is enough, and the sdk suite has the leak check"]
fn the_fragments_of_cpp_run() {
    let examples = [
        ("c/reference.md", "jobs"),
        ("c/reference.md", "game"),
        ("breeding/search.md", "search_steps"),
    ];
    run_in_host("host.cpp.in", Language::Cpp17, &examples);
}
