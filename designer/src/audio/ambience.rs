//! What is heard in a zone: a steady bed of sound, with something living or moving above it.

use evoforge::internal::Random;

use super::harmony::Key;
use super::instruments::{BELLS, CHIP};
use super::reverb;
use super::signal::{Filter, Track, burst, glide, hertz, sine, struck, swell};
use crate::art::ZONES;
use crate::theme::Landscape;

const SECONDS: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
enum Bed {
    Wind,
    Breeze,
    Surf,
    Rumble,
    Stream,
    Steam,
    Hum,
    Drone,
}

#[derive(Clone, Copy, Debug)]
enum Detail {
    Birds,
    Gulls,
    Owls,
    Frogs,
    Crickets,
    Drips,
    Bubbles,
    Crackles,
    Clanks,
    Chimes,
    Beeps,
}

fn scenes(landscape: Landscape) -> [(Bed, Detail); ZONES] {
    use {Bed::*, Detail::*};
    match landscape {
        Landscape::Volcano => [(Rumble, Crackles), (Rumble, Bubbles), (Steam, Crackles)],
        Landscape::Snow => [(Wind, Chimes), (Breeze, Owls), (Wind, Drips)],
        Landscape::Coast => [(Surf, Gulls), (Breeze, Gulls), (Surf, Drips)],
        Landscape::Reef => [(Rumble, Bubbles), (Stream, Bubbles), (Drone, Bubbles)],
        Landscape::Forest => [(Breeze, Birds), (Stream, Birds), (Breeze, Owls)],
        Landscape::Garden => [(Breeze, Birds), (Stream, Frogs), (Breeze, Chimes)],
        Landscape::Farm => [(Breeze, Birds), (Breeze, Crickets), (Stream, Frogs)],
        Landscape::Desert => [(Wind, Crickets), (Breeze, Crackles), (Wind, Chimes)],
        Landscape::Cave => [(Rumble, Drips), (Drone, Chimes), (Stream, Drips)],
        Landscape::Swamp => [(Breeze, Frogs), (Stream, Crickets), (Rumble, Bubbles)],
        Landscape::Graveyard => [(Wind, Owls), (Breeze, Crickets), (Drone, Drips)],
        Landscape::Castle => [(Breeze, Birds), (Wind, Crackles), (Drone, Drips)],
        Landscape::City => [(Rumble, Beeps), (Breeze, Birds), (Hum, Clanks)],
        Landscape::Factory => [(Hum, Clanks), (Steam, Clanks), (Hum, Beeps)],
        Landscape::Space => [(Drone, Beeps), (Hum, Beeps), (Rumble, Chimes)],
        Landscape::Sky => [(Wind, Gulls), (Breeze, Chimes), (Breeze, Birds)],
        Landscape::Sweets => [(Breeze, Chimes), (Stream, Bubbles), (Drone, Crackles)],
        Landscape::Dream => [(Drone, Chimes), (Breeze, Chimes), (Drone, Bubbles)],
    }
}

/// A zone's loop, and a few words on what is in it.
pub(super) fn of(place: Landscape, zone: usize, key: Key, random: &mut Random) -> (Track, String) {
    let (bed, detail) = scenes(place)[zone];
    let mut details = Track::silent(SECONDS);
    let count = detail.count();
    for index in 0..count {
        let start = (index as f32 + random.between(0.0, 0.8)) * SECONDS / count as f32;
        let gain = random.between(0.35, 1.0);
        for (delay, sound) in detail.call(key, random) {
            details.add(start + delay, &sound, gain);
        }
    }
    let echoes = reverb::echoes(&details, 1.6);
    details.add(0.0, &echoes.0, 0.12);
    let mut track = Track::silent(SECONDS);
    track.mix(&bed.sound(key, random), 1.0);
    track.add(0.0, &details.0, 4.0 / details.peak());
    (track.mastered(0.05), format!("{bed:?} and {detail:?}").to_lowercase())
}

impl Bed {
    fn sound(self, key: Key, random: &mut Random) -> Track {
        let pitch = random.between(0.85, 1.2);
        let mut track = Track::silent(SECONDS);
        let mut noise = |centres: [f32; 2], damping, quietest, cycles, level| {
            let centres = centres.map(|centre| centre * pitch);
            track.mix(&gusts(centres, damping, quietest, cycles, random), level);
        };
        let mut tones: &[(i32, f32)] = &[];
        match self {
            Self::Wind => {
                noise([350.0, 750.0], 0.12, 0.3, [1, 3], 0.8);
                noise([200.0, 600.0], 1.2, 0.5, [1, 2], 0.7);
            }
            Self::Breeze => {
                noise([250.0, 500.0], 1.2, 0.5, [1, 2], 1.0);
                noise([2200.0, 3200.0], 1.2, 0.2, [2, 5], 0.25);
            }
            Self::Surf => {
                noise([300.0, 1700.0], 1.8, 0.12, [1, 1], 1.0);
                noise([110.0, 160.0], 1.4, 0.6, [1, 2], 0.5);
            }
            Self::Rumble => noise([60.0, 130.0], 1.0, 0.5, [2, 7], 1.0),
            Self::Stream => {
                noise([700.0, 1000.0], 1.2, 0.8, [2, 5], 0.6);
                // Running water is a crowd of small bubbles.
                for _ in 0..500 {
                    let (size, start) = (random.between(0.2, 1.0), random.between(0.0, SECONDS));
                    let rise = |time: f32| (420.0 / size * (1.0 + 0.5 * time), struck(time));
                    track.add(start, &glide(0.07 * size, rise), random.between(0.5, 4.0));
                }
            }
            Self::Steam => {
                noise([2500.0, 4000.0], 1.0, 0.1, [2, 2], 0.5);
                noise([80.0, 140.0], 1.0, 0.6, [1, 3], 1.0);
            }
            Self::Hum => {
                noise([200.0, 420.0], 0.8, 0.4, [12, 24], 0.4);
                tones = &[(-14, 1.0), (-7, 0.8), (-3, 0.35), (0, 0.2)];
            }
            Self::Drone => {
                noise([150.0, 300.0], 1.0, 0.5, [1, 2], 0.25);
                tones = &[(-7, 0.9), (-3, 0.6), (0, 0.5), (4, 0.25), (7, 0.15)];
            }
        }
        for &(degree, level) in tones {
            // A whole number of cycles, so that the end meets the start.
            let cycles = (hertz(key.note(degree)) * SECONDS).round() as usize;
            let (sways, phase) = (1.0 + random.below(3) as f32, random.between(0.0, 1.0));
            let count = track.0.len();
            for (index, sample) in track.0.iter_mut().enumerate() {
                let sway = 0.7 + 0.3 * sine(phase + sways * index as f32 / count as f32);
                let turns = (index as u64 * cycles as u64 % count as u64) as f32 / count as f32;
                *sample += level * sway * sine(turns);
            }
        }
        track
    }
}

