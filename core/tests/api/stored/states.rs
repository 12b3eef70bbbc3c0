//! Stored breeders, lineages, pots and inventories.

use evoforge::{
    Breeder, Breeding, ErrorKind, Genome, Inventory, Item, Lineage, Pot, Scope, Selection, Setting,
    Species,
};
use serde_json::{Value, json};

use super::releases::Stored;
use crate::common::{encodings, resaved};

const PART: &str = "states";
/// The clock when the pot was stored.
const SAVED_AT: f64 = 1_800_000_000.25;
const FANS: [&str; 2] = ["Ada", "Zoë"];

/// All that can be seen of a state, and the state as this release saves it.
fn open(kind: &str, state: &str) -> evoforge::Result<(Value, String)> {
    let (mut lineage, mut inventory, mut pot) = (Lineage::new(), Inventory::new(), Pot::new(0));
    match kind {
        "breeder" => Breeder::from_state(state).map(|it| (of_breeder(&it), it.get_state())),
        "lineage" => lineage.set_state(state).map(|()| (of_lineage(&lineage), lineage.get_state())),
        "inventory" => inventory
            .set_state(state)
            .map(|()| (of_items(inventory.items()), inventory.get_state())),
        "pot" => pot.set_state(state, None).map(|()| (of_pot(&pot), pot.get_state(None))),
        other => panic!("unknown kind {other}"),
    }
}

/// The seed of what it breeds next.
fn seed_in(state: &str) -> Value {
    state.parse::<Value>().unwrap()["seed"].take()
}

fn of_breeder(breeder: &Breeder) -> Value {
    let places = |breeder: &Breeder| {
        let place = |(index, it): (usize, &evoforge::Candidate)| {
            json!([it.genome.id(), it.picked, it.locked, breeder.rating(index).unwrap()])
        };
        Value::from_iter(breeder.population().iter().enumerate().map(place))
    };
    let steps = |step: fn(&mut Breeder) -> bool| {
        let mut breeder = breeder.clone();
        Value::from_iter(std::iter::from_fn(|| step(&mut breeder).then(|| places(&breeder))))
    };
    // Defaults too, since a state leaves those out.
    let settings = Setting::all().into_iter().filter(|it| it.scope == Scope::Breeding);
    let settings =
        settings.map(|it| (it.name, breeder.breeding().get(it.name).unwrap().to_string()));
    json!({
        "settings": Value::from_iter(settings),
        "selection": breeder.selection().name(),
        "seed": seed_in(&breeder.get_state()),
        "places": places(breeder),
        "undo": steps(Breeder::undo),
        "redo": steps(Breeder::redo),
        "lineage": of_lineage(breeder.lineage()),
    })
}

fn of_lineage(lineage: &Lineage) -> Value {
    let member = |it: &Genome| json!([it.id(), lineage.children(it).len(), lineage.breeders(it)]);
    lineage.genomes().map(member).collect()
}

fn of_items<'a>(items: impl IntoIterator<Item = &'a Item>) -> Value {
    let item = |it: &Item| {
        json!([it.genome().id(), it.growth(), it.likes(), FANS.map(|fan| it.is_liked_by(fan))])
    };
    items.into_iter().map(item).collect()
}

fn of_pot(pot: &Pot) -> Value {
    json!({
        "flower": of_items(pot.flower()),
        "wetness": pot.wetness(),
        "seedlings": of_items(pot.seedlings()),
        "seed": seed_in(&pot.get_state(None)),
    })
}

/// The text of every stored state of a kind.
fn states(kind: &str) -> Vec<String> {
    let mut states = Vec::new();
    for stored in Stored::all(PART) {
        let rows = stored.expected().into_iter().filter(|row| row["kind"] == kind);
        states.extend(rows.map(|row| stored.text(row["file"].as_str().unwrap())));
    }
    assert!(!states.is_empty(), "no release has a {kind}");
    states
}

