//! From a phrase to a word, associations, a title, a mood, a landscape and colours.

use std::collections::BTreeSet;

use evoforge::{Color, ErrorKind};
use evoforge_designer::{Landscape, Lexicon, Mood, Theme, limits};

const FILE: &[u8] = include_bytes!("../../lexicon/lexicon.bin");
const THEMES: &str = include_str!("themes.txt");

fn read(phrase: &str) -> Theme {
    Theme::read(phrase, 1, &Lexicon::built_in()).unwrap()
}

fn titles(phrase: &str) -> BTreeSet<String> {
    (0..16).map(|seed| Theme::read(phrase, seed, &Lexicon::built_in()).unwrap().title).collect()
}

fn assert_usable(theme: &Theme) {
    let is_in_font = |c: char| c.is_ascii_alphanumeric() || " '!?,.-&:".contains(c);
    assert!(theme.title.len() <= 40 && theme.title.chars().all(is_in_font), "{theme:?}");
    assert!(
        !theme.word.is_empty() && theme.title.to_lowercase().contains(&theme.word),
        "{theme:?}"
    );
    let distinct: BTreeSet<_> = theme.associations.iter().collect();
    assert!((24..=30).contains(&distinct.len()) && !distinct.contains(&theme.word), "{theme:?}");
    assert!(distinct.iter().all(|word| word.bytes().all(|b| b.is_ascii_lowercase())), "{theme:?}");
    assert!(theme.colors.len() <= 3 && theme.title_origin.ends_with('.'), "{theme:?}");
}

#[test]
fn a_hundred_varied_phrases_give_themes_with_the_lexicon_or_without() {
    assert_eq!(THEMES.lines().count(), 100);
    for (lexicon, expected_puns) in [(Lexicon::built_in(), 70..=100), (Lexicon::empty(), 0..=0)] {
        let themes = THEMES.lines().zip(0..).map(|(line, seed)| Theme::read(line, seed, &lexicon));
        let themes: Vec<_> = themes.map(Result::unwrap).collect();
        themes.iter().for_each(assert_usable);
        let puns = themes.iter().filter(|theme| theme.title_origin.contains("plays on")).count();
        assert!(expected_puns.contains(&puns), "{puns} puns");
        assert!(Landscape::ALL.iter().all(|one| themes.iter().any(|t| t.landscape == *one)));
    }
}

#[test]
fn the_word_is_the_rarest_noun_in_its_dictionary_form() {
    for (phrase, word) in [
        ("lonely lighthouse", "lighthouse"),
        ("the walrus in the house", "walrus"),
        ("a house for a walrus", "walrus"),
        ("melancholic dog", "dog"),
        ("dancing cats", "cat"),
        ("VOLCANOES!!!", "volcano"),
        ("wolves", "wolf"),
        ("mice", "mouse"),
        ("teeth", "tooth"),
        ("the pirate's", "pirate"),
        ("haunted houses", "haunted house"),
        ("alone", "alone"),
        ("xyzzy", "xyzzy"),
        ("1984", "1984"),
        ("Café", "cafe"),
        ("вулкан", "vulkan"),
        ("🌋", "volcano"),
        ("???", "mystery"),
    ] {
        assert_eq!(read(phrase).word, word, "{phrase}");
    }
}

#[test]
fn associations_are_near_in_meaning() {
    for (phrase, word) in [("volcano", "lava"), ("violin", "cello"), ("purple desert", "purple")] {
        assert!(read(phrase).associations.contains(&word.into()), "{phrase}");
    }
}

#[test]
fn the_tables_set_landscape_and_mood_even_without_a_lexicon() {
    for lexicon in [Lexicon::built_in(), Lexicon::empty()] {
        for (phrase, landscape, mood) in [
            ("volcano", Landscape::Volcano, Mood::Intense),
            ("Winter", Landscape::Snow, Mood::Calm),
            ("penguins", Landscape::Snow, Mood::Bouncy),
            ("lighthouse", Landscape::Coast, Mood::Calm),
            ("lonely lighthouse", Landscape::Coast, Mood::Somber),
            ("pirate", Landscape::Coast, Mood::Action),
            ("space pirates", Landscape::Space, Mood::Action),
            ("angry robot", Landscape::Factory, Mood::Aggressive),
        ] {
            let theme = Theme::read(phrase, 3, &lexicon).unwrap();
            assert_eq!((theme.landscape, theme.mood), (landscape, mood), "{phrase} {lexicon:?}");
        }
    }
}

#[test]
fn the_lexicon_places_words_that_no_table_lists() {
    assert_eq!(read("lemur").landscape, Landscape::Forest);
    assert_eq!(read("molasses").landscape, Landscape::Sweets);
    assert_eq!(read("sorrowful").mood, Mood::Somber);
    assert_eq!(read("lavaworld").landscape, Landscape::Volcano);
}

#[test]
fn names_agree_with_the_tables_the_lexicon_and_json() {
    // The bake numbers moods and landscapes by their lines in these tables.
    let names = |table: &'static str| -> Vec<_> {
        let rows = table.lines().filter(|line| !line.starts_with('#'));
        rows.map(|line| line.split_once(':').unwrap().0).collect()
    };
    let moods: Vec<_> = Mood::ALL.iter().map(|mood| mood.name()).collect();
    let landscapes: Vec<_> = Landscape::ALL.iter().map(|landscape| landscape.name()).collect();
    assert_eq!(names(include_str!("../../lexicon/tables/moods.txt")), moods);
    assert_eq!(names(include_str!("../../lexicon/tables/places.txt")), landscapes);
    assert_eq!(serde_json::json!(Mood::ALL), serde_json::json!(moods));
    assert_eq!(serde_json::json!(Landscape::ALL), serde_json::json!(landscapes));
}

