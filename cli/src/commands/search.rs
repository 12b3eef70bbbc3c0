use std::path::PathBuf;

use evoforge::{Breeding, Chart, Encoding, Genome, Goal, Outcome, Scope, Search, Species, Style};

use crate::failure::{Failure, Result};
use crate::options::{Assignments, Seed, parse_pair};
use crate::progress::Progress;
use crate::{folder, input, output};

/// Pixels along a chart's cell, unless `size` is set.
const CELL: u32 = 128;

#[derive(clap::Args)]
pub struct Searching {
    /// What to search for; `evoforge info` on any genome of it shows its traits
    species: String,
    /// A trait's values, and can be repeated: damage=40..60, speed=70.., layers=2 or element=fire,ice
    #[arg(long, value_name = "TRAIT=VALUES", value_parser = parse_pair)]
    want: Vec<(String, String)>,
    /// How many genomes to find
    #[arg(long, value_name = "N", default_value_t = Goal::USUAL_COUNT)]
    count: usize,
    /// The most genomes to evaluate
    #[arg(long, value_name = "N", default_value_t = Goal::USUAL_BUDGET)]
    budget: usize,
    /// Search among this genome's descendants; can be repeated
    #[arg(long, value_name = "GENOME")]
    from: Vec<PathBuf>,
    /// Also fill a chart over two traits, each perhaps with its values: --chart damage speed=0..100
    #[arg(long, num_args = 2, value_names = ["ACROSS", "UP"], action = clap::ArgAction::Set)]
    chart: Vec<String>,
    /// The most cells along a number on the chart
    #[arg(long, value_name = "N", default_value_t = Goal::USUAL_CHART_CELLS, requires = "chart")]
    cells: usize,
    /// How the genes are read [default: that of --from, or the species' first]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    assignments: Assignments,
    /// Keep each genome in this folder as a numbered PNG, and print the paths
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
}

impl Searching {
    pub fn run(&self) -> Result {
        let species = Species::find(&self.species)?;
        let (breeding, style) =
            self.assignments.resolve(species, &[Scope::Breeding, Scope::Style])?;
        let (goal, seed) = (self.goal(species, breeding)?, self.seed.given_or_fresh()?);
        // Before the search, which may be long.
        std::fs::create_dir_all(&self.output).map_err(|error| {
            Failure::Failed(format!("cannot make the folder {}: {error}", self.output.display()))
        })?;
        let search = self.finish(Search::new(goal, seed));
        let outcome = search.outcome();
        self.save_results(&outcome, &style)?;
        if let Some(chart) = search.chart() {
            self.save_chart(chart, &style)?;
        }
        if !self.seed.is_given() {
            output::note(format_args!("--seed {seed} finds these genomes again"));
        }
        if !outcome.is_met {
            return Err(Failure::Unmet(outcome.summary));
        }
        output::note(outcome.summary);
        Ok(())
    }

    fn goal(&self, species: Species, breeding: Breeding) -> Result<Goal> {
        let starts = self.from.iter().map(|it| input::genome(it)).collect::<Result<Vec<_>>>()?;
        let inherited = starts.first().map(Genome::encoding).filter(|it| it.species() == species);
        let name = self.encoding.as_deref().or(inherited.map(Encoding::name));
        let mut goal = Goal::new(species.encoding(name.unwrap_or_default())?);
        for (index, (name, values)) in self.want.iter().enumerate() {
            goal.want(name, values)?;
            if self.want[..index].iter().any(|it| it.0.trim().eq_ignore_ascii_case(name.trim())) {
                return Err(Failure::Usage(format!(
                    "{name} is wanted twice; write one range such as 40..60, or labels such as a,b"
                )));
            }
        }
        if let [across, up] = &self.chart[..] {
            goal.set_chart(across, up, self.cells)?;
        }
        goal.set_count(self.count)?;
        goal.set_budget(self.budget)?;
        goal.start_from(&starts)?;
        goal.set_breeding(breeding);
        Ok(goal)
    }

    fn finish(&self, mut search: Search) -> Search {
        let mut progress = Progress::default();
        while !search.is_finished() {
            search.step(16);
            progress.show(search.progress(), || {
                let (found, spent) = (search.found_count(), search.evaluations());
                let cells = search.chart().map(|it| format!(", {} cells", it.filled().count()));
                let cells = cells.unwrap_or_default();
                format!("{found} of {} found{cells}, {spent} evaluated", self.count)
            });
        }
        search
    }

    fn save_results(&self, outcome: &Outcome, style: &Style) -> Result {
        let genomes: Vec<Genome> = outcome.results.iter().map(|it| it.genome.clone()).collect();
        let paths = folder::save(&genomes, style, &self.output)?;
        for (path, found) in paths.iter().zip(&outcome.results) {
            output::print(path.display())?;
            if !found.misses.is_empty() {
                let misses: Vec<String> = found.misses.iter().map(ToString::to_string).collect();
                output::note(format_args!("  {}: {}", path.display(), misses.join("; ")));
            }
        }
        Ok(())
    }

    fn save_chart(&self, chart: &Chart, style: &Style) -> Result {
        let (across, up) = (chart.across(), chart.up());
        let name = |x: usize, y: usize| {
            let [x, y] = [&across.captions()[x], &up.captions()[y]];
            format!("{}={x},{}={y}", across.name(), up.name())
        };
        let files: Vec<_> = chart.filled().map(|(x, y, genome)| (name(x, y), genome)).collect();
        folder::save_as(&files, style, &self.output.join("chart"))?;
        let is_sized = style.changed().any(|(name, _)| name == "size");
        let style = if is_sized { style.clone() } else { style.clone().with("size", CELL)? };
        let png = chart.to_image(&style)?.to_png();
        let path = folder::save_picture("chart", &png, &self.output.join("chart"))?;
        let cells = across.captions().len() * up.captions().len();
        output::note(format_args!("{} shows {} of {cells} cells", path.display(), files.len()));
        Ok(())
    }
}
