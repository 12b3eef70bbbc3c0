//! MAP-Elites over two traits: a grid with the best genome of each cell.

use super::Goal;
use super::candidate::Candidate;
use super::planner::Planner;
use super::vocabulary::Term;
use super::want::Values;
use crate::content::Traits;
use crate::genome::Genome;

#[derive(Clone, Debug)]
pub(super) struct AxisRequest {
    pub term: Term,
    pub values: Option<Values>,
    pub side: usize,
}

/// One side of a [`Chart`].
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    name: &'static str,
    /// For a number, one more than there are cells. A cell includes its lower edge.
    edges: Vec<f64>,
    captions: Vec<String>,
}

/// Genomes that meet a goal, laid out by two of their traits. Some cells may be out of reach.
#[derive(Clone)]
pub struct Chart {
    axes: [Axis; 2],
    cells: Vec<Option<Candidate>>,
}

impl Axis {
    /// The trait's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What each column or row holds, from the lowest: `fire`, `3` or `40..50`. A value on an edge
    /// belongs to the higher cell.
    pub fn captions(&self) -> &[String] {
        &self.captions
    }

    /// It spans what was asked of the axis, or else of the trait, or else what the survey saw.
    fn lay_out(request: &AxisRequest, goal: &Goal, survey: &[Candidate]) -> Self {
        let name = request.term.name;
        let wanted = goal.wants.iter().find(|want| want.name == name).map(|want| &want.values);
        let of_labels = |labels: &[&str]| {
            let captions = labels.iter().map(|&label| label.into()).collect();
            Self { name, edges: Vec::new(), captions }
        };
        let (low, high) = match request.values.as_ref().or(wanted) {
            Some(Values::AnyOf(labels)) => return of_labels(labels),
            None if !request.term.labels.is_empty() => return of_labels(&request.term.labels),
            Some(&Values::Range(low, high)) => (low, high),
            None => (f64::NEG_INFINITY, f64::INFINITY),
        };
        let seen: Vec<f64> =
            survey.iter().filter_map(|it| it.genome.traits().number(name)).collect();
        let edges = edges([low, high], &seen, request.side);
        let is_counted = seen.iter().chain(&edges).all(|it| it.fract() == 0.0);
        let caption = |cell: &[f64]| match cell[1] - cell[0] {
            1.0 if is_counted => cell[0].to_string(),
            _ => format!("{}..{}", cell[0], cell[1]),
        };
        Self { name, captions: edges.windows(2).map(caption).collect(), edges }
    }

    fn place(&self, traits: &Traits) -> Option<usize> {
        let Some(value) = traits.number(self.name) else {
            let label = traits.label(self.name)?;
            return self.captions.iter().position(|caption| caption == label);
        };
        let last = self.captions.len() - 1;
        // The highest edge counts too, unless the last cell stands for a single whole number.
        let is_on_top = value == self.edges[last + 1] && self.captions[last].contains("..");
        let cell = self.edges.windows(2).position(|cell| (cell[0]..cell[1]).contains(&value));
        cell.or(is_on_top.then_some(last))
    }
}

/// The edges of up to `side` cells. An open end is closed by what was `seen`, at a round number.
fn edges(asked: [f64; 2], seen: &[f64], side: usize) -> Vec<f64> {
    /// No trait comes near this, and it keeps the captions short.
    const FAR: f64 = 1e9;
    let [low, high] = asked.map(|end| Some(end.clamp(-FAR, FAR)).filter(|_| end.is_finite()));
    let least = seen.iter().copied().fold(FAR, f64::min);
    let most = seen.iter().copied().fold(-FAR, f64::max);
    let start = low.unwrap_or(match high {
        Some(high) if high <= least => high - (most - least) / 2.0,
        _ => least,
    });
    let end = high.unwrap_or(if most > start { most } else { start + (most - least) / 2.0 });
    let is_counted = seen.iter().all(|it| it.fract() == 0.0);
    if is_counted && end.floor() - start.ceil() < side as f64 {
        let count = (end.floor() - start.ceil()).max(0.0) as usize + 1;
        return (0..=count).map(|index| start.ceil() + index as f64).collect();
    }
    // Traits have three decimals, and so do edges.
    let round = |edge: f64| (edge * 1000.0).round() / 1000.0 + 0.0;
    let mut edges: Vec<f64> = if low.is_some() && high.is_some() {
        let edge = |index| start + (end - start) * index as f64 / side as f64;
        (0..=side).map(edge).map(|it| if is_counted { it.round() } else { round(it) }).collect()
    } else {
        let span = |step: f64| [(start / step).floor(), (end / step).ceil()];
        let decades = std::iter::successors(Some(0.001), |decade| Some(decade * 10.0));
        let mut steps = decades.flat_map(|it| [1.0, 1.5, 2.0, 3.0, 5.0].map(|by| round(it * by)));
        let fits = |&step: &f64| {
            let is_whole = step.fract() == 0.0 && step > 1.0;
            span(step)[1] - span(step)[0] <= side as f64 && (is_whole || !is_counted)
        };
        let step = steps.find(fits).expect("the steps grow without end");
        let [first, last] = span(step);
        let edge = |index| round((first + index as f64) * step);
        let within = |edge: f64| edge.max(low.unwrap_or(-FAR)).min(high.unwrap_or(FAR));
        (0..=(last - first) as usize).map(edge).map(within).collect()
    };
    edges.dedup();
    if let [only] = edges[..] {
        edges.push(round(only + 0.001));
    }
    edges
}

