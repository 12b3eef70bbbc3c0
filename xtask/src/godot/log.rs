//! Judging a run by its log, because Godot exits with 0 after most errors.
//!
//! A test that provokes an error first prints `EXPECT ERROR: <text>`. That demands one later
//! `ERROR:` line containing the text, and forgives that line alone.

const EXPECTATION: &str = "EXPECT ERROR:";

/// The line with which a run says that it reached its end.
#[derive(Clone, Copy)]
pub enum Ending {
    /// It has no such line.
    Any,
    Line(&'static str),
    /// `N passed, 0 failed`, where N is not zero.
    TestSummary,
}

pub struct LogChecker {
    ending: Ending,
    has_ended: bool,
    saw_script_error: bool,
    expected_errors: Vec<String>,
    problems: Vec<String>,
}

impl LogChecker {
    pub fn new(ending: Ending) -> Self {
        Self {
            ending,
            has_ended: false,
            saw_script_error: false,
            expected_errors: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// Markers count anywhere in a line, since stderr may cut into a half-written line of stdout.
    pub fn read(&mut self, line: &str) {
        let line = line.trim();
        let is_problem = if let Some((_, text)) = line.split_once(EXPECTATION) {
            // With no text it would forgive any error at all.
            if !text.is_empty() {
                self.expected_errors.push(text.trim().to_owned());
            }
            text.is_empty()
        } else if line.contains("SCRIPT ERROR") {
            self.saw_script_error = true;
            true
        } else if is_panic(line) || is_leak(line) {
            true
        } else if let Some((_, message)) = line.split_once("ERROR:") {
            !is_container_bug(message) && !self.forgive(message)
        } else {
            !self.accept_ordinary(line)
        };
        if is_problem {
            self.problems.push(line.to_owned());
        }
    }

    pub fn saw_script_error(&self) -> bool {
        self.saw_script_error
    }

    /// Everything that was wrong with the log.
    pub fn finish(mut self) -> Vec<String> {
        for text in self.expected_errors {
            self.problems.push(format!("an expected error never came: {text}"));
        }
        let last_line = match self.ending {
            Ending::Any => return self.problems,
            Ending::Line(line) => line,
            Ending::TestSummary => "N passed, 0 failed",
        };
        if !self.has_ended {
            self.problems.push(format!("it never printed its last line, `{last_line}`"));
        }
        self.problems
    }

    fn forgive(&mut self, message: &str) -> bool {
        let index = self.expected_errors.iter().position(|text| message.contains(text));
        index.map(|index| self.expected_errors.remove(index)).is_some()
    }

    /// Notes the ending, and refuses a summary that has failures or no tests.
    fn accept_ordinary(&mut self, line: &str) -> bool {
        match (self.ending, passed_and_failed(line)) {
            (Ending::Line(ending), _) => self.has_ended |= line == ending,
            (Ending::TestSummary, Some((passed, failed))) => {
                self.has_ended = true;
                return passed > 0 && failed == 0;
            }
            _ => {}
        }
        true
    }
}

fn passed_and_failed(line: &str) -> Option<(u32, u32)> {
    let (passed, failed) = line.strip_suffix(" failed")?.split_once(" passed, ")?;
    Some((passed.parse().ok()?, failed.parse().ok()?))
}

/// Some release templates log this whenever a container loses a child, even in a game with no
/// add-on: <https://github.com/godotengine/godot/issues/94868>.
fn is_container_bug(message: &str) -> bool {
    let names = |signal| message.ends_with(&format!("Signal: '{signal}', callable: ''."));
    message.contains("Attempt to disconnect a nonexistent connection")
        && (names("size_flags_changed") || names("visibility_changed"))
}

/// Rust's own report of a panic, or godot-rust's.
fn is_panic(line: &str) -> bool {
    line.contains("panicked at") || line.contains("[panic")
}

fn is_leak(line: &str) -> bool {
    let is_complaint = line.contains("WARNING:") || line.contains("ERROR:");
    line.starts_with("Leaked instance")
        || is_complaint && (line.contains("leaked") || line.contains("still in use at exit"))
}

/// Blank lines, the editor's progress bars and the containers' bug, which are not worth showing.
pub fn is_clutter(line: &str) -> bool {
    if is_container_bug(line) || line.trim_start().starts_with("at: _disconnect ") {
        return true;
    }
    let progress = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    line.is_empty() || progress.is_some_and(|(step, _)| step == " DONE " || step.ends_with("% "))
}

/// `line` without its terminal escape sequences.
pub fn without_colours(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        plain += piece.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, text)| text);
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problems(ending: Ending, log: &[&str]) -> Vec<String> {
        let mut checker = LogChecker::new(ending);
        log.iter().for_each(|line| checker.read(&without_colours(line)));
        checker.finish()
    }

