mod driving;
mod relay;
mod wants;

use evoforge::{Breeding, Chart, Encoding, Found, Goal, Species};
use godot::classes::Image;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo};

use self::driving::{Run, emit};
use self::relay::{Report, Whereabouts};
use crate::arguments::OptionalStyle;
use crate::convert::{breeding, image};
use crate::report::{Fallible, attempt};
use crate::resources::EvoGenome;

/// Finds genomes that have the traits you ask for and look unlike each other.
///
/// ```gdscript
/// var search := EvoSearch.new()
/// add_child(search)
/// search.species = "sword"
/// search.wants = {"damage": Vector2(40, 60), "element": "fire"}
/// if search.start():
///     var swords: Array[EvoGenome] = await search.finished
///     print(search.get_summary())
/// ```
///
/// `start()` works on another thread while frames go on, and `run()` blocks. Both read the properties
/// once. If the goal cannot be met, the results are the nearest, and `is_met()` gives false. Each
/// breeding setting of the species is a property that starts with `breeding_`.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct EvoSearch {
    /// What it searches for.
    #[export]
    #[var(set)]
    #[init(val = "sword".into())]
    species: GString,
    /// How genes are read. Empty means that of `starts`, or else the species' default.
    #[export]
    encoding: GString,
    /// Values by trait. A number takes a `Vector2` of its least and most, one value, or text such as
    /// `"40..60"`, `"40.."` or `"..60"`. A label takes a word, or an array of those that will do.
    #[export]
    wants: VarDictionary,
    /// How many genomes to find.
    #[export(range = (1.0, 256.0))]
    #[init(val = Goal::USUAL_COUNT as i64)]
    count: i64,
    /// The most genomes to evaluate.
    #[export(range = (1.0, 100000.0, or_greater))]
    #[init(val = Goal::USUAL_BUDGET as i64)]
    budget: i64,
    /// If there are any, it searches only among these genomes and their descendants.
    #[export]
    starts: Array<Option<Gd<EvoGenome>>>,
    /// The trait of a chart's columns, alone or with its values: `damage` or `speed=0..100`. If this
    /// and `chart_up` are empty, there is no chart.
    #[export]
    chart_across: GString,
    /// The trait of a chart's rows.
    #[export]
    chart_up: GString,
    /// The most cells along a number on the chart.
    #[export(range = (2.0, 32.0))]
    #[init(val = Goal::USUAL_CHART_CELLS as i64)]
    chart_cells: i64,
    /// The time that a search with a `fitness` function may take from each frame.
    #[export(range = (0.0, 100.0, 0.1, suffix = "ms"))]
    #[init(val = 4.0)]
    frame_milliseconds: f64,
    /// Your own `func(genome: EvoGenome) -> float`, called on the main thread for each genome that has
    /// the wanted traits. Higher is better, and `NAN` refuses a genome. With one, the search spends
    /// its whole `budget`.
    #[var]
    #[init(val = Callable::invalid())]
    fitness: Callable,
    breeding: Breeding,
    run: Option<Run>,
    /// While this holds, no other search may begin, so `run` can only be this one or none.
    is_in_fitness: bool,
    report: Report,
    base: Base<Node>,
}

#[godot_api]
impl EvoSearch {
    /// A search begun with `start()` has advanced. `progress` is from 0 to 1.
    #[signal]
    fn progressed(progress: f64);

    /// A search begun with `start()` has ended, been cancelled, or been stopped by a failing `fitness`.
    #[signal]
    fn finished(results: Array<Gd<EvoGenome>>);

    /// Begins a search that goes on while this node is in the tree and not paused. If it cannot, it
    /// logs why and gives false. The same seed gives the same results; -1 draws one from Godot's
    /// global generator.
    #[func]
    fn start(&mut self, #[opt(default = -1)] seed: i64) -> bool {
        let has_begun = attempt(|| {
            if !self.base().is_inside_tree() {
                return Err("add the EvoSearch to the tree before start(), or use run()".into());
            }
            let search = Box::new(self.begin(seed, false)?);
            self.keep(Whereabouts::Here(search));
            Ok(())
        });
        if has_begun.is_some() {
            self.base_mut().set_process_internal(true);
        }
        has_begun.is_some()
    }

