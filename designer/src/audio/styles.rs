//! What each mood sounds like, and the instrument that each landscape brings.

use super::drums::{self, Beat};
use super::harmony::Mode;
use super::instruments::*;
use super::melody::Pace;
use crate::theme::{Landscape, Mood};

/// A bar in eighth notes. A digit is a note of the chord from the bottom up, `c` is all of it, `-`
/// holds and `.` rests. In the bass, 0 is the root, 1 the third, 2 the fifth and 3 the octave.
pub(super) type Pattern = &'static str;

pub(super) struct Style {
    /// Beats a minute.
    pub tempo: f32,
    pub mode: Mode,
    pub pace: Pace,
    /// Plays the tune, so many semitones above the key's tonic.
    pub lead: (Instrument, i32),
    pub backing: (Instrument, Pattern),
    pub pad: Instrument,
    pub bass: Pattern,
    pub beat: Beat,
    /// How late the second eighth of a beat comes, as a share of an eighth.
    pub swing: f32,
    /// Seconds of reverberation.
    pub room: f32,
}

#[rustfmt::skip]
pub(super) fn of(mood: Mood) -> Style {
    use drums::*;
    use {Mode::*, Mood::*, Pace::*};
    let (tempo, mode, pace, lead, backing, pad, bass, beat, swing, room) = match mood {
        Action      => (144, Minor,         Lively,  (BRASS, 0),      (SYNTH, "01210121"),     STRINGS, "00300030", ROCK,  0.0,  1.0),
        Aggressive  => (160, Phrygian,      Lively,  (SYNTH, 12),     (BRASS, "c.cc.c.c"),     ORGAN,   "00000030", HEAVY, 0.0,  0.8),
        Bouncy      => (130, Major,         Lively,  (MARIMBA, 12),   (GUITAR, ".c.c.c.c"),    PAD,     "0.2.0.23", POLKA, 0.25, 0.8),
        Bright      => (126, Major,         Lively,  (MUSIC_BOX, 12), (GUITAR, "02120212"),    STRINGS, "0--02-0-", ROCK,  0.0,  1.2),
        Calm        => ( 70, Major,         Slow,    (FLUTE, 12),     (HARP, "01232121"),      PAD,     "0---2---", BRUSH, 0.0,  2.2),
        Dark        => ( 66, Phrygian,      Slow,    (CELLO, 0),      (KEYS, "0-2-1-2-"),      PAD,     "0-----0-", TOLL,  0.0,  2.6),
        Driving     => (136, Dorian,        Walking, (SYNTH, 12),     (CHIP, "02320232"),      PAD,     "03030303", DANCE, 0.0,  1.0),
        Eerie       => ( 74, HarmonicMinor, Waltz,   (THEREMIN, 12),  (MUSIC_BOX, "013212"),   PAD,     "0-----",   TOLL,  0.0,  3.0),
        Epic        => ( 98, Minor,         Walking, (BRASS, 0),      (PIZZICATO, "00200232"), STRINGS, "0--0--2-", WAR,   0.0,  2.2),
        Grooving    => (106, Dorian,        Lively,  (ORGAN, 0),      (KEYS, "c-.c..c."),      PAD,     "0..03.23", FUNK,  0.18, 0.8),
        Humorous    => (116, Mixolydian,    Lively,  (CLARINET, 0),   (PIZZICATO, "..c...cc"), PAD,     "0...2..1", POLKA, 0.33, 0.7),
        Intense     => (152, HarmonicMinor, Walking, (BRASS, 12),     (PIZZICATO, "02020312"), STRINGS, "00-00-00", HEAVY, 0.0,  1.3),
        Mysterious  => ( 84, Dorian,        Slow,    (CLARINET, 0),   (HARP, "0.23.21."),      PAD,     "0--2--0-", BRUSH, 0.0,  2.4),
        Mystical    => ( 78, Lydian,        Slow,    (BELLS, 12),     (HARP, "01234321"),      PAD,     "0-------", BRUSH, 0.0,  3.0),
        Relaxed     => ( 94, Major,         Walking, (KEYS, 12),      (GUITAR, "c-.c-.c-"),    PAD,     "0--22--0", BOSSA, 0.1,  1.4),
        Romantic    => ( 96, Major,         Waltz,   (CELLO, 12),     (PIANO, "0-c-c-"),       STRINGS, "0---2-",   BRUSH, 0.0,  2.0),
        Somber      => ( 63, Minor,         Slow,    (PIANO, 0),      (KEYS, "0-1-2-1-"),      PAD,     "0-------", TOLL,  0.0,  2.6),
        Suspenseful => (102, HarmonicMinor, Slow,    (PIANO, 0),      (PIZZICATO, "0.010.02"), STRINGS, "0.0.0.0.", HEART, 0.0,  1.8),
        Unnerving   => ( 88, Phrygian,      Slow,    (MUSIC_BOX, 12), (PIZZICATO, "2..1..0."), ORGAN,   "0--0----", CLOCK, 0.0,  2.8),
        Uplifting   => (124, Major,         Walking, (FLUTE, 12),     (PIANO, "c--c--c-"),     STRINGS, "0-00-02-", DANCE, 0.0,  1.6),
    };
    Style { tempo: tempo as f32, mode, pace, lead, backing, pad, bass, beat, swing, room }
}

/// It takes the tune in the bridge, doubles it at the end, and plays the effects.
pub(super) fn guest(landscape: Landscape) -> Instrument {
    use Landscape::*;
    match landscape {
        Volcano | Castle => BRASS,
        Snow | Dream => BELLS,
        Coast => STEEL_DRUM,
        Reef | Sky => HARP,
        Forest => FLUTE,
        Garden | Sweets => MUSIC_BOX,
        Farm | Swamp => GUITAR,
        Desert => OBOE,
        Cave => MARIMBA,
        Graveyard => ORGAN,
        City => KEYS,
        Factory => SYNTH,
        Space => CHIP,
    }
}
