use evoforge::{Compute, Encoding, ErrorKind, Genome, Goal, Search, Species, Style, Trait};

fn goal(encoding: impl Into<Encoding>, wants: &str, budget: usize) -> Goal {
    let mut goal = Goal::new(encoding);
    for (name, values) in wants.split_whitespace().filter_map(|want| want.split_once('=')) {
        goal.want(name, values).unwrap();
    }
    goal.set_budget(budget).unwrap();
    goal
}

fn finished(goal: Goal, seed: u64) -> Search {
    let mut search = Search::new(goal, seed);
    search.step(usize::MAX);
    assert!(search.is_finished());
    search
}

fn number(genome: &Genome, name: &str) -> f64 {
    genome.traits().number(name).unwrap()
}

#[test]
fn results_meet_the_goal_and_are_unlike() {
    let search =
        finished(goal(Species::SWORD, "damage=40..60 speed=60.. element=Fire,ice", 4000), 1);
    let outcome = search.outcome();
    assert!(outcome.is_met && outcome.results.len() == 8, "{}", outcome.summary);
    for (index, found) in outcome.results.iter().enumerate() {
        let sword = &Genome::from_code(&found.genome.to_code()).unwrap();
        assert!((40.0..=60.0).contains(&number(sword, "damage")) && number(sword, "speed") >= 60.0);
        assert!(matches!(sword.traits().label("element"), Some("fire" | "ice")));
        assert!(found.misses.is_empty() && found.score.is_none());
        for other in &outcome.results[..index] {
            assert!(sword.difference(&other.genome).unwrap() >= 0.15);
        }
    }
}

#[test]
fn every_encoding_can_be_searched_and_every_label_asked_for() {
    for encoding in Species::all().iter().flat_map(|species| species.encodings()) {
        let mut goal = goal(encoding, "", 200);
        let is_cheap = [Species::SWORD, Species::BUILDING].contains(&encoding.species());
        for seed in 0..if is_cheap { 200 } else { 30 } {
            let genome = Genome::random(encoding, seed).mutated(seed);
            for (name, value) in genome.traits().iter() {
                let is_text = matches!(value, Trait::Text(_));
                let wanted = goal.clone().want(name, &value.to_string());
                assert_eq!(wanted.is_err(), is_text, "{encoding:?}: {wanted:?}");
            }
        }
        goal.set_count(3).unwrap();
        assert!(finished(goal, 1).outcome().is_met, "{encoding:?}");
    }
}

#[test]
fn neither_steps_nor_threads_change_a_result() {
    let run = |threads, step, seed| {
        let mut goal = goal(Species::SWORD, "damage=80.. element=ice", 150);
        goal.set_chart("speed", "reach", 4).unwrap();
        let mut search = Search::new(goal, seed);
        while !search.is_finished() {
            let before = search.evaluations();
            Compute::default().with_threads(threads).run(|| search.step(step));
            assert!((1..=step).contains(&(search.evaluations() - before)));
        }
        let cells: Vec<_> = search.chart().unwrap().filled().map(|it| it.2.clone()).collect();
        (search.outcome(), search.evaluations(), cells)
    };
    let first = run(1, 1, 5);
    assert_eq!(first, run(3, 7, 5));
    assert_eq!(first, run(8, usize::MAX, 5));
    assert_ne!(first, run(1, 1, 6));
}

#[test]
fn an_impossible_goal_gives_the_nearest_and_names_the_trait() {
    let search = finished(goal(Species::SWORD, "damage=150..200 reach=..100", 300), 1);
    let outcome = search.outcome();
    assert!(!outcome.is_met && outcome.results.len() == 8 && search.evaluations() == 300);
    assert!(outcome.summary.contains("damage should be 150 to 200: missed by 8 of 8"));
    assert!(!outcome.summary.contains("reach"), "{}", outcome.summary);
    for found in outcome.results {
        let damage = number(&found.genome, "damage");
        assert!(damage >= 90.0, "{damage}");
        let misses: Vec<String> = found.misses.iter().map(ToString::to_string).collect();
        assert_eq!(misses, [format!("damage is {damage}, not 150 to 200")]);
    }
}