impl Chart {
    pub(super) fn lay_out(goal: &Goal, survey: &[Candidate]) -> Option<Self> {
        let axes = goal.axes.as_ref()?.each_ref().map(|it| Axis::lay_out(it, goal, survey));
        let cells = vec![None; axes[0].captions.len() * axes[1].captions.len()];
        let mut chart = Self { axes, cells };
        for candidate in survey {
            chart.offer(candidate);
        }
        Some(chart)
    }

    /// The trait of its columns.
    pub fn across(&self) -> &Axis {
        &self.axes[0]
    }

    /// The trait of its rows, which are counted from the bottom.
    pub fn up(&self) -> &Axis {
        &self.axes[1]
    }

    /// The genome in a cell, if it has one.
    pub fn genome(&self, column: usize, row: usize) -> Option<&Genome> {
        let index = self.index(column, row)?;
        self.cells[index].as_ref().map(|holder| &holder.genome)
    }

    /// The column, row and genome of each filled cell, row by row.
    pub fn filled(&self) -> impl Iterator<Item = (usize, usize, &Genome)> {
        let columns = self.across().captions.len();
        self.cells.iter().enumerate().filter_map(move |(index, cell)| {
            Some((index % columns, index / columns, &cell.as_ref()?.genome))
        })
    }

    fn index(&self, column: usize, row: usize) -> Option<usize> {
        let [columns, rows] = self.axes.each_ref().map(|axis| axis.captions.len());
        (column < columns && row < rows).then(|| row * columns + column)
    }

    pub(super) fn share_filled(&self) -> f64 {
        self.filled().count() as f64 / self.cells.len() as f64
    }

    /// Whether it took an empty cell, or outscored the holder.
    pub(super) fn offer(&mut self, newcomer: &Candidate) -> bool {
        let [column, row] = self.axes.each_ref().map(|axis| axis.place(newcomer.genome.traits()));
        let index = column.zip(row).and_then(|(column, row)| self.index(column, row));
        let Some(index) = index.filter(|_| newcomer.meets()) else { return false };
        let is_better = self.cells[index].as_ref().is_none_or(|it| newcomer.score > it.score);
        if is_better {
            self.cells[index] = Some(newcomer.clone());
        }
        is_better
    }

    /// A parent: by preference one beside empty cells that has had few turns.
    pub(super) fn pioneer(&mut self, planner: &mut Planner) -> Option<Candidate> {
        let columns = self.across().captions.len();
        let odds = self.cells.iter().enumerate().map(|(index, cell)| {
            let (x, y) = (index % columns, index / columns);
            let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            let beside = beside.into_iter().filter_map(|(x, y)| self.index(x, y));
            let empty = beside.filter(|&index| self.cells[index].is_none()).count() as f32;
            cell.as_ref().map_or(0.0, |it| (0.2 + empty) / (8.0 + it.uses as f32))
        });
        let index = planner.draw(&odds.collect::<Vec<_>>());
        let parent = self.cells[index].as_mut()?;
        parent.uses += 1;
        Some(parent.clone())
    }
}

impl std::fmt::Debug for Chart {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Chart({} by {})", self.across().name, self.up().name)
    }
}
