//! A local `evoforge serve`, for the tests that need one.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::{files, repo};

/// Rules under which a script need not wait.
pub const HURRIED: [&str; 2] = ["market.grow_seconds=0", "rates.enabled=false"];

/// A server on loopback that runs until it is dropped, or xtask ends.
pub struct Server {
    child: Child,
    url: String,
}

impl Server {
    /// Runs the command of the dev build, with its data and its log in `folder`.
    pub fn start(folder: &Path, settings: &[&str]) -> Result<Self> {
        Self::start_program(&repo::dev_command()?, folder, settings)
    }

    pub fn start_program(program: &Path, folder: &Path, settings: &[&str]) -> Result<Self> {
        files::create_folder(folder)?;
        let log = folder.join("server.log");
        let mut child = Command::new(program)
            .args(["serve", "--stop-with-stdin", "--listen", "127.0.0.1:0"])
            .arg("--data")
            .arg(folder)
            .args(settings.iter().flat_map(|setting| ["--set", setting]))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(&log).with_context(|| format!("cannot write {}", log.display()))?)
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;

        let stdout = BufReader::new(child.stdout.take().context("the server has no stdout")?);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        let mut server = Self { child, url: String::new() };
        let line = lines.recv_timeout(Duration::from_secs(60)).unwrap_or_default();
        let url = line.strip_prefix("listening on ").with_context(|| {
            let complaint = fs::read_to_string(&log).unwrap_or_default();
            format!("the market's server did not start: {}", complaint.trim())
        })?;
        server.url = url.to_owned();
        Ok(server)
    }

    /// Its host and port.
    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// Gives a Godot `command` this server's address.
    pub fn serve(&self, command: &mut Command) {
        command.env("EVOFORGE_MARKET", &self.url);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let deadline = Instant::now() + Duration::from_secs(10);
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(10));
        }
        // These fail only when it has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
