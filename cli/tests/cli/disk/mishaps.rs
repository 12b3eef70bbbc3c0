//! Ways for writing to go wrong, which work for root as for anyone else.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::shell::{Outcome, Shell};

const NOBODY: u32 = 65534;
/// The unit of `ulimit -f`.
pub const BLOCK: usize = 512;

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mishap.so");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/disk/mishap.c");
    let mut compiler = Command::new("cc");
    Outcome::of(compiler.args(["-shared", "-fPIC", "-o"]).args([&library, &source]).arg("-ldl"))
        .notes();
    library
});

/// Writing past `blocks` in any one file fails.
pub fn on_full_disk(command: &Command, blocks: usize) -> Command {
    after_shell(&format!("trap '' XFSZ; ulimit -f {blocks}"), command)
}

/// The system kills it in the middle of the first file that outgrows `blocks`.
pub fn killed_in_a_file(command: &Command, blocks: usize) -> Command {
    after_shell(&format!("ulimit -c 0; ulimit -f {blocks}"), command)
}

fn after_shell(script: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{script}; exec \"$@\""), "sh"]).arg(command.get_program());
    like(command, shell)
}

/// Gives `other` the arguments, folder and environment of `command`.
fn like(command: &Command, mut other: Command) -> Command {
    other.args(command.get_args()).current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => other.env(name, value),
            None => other.env_remove(name),
        };
    }
    other
}

impl Shell {
    /// Kills it just before its change of this number, from 1. False if it made fewer, and succeeded.
    pub fn kills(&self, line: &str, change: usize) -> bool {
        let outcome = with_mishap(&mut self.command(line), "KILL_AT", change);
        assert!(matches!(outcome.status, None | Some(0)), "{outcome:?}");
        outcome.status.is_none()
    }

    pub fn with_failing_rename(&self, line: &str, rename: usize) -> Outcome {
        with_mishap(&mut self.command(line), "FAIL_AT", rename)
    }

    /// Runs it while nothing in the home folder can be written.
    pub fn read_only(&self, line: &str) -> Outcome {
        let (mut command, shelf) = (self.command(line), TempDir::new().unwrap());
        // Root may write anywhere, and its build folder may be closed to others.
        if fs::metadata(shelf.path()).unwrap().uid() == 0 {
            let program = shelf.path().join("evoforge");
            Outcome::of(Command::new("cp").arg(command.get_program()).arg(&program)).succeeds();
            set_mode(shelf.path(), "a+rx");
            command = like(&command, Command::new(program));
            command.uid(NOBODY).gid(NOBODY);
        }
        set_mode(&self.path(""), "a=rX");
        let outcome = Outcome::of(&mut command);
        set_mode(&self.path(""), "u+w");
        outcome
    }
}

/// `kind` is one of the variables of `mishap.c`.
pub fn with_mishap(command: &mut Command, kind: &str, moment: usize) -> Outcome {
    Outcome::of(command.env("LD_PRELOAD", &*LIBRARY).env(kind, moment.to_string()))
}

fn set_mode(folder: &Path, mode: &str) {
    Outcome::of(Command::new("chmod").args(["-R", mode]).arg(folder)).succeeds();
}