    /// Searches to the end before it returns, with no signals, and gives what `start()` would. It
    /// works outside the tree too. If it cannot begin, it logs why and gives none.
    #[func(gd_self)]
    fn run(mut this: Gd<Self>, #[opt(default = -1)] seed: i64) -> Array<Gd<EvoGenome>> {
        let begun = this.bind_mut().begin(seed, true);
        let Some(mut search) = attempt(|| begun) else { return Array::new() };
        while !search.is_finished() && Self::is_wanted(&this) {
            search.step(usize::MAX);
            if attempt(|| Self::score(&mut this, &mut search)).is_none() {
                break;
            }
        }
        let report = Report::of(&search);
        let results = genomes(&report);
        if this.is_instance_valid() {
            let mut this = this.bind_mut();
            (this.run, this.report) = (None, report);
        }
        results
    }

    /// Ends the search, and keeps the best so far as its results. With none running it does nothing.
    #[func(gd_self)]
    fn cancel(mut this: Gd<Self>) {
        let run = this.bind_mut().run.take();
        if run.is_some_and(|run| !run.is_blocking) {
            let results = this.bind().get_results();
            emit(&this, "finished", &results.to_variant());
        }
    }

    /// Whether a search is under way.
    #[func]
    fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// From 0 to 1, which it reaches only if the search runs to its end.
    #[func]
    fn get_progress(&self) -> f64 {
        self.report.progress
    }

    /// How many genomes the latest search has evaluated.
    #[func]
    fn get_evaluations(&self) -> i64 {
        self.report.evaluations as i64
    }

    /// The best genomes so far, the best first. If too few meet the goal, the nearest follow.
    #[func]
    fn get_results(&self) -> Array<Gd<EvoGenome>> {
        genomes(&self.report)
    }

    /// Whether there are `count` results, all meeting the goal and unlike each other.
    #[func]
    fn is_met(&self) -> bool {
        self.report.outcome.as_ref().is_some_and(|outcome| outcome.is_met)
    }

    /// A verdict for people to read, with a line for each trait that some result misses.
    #[func]
    fn get_summary(&self) -> GString {
        self.report.outcome.as_ref().map(|it| (&it.summary).into()).unwrap_or_default()
    }

    /// By trait, how a result misses the goal, such as `{"damage": "damage is 38, not 40 to 60"}`.
    #[func]
    fn get_misses(&self, index: i64) -> VarDictionary {
        let mut misses = VarDictionary::new();
        for miss in self.found(index).iter().flat_map(|found| &found.misses) {
            misses.set(miss.name, miss.to_string().as_str());
        }
        misses
    }

    /// What `fitness` gave a result, or `NAN` if it was not asked.
    #[func]
    fn get_score(&self, index: i64) -> f64 {
        self.found(index).and_then(|found| found.score).unwrap_or(f64::NAN)
    }

    /// The chart's genomes by `Vector2i(column, row)`. Rows count from the bottom.
    #[func]
    fn get_chart(&self) -> VarDictionary {
        let mut cells = VarDictionary::new();
        for (column, row, genome) in self.report.chart.iter().flat_map(Chart::filled) {
            let genome = EvoGenome::wrap(genome.clone()).to_variant();
            cells.set(Vector2i::new(column as i32, row as i32), &genome);
        }
        cells
    }

    /// What each of the chart's columns holds, such as `40..50` or `fire`. There are none until the
    /// first 96 evaluations have set the axes.
    #[func]
    fn get_chart_columns(&self) -> PackedStringArray {
        self.report.chart.iter().flat_map(|it| it.across().captions()).map(GString::from).collect()
    }

    /// What each of the chart's rows holds, from the bottom.
    #[func]
    fn get_chart_rows(&self) -> PackedStringArray {
        self.report.chart.iter().flat_map(|it| it.up().captions()).map(GString::from).collect()
    }

