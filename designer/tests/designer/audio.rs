//! The synthesised sounds, measured as a listener's meters would.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use evoforge_designer::samples::{self, Files};
use evoforge_designer::{Landscape, Lexicon, Media, Mood, Theme};

const RATE: f64 = 22_050.0;

pub fn theme(mood: Mood, landscape: Landscape) -> Theme {
    let mut theme = Theme::read("test", 0, &Lexicon::empty()).unwrap();
    (theme.mood, theme.landscape) = (mood, landscape);
    theme
}

/// Every mood, with the landscapes in turn.
pub fn themes() -> impl Iterator<Item = (u64, Theme)> {
    let pairs = Mood::ALL.iter().zip(Landscape::ALL.iter().cycle());
    (0..).zip(pairs.map(|(&mood, &landscape)| theme(mood, landscape)))
}

static GAMES: LazyLock<Vec<(Mood, Files)>> = LazyLock::new(|| {
    themes()
        .map(|(seed, it)| (it.mood, samples::audio(&it, seed, &Media::none()).unwrap()))
        .collect()
});

fn sound(files: &Files, name: &str) -> Vec<f64> {
    let mut reader = hound::WavReader::new(&files[name].0[..]).unwrap();
    assert_eq!((reader.spec().channels, f64::from(reader.spec().sample_rate)), (1, RATE));
    reader.samples::<i16>().map(|sample| f64::from(sample.unwrap()) / 32_768.0).collect()
}

fn level(sound: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = sound.into_iter().fold((0.0, 0.0), |it, at| (it.0 + at * at, it.1 + 1.0));
    f64::sqrt(sum / count)
}

fn music(mood: Mood) -> Vec<f64> {
    sound(&GAMES.iter().find(|game| game.0 == mood).unwrap().1, "music.wav")
}

#[test]
fn every_sound_is_audible_unclipped_and_centred_and_a_game_has_under_two_and_a_half_megabytes() {
    for (mood, files) in &*GAMES {
        assert_eq!(files.len(), 8);
        assert!(files.values().map(|file| file.0.len()).sum::<usize>() < 2_500_000, "{mood:?}");
        for (name, (bytes, _)) in files {
            samples::check(name, bytes).unwrap();
            let sound = sound(files, name);
            let peak = sound.iter().fold(0.0, |peak, it| it.abs().max(peak));
            let mean = sound.iter().sum::<f64>() / sound.len() as f64;
            let level = level(sound);
            let is_sound = peak < 0.91 && mean.abs() < 0.002 && (0.04..0.25).contains(&level);
            assert!(is_sound, "{mood:?} {name}: peak {peak}, mean {mean}, level {level}");
        }
    }
}

#[test]
fn loops_have_no_click_and_effects_start_and_end_in_silence() {
    for (mood, files) in &*GAMES {
        for name in files.keys() {
            let sound = sound(files, name);
            if name != "music.wav" && !name.starts_with("zone") {
                assert!(sound[0].abs().max(sound[sound.len() - 1].abs()) < 0.01, "{mood:?} {name}");
                continue;
            }
            // A click is a bend far sharper than those around it.
            let seam = [&sound[sound.len() - 200..], &sound[..200]].concat();
            let bends: Vec<_> = seam.windows(3).map(|it| it[0] - 2.0 * it[1] + it[2]).collect();
            let (at_seam, usual) = (bends[198].abs().max(bends[199].abs()), level(bends));
            assert!(at_seam < 4.0 * usual, "{mood:?} {name}: {at_seam} against {usual}");
        }
    }
}