    #[test]
    fn only_the_engines_own_container_bug_is_ignored() {
        let line = |signal| {
            format!(
                "ERROR: Attempt to disconnect a nonexistent connection from 'A'. \
                 Signal: '{signal}', callable: ''."
            )
        };
        let lines = [line("size_flags_changed"), line("visibility_changed"), line("changed")];
        assert_eq!(problems(Ending::Any, &lines.each_ref().map(String::as_str)), [line("changed")]);
    }

    #[test]
    fn a_clean_log_passes() {
        let log =
            ["Godot Engine v4.6", "WARNING: no V-Sync", "ok none_leaked", "3 passed, 0 failed"];
        assert!(problems(Ending::TestSummary, &log).is_empty());
    }

    #[test]
    fn each_kind_of_trouble_fails_even_after_the_last_line() {
        for line in [
            "SCRIPT ERROR: Invalid call. Nonexistent function 'grow'.",
            "ERROR: Failed loading resource: res://a.tscn.",
            "half a line of stdoutERROR: cut in",
            "thread '<unnamed>' panicked at src/lib.rs:1:1:",
            "WARNING: ObjectDB instances leaked at exit (run with --verbose for details).",
            "WARNING: 1 RID of type \"CanvasItem\" was leaked.",
            "Leaked instance: Node:123",
            "EXPECT ERROR:",
        ] {
            assert_eq!(problems(Ending::Line("tour passed"), &["tour passed", line]), [line]);
        }
    }

    #[test]
    fn the_last_line_must_come_and_report_success() {
        assert!(problems(Ending::TestSummary, &["ok"])[0].contains("never printed"));
        assert!(problems(Ending::Line("done"), &["not done"])[0].contains("never printed"));
        for summary in ["3 passed, 10 failed", "0 passed, 0 failed"] {
            assert_eq!(problems(Ending::TestSummary, &[summary]), [summary]);
        }
    }

    #[test]
    fn an_expectation_forgives_one_matching_error() {
        let log = ["EXPECT ERROR: cycle", "ERROR: other", "ERROR: a cycle", "ERROR: cycle again"];
        assert_eq!(problems(Ending::Any, &log), ["ERROR: other", "ERROR: cycle again"]);
    }

    #[test]
    fn several_expectations_may_wait_at_once() {
        let log = ["EXPECT ERROR: one", "EXPECT ERROR: two", "ERROR: two", "ERROR: one"];
        assert!(problems(Ending::Any, &log).is_empty());
    }

    #[test]
    fn an_expectation_needs_its_error_to_come_later() {
        assert_eq!(
            problems(Ending::Any, &["ERROR: cycle", "EXPECT ERROR: cycle"]),
            ["ERROR: cycle", "an expected error never came: cycle"]
        );
    }

    #[test]
    fn script_errors_panics_and_leaks_cannot_be_expected() {
        for line in ["SCRIPT ERROR: x", "ERROR: [panic src/lib.rs:1] x", "ERROR: x were leaked"] {
            assert_eq!(problems(Ending::Any, &["EXPECT ERROR: x", line])[0], line);
        }
    }

    #[test]
    fn colours_hide_nothing() {
        let log = ["\x1b[1;31mERROR:\x1b[0;91m red", "\x1b[0m1 passed, 0 failed\x1b[0m"];
        assert_eq!(problems(Ending::TestSummary, &log), ["ERROR: red"]);
    }

    #[test]
    fn only_progress_bars_and_blank_lines_are_clutter() {
        assert!(["", "[  16% ] first_scan | Loading", "[ DONE ] scan"].into_iter().all(is_clutter));
        assert!(!["[0] main (res://a.gd:3)", "50% ] done"].into_iter().any(is_clutter));
    }
}