    /// The chart as a picture with labelled axes. The style's `size` is that of one cell.
    #[func]
    fn get_chart_image(
        &self,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Option<Gd<Image>> {
        let none = "there is no chart yet; set chart_across and chart_up, and search";
        let chart = attempt(|| Ok(self.report.chart.as_ref().ok_or(none)?))?;
        attempt(|| Ok(image::to_image(&chart.to_image(&style.settings())?)))
    }

    #[func]
    fn set_species(&mut self, species: GString) {
        if let Some(species) = attempt(|| Ok(Species::find(&species.to_string())?)) {
            self.species = species.name().into();
            self.base_mut().notify_property_list_changed();
        }
    }
}

#[godot_api]
impl INode for EvoSearch {
    fn on_notification(&mut self, what: NodeNotification) {
        if what != NodeNotification::INTERNAL_PROCESS {
            return;
        }
        if self.run.is_none() {
            return self.base_mut().set_process_internal(false);
        }
        // Deferred and by id, since the game's functions may free this node.
        let id = self.base().instance_id();
        let advance = move |_: &[&Variant]| {
            Gd::try_from_instance_id(id).into_iter().for_each(Self::advance);
        };
        Callable::from_fn("advance", advance).call_deferred(&[]);
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        breeding::properties(self.known_species().settings())
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        breeding::get_property(&self.breeding, &property)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        breeding::set_property(&mut self.breeding, &property, &value)
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let (hint, options): (_, Vec<&str>) = match property.property_name.to_string().as_str() {
            "species" => (PropertyHint::ENUM, Species::all().iter().map(|it| it.name()).collect()),
            "encoding" => {
                let names = self.known_species().encodings().map(Encoding::name);
                (PropertyHint::ENUM_SUGGESTION, names.collect())
            }
            _ => return,
        };
        property.hint_info = PropertyHintInfo { hint, hint_string: (&options.join(",")).into() };
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let warning = |error| GString::from(&format!("It cannot search: {error}."));
        self.goal().err().map(warning).into_iter().collect()
    }
}

impl EvoSearch {
    fn known_species(&self) -> Species {
        Species::find(&self.species.to_string()).expect("the setter checked it")
    }

    fn goal(&self) -> Fallible<Goal> {
        let whole = |name, value: i64| {
            usize::try_from(value).map_err(|_| format!("{name} cannot be {value}: it is negative"))
        };
        let starts = self.starts.iter_shared().map(|it| EvoGenome::required(it.as_ref()));
        let (species, starts) = (self.known_species(), starts.collect::<Fallible<Vec<_>>>()?);
        let mut goal = Goal::new(match starts.first() {
            Some(start) if self.encoding.is_empty() && start.species() == species => {
                start.encoding()
            }
            _ => species.encoding(&self.encoding.to_string())?,
        });
        wants::add(&mut goal, &self.wants.clone().upcast_any_dictionary())?;
        goal.set_count(whole("count", self.count)?)?;
        goal.set_budget(whole("budget", self.budget)?)?;
        goal.start_from(&starts)?;
        if !(self.chart_across.is_empty() && self.chart_up.is_empty()) {
            let (across, up) = (self.chart_across.to_string(), self.chart_up.to_string());
            goal.set_chart(&across, &up, whole("chart_cells", self.chart_cells)?)?;
        }
        goal.set_breeding(self.breeding.clone());
        goal.set_scored(!self.fitness.is_null());
        Ok(goal)
    }

    fn found(&self, index: i64) -> Option<&Found> {
        let results = self.report.outcome.as_ref().map_or(&[][..], |it| &it.results);
        let found = usize::try_from(index).ok().and_then(|index| results.get(index));
        let none = || format!("there is no result {index}: there are {}", results.len());
        attempt(|| Ok(found.ok_or_else(none)?))
    }
}

fn genomes(report: &Report) -> Array<Gd<EvoGenome>> {
    let results = report.outcome.iter().flat_map(|outcome| &outcome.results);
    results.map(|found| EvoGenome::wrap(found.genome.clone())).collect()
}
