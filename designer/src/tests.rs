//! Whole designs, less their art and audio, which would take minutes.

use std::collections::BTreeSet;
use std::thread;

use crate::*;

fn levels(theme: &str, seed: u64, settings: &Design) -> evoforge::Result<Vec<Level>> {
    Designer::new(theme, seed, settings, &Lexicon::empty())?.finish_levels()
}

fn rules(level: &Level) -> BTreeSet<Rule> {
    level.entity_types.iter().flat_map(|it| it.rules.iter().copied()).collect()
}

fn replay(level: &Level) -> Play {
    let mut play = level.play();
    level.solution.inputs().for_each(|input| play.tick(input));
    play
}

/// Gives the last level.
fn check_game(theme: &str) -> Level {
    let mut levels = levels(theme, 0, &Design::new()).unwrap();
    assert_eq!(levels.len(), 4);
    for (index, level) in levels.iter().enumerate() {
        assert_eq!(replay(level).status(), Status::Won, "{theme}");
        assert_eq!(rules(level).len(), index + 1, "{theme}");
    }
    for [level, next] in levels.array_windows() {
        assert!(rules(level).is_subset(&rules(next)), "{theme}");
        assert!(level.path_length() < next.path_length(), "{theme}");
        assert!(level.entity_types[1].cells.len() <= next.entity_types[1].cells.len(), "{theme}");
    }
    let last = levels.pop().unwrap();
    assert!(last.path_length() >= Some(40), "{theme}");
    let (mut play, mut has_scored) = (last.play(), false);
    for input in last.solution.inputs() {
        play.tick(input);
        has_scored |= play.score() > 0;
    }
    assert!(has_scored, "{theme}");
    let mut play = last.play();
    let mut heedless = SimulatedPlayer::new(&play);
    (0..10_000).for_each(|_| play.tick(heedless.input(&play)));
    assert_eq!(play.status(), Status::Dead, "{theme}");
    last
}

#[test]
fn a_hundred_themes_give_winnable_games_that_grow_harder_and_differ() {
    let themes: BTreeSet<&str> = include_str!("../tests/designer/themes.txt").lines().collect();
    assert!(themes.len() >= 100);
    let themes = Vec::from_iter(themes);
    let lasts: Vec<Level> = thread::scope(|scope| {
        let check = |some: &[&str]| some.iter().map(|it| check_game(it)).collect::<Vec<_>>();
        let threads: Vec<_> =
            themes.chunks(25).map(|some| scope.spawn(move || check(some))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let types = || lasts.iter().flat_map(|level| &level.entity_types);
    assert_eq!(types().map(|it| it.motion).collect::<BTreeSet<_>>().len(), Motion::ALL.len());
    for rule in Rule::ALL {
        let games = lasts.iter().filter(|level| rules(level).contains(rule)).count();
        println!("{}: {games} games", rule.name());
        assert!(games > 0, "{rule:?}");
    }
}

#[test]
fn extreme_settings_give_a_game_that_is_won_or_say_that_there_is_none() {
    let mut games = 0;
    for seed in 0..40 {
        let mut settings = Design::new();
        let mut random = evoforge::internal::Random::new(seed);
        for setting in Design::all() {
            let value = match (setting.name, setting.kind) {
                ("population", _) => 4,
                ("generations", _) => random.pick(&[1, 3]),
                (_, evoforge::SettingKind::Integer { min, max, .. }) => random.pick(&[min, max]),
                _ => random.pick(&[0, 10]),
            };
            settings.set(setting.name, value).unwrap();
        }
        match levels("edge", seed, &settings) {
            Ok(levels) => {
                assert_eq!(levels.len(), settings.count("levels"));
                assert!(levels.iter().all(|level| replay(level).status() == Status::Won));
                games += 1;
            }
            Err(error) => assert!(error.to_string().contains("won none"), "{error}"),
        }
    }
    assert!(games >= 30, "{games}");
}