#[test]
fn a_bad_goal_is_refused_with_what_would_do() {
    let mut goal = Goal::new(Species::SWORD);
    for (outcome, cause) in [
        (goal.want("edge", "1"), "damage, element, reach, speed, weight"),
        (goal.want("element", "lava"), "\"lava\"; this version has none, fire"),
        (goal.want("damage", "fire"), "write 40..60"),
        (goal.want("damage", ""), "write 40..60"),
        (goal.want("damage", "1...5"), "write 40..60"),
        (goal.want("damage", "60..40"), "the lower first"),
        (goal.want("damage", "nan"), "the lower first"),
        (goal.want("damage", "inf.."), "the lower first"),
        (goal.want_range("element", 0.0, 1.0), "not a number"),
        (goal.set_count(0), "1 to 256"),
        (goal.set_budget(0), "the budget"),
        (goal.set_chart("damage", "Damage", 4), "twice"),
        (goal.set_chart("damage", "speed", 1), "2 to 32"),
        (Search::new(goal.clone(), 1).score(1.0), "no genome waits"),
    ] {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let stranger = [Genome::random(Species::PATTERN, 1)];
    assert_eq!(goal.start_from(&stranger).unwrap_err().kind(), ErrorKind::Incompatible);
}

#[test]
fn given_starts_are_the_only_founders() {
    let start = Genome::random(Species::SWORD, 3);
    let mut goal = goal(Species::SWORD, "", 200);
    goal.start_from(std::slice::from_ref(&start)).unwrap();
    goal.set_scored(true);
    let mut known = vec![];
    let descends = |genome: &Genome| {
        let parents = &genome.origin().parents;
        assert!(*genome == start || parents.iter().any(|parent| known.contains(parent)));
        known.push(genome.id());
        Ok::<_, ()>(0.0)
    };
    Search::new(goal, 1).step_with(usize::MAX, descends).unwrap();
    assert_eq!(known.len(), 200);
}

#[test]
fn a_fitness_function_is_climbed_and_may_refuse_or_fail() {
    let mut goal = goal(Species::SWORD, "damage=..70", 400);
    goal.set_scored(true);
    let fitness = |sword: &Genome| match sword.traits().label("element") {
        Some("none") => f64::NAN,
        _ => number(sword, "damage") + number(sword, "speed"),
    };
    let mut steady = Search::new(goal.clone(), 2);
    steady.step_with(usize::MAX, |it| Ok::<_, ()>(fitness(it))).unwrap();
    let outcome = steady.outcome();
    assert!(outcome.is_met && outcome.summary.contains("refused"), "{}", outcome.summary);
    let scores: Vec<f64> = outcome.results.iter().map(|it| fitness(&it.genome)).collect();
    assert!(scores.is_sorted_by(|a, b| a >= b) && outcome.results[0].score == Some(scores[0]));
    let random = (0..400).map(|seed| Genome::random(Species::SWORD, seed));
    let allowed = random.filter(|it| number(it, "damage") <= 70.0).map(|it| fitness(&it));
    let mut luck: Vec<f64> = allowed.filter(|score| !score.is_nan()).collect();
    luck.sort_by(|a, b| b.total_cmp(a));
    let total = |scores: &[f64]| scores[..8].iter().sum::<f64>();
    assert!(total(&scores) > total(&luck), "{scores:?} against {:?}", &luck[..8]);

    let (mut shaky, mut calls) = (Search::new(goal, 2), 0);
    while !shaky.is_finished() {
        let _ = shaky.step_with(9, |it| {
            calls += 1;
            if calls % 5 == 0 { Err(()) } else { Ok(fitness(it)) }
        });
    }
    assert_eq!(shaky.outcome(), outcome);
}

#[test]
fn a_chart_puts_each_genome_in_its_cell() {
    let mut goal = goal(Species::SWORD, "reach=30..", 1500);
    goal.set_chart("damage=0..100", "element=fire,ice,holy", 5).unwrap();
    let search = finished(goal, 1);
    let chart = search.chart().unwrap();
    assert_eq!(chart.across().captions(), ["0..20", "20..40", "40..60", "60..80", "80..100"]);
    assert_eq!(chart.filled().count(), 15);
    for (column, row, sword) in chart.filled() {
        assert_eq!((number(sword, "damage") as usize / 20).min(4), column);
        assert_eq!(sword.traits().label("element"), Some(["fire", "ice", "holy"][row]));
        assert!(number(sword, "reach") >= 30.0 && chart.genome(column, row) == Some(sword));
    }
    assert!(chart.genome(5, 0).is_none());
    let sized = |size| chart.to_image(&Style::new().with("size", size).unwrap());
    assert!(sized(64).unwrap().width() > 5 * 64);
    assert_eq!(sized(4000).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_chart_has_cells_whatever_its_range() {
    for axis in ["storeys", "storeys=2..4", "height=1e300..", "height=..-5", "width=7", "depth=.."]
    {
        let mut goal = goal(Species::BUILDING, "", 10);
        goal.set_chart(axis, "roof", 4).unwrap();
        let search = finished(goal, 1);
        let chart = search.chart().unwrap();
        assert!((1..=4).contains(&chart.across().captions().len()), "{:?}", chart.across());
        assert!(axis != "storeys=2..4" || chart.across().captions() == ["2", "3", "4"]);
        chart.to_image(&Style::new().with("size", 1).unwrap()).unwrap();
    }
}