#[test]
fn a_state_opens_whole_also_from_a_games_own_save_and_after_saving_again() {
    for stored in Stored::all(PART) {
        for row in stored.expected() {
            let [file, kind] = ["file", "kind"].map(|it| row[it].as_str().unwrap());
            let text = stored.text(file);
            let (_, saved_again) = open(kind, &text).unwrap();
            for text in [resaved(&text), text, saved_again] {
                stored.assert_holds(file, &open(kind, &text).unwrap().0, &row["holds"]);
            }
        }
    }
}

#[test]
fn a_later_format_is_refused_whatever_it_holds() {
    for kind in ["breeder", "lineage", "inventory", "pot"] {
        let later = json!({"format": 999, "kind": kind, "new": true});
        let error = open(kind, &later.to_string()).unwrap_err();
        assert!(error.kind() == ErrorKind::NewerFormat && error.to_string().contains("update"));
    }
}

#[test]
fn a_breeder_breeds_on_and_spares_what_is_locked() {
    for state in states("breeder") {
        let mut breeder = Breeder::from_state(&state).unwrap();
        let before = breeder.population().to_vec();
        breeder.breed().unwrap();
        assert_ne!(breeder.population(), before);
        for (now, then) in breeder.population().iter().zip(&before) {
            let parent = breeder.lineage().first_parent(&now.genome);
            let is_child = !then.locked && before.iter().any(|it| Some(&it.genome) == parent);
            assert!(now.genome == then.genome || is_child);
        }
        assert!(breeder.undo() && breeder.population() == before);
    }
}

#[test]
fn a_breeder_still_goes_by_what_it_learnt() {
    let breeders = states("breeder").into_iter().map(|it| Breeder::from_state(&it).unwrap());
    let learns = |it: &Breeder| {
        it.selection() == Selection::Picks && it.breeding().get("learning") == Ok(true.into())
    };
    let learners = Vec::from_iter(breeders.filter(learns));
    assert!(!learners.is_empty());
    for mut taught in learners {
        let mut state: Value = taught.get_state().parse().unwrap();
        state["past"] = json!([]);
        let mut untaught = Breeder::from_state(&state.to_string()).unwrap();
        [&mut taught, &mut untaught].into_iter().for_each(|it| it.breed().unwrap());
        assert_ne!(taught.population(), untaught.population());
    }
}

#[test]
fn a_pot_grows_while_it_is_stored_and_trades_with_an_inventory() {
    let mut inventory = Inventory::new();
    for (pot_state, inventory_state) in states("pot").iter().zip(states("inventory")) {
        let mut pot = Pot::new(0);
        pot.set_state(pot_state, Some(SAVED_AT + 30.0)).unwrap();
        // It was a quarter grown, and had ten seconds of water.
        assert!((pot.flower().unwrap().growth() - (0.25 + 40.0 / 60.0)).abs() < 1e-9);
        pot.water().unwrap();
        pot.advance(3.0).unwrap();
        assert!(pot.is_in_bloom() && !pot.like(FANS[0]).unwrap());

        inventory.set_state(&inventory_state).unwrap();
        let mut other = Pot::new(0);
        other.sow_stored(&mut inventory, 0).unwrap();
        pot.store_seedling(0, &mut inventory).unwrap();
        let parents = [&pot, &other].map(|it| it.flower().unwrap().genome().id());
        let seedlings = pot.cross_pollinate(&other, 1, &Breeding::new()).unwrap();
        assert_eq!(seedlings[0].genome().origin().parents, parents);
    }
}

#[test]
fn a_lineage_credits_pruned_breeders_to_new_children() {
    for state in states("lineage") {
        let mut lineage = Lineage::new();
        lineage.set_state(&state).unwrap();
        let child = lineage.genomes().max_by_key(|it| it.origin().generation).unwrap().mutated(1);
        lineage.add(&child);
        assert_eq!(lineage.breeders(&child), ["Ada", "Bo", "Cy", "Di", "Zoë"]);
        assert!(lineage.genomes().all(|it| it.origin().breeder != "Ada"));
    }
}

