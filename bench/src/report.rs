//! The rows of results.

use std::fmt::Write;

use serde::Serialize;

/// Seconds for the same job, or in a counted row, steps.
#[derive(Clone, Copy, Serialize)]
pub struct Times {
    #[serde(rename = "evoforge")]
    pub ours: f64,
    pub peer: f64,
}

impl Times {
    pub fn geometric_mean(all: &[Self]) -> Self {
        let mean = |time: fn(&Self) -> f64| {
            (all.iter().map(|times| time(times).ln()).sum::<f64>() / all.len() as f64).exp()
        };
        Self { ours: mean(|times| times.ours), peer: mean(|times| times.peer) }
    }
}

#[derive(Serialize)]
pub struct Row {
    name: String,
    /// How many times as fast as the peer Evoforge is.
    ratio: f64,
    /// The least ratio that will do, or `None` if the row only informs.
    target: Option<f64>,
    #[serde(flatten)]
    times: Times,
    /// What the times are for, such as one sample.
    per: &'static str,
    /// Whether the times are counts instead of seconds.
    is_counted: bool,
}

impl Row {
    pub fn new(name: String, times: Times, per: &'static str, target: Option<f64>) -> Self {
        Self { name, ratio: times.peer / times.ours, target, times, per, is_counted: false }
    }

    /// A row of counts, such as evaluations, where fewer is better.
    pub fn counted(name: String, counts: Times, per: &'static str, target: Option<f64>) -> Self {
        Self { is_counted: true, ..Self::new(name, counts, per, target) }
    }
}

pub fn table(rows: &[Row]) -> String {
    let width = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    let mut line = |[name, ours, peer, per, ratio, target]: [&str; 6]| {
        let line = format!("{name:width$}  {ours:>9}  {peer:>9}  {per:8}  {ratio:>7}  {target}");
        let _ = writeln!(text, "{}", line.trim_end());
    };
    line(["", "Evoforge", "peer", "per", "ratio", "target"]);
    for row in rows {
        let verdict = |target| if row.ratio >= target { "met" } else { "MISSED" };
        let target = row
            .target
            .map(|target| format!("{}× {}", (target * 100.0).round() / 100.0, verdict(target)));
        let shown = |value| {
            if row.is_counted {
                format!("{value:.0$}", usize::from(value < 100.0))
            } else {
                readable(value)
            }
        };
        let [ours, peer] = [row.times.ours, row.times.peer].map(shown);
        let ratio = format!("{:.1$}×", row.ratio, if row.ratio < 2.0 { 2 } else { 1 });
        line([&row.name, &ours, &peer, row.per, &ratio, &target.unwrap_or_default()]);
    }
    text
}

fn readable(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        _ => format!("{:.2} ms", seconds * 1e3),
    }
}
