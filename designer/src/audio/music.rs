//! A piece of music that loops: its form, and the playing of its parts.

use std::fmt;

use evoforge::internal::Random;

use super::drums::Drum;
use super::harmony::{Key, Progression};
use super::instruments::{BASS, Instrument};
use super::melody::Tune;
use super::reverb;
use super::signal::Track;
use super::styles::{self, Pattern, Style};
use crate::theme::{Landscape, Mood};

/// With the other sounds, this keeps a game's audio under 2.5 MB.
const MOST_SECONDS: f32 = 32.5;
const BARS_IN_PHRASE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// The tune, left open.
    Question,
    /// The tune, brought home.
    Answer,
    /// Another tune, on other chords.
    Bridge,
}

pub(super) struct Piece {
    pub key: Key,
    pub guest: Instrument,
    style: Style,
    tempo: f32,
    phrases: Vec<(Section, Progression)>,
    tunes: [Tune; 2],
}

impl Piece {
    pub fn new(mood: Mood, landscape: Landscape, random: &mut Random) -> Self {
        let style = styles::of(mood);
        let key = Key { tonic: 57 + random.below(8) as i32, mode: style.mode };
        let tempo = (style.tempo * random.between(0.97, 1.03)).round();
        let opening = random.pick(key.mode.openings());
        let answer = (Section::Answer, [opening[0], opening[1], opening[3], 0]);
        let bridge = (Section::Bridge, random.pick(key.mode.bridges()));
        let mut phrases = vec![(Section::Question, opening), answer, bridge, answer];
        let phrase_seconds = (BARS_IN_PHRASE * style.bass.len()) as f32 * 30.0 / tempo;
        phrases.truncate((MOST_SECONDS / phrase_seconds) as usize);
        let tunes = [random.pick(&[0, 2, 4]), 7].map(|first| Tune::new(style.pace, first, random));
        Self { key, guest: styles::guest(landscape), style, tempo, phrases, tunes }
    }

    pub fn perform(&self, random: &mut Random) -> Track {
        let (backing, pattern) = self.style.backing;
        let chord = |root| self.key.voicing(self.key.tonic - 5, root);
        let low = |root| {
            [0, 2, 4].map(|above| {
                self.key.note_from(36, root) + self.key.note(root + above) - self.key.note(root)
            })
        };
        let whole_bar = &"c-------"[..self.eighths_in_bar()];

        // Each part is brought to a set level, so any instrument sits in the same place in the mix.
        let mut mix = self.silence();
        mix.mix(&self.melody(random), 1.0);
        mix.mix(&self.accompaniment(backing, pattern, chord, random), 0.55);
        mix.mix(&self.accompaniment(self.style.pad, whole_bar, chord, random), 0.3);
        let echoes = reverb::echoes(&mix, self.style.room);
        mix.mix(&echoes, 0.2 + 0.13 * self.style.room);
        mix.mix(&self.accompaniment(BASS, self.style.bass, low, random), 0.7);
        let drums = self.drums(random);
        mix.add(0.0, &drums.0, (self.tempo / 42.0) / drums.peak());
        mix.mastered(0.13)
    }

    fn eighths_in_bar(&self) -> usize {
        self.style.bass.len()
    }

    fn silence(&self) -> Track {
        Track::silent(self.time(self.phrases.len() * BARS_IN_PHRASE, 0.0))
    }

    /// The seconds at so many eighth notes into a bar, with swing.
    fn time(&self, bar: usize, eighths: f32) -> f32 {
        let late = self.style.swing * (1.0 - (eighths % 2.0 - 1.0).abs());
        ((bar * self.eighths_in_bar()) as f32 + eighths + late) * 30.0 / self.tempo
    }

    /// How long a note sounds: a little less than its value, which parts it from the next.
    fn held(&self, start: usize, length: usize) -> f32 {
        0.9 * (self.time(0, (start + length) as f32) - self.time(0, start as f32))
    }