#[test]
fn colours_come_from_their_names_and_from_words_that_call_for_them() {
    assert_eq!(read("purple library").colors, [Color::rgb(0x7e, 0x1e, 0x9c)]);
    assert_eq!(read("burnt orange library").colors, [Color::rgb(0xc0, 0x4e, 0x01)]);
    assert_eq!(read("flamingo").colors, [Color::rgb(0xff, 0x81, 0xc0)]);
    assert!(read("library").colors.is_empty());
}

#[test]
fn titles_pun_and_follow_the_seed() {
    assert!(titles("ghost").contains("The Ghost Is Clear"), "a rhyme");
    assert!(titles("winter").contains("Winter Takes All"), "a near rhyme");
    assert!(titles("pirate").iter().any(|title| title.contains("Sea")), "an association");
    assert!(titles("xyzzy").len() > 3 && titles("volcano").len() > 2);
    assert_eq!(read("lonely lighthouse"), read(" lonely\n\tlighthouse "));
}

#[test]
fn unfit_words_are_neither_echoed_nor_offered() {
    for lexicon in [Lexicon::built_in(), Lexicon::empty()] {
        for phrase in ["SHIT", "fuckwittery", "murders", "cocaine", "self-harm", "dickcastle"] {
            assert_eq!(Theme::read(phrase, 1, &lexicon).unwrap().word, "mystery", "{phrase}");
        }
    }
    // Only WordNet knows about this one.
    assert_eq!(read("cognac").word, "mystery");
    assert_eq!(read("sexy volcano").associations, read("volcano").associations);

    let unfit = ["suicide", "sex", "blood", "murder", "kill", "corpse", "drug", "beer", "naked"];
    for phrase in ["alone", "love", "vampire", "death", "party", "knife", "medicine", "bath"] {
        let theme = read(phrase);
        assert_eq!(theme.word, phrase);
        assert!(!theme.associations.iter().any(|word| unfit.contains(&&**word)), "{theme:?}");
    }
}

#[test]
fn a_blank_or_overlong_phrase_is_refused() {
    let refusal = |phrase: &str| Theme::read(phrase, 1, &Lexicon::built_in()).unwrap_err();
    for blank in ["", " \t\n", "\u{3000}\u{200b}\0"] {
        assert_eq!(refusal(blank).kind(), ErrorKind::InvalidArgument);
        assert!(refusal(blank).to_string().contains("the theme is empty"));
    }
    for letter in ["é", "火", "🌋", "'", "7"] {
        assert_usable(&read(&letter.repeat(limits::THEME_CHARS)));
        assert_eq!(refusal(&letter.repeat(limits::THEME_CHARS + 1)).kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn the_file_is_small_and_reads_like_the_built_in_lexicon() {
    assert!(FILE.len() < 5_000_000);
    let lexicon = Lexicon::from_bytes(FILE).unwrap();
    let shared = &lexicon;
    let theme = std::thread::scope(|scope| scope.spawn(|| Theme::read("violin", 1, shared)).join());
    assert_eq!(theme.unwrap().unwrap(), read("violin"));
}

#[test]
fn a_damaged_lexicon_is_refused_with_its_cause() {
    let changed = |at: usize| {
        let mut bytes = FILE.to_vec();
        bytes[at] ^= 2;
        bytes
    };
    for (bytes, cause) in [
        (vec![], "not a lexicon"),
        (changed(0), "not a lexicon"),
        (changed(6), "format 3"),
        (FILE[..14].to_vec(), "cut short"),
        (FILE[..FILE.len() - 1].to_vec(), "checksum"),
        (changed(FILE.len() / 2), "checksum"),
        (vec![0; limits::LEXICON_BYTES + 1], "the limit"),
    ] {
        let message = Lexicon::from_bytes(&bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_forged_lexicon_is_refused_or_harmless() {
    let mut body: Vec<u8> = [2u32, 24, 42].iter().flat_map(|number| number.to_le_bytes()).collect();
    body.extend(b"\x17\x05\x01\x03cat\x03\x28\x44\x24\x02\x05\x20\x00\x02\x01\x00");
    body.extend(b"\x17\x05\x01\x03hat\x03\x22\x44\x24\x00\x03\x01\x02\x03\x02\x00\x00");
    let open = |body: &[u8]| {
        Lexicon::from_bytes(&[&FILE[..8], &crc32fast::hash(body).to_le_bytes(), body].concat())
    };
    let theme = Theme::read("cat", 1, &open(&body).unwrap()).unwrap();
    assert_eq!(theme.associations[0], "hat");

    let mut refused = 0;
    for at in 0..body.len() {
        for byte in [0, 1, 0x20, 0x41, 0xff] {
            let mut forged = body.clone();
            forged[at] = byte;
            match open(&forged) {
                Ok(lexicon) => assert_usable(&Theme::read("cat hat", 1, &lexicon).unwrap()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > body.len());
}
