//! What a search is asked for.

use super::chart::AxisRequest;
use super::vocabulary::Vocabulary;
use super::want::Want;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::genome::Genome;
use crate::limits;
use crate::settings::Breeding;
use crate::species::Encoding;

/// What a [`Search`](crate::Search) looks for. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Goal {
    vocabulary: Vocabulary,
    pub(super) encoding: Encoding,
    pub(super) wants: Vec<Want>,
    pub(super) count: usize,
    pub(super) budget: usize,
    pub(super) starts: Vec<Genome>,
    pub(super) axes: Option<[AxisRequest; 2]>,
    pub(super) breeding: Breeding,
    pub(super) is_scored: bool,
}

impl Goal {
    /// Genomes that a search gives unless told otherwise.
    pub const USUAL_COUNT: usize = 8;
    /// Evaluations that it may spend unless told otherwise.
    pub const USUAL_BUDGET: usize = 4000;
    /// Cells along a side of a chart unless told otherwise.
    pub const USUAL_CHART_CELLS: usize = 8;

    /// Asks for unlike genomes of a [`Species`](crate::Species), or of one [`Encoding`] of it.
    pub fn new(encoding: impl Into<Encoding>) -> Self {
        let encoding = encoding.into();
        Self {
            vocabulary: Vocabulary::of(encoding),
            encoding,
            wants: Vec::new(),
            count: Self::USUAL_COUNT,
            budget: Self::USUAL_BUDGET,
            starts: Vec::new(),
            axes: None,
            breeding: Breeding::new(),
            is_scored: false,
        }
    }

    /// Asks for a trait's values, in place of any asked for before: `40..60`, `40..`, `..60` or `50`
    /// for a number, and `fire` or `fire,ice` for a label. A range includes its ends.
    pub fn want(&mut self, name: &str, values: &str) -> Result<()> {
        Want::parse(&self.vocabulary.term(name)?, values).map(|want| self.add(want))
    }

    /// Like [`want`](Self::want), for a number. An infinite end is open.
    pub fn want_range(&mut self, name: &str, low: f64, high: f64) -> Result<()> {
        Want::range(&self.vocabulary.term(name)?, low, high).map(|want| self.add(want))
    }

    fn add(&mut self, want: Want) {
        // In order of name, so that the order of asking changes no result.
        match self.wants.binary_search_by_key(&want.name, |known| known.name) {
            Ok(index) => self.wants[index] = want,
            Err(index) => self.wants.insert(index, want),
        }
    }

    /// How many genomes to find.
    pub fn set_count(&mut self, count: usize) -> Result<()> {
        within("the count", count, 1, limits::SEARCH_RESULTS).map(|()| self.count = count)
    }

    /// The most genomes to evaluate.
    pub fn set_budget(&mut self, budget: usize) -> Result<()> {
        within("the budget", budget, 1, limits::SEARCH_BUDGET).map(|()| self.budget = budget)
    }

    /// Searches only among these genomes and their descendants. With none, it starts at random.
    pub fn start_from(&mut self, genomes: &[Genome]) -> Result<()> {
        within("the number of starts", genomes.len(), 0, limits::SEARCH_RESULTS)?;
        if let Some(stranger) = genomes.iter().find(|it| it.encoding() != self.encoding) {
            let [wanted, given] =
                [self.encoding, stranger.encoding()].map(|it| format!("{it} {}", it.species()));
            let message = format!("a search for a {wanted} cannot start from a {given}");
            return Err(Error::new(ErrorKind::Incompatible, message));
        }
        self.starts = genomes.to_vec();
        Ok(())
    }

    /// Also fills a [`Chart`](crate::Chart) over two traits, with up to `cells` cells along a number.
    ///
    /// An axis is a trait's name, alone or with its values: `damage`, `speed=0..100` or
    /// `element=fire,ice`.
    pub fn set_chart(&mut self, across: &str, up: &str, cells: usize) -> Result<()> {
        within("a chart's side", cells, 2, limits::CHART_CELLS)?;
        let axis = |text: &str| {
            let (name, values) = text.split_once('=').map_or((text, None), |it| (it.0, Some(it.1)));
            let term = self.vocabulary.term(name)?;
            let want = values.map(|values| Want::parse(&term, values)).transpose()?;
            Ok(AxisRequest { term, values: want.map(|want| want.values), side: cells })
        };
        let axes: [AxisRequest; 2] = [axis(across)?, axis(up)?];
        if axes[0].term.name == axes[1].term.name {
            let name = quoted(axes[0].term.name);
            return Err(Error::argument(format!("a chart needs two traits, not {name} twice")));
        }
        self.axes = Some(axes);
        Ok(())
    }

    /// The settings with which genomes are made and varied.
    pub fn set_breeding(&mut self, breeding: Breeding) {
        self.breeding = breeding;
    }

    /// Whether the caller [scores](crate::Search::score) each genome that has the wanted traits. The
    /// search then spends its whole budget, and gives those that scored highest.
    pub fn set_scored(&mut self, is_scored: bool) {
        self.is_scored = is_scored;
    }

    /// What [`set_scored`](Self::set_scored) was given.
    pub fn is_scored(&self) -> bool {
        self.is_scored
    }
}

fn within(what: &str, value: usize, least: usize, most: usize) -> Result<()> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(Error::argument(format!("{what} cannot be {value}: it takes {least} to {most}")))
}