    fn melody(&self, random: &mut Random) -> Track {
        let mut track = self.silence();
        let (lead, above) = self.style.lead;
        for (index, &(section, chords)) in self.phrases.iter().enumerate() {
            let (tune, players) = match section {
                Section::Bridge => (1, vec![(self.guest, self.guest.register(), 0.9)]),
                _ if index + 1 == self.phrases.len() => {
                    (0, vec![(lead, above, 0.9), (self.guest, 12 - above, 0.4)])
                }
                _ => (0, vec![(lead, above, 1.0)]),
            };
            let notes = self.tunes[tune].over(chords);
            for (instrument, above, level) in players {
                let mut part = self.silence();
                for note in &notes {
                    let start = self.time(index * BARS_IN_PHRASE, note.start as f32);
                    let held = self.held(note.start, note.length);
                    let sound = instrument.play(self.key.note(note.degree) + above, held);
                    part.add(start, &sound, stress(note.start, random));
                }
                // What is plucked has less energy than what is held, for the same peak.
                let even = (part.peak() * part.level()).sqrt();
                track.add(0.0, &part.0, level / even);
            }
        }
        track
    }

    fn accompaniment(
        &self,
        instrument: Instrument,
        pattern: Pattern,
        voicing: impl Fn(i32) -> [i32; 3],
        random: &mut Random,
    ) -> Track {
        let mut track = self.silence();
        for (bar, root) in self.phrases.iter().flat_map(|phrase| phrase.1).enumerate() {
            let chord = voicing(root);
            for (at, sign) in pattern.bytes().enumerate() {
                let (voices, gain) = match sign {
                    b'c' => (0..3, 0.6),
                    b'0'..=b'9' => (sign - b'0'..sign - b'0' + 1, 1.0),
                    _ => continue,
                };
                let length = 1 + pattern[at + 1..].bytes().take_while(|&it| it == b'-').count();
                for (order, voice) in voices.enumerate() {
                    let note = chord[usize::from(voice % 3)] + 12 * i32::from(voice / 3);
                    let strummed = self.time(bar, at as f32) + 0.007 * order as f32;
                    let sound = instrument.play(note, self.held(at, length));
                    track.add(strummed, &sound, gain * stress(at, random));
                }
            }
        }
        track
    }

    fn drums(&self, random: &mut Random) -> Track {
        let mut track = self.silence();
        let sixteenths = 2 * self.eighths_in_bar();
        for &(drum, pattern) in self.style.beat {
            let hits = [drum.hit(random), drum.hit(random)];
            for bar in 0..self.phrases.len() * BARS_IN_PHRASE {
                let phrase_ends = (bar + 1).is_multiple_of(BARS_IN_PHRASE);
                let fills = phrase_ends && matches!(drum, Drum::Snare);
                for (at, sign) in pattern.bytes().take(sixteenths).enumerate() {
                    let gain = match sign {
                        b'x' => 1.0,
                        _ if fills && at + 3 >= sixteenths => 0.65,
                        b'o' => 0.55,
                        _ => continue,
                    };
                    let gain = gain * random.between(0.88, 1.0);
                    track.add(self.time(bar, at as f32 / 2.0), &hits[random.below(2)], gain);
                }
            }
        }
        if self.style.beat.iter().any(|part| matches!(part.0, Drum::Snare)) {
            for phrase in (0..self.phrases.len()).step_by(2) {
                track.add(self.time(phrase * BARS_IN_PHRASE, 0.0), &Drum::Cymbal.hit(random), 1.0);
            }
        }
        track
    }
}

/// Notes on the beat are louder, and no two are quite alike.
fn stress(eighth: usize, random: &mut Random) -> f32 {
    random.between(0.9, 1.0) * if eighth.is_multiple_of(2) { 1.0 } else { 0.8 }
}

impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lead, backing) = (self.style.lead.0.name, self.style.backing.0.name);
        write!(out, "in {}, at {} beats a minute, {lead} over {backing}", self.key, self.tempo)
    }
}
