//! Keys and chords. A degree counts steps of the scale from the tonic, which is 0.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub(super) enum Mode {
    Major,
    Lydian,
    Mixolydian,
    Dorian,
    Minor,
    HarmonicMinor,
    Phrygian,
}

/// The root of each bar's triad. None is diminished or augmented.
pub(super) type Progression = [i32; 4];

impl Mode {
    fn name_and_semitones(self) -> (&'static str, [i32; 7]) {
        match self {
            Self::Major => ("major", [0, 2, 4, 5, 7, 9, 11]),
            Self::Lydian => ("Lydian", [0, 2, 4, 6, 7, 9, 11]),
            Self::Mixolydian => ("Mixolydian", [0, 2, 4, 5, 7, 9, 10]),
            Self::Dorian => ("Dorian", [0, 2, 3, 5, 7, 9, 10]),
            Self::Minor => ("minor", [0, 2, 3, 5, 7, 8, 10]),
            Self::HarmonicMinor => ("harmonic minor", [0, 2, 3, 5, 7, 8, 11]),
            Self::Phrygian => ("Phrygian", [0, 1, 3, 5, 7, 8, 10]),
        }
    }

    /// Each leaves the tonic, and ends on a chord that leads back to it.
    pub fn openings(self) -> &'static [Progression] {
        match self {
            Self::Major => &[[0, 5, 3, 4], [0, 3, 5, 4], [0, 2, 3, 4], [0, 5, 1, 4], [0, 3, 0, 4]],
            Self::Lydian => &[[0, 1, 0, 1], [0, 2, 5, 1], [0, 5, 4, 1]],
            Self::Mixolydian => &[[0, 3, 0, 6], [0, 4, 3, 6], [0, 5, 3, 6]],
            Self::Dorian => &[[0, 2, 0, 3], [0, 2, 6, 3], [0, 6, 2, 3]],
            Self::Minor => &[[0, 5, 2, 6], [0, 2, 5, 6], [0, 3, 5, 6]],
            Self::HarmonicMinor => &[[0, 5, 3, 4], [0, 3, 0, 4], [0, 3, 5, 4]],
            Self::Phrygian => &[[0, 6, 0, 1], [0, 3, 2, 1], [0, 5, 6, 1]],
        }
    }

    /// Each stays away from the tonic at first, for contrast.
    pub fn bridges(self) -> &'static [Progression] {
        match self {
            Self::Major => &[[5, 3, 1, 4], [3, 0, 1, 4], [3, 2, 5, 4]],
            Self::Lydian => &[[5, 2, 4, 1], [4, 5, 2, 1]],
            Self::Mixolydian => &[[5, 3, 1, 6], [3, 1, 4, 6]],
            Self::Dorian => &[[2, 3, 4, 6], [6, 2, 4, 3]],
            Self::Minor => &[[5, 2, 3, 6], [3, 6, 5, 4]],
            Self::HarmonicMinor => &[[5, 3, 0, 4], [3, 0, 5, 4]],
            Self::Phrygian => &[[5, 3, 6, 1], [3, 5, 2, 1]],
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    /// A MIDI note near middle C.
    pub tonic: i32,
    pub mode: Mode,
}

impl Key {
    /// The MIDI note of a degree.
    pub fn note(self, degree: i32) -> i32 {
        let semitones = self.mode.name_and_semitones().1;
        self.tonic + 12 * degree.div_euclid(7) + semitones[degree.rem_euclid(7) as usize]
    }

    /// A degree's note in the octave that starts at `lowest`.
    pub fn note_from(self, lowest: i32, degree: i32) -> i32 {
        lowest + (self.note(degree) - lowest).rem_euclid(12)
    }

    /// The triad on `root` within one octave, so that from chord to chord each voice moves little.
    pub fn voicing(self, lowest: i32, root: i32) -> [i32; 3] {
        let mut notes = [0, 2, 4].map(|above| self.note_from(lowest, root + above));
        notes.sort_unstable();
        notes
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
        write!(out, "{} {}", names[self.tonic as usize % 12], self.mode.name_and_semitones().0)
    }
}

pub(super) fn in_chord(degree: i32, root: i32) -> bool {
    matches!((degree - root).rem_euclid(7), 0 | 2 | 4)
}