/// Noise whose pitch and level rise and fall together, in two cycles of so many to a loop.
fn gusts(
    [low, high]: [f32; 2],
    damping: f32,
    quietest: f32,
    cycles: [u8; 2],
    random: &mut Random,
) -> Track {
    let mut noise = Track::silent(SECONDS);
    noise.0.fill_with(|| random.signed(1.0));
    let (phase, count) = (random.between(0.0, 1.0), noise.0.len() as f32);
    let (mut band, mut top) = (Filter::new(low, damping), Filter::new(high * 2.5, 1.4));
    let mut level = 0.0;
    noise.through(0.5, |index, sample| {
        if index.is_multiple_of(16) {
            let [slow, fast] = cycles.map(|it| sine(phase + f32::from(it) * index as f32 / count));
            let strength = 0.5 + 0.33 * slow + 0.17 * fast;
            band.tune(low + (high - low) * strength);
            level = quietest + (1.0 - quietest) * strength;
        }
        top.low(band.band(sample) * level)
    })
}

impl Detail {
    /// How often it is heard in a loop.
    fn count(self) -> usize {
        match self {
            Self::Owls => 1,
            Self::Gulls => 2,
            Self::Birds | Self::Beeps => 3,
            Self::Frogs | Self::Chimes => 4,
            Self::Drips | Self::Clanks => 6,
            Self::Crickets => 9,
            Self::Bubbles => 16,
            Self::Crackles => 50,
        }
    }

    /// The sounds of one call, each with its delay.
    fn call(self, key: Key, random: &mut Random) -> Vec<(f32, Vec<f32>)> {
        let pitch = random.between(0.8, 1.25);
        let repeated = |count: usize, apart: f32, sound: Vec<f32>| {
            (0..count).map(|index| (index as f32 * apart, sound.clone())).collect()
        };
        // The tonic and the fifth suit most chords of the music.
        let note = key.note(random.pick(&[7, 11, 14, 18]));
        match self {
            Self::Birds => {
                let (sweep, length) = (random.signed(1100.0), random.between(0.05, 0.13));
                let tone = |time| 3000.0 * pitch + sweep * time + 400.0 * swell(time);
                let chirp = glide(length, |time| (tone(time), swell(time) * swell(time)));
                repeated(2 + random.below(4), length * 1.5, chirp)
            }
            Self::Gulls => {
                let tone = |time: f32| pitch * (1050.0 + 450.0 * swell(time.sqrt()));
                repeated(2 + random.below(2), 0.42, reedy(glide(0.33, |at| (tone(at), swell(at)))))
            }
            Self::Owls => {
                let hoot = |seconds| glide(seconds, |at| (370.0 + 25.0 * swell(at), swell(at)));
                vec![(0.0, hoot(0.3)), (0.6, hoot(0.14)), (0.82, hoot(0.55))]
            }
            Self::Frogs => {
                let pulses = |time: f32| swell(time) * struck((time * 7.0).fract());
                let croak = glide(0.2, |time| (pitch * (380.0 + 140.0 * time), pulses(time)));
                repeated(2, 0.28, reedy(croak))
            }
            Self::Crickets => {
                repeated(4, 0.04, glide(0.028, |time| (4000.0 + 200.0 * pitch, swell(time))))
            }
            Self::Drips => {
                vec![(0.0, glide(0.09, |time| (pitch * (900.0 + 1300.0 * time), struck(time))))]
            }
            Self::Bubbles => {
                let low = 260.0 * pitch * pitch;
                vec![(0.0, glide(0.13, |time| (low * (1.0 + 1.4 * time), struck(time))))]
            }
            Self::Crackles => vec![(0.0, burst(0.018, 2400.0 * pitch * pitch, 0.9, random))],
            Self::Clanks => [310.0, 770.0, 1290.0, 2110.0]
                .map(|mode| (0.0, glide(9.0 / libm::sqrtf(mode), |at| (mode * pitch, struck(at)))))
                .into(),
            Self::Chimes => vec![(0.0, BELLS.play(note + 12, 0.3))],
            Self::Beeps => repeated(1 + random.below(3), 0.16, CHIP.play(note, 0.04)),
        }
    }
}

/// With the second and third harmonics of a voice.
fn reedy(sound: Vec<f32>) -> Vec<f32> {
    sound.into_iter().map(|it| it * (0.4 + 0.5 * it + 0.9 * it * it)).collect()
}
