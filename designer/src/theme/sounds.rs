//! How well one word can stand in for another by its sound.
//!
//! A phoneme is a byte: two bits of stress, four for its family of like sounds, and two for its
//! place in the family. The first eight families are vowels.

const PRIMARY_STRESS: u8 = 1;
const SCHWA: u8 = 2;
const S: u8 = 48;
const Z: u8 = 49;

/// What it costs to put `word` where `original` was: 0 for the same sound, and nothing if a
/// listener would miss the joke.
pub(super) fn pun_cost(word: &[u8], original: &[u8]) -> Option<u32> {
    [likeness(word, original), containment(word, original)].into_iter().flatten().min()
}

/// The same, but only for the puns that nobody misses.
pub(super) fn plain_pun_cost(word: &[u8], original: &[u8]) -> Option<u32> {
    likeness(word, original).filter(|&cost| cost <= 3 + u32::from(syllables(word) == 1))
}

pub(super) fn ends_in_s(word: &[u8]) -> bool {
    matches!(word.last(), Some(&(S | Z)))
}

pub(super) fn plural(word: &[u8]) -> Vec<u8> {
    // P, T, K, F and TH are voiceless.
    let is_voiceless = matches!(word.last(), Some(32 | 36 | 40 | 44 | 46));
    [word, &[if is_voiceless { S } else { Z }]].concat()
}

/// Rhymes and near rhymes. A change before the stressed vowel is forgiven sooner than one after.
fn likeness(word: &[u8], original: &[u8]) -> Option<u32> {
    let (start, rhyme) = split_at_stress(word)?;
    let (original_start, original_rhyme) = split_at_stress(original)?;
    if family(rhyme[0]) != family(original_rhyme[0]) {
        return None;
    }
    let (start, ending) = (distance(start, original_start), distance(rhyme, original_rhyme));
    let shorter = word.len().min(original.len()) as u32;
    let is_long = syllables(rhyme) > 1;
    let cost = match ending {
        0 if is_long && syllables(word) == syllables(original) => start.min(6) / 2,
        0 if syllables(word) == syllables(original) => start.min(5),
        0 => start + 1,
        _ if is_long && syllables(original_rhyme) > 1 => start.min(4) * 3 / 4 + ending * ending / 2,
        // A last schwa is barely heard: "lava" for "love".
        _ if is_long && start == 0 && word.last() == Some(&SCHWA) => ending * ending / 8,
        _ if is_long => start * 2 + ending + 1,
        _ => start * 2 + ending * 2,
    };
    (cost <= (shorter + 2).min(6)).then_some(cost)
}

/// A longer word that ends or begins with the original: "no" in "volcano", "pie" in "pirate".
fn containment(word: &[u8], original: &[u8]) -> Option<u32> {
    let extra = word.len().checked_sub(original.len())?;
    if original.len() < 2 || !(syllables(original) + 1..=3).contains(&syllables(word)) {
        return None;
    }
    let matches = |part: &[u8]| {
        part.iter().zip(original).all(|(&a, &b)| a != SCHWA && phoneme(a) == phoneme(b))
    };
    if matches(&word[extra..]) && !is_vowel(original[0]) {
        Some(if word[extra..].iter().any(|&sound| stress(sound) > 0) { 4 } else { 5 })
    } else {
        let is_stressed =
            word[..original.len()].iter().any(|&sound| stress(sound) == PRIMARY_STRESS);
        (matches(word) && is_stressed && extra <= original.len() + 1).then_some(5)
    }
}

fn split_at_stress(word: &[u8]) -> Option<(&[u8], &[u8])> {
    let stressed = word.iter().position(|&sound| stress(sound) == PRIMARY_STRESS)?;
    Some(word.split_at(stressed))
}

/// An edit distance in which like sounds are cheap to swap.
fn distance(from: &[u8], to: &[u8]) -> u32 {
    const GAP: u32 = 2;
    let mut row: Vec<u32> = (0..=to.len() as u32).map(|length| length * GAP).collect();
    for &a in from {
        let mut diagonal = row[0];
        row[0] += GAP;
        for (index, &b) in to.iter().enumerate() {
            let best = (diagonal + swap_cost(a, b)).min(row[index].min(row[index + 1]) + GAP);
            diagonal = std::mem::replace(&mut row[index + 1], best);
        }
    }
    row[to.len()]
}

fn swap_cost(a: u8, b: u8) -> u32 {
    let is_weak = |sound| is_vowel(sound) && stress(sound) == 0;
    if phoneme(a) == phoneme(b) {
        0
    } else if family(a) == family(b) || (is_weak(a) && is_weak(b)) {
        2
    } else {
        4
    }
}

fn syllables(word: &[u8]) -> usize {
    word.iter().filter(|&&sound| is_vowel(sound)).count()
}

fn stress(sound: u8) -> u8 {
    sound >> 6
}

fn phoneme(sound: u8) -> u8 {
    sound & 63
}

fn family(sound: u8) -> u8 {
    phoneme(sound) >> 2
}

fn is_vowel(sound: u8) -> bool {
    family(sound) < 8
}
