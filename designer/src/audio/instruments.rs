//! Pitched instruments. A note fades from the spectrum of its onset to that of its body.

use std::array;
use std::sync::LazyLock;

use super::signal::{RATE, decay, hertz, samples, sine};

const TABLE_BITS: u32 = 9;
const TABLE: usize = 1 << TABLE_BITS;
/// Samples between updates of the vibrato.
const BLOCK: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Instrument {
    pub name: &'static str,
    /// The strength of each harmonic.
    onset: &'static [f32],
    body: &'static [f32],
    /// This and the next three are in seconds.
    settle: f32,
    attack: f32,
    ring: f32,
    release: f32,
    /// This and the next are shares of the frequency.
    vibrato: f32,
    chorus: f32,
}

const SAW: &[f32] =
    &[1.0, 0.5, 0.33, 0.25, 0.2, 0.16, 0.13, 0.1, 0.08, 0.06, 0.05, 0.04, 0.03, 0.02];
const SQUARE: &[f32] = &[1.0, 0.0, 0.33, 0.0, 0.2, 0.0, 0.13, 0.0, 0.08, 0.0, 0.05];
const WARM: &[f32] = &[1.0, 0.4, 0.18, 0.09, 0.04, 0.02];
const PURE: &[f32] = &[1.0, 0.08, 0.03];

const fn plucked(name: &'static str, spectra: [&'static [f32]; 2], times: [f32; 3]) -> Instrument {
    let ([onset, body], [settle, ring, release]) = (spectra, times);
    Instrument {
        name,
        onset,
        body,
        settle,
        attack: 0.004,
        ring,
        release,
        vibrato: 0.0,
        chorus: 0.0,
    }
}

const fn held(name: &'static str, spectra: [&'static [f32]; 2], attack: f32) -> Instrument {
    Instrument {
        attack,
        vibrato: 0.004,
        ..plucked(name, spectra, [0.15, 4.0, 0.05 + attack * 0.5])
    }
}

pub(super) const PIANO: Instrument = plucked("piano", [SAW, WARM], [0.2, 0.8, 0.12]);
pub(super) const HARP: Instrument = plucked("harp", [SAW, PURE], [0.09, 0.6, 0.35]);
pub(super) const GUITAR: Instrument =
    plucked("guitar", [&[1.0, 0.9, 0.7, 0.4, 0.1, 0.25, 0.2, 0.14, 0.06], WARM], [0.1, 0.4, 0.08]);
pub(super) const PIZZICATO: Instrument = plucked("pizzicato", [SAW, WARM], [0.04, 0.12, 0.08]);
pub(super) const MARIMBA: Instrument = plucked(
    "marimba",
    [&[1.0, 0.0, 0.0, 0.7, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2], &[1.0]],
    [0.05, 0.24, 0.2],
);
pub(super) const MUSIC_BOX: Instrument =
    plucked("music box", [&[1.0, 0.2, 0.0, 0.5, 0.0, 0.25, 0.0, 0.2], PURE], [0.16, 0.5, 0.4]);
pub(super) const BELLS: Instrument = Instrument {
    chorus: 0.002,
    ..plucked("bells", [&[1.0, 0.6, 0.4, 0.3, 0.0, 0.2, 0.0, 0.1], PURE], [0.35, 0.8, 0.5])
};
pub(super) const KEYS: Instrument = Instrument {
    chorus: 0.002,
    ..plucked("electric piano", [&[1.0, 0.6, 0.2, 0.3, 0.05, 0.1], PURE], [0.25, 0.9, 0.08])
};
pub(super) const STEEL_DRUM: Instrument =
    plucked("steel drum", [&[1.0, 1.0, 0.5, 0.4, 0.1], &[1.0, 0.5, 0.1]], [0.1, 0.3, 0.2]);
pub(super) const SYNTH: Instrument =
    Instrument { chorus: 0.004, ..plucked("synthesiser", [SAW, WARM], [0.3, 0.7, 0.04]) };
pub(super) const CHIP: Instrument = held("square wave", [SQUARE, SQUARE], 0.005);
pub(super) const FLUTE: Instrument = held("flute", [WARM, &[1.0, 0.22, 0.1, 0.03]], 0.05);
pub(super) const CLARINET: Instrument =
    held("clarinet", [PURE, &[1.0, 0.04, 0.45, 0.05, 0.18, 0.02, 0.06]], 0.025);
