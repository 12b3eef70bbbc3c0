//! Running each page's commands in order, in a folder that is also their home.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};

use super::page::{Block, Mark, Page};
use crate::godot::Godot;
use crate::process::{self, Event, Watched};
use crate::suites::{games, worst_of};
use crate::{files, repo};

pub const PROGRAMS: [&str; 3] = ["curl", "evoforge", "godot"];
/// Where the manual says that the server is. The one that is run takes a free port.
const USUAL_URL: &str = "http://127.0.0.1:7878";
/// What stands for each file that the reader is expected to have.
const PHOTO: &str = "docs/images/bench.jpg";
/// Debian's packages, which are named like their templates.
const GAMES: [&str; 2] = ["minetest", "torcs"];

/// The words of each program in a line.
type Pipeline = Vec<Vec<String>>;

pub fn are_run(block: &Block) -> bool {
    block.language == "sh" && matches!(block.mark, None | Some(Mark::Given(_)))
}

pub fn parse(code: &str) -> Result<Vec<Pipeline>> {
    let mut pipelines = Vec::new();
    for line in code.replace("\\\n", " ").lines() {
        let words = shlex::split(line).with_context(|| format!("a quote is open in `{line}`"))?;
        if !words.is_empty() {
            pipelines.push(words.split(|word| word == "|").map(Vec::from).collect());
        }
    }
    Ok(pipelines)
}

pub fn run(pages: &[Page], godot: &Godot, scratch: &Path) -> Result<()> {
    let games = games::install_with_screen(&GAMES);
    let needs_a_game = |block: &Block| {
        GAMES.iter().any(|game| block.code.contains(&format!("evoforge mod {game}")))
    };
    let has_games = games.is_ok();
    let can_run = |page: &&Page| has_games || !page.blocks.iter().any(needs_a_game);
    let (waiting, results) = (Mutex::new(pages.iter().filter(can_run)), Mutex::new(vec![games]));
    let next = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(page) = next() {
                    let folder = scratch.join(page.path.with_extension(""));
                    let result = Reader { godot, folder, server: None }.follow(page);
                    results.lock().unwrap().push(result);
                }
            });
        }
    });
    worst_of(results.into_inner()?)
}

/// Somebody who types in what one page says.
struct Reader<'a> {
    godot: &'a Godot,
    folder: PathBuf,
    /// The latest `evoforge serve`, with its URL.
    server: Option<(Watched, String)>,
}

impl Reader<'_> {
    fn follow(mut self, page: &Page) -> Result<()> {
        for block in &page.blocks {
            self.take(block).map_err(|error| page.fault(block.line, format!("{error:#}")))?;
        }
        Ok(())
    }

    fn take(&mut self, block: &Block) -> Result<()> {
        match &block.mark {
            Some(Mark::File(file)) => files::replace(&self.folder.join(file), &block.code)?,
            Some(Mark::Given(paths)) => paths.iter().try_for_each(|path| self.provide(path))?,
            _ => {}
        }
        if !are_run(block) {
            return Ok(());
        }
        files::create_folder(&self.folder)?;
        for pipeline in parse(&block.code)? {
            let (line, start) = (pipeline.join(&"|".to_owned()).join(" "), Instant::now());
            if line.starts_with("cargo xtask") {
                continue;
            }
            let mut piped = String::new();
            for words in &pipeline {
                let words: Vec<_> = words.iter().map(String::as_str).collect();
                piped = self.enter(&words, &piped).with_context(|| format!("`{line}`"))?;
            }
            eprintln!("ok {:5.1} s  {line}", start.elapsed().as_secs_f32());
        }
        Ok(())
    }

    fn provide(&self, path: &str) -> Result<()> {
        if path.ends_with('/') {
            return files::create_folder(&self.folder.join(path));
        }
        files::copy(&repo::root().join(PHOTO), &self.folder.join(path))
    }

    /// Gives what it printed.
    fn enter(&mut self, words: &[&str], input: &str) -> Result<String> {
        let evoforge = repo::dev_command()?;
        match words {
            ["evoforge", "serve", options @ ..] => {
                self.server = None;
                let mut command = self.at_home(Command::new(evoforge));
                command.args(["serve", "--listen", "127.0.0.1:0"]).args(options);
                self.server = Some(start(command, "listening on ")?);
                Ok(String::new())
            }
            ["evoforge", arguments @ ..] => {
                // The `games` suite plays them.
                let without_playing = |&word| if word == "--play" { "--install" } else { word };
                let mut command = self.at_home(Command::new(evoforge));
                command.args(arguments.iter().map(without_playing));
                if draws_a_seed(arguments) {
                    command.args(["--seed", "1"]);
                }
                self.output(&mut command, input)
            }
            ["curl", url, options @ ..] => {
                let (_, server) =
                    self.server.as_ref().context("no server was started before it")?;
                let route = url.strip_prefix(USUAL_URL).context("it asks another server")?;
                let mut command = self.at_home(Command::new("curl"));
                command.args(["--fail", "--silent", "--show-error", "--noproxy", "*"]);
                self.output(command.arg(format!("{server}{route}")).args(options), input)
            }
            // The dedicated server, from the tests' project and on loopback.
            ["godot", "--headless", "--path", _, arguments @ ..] => {
                let mut command = self.at_home(self.godot.headless(&repo::test_project()));
                command.args(arguments).args(["--address=127.0.0.1", "--port=0"]);
                start(command, "Serving ").map(|_| String::new())
            }
            _ => bail!("the tests cannot run it"),
        }
    }

    fn at_home(&self, mut command: Command) -> Command {
        command.current_dir(&self.folder);
        for variable in ["HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME"] {
            command.env(variable, &self.folder);
        }
        for variable in ["EVOFORGE_DATABASE", "LUANTI_USER_PATH", "MINETEST_USER_PATH"] {
            command.env_remove(variable);
        }
        command
    }

    fn output(&self, command: &mut Command, input: &str) -> Result<String> {
        let pipe = self.folder.join(".pipe");
        files::replace(&pipe, input)?;
        process::read(command.stdin(fs::File::open(pipe)?))
    }
}

/// Left to chance, such a command could fail once in a while.
fn draws_a_seed(arguments: &[&str]) -> bool {
    let settles_it = |word: &&str| *word == "--seed" || word.starts_with("--starter");
    matches!(arguments, ["new" | "mutate" | "cross" | "sheet" | "search" | "design", ..])
        && !arguments.iter().any(settles_it)
}

/// Starts a server, and gives the rest of the line with which it says that it is ready.
fn start(command: Command, ready: &str) -> Result<(Watched, String)> {
    let (mut server, mut log) = (Watched::start(command)?, String::new());
    let deadline = Instant::now() + Duration::from_secs(120);
    while let Event::Line(line) = server.next_event(deadline)? {
        ensure!(!line.contains("ERROR"), "it said: {line}");
        if let Some(rest) = line.strip_prefix(ready) {
            return Ok((server, rest.to_owned()));
        }
        log += &format!("\n    {line}");
    }
    bail!("it never printed `{ready}`{log}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_split_as_a_shell_would() {
        let code = "# A note\na 'b c' \\\n  \"p=#123\" | d -   # why\n";
        assert_eq!(parse(code).unwrap(), [[vec!["a", "b c", "p=#123"], vec!["d", "-"]]]);
    }
}
