//! `evoforge serve`, as real processes.

#[path = "../../../../server/tests/server/http.rs"]
pub mod http;
#[path = "../../../../server/tests/server/player.rs"]
mod player;
#[path = "../../../../server/tests/server/postgres.rs"]
mod postgres;

mod chaos;
mod crowds;
mod keeping;
mod running;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// The command on a free port, in a scratch folder. Dropping it kills it.
pub struct Process {
    pub url: String,
    pub studio_link: String,
    child: Child,
    folder: TempDir,
}

impl Process {
    pub fn start(arguments: &[&str]) -> Self {
        Self::start_with(|command| _ = command.args(arguments))
    }

    pub fn start_with(adjust: impl FnOnce(&mut Command)) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_evoforge"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--stop-with-stdin"]);
        command.current_dir(folder.path()).env_remove("EVOFORGE_DATABASE");
        command.stderr(fs::File::create(folder.path().join("log")).unwrap());
        adjust(&mut command);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut process = Self { url: String::new(), studio_link: String::new(), child, folder };
        let mut lines = BufReader::new(process.child.stdout.take().unwrap()).lines();
        [process.url, process.studio_link] = ["listening on ", "open the studio at "].map(|lead| {
            let line = lines.next().unwrap_or_else(|| panic!("it stopped: {}", process.log()));
            line.unwrap().strip_prefix(lead).unwrap().to_owned()
        });
        process
    }

    pub fn client(&self) -> http::Client {
        http::Client::new(&self.url)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
