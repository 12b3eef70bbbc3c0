//! A search's results, and an account of where they fall short.

use std::fmt;

use super::Search;
use super::archive::DISTINCT;
use super::candidate::Candidate;
use super::want::{Values, Want};
use crate::content::Trait;
use crate::genome::Genome;

/// What a [`Search`] has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Up to the count asked for, the best first. If too few meet the goal, the nearest follow.
    pub results: Vec<Found>,
    /// Whether there are as many as were asked for, all meeting the goal and unlike each other.
    pub is_met: bool,
    /// For people to read: a verdict, and then a line for each trait that some result misses.
    pub summary: String,
}

/// One result.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found {
    /// The genome.
    pub genome: Genome,
    /// The wants that it misses. There are none if it meets the goal.
    pub misses: Vec<Miss>,
    /// Its score, if it got one.
    pub score: Option<f64>,
}

/// A trait that is not as wanted.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Miss {
    /// The trait's name.
    pub name: &'static str,
    /// What it is.
    pub value: Trait,
    /// What was wanted, such as `40 to 60`.
    pub wanted: String,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}, not {}", self.name, self.value, self.wanted)
    }
}

impl Outcome {
    pub(super) fn of(search: &Search) -> Self {
        let (goal, chosen) = (&search.goal, choose(search));
        let found = |candidate: &&Candidate| Found {
            genome: candidate.genome.clone(),
            misses: goal.wants.iter().filter_map(|want| miss(want, &candidate.genome)).collect(),
            score: (goal.is_scored && candidate.meets()).then_some(candidate.score),
        };
        let results = chosen.iter().map(found).collect();
        let mut lines = vec![verdict(search, chosen.iter().filter(|it| it.meets()).count())];
        lines.extend(goal.wants.iter().filter_map(|want| shortfall(want, &chosen)));
        if search.refused > 0 {
            lines.push(format!("The fitness function refused {} with NaN.", search.refused));
        }
        Self { results, is_met: search.found_count() == goal.count, summary: lines.join("\n") }
    }
}

/// A game's rules need the traits, so one that meets them comes before one that only looks fresh.
fn choose(search: &Search) -> Vec<&Candidate> {
    let count = search.goal.count;
    let mut chosen: Vec<&Candidate> = search.found.members.iter().take(count).collect();
    for must_meet in [true, false] {
        for apart in [1.5 * DISTINCT, 0.5 * DISTINCT] {
            for other in search.pool.members.iter().filter(|it| it.meets() == must_meet) {
                let is_unlike = |it: &&Candidate| it.look.distance(&other.look) >= apart;
                if chosen.len() < count && other.look.flaws == 0.0 && chosen.iter().all(is_unlike) {
                    chosen.push(other);
                }
            }
        }
    }
    chosen.sort_by(|a, b| a.rank(b));
    chosen
}

fn miss(want: &Want, genome: &Genome) -> Option<Miss> {
    let (name, value) = genome.traits().iter().find(|(name, _)| *name == want.name)?;
    let wanted = want.values.to_string();
    (want.gap(genome.traits()) > 0.0).then_some(Miss { name, value, wanted })
}

fn verdict(search: &Search, meeting: usize) -> String {
    let (unlike, count, spent) = (search.found_count(), search.goal.count, search.evaluations());
    let verdict = match meeting {
        0 => "Found none that meets the goal".into(),
        _ if unlike == count => format!("Found {count} of {count}"),
        _ if unlike == meeting => format!("Found only {unlike} of {count}"),
        _ => format!("Found {meeting} of {count}, but only {unlike} clearly unlike,"),
    };
    format!("{verdict} in {spent} evaluation{}.", if spent == 1 { "" } else { "s" })
}

fn shortfall(want: &Want, chosen: &[&Candidate]) -> Option<String> {
    let all = chosen.iter().map(|it| it.genome.traits());
    let missing: Vec<_> = all.filter(|traits| want.gap(traits) > 0.0).collect();
    let nearest = missing.iter().min_by(|a, b| want.gap(a).total_cmp(&want.gap(b)))?;
    let instead = match want.values {
        Values::Range(..) => format!("the nearest has {}", nearest.text(want.name)?),
        Values::AnyOf(_) => {
            let mut labels: Vec<_> = missing.iter().filter_map(|it| it.label(want.name)).collect();
            labels.sort_unstable();
            labels.dedup();
            format!("they have {}", labels.join(" or "))
        }
    };
    let (name, wanted, count) = (want.name, &want.values, missing.len());
    Some(format!("{name} should be {wanted}: missed by {count} of {}; {instead}.", chosen.len()))
}