pub(super) const OBOE: Instrument =
    held("oboe", [WARM, &[0.8, 0.7, 0.6, 0.25, 0.15, 0.08, 0.04]], 0.04);
pub(super) const BRASS: Instrument =
    Instrument { settle: 0.06, chorus: 0.002, ..held("brass", [WARM, SAW], 0.03) };
pub(super) const ORGAN: Instrument = Instrument {
    vibrato: 0.0,
    chorus: 0.002,
    ..held("organ", [WARM, &[1.0, 0.7, 0.3, 0.35, 0.0, 0.12, 0.0, 0.12]], 0.02)
};
pub(super) const THEREMIN: Instrument =
    Instrument { vibrato: 0.011, ..held("theremin", [PURE, PURE], 0.12) };
pub(super) const CELLO: Instrument = held("cello", [PURE, WARM], 0.09);
pub(super) const STRINGS: Instrument =
    Instrument { settle: 0.5, chorus: 0.004, vibrato: 0.002, ..held("strings", [WARM, SAW], 0.25) };
pub(super) const PAD: Instrument =
    Instrument { settle: 0.8, chorus: 0.003, vibrato: 0.0, ..held("pad", [PURE, WARM], 0.35) };
pub(super) const BASS: Instrument = plucked("bass", [SAW, WARM], [0.08, 1.1, 0.04]);

static SINES: LazyLock<[f32; TABLE]> =
    LazyLock::new(|| array::from_fn(|index| sine(index as f32 / TABLE as f32)));

impl Instrument {
    /// Semitones above middle C's octave at which it plays a high tune. Held notes would be shrill.
    pub fn register(&self) -> i32 {
        if self.ring < 1.0 { 12 } else { 0 }
    }

    /// A MIDI note held for `seconds`, and its dying away.
    pub fn play(&self, note: i32, seconds: f32) -> Vec<f32> {
        let frequency = hertz(note);
        let (onset, body) = (cycle(self.onset, frequency), cycle(self.body, frequency));
        let (held, tail) = (samples(seconds), samples(self.release * 3.0));
        let (settling, ringing) = (decay(self.settle), decay(self.ring));
        let (rise, fall) = (1.0 / (self.attack * RATE), 1.0 / tail as f32);
        let (mut fresh, mut level, mut phases) = (1.0_f32, 1.0, [0_u32, 1 << 29]);
        let mut sound = vec![0.0; held + tail];
        for (block, samples) in sound.chunks_mut(BLOCK).enumerate() {
            let time = (block * BLOCK) as f32 / RATE;
            let bend = 1.0 + self.vibrato * (time * 3.0).min(1.0) * sine(time * 5.2);
            let step = frequency * bend / RATE * u32::MAX as f32;
            let steps = [step as u32, (step * (1.0 + self.chorus)) as u32];
            fresh = fresh.max(1e-6);
            for (index, sample) in (block * BLOCK..).zip(samples) {
                let mut wave = read(&body, phases[0]);
                wave += (read(&onset, phases[0]) - wave) * fresh;
                if self.chorus > 0.0 {
                    wave += 0.45 * read(&body, phases[1]);
                }
                let left = 1.0 - index.saturating_sub(held) as f32 * fall;
                *sample = wave * level * (index as f32 * rise).min(1.0) * left * left * left;
                phases = [phases[0].wrapping_add(steps[0]), phases[1].wrapping_add(steps[1])];
                (fresh, level) = (fresh * settling, level * ringing);
            }
        }
        sound
    }
}

/// One cycle, without the harmonics that would be shrill or alias.
fn cycle(spectrum: &[f32], frequency: f32) -> [f32; TABLE] {
    let (sines, mut table) = (&*SINES, [0.0; TABLE]);
    for (harmonic, strength) in (1..).zip(spectrum) {
        let strength = strength * (2.0 - harmonic as f32 * frequency / 4500.0).clamp(0.0, 1.0);
        for (index, sample) in table.iter_mut().enumerate() {
            *sample += strength * sines[index * harmonic % TABLE];
        }
    }
    table
}

fn read(table: &[f32; TABLE], phase: u32) -> f32 {
    let index = (phase >> (32 - TABLE_BITS)) as usize;
    let between = (phase << TABLE_BITS >> 8) as f32 / (1 << 24) as f32;
    table[index] + (table[(index + 1) % TABLE] - table[index]) * between
}