#[test]
#[ignore = "`cargo xtask stored` runs it"]
fn write_release() {
    let (stored, mut rows) = (Stored::create(PART), Vec::new());
    // What is expected comes from the original, and not from reading its state.
    let mut add = |kind: &str, variety: &str, state: String, holds: Value| {
        let file = format!("{kind}{variety}.json");
        stored.write(&file, state);
        rows.push(json!({"file": file, "kind": kind, "holds": holds}));
    };
    let unusual = "strength=0.3 breeder=Zoë learning=false container=sphere symmetry=spiral \
                   crossover=cross_fade sawtooth=true kind=chapel";
    for (variety, species, selection, settings) in [
        ("-learning", Species::SWORD, Selection::Picks, ""),
        ("-settings", Species::ARTEFACT, Selection::Picks, unusual),
        ("-stars", Species::BUILDING, Selection::Stars, ""),
        ("-good-or-bad", Species::TEXTURE, Selection::GoodOrBad, ""),
        ("-slider", Species::PATTERN, Selection::Slider, ""),
    ] {
        let breeder = used_breeder(species, selection, settings);
        add("breeder", variety, breeder.get_state(), of_breeder(&breeder));
    }
    let (lineage, (pot, inventory)) = (pruned_lineage(), garden());
    add("lineage", "", lineage.get_state(), of_lineage(&lineage));
    add("pot", "", pot.get_state(Some(SAVED_AT)), of_pot(&pot));
    add("inventory", "", inventory.get_state(), of_items(inventory.items()));
    stored.write_expected(&rows);
}

/// With a lock, picks or ratings, three steps to undo and one to redo.
fn used_breeder(species: Species, selection: Selection, settings: &str) -> Breeder {
    let pairs = settings.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let breeding = pairs.fold(Breeding::new(), |it, (name, value)| it.with(name, value).unwrap());
    let mut breeder = Breeder::new(species, 5, u64::MAX, breeding).unwrap();
    breeder.set_selection(selection);
    breeder.set_locked(4, true).unwrap();
    for step in 0..4 {
        let ratings = match selection {
            Selection::Picks => &[][..],
            Selection::Stars => &[4.0, 1.0],
            Selection::GoodOrBad => &[1.0, 0.0],
            _ => &[0.7, 1.0 / 3.0],
        };
        breeder.set_picked(step, ratings.is_empty()).unwrap();
        for (place, &rating) in ratings.iter().enumerate() {
            breeder.set_rating((step + place) % 4, Some(rating)).unwrap();
        }
        breeder.breed().unwrap();
    }
    breeder.undo();
    breeder
}

fn pruned_lineage() -> Lineage {
    let by = |name| Breeding::new().with("breeder", name).unwrap();
    let first = Genome::random_with(Species::BUILDING, 1, &by("Ada"));
    let second = first.mutated_with(2, &by("Bo"));
    let stranger = Genome::random_with(Species::BUILDING, 3, &by("Cy"));
    let crossed = second.crossed_with(&stranger, 4, &by("Di")).unwrap();
    let clone = crossed.cloned(5, &by("Zoë"));
    let mut lineage = Lineage::new();
    [&first, &second, &stranger, &crossed, &clone].into_iter().for_each(|it| lineage.add(it));
    lineage.prune(&[clone], 3);
    lineage
}

/// A wet pot with a young flower and seedlings, and an inventory that starts with an adult flower.
fn garden() -> (Pot, Inventory) {
    let (mut pot, mut inventory) = (Pot::new(u64::MAX), Inventory::new());
    let flower =
        |seed, growth| Item::from(Genome::random(Species::FLOWER, seed)).with_growth(growth);
    pot.sow(flower(1, 1.0).unwrap()).unwrap();
    pot.like(FANS[1]).unwrap();
    pot.pollinate(3, &Breeding::new()).unwrap();
    pot.store(&mut inventory).unwrap();
    encodings().for_each(|encoding| _ = inventory.add(Genome::random(encoding, 2)).unwrap());
    pot.sow(flower(2, 0.25 - 10.0 / 60.0).unwrap()).unwrap();
    FANS.iter().for_each(|fan| _ = pot.like(fan).unwrap());
    pot.water().unwrap();
    pot.advance(5.0).unwrap();
    (pot, inventory)
}