/// The energy at each of the twelve notes, from C, over three octaves.
fn chroma(sound: &[f64]) -> [f64; 12] {
    const WINDOW: usize = 4096;
    let bell: Vec<_> =
        (0..WINDOW).map(|at| 1.0 - libm::cos(TAU * at as f64 / WINDOW as f64)).collect();
    let hertz = |note: usize| 440.0 * libm::exp2((note as f64 - 9.0) / 12.0);
    let factors: [f64; 36] = std::array::from_fn(|note| 2.0 * libm::cos(TAU * hertz(note) / RATE));
    let mut chroma = [0.0; 12];
    for window in sound.chunks_exact(WINDOW) {
        // Goertzel's filter, for all the notes at once.
        let (mut last, mut before) = ([0.0; 36], [0.0; 36]);
        for (sample, weight) in window.iter().zip(&bell) {
            for ((last, before), factor) in last.iter_mut().zip(&mut before).zip(&factors) {
                (*last, *before) = (sample * weight + factor * *last - *before, *last);
            }
        }
        for (note, ((a, b), factor)) in last.iter().zip(before).zip(factors).enumerate() {
            chroma[note % 12] += a * a + b * b - factor * a * b;
        }
    }
    chroma
}

/// The notes of the key that an origin such as "synthesised: in Eb minor, at…" names.
fn scale(origin: &str) -> [usize; 7] {
    let key = origin.strip_prefix("synthesised: in ").unwrap().split(',').next().unwrap();
    let (tonic, mode) = key.split_once(' ').unwrap();
    let tonic = "C C# D Eb E F F# G Ab A Bb B".split(' ').position(|it| it == tonic).unwrap();
    let steps = match mode {
        "major" => [0, 2, 4, 5, 7, 9, 11],
        "Lydian" => [0, 2, 4, 6, 7, 9, 11],
        "Mixolydian" => [0, 2, 4, 5, 7, 9, 10],
        "Dorian" => [0, 2, 3, 5, 7, 9, 10],
        "minor" => [0, 2, 3, 5, 7, 8, 10],
        "harmonic minor" => [0, 2, 3, 5, 7, 8, 11],
        "Phrygian" => [0, 1, 3, 5, 7, 8, 10],
        other => panic!("{other} is no mode"),
    };
    steps.map(|step| (tonic + step) % 12)
}

#[test]
fn the_music_and_the_effects_keep_to_one_key() {
    for (mood, files) in &*GAMES {
        let scale = scale(&files["music.wav"].1);
        for name in ["music.wav", "collect.wav", "death.wav", "exit.wav"] {
            let chroma = chroma(&sound(files, name));
            let share =
                scale.map(|note| chroma[note]).iter().sum::<f64>() / chroma.iter().sum::<f64>();
            // Noise would give 7/12. Overtones account for what is outside.
            assert!(share > 0.93, "{mood:?} {name}: {share}");
        }
    }
}

#[test]
fn lively_moods_are_brighter_and_busier_than_sad_ones() {
    let brightness = |sound: &[f64]| level(sound.windows(2).map(|pair| pair[1] - pair[0]));
    let onsets_a_second = |sound: &[f64]| {
        let levels: Vec<_> = sound.chunks_exact(512).map(brightness).collect();
        let onsets = levels.windows(2).filter(|pair| pair[1] > 1.4 * pair[0]).count();
        onsets as f64 * RATE / sound.len() as f64
    };
    let lively = [Mood::Aggressive, Mood::Bright, Mood::Driving].map(music);
    let sad = [Mood::Dark, Mood::Mysterious, Mood::Somber].map(music);
    for measure in [&brightness as &dyn Fn(&[f64]) -> f64, &onsets_a_second] {
        let [lively, sad] = [&lively, &sad].map(|it| it.iter().map(|it| measure(it)).sum::<f64>());
        assert!(lively > 1.5 * sad, "{lively} against {sad}");
    }
}

#[test]
fn the_seed_and_the_landscape_change_the_sounds_and_nothing_else_does() {
    let (seed, theme) = themes().next().unwrap();
    let made = |theme: &Theme, seed| samples::audio(theme, seed, &Media::none()).unwrap();
    assert!(made(&theme, seed) == GAMES[0].1);
    for other in [made(&theme, 99), made(&self::theme(theme.mood, Landscape::Snow), seed)] {
        for name in ["music.wav", "zone1_sound.wav"] {
            assert!(other[name].0 != GAMES[0].1[name].0, "{name}");
        }
    }
}
