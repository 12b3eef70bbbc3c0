//! One line of progress on stderr, rewritten in place. Where that is no terminal, there is none.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(100);
const BAR: usize = 20;

#[derive(Default)]
pub struct Progress {
    shown: Option<(Instant, usize)>,
}

impl Progress {
    /// `share` is from 0 to 1.
    pub fn show(&mut self, share: f64, detail: impl FnOnce() -> String) {
        if !io::stderr().is_terminal() || self.shown.is_some_and(|it| it.0.elapsed() < PAUSE) {
            return;
        }
        let line = format!("[{:BAR$}] {}", "#".repeat((share * BAR as f64) as usize), detail());
        let width = self.shown.map_or(0, |it| it.1).max(line.len());
        let _ = write!(io::stderr(), "\r{line:width$}");
        self.shown = Some((Instant::now(), width));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((_, width)) = self.shown {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}
