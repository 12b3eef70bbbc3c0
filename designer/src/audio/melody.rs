//! Tunes. A phrase is four bars: a motif, a reply, the motif again on a new chord, and a close.

use evoforge::internal::Random;

use super::harmony::{Progression, in_chord};

/// The degrees that a tune keeps to.
const RANGE: [i32; 2] = [-1, 9];

/// How many notes a tune has.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Slow,
    Walking,
    Lively,
    Waltz,
}

/// A bar in eighth notes: `x` starts a note, `-` holds it, and `.` rests.
type Rhythm = &'static str;

impl Pace {
    /// The rhythms of motifs, replies and closes.
    fn rhythms(self) -> [&'static [Rhythm]; 3] {
        match self {
            Self::Slow => [
                &["x--xx---", "x---x-x-", "x-x-x---", "x---x--x", "x-xxx---"],
                &["x-----x-", "x---x---", "x-----.."],
                &["x-----.."],
            ],
            Self::Walking => [
                &["x-xxx-x-", "x--xx-x-", "x-x-x-xx", "xxx-x-x-", "x--x--x-"],
                &["x-x-x---", "x--xx-..", "x---x-x-"],
                &["x-----..", "x-x---.."],
            ],
            Self::Lively => [
                &["x.xxx.xx", "xxx.x.x.", "x-xx-xx.", "x.x.xxxx", "xx.xx.x.", "x--x-xxx"],
                &["x.xxx-..", "x-x.x-x.", "xxx-x-..", "x--xx-.x"],
                &["x.x.x-..", "x-----..", "xxx---.."],
            ],
            Self::Waltz => {
                [&["x--xx-", "x-x-x-", "x-xxx-", "x---xx"], &["x---x-", "x-x---"], &["x----."]]
            }
        }
    }
}

/// Its times are in eighth notes from the start of the phrase.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub start: usize,
    pub length: usize,
    pub degree: i32,
}

/// A bar's rhythm, and the steps from each note to the next.
struct Figure {
    rhythm: Rhythm,
    steps: [i32; 8],
}

impl Figure {
    /// Mostly steps, which keep their direction for a while and turn back after a leap.
    fn new(rhythms: &[Rhythm], mut direction: i32, random: &mut Random) -> Self {
        let steps = [(); 8].map(|()| {
            let size = random.weighted(&[(0, 1), (1, 7), (2, 3), (3, 1)]);
            let step = size * direction;
            if size > 2 || random.chance(0.25) {
                direction = -direction;
            }
            step
        });
        Self { rhythm: random.pick(rhythms), steps }
    }
}

pub(super) struct Tune {
    figures: [Figure; 3],
    first: i32,
}

impl Tune {
    /// A tune that starts near the degree `first`.
    pub fn new(pace: Pace, first: i32, random: &mut Random) -> Self {
        let [motifs, replies, closes] = pace.rhythms();
        let away = if first < 5 { 1 } else { -1 };
        let motif = Figure::new(motifs, away, random);
        let reply = Figure::new(replies, -away, random);
        Self { figures: [motif, reply, Figure::new(closes, -1, random)], first }
    }

    /// The tune over `chords`. If they come home to the tonic, so does it.
    pub fn over(&self, chords: Progression) -> Vec<Note> {
        let [motif, reply, close] = &self.figures;
        let mut notes: Vec<Note> = Vec::new();
        let (mut degree, mut passing) = (self.first, false);
        for (bar, (figure, root)) in [motif, reply, motif, close].iter().zip(chords).enumerate() {
            let rhythm = figure.rhythm;
            for ((at, _), &step) in rhythm.match_indices('x').zip(&figure.steps) {
                let length = 1 + rhythm[at + 1..].bytes().take_while(|&sign| sign == b'-').count();
                let step = match (bar, at) {
                    (0, 0) => 0,
                    // The motif comes back near where it first was, so that it is recognised.
                    (2, 0) => (self.first + 1 - degree).clamp(-3, 3),
                    _ if passing => step.signum(),
                    _ => step,
                };
                let fits = (RANGE[0]..=RANGE[1]).contains(&(degree + step));
                let step = if fits { step } else { -step };
                // A note outside the chord is short and weak, and is reached and left by step.
                let may_pass = length <= 2 && !at.is_multiple_of(4) && step.abs() == 1 && !passing;
                let wanted = degree + step;
                degree = if may_pass { wanted } else { nearest_in_chord(wanted, degree, root) };
                passing = !in_chord(degree, root);
                notes.push(Note { start: bar * rhythm.len() + at, length, degree });
            }
        }
        if let (0, Some(last)) = (chords[3], notes.last_mut()) {
            last.degree = if last.degree > 3 { 7 } else { 0 };
        }
        notes
    }
}

/// Of two as near, one that moves from `previous`, and then the one that moves least.
fn nearest_in_chord(wanted: i32, previous: i32, root: i32) -> i32 {
    let cost = |&it: &i32| ((it - wanted).abs(), it == previous, (it - previous).abs());
    let chord = (RANGE[0]..=RANGE[1]).filter(|&degree| in_chord(degree, root));
    chord.min_by_key(cost).unwrap_or(root)
}
