use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use evoforge::{ErrorKind, Image};
use evoforge_designer::{Design, Designer, Game, Lexicon, Status};
use serde_json::{Value, json};
use tempfile::TempDir;

fn designer(seed: u64) -> Designer {
    let settings = Design::new().with("levels", 2).unwrap().with("generations", 15).unwrap();
    Designer::new("Lonely lighthouses!", seed, &settings, &Lexicon::built_in()).unwrap()
}

static GAME: LazyLock<Game> = LazyLock::new(|| designer(1).finish().unwrap());
static OTHER: LazyLock<Game> = LazyLock::new(|| designer(2).finish().unwrap());

fn saved() -> TempDir {
    let folder = tempfile::Builder::new().prefix("jeu d'été ").tempdir().unwrap();
    GAME.save(&folder).unwrap();
    folder
}

fn names(folder: &Path) -> Vec<String> {
    let entries =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = entries.filter(|name| name != ".evoforge-game").collect();
    names.sort();
    names
}

/// The game with one file's bytes replaced.
fn open_with(name: &str, bytes: &[u8]) -> evoforge::Result<Game> {
    Game::read_with(|it| match GAME.file(it) {
        _ if it == name => Ok(bytes.into()),
        Some(bytes) => Ok(bytes.into()),
        None => Err(std::io::ErrorKind::NotFound.into()),
    })
}

#[test]
fn the_same_theme_and_seed_give_the_same_folder_however_it_is_watched() {
    let (mut designer, mut progress) = (designer(1), 0.0);
    let first_map = designer.map();
    while !designer.is_finished() {
        designer.step().unwrap();
        assert!((progress..=1.0).contains(&designer.progress()) && !designer.activity().is_empty());
        progress = designer.progress();
    }
    assert_eq!(progress, 1.0);
    assert_ne!(designer.map(), first_map);
    assert!(designer.finish().unwrap().files().eq(GAME.files()));
    assert_ne!(GAME.plan().levels, OTHER.plan().levels);
}

#[test]
fn a_folder_holds_the_plan_a_map_an_account_and_only_the_assets_used() {
    let folder = saved();
    let mut expected = GAME.plan().files();
    expected.extend(["game.json", "map.png", "account.txt"]);
    assert_eq!(names(folder.path()), Vec::from_iter(expected));
    assert!(Image::load(folder.path().join("map.png")).unwrap().width() > 200);
    assert!(GAME.account().contains(&GAME.plan().title));

    let plan: Value =
        serde_json::from_slice(&fs::read(folder.path().join("game.json")).unwrap()).unwrap();
    assert_eq!((&plan["format"], &plan["theme_word"]), (&json!(1), &json!("lighthouse")));
    assert!(plan["title"].is_string() && plan["mood"].is_string());
    for level in plan["levels"].as_array().unwrap() {
        for end in ["start", "exit"] {
            let [column, row] = [0, 1].map(|axis| level[end][axis].as_u64().unwrap() as usize);
            assert_eq!(level["grid"][row][column], 1);
        }
    }

    let loaded = Game::load(&folder).unwrap();
    assert_eq!(loaded, *GAME);
    let mut play = loaded.play(1).unwrap();
    loaded.plan().levels[1].solution.inputs().for_each(|input| play.tick(input));
    assert_eq!(play.status(), Status::Won);
    assert!(loaded.play(2).unwrap_err().to_string().contains("0 to 1"));
}

#[test]
fn saving_replaces_an_unedited_game_and_nothing_else() {
    let folder = saved();
    OTHER.save(&folder).unwrap();
    assert_eq!(Game::load(&folder).unwrap(), *OTHER);
    assert_eq!(names(folder.path()).len(), OTHER.files().count());
    for name in ["account.txt", "notes.md"] {
        let folder = saved();
        fs::write(folder.path().join(name), "mine").unwrap();
        assert!(OTHER.save(&folder).unwrap_err().to_string().contains(name));
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), b"mine");
        assert_eq!(Game::load(&folder).unwrap().plan(), GAME.plan());
    }
    assert_eq!(GAME.save(folder.path().join("map.png")).unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn a_plan_opens_as_editors_save_it() {
    let plan: Value = serde_json::from_str(&GAME.to_json()).unwrap();
    let sorted = serde_json::to_string_pretty(&plan).unwrap().replace('\n', "\r\n");
    let text = format!("\u{feff}{}", sorted.replace(" 1,\r", " 1.0,\r"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(open_with("game.json", bytes).unwrap().plan(), GAME.plan());
    }
}

#[test]
fn a_damaged_plan_is_refused_with_its_cause() {
    let cases = [
        ("/format", json!(2), "update Evoforge"),
        ("/format", json!(null), "\"format\""),
        ("/levels", json!([]), "no levels"),
        ("/mood", json!("grumpy"), "mood"),
        ("/title", json!("x".repeat(2000)), "1000 characters"),
        ("/music", json!("../secret.wav"), "not the name of a file"),
        ("/music", json!("gone.wav"), "gone.wav is missing"),
        ("/music", json!("map.png"), "map.png"),
        ("/font", json!("game.json"), "game.json"),
        ("/levels/1/start", json!([999, 0]), "levels[1]: the start"),
        ("/levels/1/exit", json!([-1, 0]), "levels[1].exit"),
        ("/levels/0/grid/1", json!([1]), "row 1 has 1 cells"),
        ("/levels/0/grid/0/0", json!(7), "0 empty, 1 ground or 2 scenery"),
        ("/levels/0/grid", json!([vec![1; 201]]), "1 to 200"),
        ("/levels/0/zones/0/0", json!(9), "no zone 9"),
        ("/levels/0/zones", json!([]), "its zones"),
        ("/levels/0/entity_types/0/rules/0", json!("fly"), "fly"),
        ("/levels/0/entity_types/0/speed", json!(255), "speed"),
        ("/levels/0/entity_types/0/cells/0", json!([500, 500]), "an entity"),
        ("/levels/0/solution", json!("E99999999"), "longer than"),
        ("/levels/0/solution", json!("up"), "not a direction"),
    ];
    for (pointer, value, cause) in cases {
        let mut plan: Value = serde_json::from_str(&GAME.to_json()).unwrap();
        *plan.pointer_mut(pointer).unwrap() = value;
        let error = open_with("game.json", plan.to_string().as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn a_file_that_is_cut_short_or_missing_is_named() {
    for name in GAME.plan().files().into_iter().chain(["game.json"]) {
        let bytes = GAME.file(name).unwrap();
        for length in [0, bytes.len() / 2] {
            let error = open_with(name, &bytes[..length]).unwrap_err();
            assert!(error.to_string().contains(name), "{name}: {error}");
        }
    }
    let folder = saved();
    fs::remove_file(folder.path().join("map.png")).unwrap();
    assert!(Game::load(folder.path().join("game.json")).is_ok());
    fs::remove_file(folder.path().join("game.json")).unwrap();
    assert!(Game::load(&folder).unwrap_err().to_string().contains("has no game.json"));
}
