//! Running the command in a scratch folder, which is also its home.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use evoforge::{Genome, Species};
use tempfile::TempDir;

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/godot/fixtures").join(name))
        .unwrap()
}

pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        evoforge::internal::write_file(self.path(name), contents.as_ref()).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn load(&self, name: &str) -> Genome {
        Genome::load(self.path(name)).unwrap()
    }

    /// Saves a starter for a command to read.
    pub fn starter(&self, name: &str, species: Species, seed: u64) -> Genome {
        let genome = Genome::random(species, seed);
        self.write(name, genome.to_json());
        genome
    }

    /// Only spaces part the arguments of `line`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_evoforge"));
        command.args(line.split_terminator(' ')).current_dir(self.0.path());
        self.adopt(&mut command);
        command
    }

    /// Makes this a program's home, since a test must never write in the real one.
    pub fn adopt(&self, command: &mut Command) {
        command.env("HOME", self.0.path()).env("USERPROFILE", self.0.path());
        for variable in ["APPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
            command.env_remove(variable);
        }
        command.env_remove("LUANTI_USER_PATH").env_remove("MINETEST_USER_PATH");
    }

    pub fn pipe(&self, stdin: &[u8], line: &str) -> Outcome {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin).and_then(|()| file.rewind()).unwrap();
        Outcome::of(self.command(line).stdin(file))
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.pipe(b"", line)
    }
}

#[must_use]
#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: status.code(), stdout, stderr }
    }

    /// What it printed, with nothing on stderr.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    /// What it said on stderr as it succeeded.
    #[track_caller]
    pub fn notes(self) -> String {
        assert!(self.status == Some(0), "{self:?}");
        self.stderr
    }

    #[track_caller]
    pub fn genome(self) -> Genome {
        Genome::from_code(&self.succeeds()).unwrap()
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }

    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) {
        let as_expected = self.status == Some(status) && self.stderr.contains(cause);
        assert!(as_expected && self.stdout.is_empty(), "expected {status}, {cause:?}: {self:?}");
    }
}
