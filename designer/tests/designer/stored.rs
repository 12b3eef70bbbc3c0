//! The games that earlier releases stored play as they did, and media folders keep their tags.

#[path = "../../../tests/stored/releases.rs"]
mod releases;

use std::collections::BTreeMap;
use std::fs;

use evoforge_designer::{
    Design, Designer, Event, Game, Level, Lexicon, Media, Motion, Rule, Status, samples,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use self::releases::{Stored, copy_folder, string_places, variants_in};
use crate::damage::{picture, wav, whole};
use crate::media::volcano;

const GAMES: &str = "game";
const MEDIA: &str = "media";

/// The stored game, with one place in its `game.json` as a user may have edited it.
fn edited(stored: &Stored, place: &str, value: &Value) -> evoforge::Result<Game> {
    let mut plan: Value = stored.text("folder/game.json").parse().unwrap();
    *plan.pointer_mut(place).unwrap() = value.clone();
    Game::read_with(|name| match name {
        "game.json" => Ok(plan.to_string().into()),
        _ => fs::read(stored.path("folder").join(name)),
    })
}

/// How the level's recording ends, and which rules fired.
fn replay(level: &Level) -> Value {
    let (mut play, mut fired) = (level.play(), BTreeMap::<_, u32>::new());
    for input in level.solution.inputs() {
        play.tick(input);
        for event in play.events() {
            if let Event::Fired { rule, .. } = event {
                *fired.entry(rule.name()).or_default() += 1;
            }
        }
    }
    let entities = play.entities().iter().filter(|it| it.is_present()).map(|it| it.position());
    json!({
        "is_won": play.status() == Status::Won,
        "ticks": play.ticks(),
        "score": play.score(),
        "player": play.player_position(),
        "entities": Vec::from_iter(entities),
        "fired": fired,
    })
}

#[test]
fn a_game_opens_whole_and_its_recordings_win() {
    for stored in Stored::all(GAMES) {
        let game = Game::load(stored.path("folder")).unwrap();
        let plan: Value = stored.text("folder/game.json").parse().unwrap();
        let mut reopened: Value = game.to_json().parse().unwrap();
        reopened["format"] = plan["format"].clone();
        stored.assert_holds("game.json", &reopened, &plan);
        assert!(game.plan().seed == u64::MAX && game.account().contains(&game.plan().title));
        for name in game.plan().files().into_iter().chain(["map.png"]) {
            assert!(game.file(name).unwrap() == stored.read(&format!("folder/{name}")), "{name}");
        }
        assert!(game.plan().levels.iter().all(|level| replay(level)["is_won"] == true));
    }
}

#[test]
fn every_rule_and_motion_plays_as_it_did_and_every_word_is_still_read() {
    let (mut fired, mut motions) = (Vec::new(), Vec::new());
    for stored in Stored::all(GAMES) {
        for row in stored.expected() {
            let place = row["place"].as_str().unwrap();
            for value in row["values"].as_array().unwrap() {
                let game = edited(&stored, place, value).unwrap();
                let Some(index) = row["level"].as_u64() else { continue };
                let level = &game.plan().levels[index as usize];
                stored.assert_holds(&format!("{value}"), &replay(level), &row["replay"]);
                fired.extend(row["replay"]["fired"].as_object().unwrap().keys().cloned());
                motions.extend(level.entity_types.iter().map(|it| it.motion));
            }
        }
    }
    for rule in Rule::ALL {
        assert!(fired.iter().any(|name| name == rule.name()), "no release has {rule:?}");
    }
    for motion in Motion::ALL {
        assert!(motions.contains(motion), "no release has {motion:?}");
    }
}

#[test]
fn a_new_design_may_replace_a_stored_game_unless_that_was_edited() {
    for stored in Stored::all(GAMES) {
        let folder = TempDir::new().unwrap();
        copy_folder(&stored.path("folder"), folder.path());
        Game::check_destination(&folder).unwrap();
        fs::write(folder.path().join("account.txt"), "mine").unwrap();
        assert!(Game::check_destination(&folder).unwrap_err().to_string().contains("account.txt"));
    }
}

/// The source of each file that a game about a volcano takes from a folder.
fn chosen(folder: &std::path::Path) -> Value {
    let files = samples::chosen(&volcano(), &Media::open(folder).unwrap()).unwrap();
    files.iter().map(|(name, file)| (name, file.1.split_once(": ").unwrap().1)).collect()
}

#[test]
fn a_media_folders_tags_still_choose_its_files() {
    for stored in Stored::all(MEDIA) {
        let (folder, expected) = (TempDir::new().unwrap(), &stored.expected()[0]);
        copy_folder(&stored.path("folder"), folder.path());
        stored.assert_holds("chosen", &chosen(folder.path()), expected);
        fs::remove_file(folder.path().join("tags.txt")).unwrap();
        assert!(releases::loss(&chosen(folder.path()), expected).is_some());
    }
}

#[test]
#[ignore = "`cargo xtask stored` runs it"]
fn write_release() {
    let stored = Stored::create(GAMES);
    let game = small_game();
    game.save(stored.path("folder")).unwrap();
    let plan: Value = game.to_json().parse().unwrap();
    let mut rows = Vec::new();
    for (index, level) in game.plan().levels.iter().enumerate() {
        let place = format!("/levels/{index}/entity_types");
        let values = [plan.pointer(&place)];
        rows.push(
            json!({"place": place, "values": values, "level": index, "replay": replay(level)}),
        );
    }
    rows.extend(
        Rule::ALL.iter().enumerate().map(|(turn, &rule)| trial(&stored, &plan, turn, rule)),
    );
    for place in string_places(&plan).into_iter().filter(|it| !it.starts_with("/levels")) {
        let refusal = edited(&stored, &place, &"?".into()).err();
        let words = refusal.map(|error| variants_in(&error.to_string())).unwrap_or_default();
        rows.extend((!words.is_empty()).then(|| json!({"place": place, "values": words})));
    }
    stored.write_expected(&rows);
    write_media();
}

/// A designed game in which the smallest file of each kind stands in for the others.
fn small_game() -> Game {
    let settings = Design::new().with("levels", 2).unwrap().with("island_cells", 400);
    let designer = Designer::new("volcano", u64::MAX, &settings.unwrap(), &Lexicon::built_in());
    let game = designer.unwrap().finish().unwrap();
    let (names, mut plan) = (game.plan().files(), game.to_json());
    for name in &names {
        let alike = names.iter().filter(|it| it.rsplit('.').next() == name.rsplit('.').next());
        let smallest = alike.min_by_key(|it| game.file(it).unwrap().len()).unwrap();
        plan = plan.replace(&format!("\"{name}\""), &format!("\"{smallest}\""));
    }
    let small = |name: &str| {
        let image = evoforge::Image::from_bytes(game.file(name).unwrap()).unwrap();
        image.resized(48, 48).unwrap().to_png()
    };
    let file = |name: &str| match name {
        "game.json" => plan.clone().into(),
        _ if name.ends_with(".png") => small(name),
        _ => game.file(name).unwrap().into(),
    };
    Game::read_with(|name| Ok(file(name))).unwrap()
}

/// A level's entities, changed so that its recording sets off `rule`. Motions take turns.
fn trial(stored: &Stored, plan: &Value, turn: usize, rule: Rule) -> Value {
    let motion = Motion::ALL[turn % Motion::ALL.len()];
    let attempt = |(level, side, other): (usize, usize, Motion)| {
        let place = format!("/levels/{level}/entity_types");
        let mut types = plan.pointer(&place).unwrap().clone();
        for (index, motion) in [(side, other), (1 - side, motion)] {
            let rules = if index == side { vec![rule] } else { vec![Rule::Score] };
            types[index]["rules"] = json!(rules);
            (types[index]["motion"], types[index]["speed"]) = (json!(motion), json!(60));
        }
        let replay = replay(&edited(stored, &place, &types).unwrap().plan().levels[level]);
        let has_fired = replay["fired"].get(rule.name()).is_some();
        has_fired
            .then(|| json!({"place": place, "values": [types], "level": level, "replay": replay}))
    };
    let mut choices = Motion::ALL.iter().flat_map(|&it| [0, 1, 2, 3].map(|n| (n / 2, n % 2, it)));
    choices.find_map(attempt).unwrap_or_else(|| panic!("{rule:?} never fires"))
}

/// No name says what its file is for.
fn write_media() {
    let stored = Stored::create(MEDIA);
    let tags = "# A comment\r\na.png: lava, floor\r\n\"set two\\B.PNG\": ash wall\r\n\r\nc.png: snow, floor\r\n\
                set three: music\r\nd.wav: collect\r\n";
    stored.write("folder/tags.txt", tags);
    for name in ["a.png", "set two/b.png", "c.png"] {
        stored.write(&format!("folder/{name}"), picture(4, 4).to_png());
    }
    stored.write("folder/set three/e.mp3", whole("mp3"));
    stored.write("folder/d.wav", wav(1, 16));
    let expected = json!({
        "floor.png": "a.png",
        "wall.png": "set two/b.png",
        "music.mp3": "set three/e.mp3",
        "collect.wav": "d.wav",
    });
    stored.write_expected(&[expected]);
}
