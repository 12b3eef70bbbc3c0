//! What each release stored. Every crate's tests include this file; see `docs/compatibility.md`.

#![allow(dead_code, reason = "each crate's tests need a part")]

use std::path::{Path, PathBuf};
use std::{env, fs};

use evoforge::Genome;
use serde_json::Value;

/// One part of one release's folder, such as `0.1/genomes`.
pub struct Stored(PathBuf);

impl Stored {
    /// This part of every release that has it.
    pub fn all(part: &str) -> Vec<Self> {
        let releases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/stored"));
        let parts = releases.unwrap().map(|release| release.unwrap().path().join(part));
        let all = Vec::from_iter(parts.filter(|folder| folder.is_dir()).map(Self));
        assert!(!all.is_empty(), "no release has {part}");
        all
    }

    /// This part of the release that `cargo xtask stored` is writing. It must not exist yet.
    pub fn create(part: &str) -> Self {
        let release = env::var_os("EVOFORGE_NEW_RELEASE").expect("run `cargo xtask stored`");
        let folder = Path::new(&release).join(part);
        fs::create_dir(&folder).unwrap();
        Self(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        evoforge::internal::write_file(self.path(name), contents.as_ref()).unwrap();
    }

    /// What the release found in its own files.
    pub fn expected(&self) -> Vec<Value> {
        serde_json::from_slice(&self.read("expected.json")).unwrap()
    }

    pub fn write_expected(&self, rows: &[Value]) {
        let lines = Vec::from_iter(rows.iter().map(|row| format!("  {row}")));
        self.write("expected.json", format!("[\n{}\n]\n", lines.join(",\n")));
    }

    /// `found` must hold all of `expected`, and may have gained fields.
    #[track_caller]
    pub fn assert_holds(&self, what: &str, found: &Value, expected: &Value) {
        if let Some(loss) = loss(found, expected) {
            panic!("{}: {what}{loss}", self.0.display());
        }
    }
}

/// The first place where `found` lacks something of `expected`.
pub fn loss(found: &Value, expected: &Value) -> Option<String> {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            expected.iter().find_map(|(name, expected)| match found.get(name) {
                Some(found) => loss(found, expected).map(|loss| format!("/{name}{loss}")),
                None => Some(format!("/{name} is missing")),
            })
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            let mut pairs = found.iter().zip(expected).enumerate();
            pairs.find_map(|(at, (a, b))| loss(a, b).map(|loss| format!("/{at}{loss}")))
        }
        _ if found == expected || is_one_genome(found, expected) => None,
        _ => Some(format!(" is {found}, and was {expected}")),
    }
}

/// Another release may compress a share code differently.
fn is_one_genome(a: &Value, b: &Value) -> bool {
    let genome = |code: &Value| Genome::from_code(code.as_str()?).ok();
    genome(a).is_some_and(|a| Some(a) == genome(b))
}

/// The names of an enum, from the message with which serde refuses another.
pub fn variants_in(error: &str) -> Vec<String> {
    let listed = error.split_once("unknown variant").and_then(|it| it.1.split_once("expected"));
    listed.iter().flat_map(|it| it.1.split('`').skip(1).step_by(2)).map(String::from).collect()
}

/// The JSON pointer of each string in `value`.
pub fn string_places(value: &Value) -> Vec<String> {
    let within = |name: String, inner| {
        string_places(inner).into_iter().map(move |place| format!("/{name}{place}"))
    };
    match value {
        Value::String(_) => vec![String::new()],
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(at, it)| within(at.to_string(), it)).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, it)| within(name.clone(), it)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match from.is_dir() {
            true => copy_folder(&from, &to),
            false => fs::write(to, fs::read(from).unwrap()).unwrap(),
        }
    }
}
