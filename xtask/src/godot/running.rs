//! A Godot that runs alongside others, such as a server or its clients.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::Godot;
use super::log::{Ending, LogChecker};
use crate::process::{Event, Watched};

const PATIENCE: Duration = Duration::from_secs(120);

/// Dropping it kills it.
pub struct Running {
    name: String,
    program: Watched,
}

impl Running {
    pub fn script(godot: &Godot, project: &Path, script: &str, args: &[&str]) -> Result<Self> {
        let mut command = godot.headless(project);
        command.args(["--script", script, "--"]).args(args);
        Ok(Self { name: format!("{script} {}", args.join(" ")), program: Watched::start(command)? })
    }

    /// The add-on's dedicated server, on a free port of the loopback address.
    pub fn server(godot: &Godot, project: &Path, world: &Path, options: &[&str]) -> Result<Self> {
        let mut command = godot.headless(project);
        command.args(["res://addons/evoforge/server/server.tscn", "--", "--address=127.0.0.1"]);
        command.arg("--port=0").arg(format!("--world={}", world.display())).args(options);
        Ok(Self { name: "the server".into(), program: Watched::start(command)? })
    }

    /// Waits until a server has opened its world.
    pub fn port(&mut self) -> Result<String> {
        let line = self.wait_for("Serving ")?;
        Ok(line.rsplit(' ').next().context("the server named no port")?.to_owned())
    }

    /// The rest of the next line that starts with `start`.
    pub fn wait_for(&mut self, start: &str) -> Result<String> {
        let deadline = Instant::now() + PATIENCE;
        while let Some(line) = self.line_before(deadline)? {
            if let Some(rest) = line.strip_prefix(start) {
                return Ok(rest.to_owned());
            }
        }
        bail!("{} never printed `{start}`", self.name)
    }

    /// Fails if the line is an error, or if the program has ended.
    pub fn line_before(&mut self, deadline: Instant) -> Result<Option<String>> {
        match self.program.next_event(deadline)? {
            Event::Line(line) => self.check(&line).map(|()| Some(line)),
            Event::Exited(status) => bail!("{} ended early with {status}", self.name),
            Event::TimedOut => Ok(None),
        }
    }

    /// Asks it to stop, as a service manager would.
    pub fn interrupt(&self) -> Result<()> {
        let kill = format!("kill -TERM {}", self.program.id());
        crate::process::run(Command::new("sh").args(["-c", &kill]))
    }

    /// Waits for its end, and returns the rest of its log.
    pub fn wait(&mut self) -> Result<(ExitStatus, Vec<String>)> {
        let (deadline, mut log) = (Instant::now() + PATIENCE, Vec::new());
        loop {
            match self.program.next_event(deadline)? {
                Event::Line(line) => log.push(line),
                Event::Exited(status) => return Ok((status, log)),
                Event::TimedOut => bail!("{} did not end", self.name),
            }
        }
    }

    /// Like [`wait`](Self::wait), for one that must end well.
    pub fn finish(mut self) -> Result<Vec<String>> {
        let (status, log) = self.wait()?;
        log.iter().try_for_each(|line| self.check(line))?;
        ensure!(status.success(), "{} ended with {status}", self.name);
        Ok(log)
    }

    fn check(&self, line: &str) -> Result<()> {
        let mut checker = LogChecker::new(Ending::Any);
        checker.read(line);
        ensure!(checker.finish().is_empty(), "{} said: {line}", self.name);
        Ok(())
    }
}
