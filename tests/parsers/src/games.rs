//! A designed game's folder, a lexicon, and a media folder's tags.

use std::io;

use evoforge::internal::Random;
use evoforge_designer::{
    Design, Designer, Game, Ground, Input, Lexicon, Media, Motion, Rule, SimulatedPlayer, Status,
    Theme,
};

use crate::{accepted, is_due, is_new, media, scratch};

const TICKS: usize = 300;
const LEXICON_BODY: usize = 12;

/// Opens a folder with this `game.json`, in which any other file is a small, sound one.
pub fn open(plan: &[u8]) -> evoforge::Result<Game> {
    Game::read_with(|name| match name {
        "game.json" => Ok(plan.into()),
        _ => media::file_for(name).ok_or(io::ErrorKind::NotFound.into()),
    })
}

/// One small game, with each motion and each rule.
pub(crate) fn plans() -> Vec<Vec<u8>> {
    let mut settings = Design::new();
    for (name, value) in [("levels", 1), ("generations", 10), ("island_cells", 200)] {
        settings.set(name, value).unwrap();
    }
    let game = Designer::new("snow", 1, &settings, &Lexicon::empty()).unwrap().finish().unwrap();
    // One name for each kind of file, so that few are checked.
    let rename = |json: String, name: &str| {
        json.replace(&format!("\"{name}\""), &format!("\"a{}\"", &name[name.len() - 4..]))
    };
    let json = game.plan().files().into_iter().fold(game.to_json(), rename);
    let plan: serde_json::Value = serde_json::from_str(&json).unwrap();
    let variant = |(index, motion): (usize, &Motion)| {
        let mut plan = plan.clone();
        let rules = Rule::ALL.iter().map(|rule| rule.name());
        for (side, it) in
            plan["levels"][0]["entity_types"].as_array_mut().unwrap().iter_mut().enumerate()
        {
            it["motion"] = motion.name().into();
            it["speed"] = 200.into();
            it["rules"] = rules.clone().skip((index + side) % 3).step_by(3).collect();
        }
        plan.to_string().into_bytes()
    };
    Motion::ALL.iter().enumerate().map(variant).collect()
}

/// Whatever opens is written back unchanged, and keeps its player on the ground.
pub(crate) fn check_plan(input: &[u8]) -> bool {
    let Some(game) = accepted(open(input)) else { return false };
    if is_due(4, input) {
        assert_eq!(open(game.to_json().as_bytes()).unwrap().plan(), game.plan());
    }
    for level in &game.plan().levels {
        let text = serde_json::to_vec(level).unwrap();
        if !is_new(&text) {
            continue;
        }
        let random = &mut Random::new(crc32fast::hash(&text).into());
        let mut play = level.play();
        level.solution.inputs().take(TICKS).for_each(|input| play.tick(input));
        let mut player = SimulatedPlayer::new(&play);
        for _ in 0..TICKS {
            if play.status() != Status::Playing {
                play = level.play();
                player = SimulatedPlayer::new(&play);
            }
            let stumble = Input::new(random.signed(1.5), random.signed(1.5));
            play.tick(if random.chance(0.3) { stumble } else { player.input(&play) });
            let entities = play.entities().iter().map(|entity| entity.position());
            for position in entities.chain([play.player_position()]) {
                assert_eq!(level.grid.at(position.map(|along| along as u16)), Ground::Solid);
            }
        }
    }
    true
}

/// What follows the checksum of a lexicon with four words that link to each other.
pub(crate) fn lexicons() -> Vec<Vec<u8>> {
    let words: [(u8, &str); 4] = [(9, "blue"), (23, "cat"), (33, "mice"), (7, "mouse")];
    let (mut offsets, mut records) = (vec![words.len() as u32], Vec::new());
    for (index, (flags, word)) in (0..).zip(words) {
        offsets.push((LEXICON_BODY + 4 + 4 * words.len() + records.len()) as u32);
        records.extend([flags, 100 + index, index]);
        let (sounds, links) = ([20, 1, 30 + index], [3, 0, index / 2, 0]);
        for field in [word.as_bytes(), &sounds, &[index, 200], &[0, 0, 255], &links] {
            records.extend([&[field.len() as u8], field].concat());
        }
    }
    vec![offsets.into_iter().flat_map(u32::to_le_bytes).chain(records).collect()]
}

pub(crate) fn check_lexicon(body: &[u8]) -> bool {
    accepted(Lexicon::from_bytes(body));
    let file = [b"EVOLEX\x01\0", &crc32fast::hash(body).to_le_bytes()[..], body].concat();
    let Some(lexicon) = accepted(Lexicon::from_bytes(&file)) else { return false };
    let own_words: String = String::from_utf8_lossy(body).chars().take(200).collect();
    for phrase in ["blue cats", "The mice of a mouse", &own_words] {
        let theme = accepted(Theme::read(phrase, body.len() as u64, &lexicon));
        assert!(theme.is_none_or(|theme| !theme.title.is_empty() && theme.title.is_ascii()));
    }
    true
}

pub(crate) fn tags() -> Vec<Vec<u8>> {
    vec!["# Mine\nrocks/basalt.png: lava, floor\r\n.\\Rocks: any\n\"étude 2.ogg\": music\n".into()]
}

pub(crate) fn check_tags(input: &[u8]) -> bool {
    let files = [("tags.txt", input), ("rocks/basalt.png", &[]), ("Étude 2.ogg", &[])];
    accepted(Media::open(scratch("media", &files)))
        .inspect(|media| assert_eq!(media.files().count(), 2))
        .is_some()
}
