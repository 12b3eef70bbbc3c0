//! The short sounds of play, in the music's key.

use evoforge::internal::Random;

use super::drums::Drum;
use super::instruments::{BASS, CLARINET, Instrument, MUSIC_BOX, PIZZICATO, STRINGS};
use super::music::Piece;
use super::reverb;
use super::signal::{Track, burst, glide, hertz, samples, struck};

/// Two quick notes, rising from the fifth to the tonic.
pub(super) fn collect(piece: &Piece, _: &mut Random) -> Track {
    let mut track = Track::silent(2.0);
    run(&mut track, piece, MUSIC_BOX, &[11, 14], [0.07, 0.12], 1.0);
    run(&mut track, piece, piece.guest, &[11, 14], [0.07, 0.08], 0.4);
    finished(track, 0.5, 0.55)
}

/// A crunch, with a tone that drops to the tonic.
pub(super) fn destroy(piece: &Piece, random: &mut Random) -> Track {
    let mut track = Track::silent(2.0);
    let tonic = hertz(piece.key.tonic - 12);
    let drop = |time: f32| (tonic * (1.0 + 3.0 * libm::expf(-18.0 * time)), struck(time));
    track.add(0.0, &glide(0.35, drop), 0.7);
    for (start, centre) in [(0.0, 2400.0), (0.04, 1300.0), (0.1, 700.0)] {
        track.add(start, &burst(0.25, centre, 1.2, random), 1.2);
    }
    run(&mut track, piece, PIZZICATO, &[7, 4], [0.05, 0.05], 0.4);
    finished(track, 0.5, 0.7)
}

/// A thud, and the scale falling to the tonic.
pub(super) fn death(piece: &Piece, random: &mut Random) -> Track {
    let mut track = Track::silent(3.0);
    track.add(0.0, &Drum::Kick.hit(random), 1.4);
    track.add(0.0, &burst(0.3, 900.0, 1.5, random), 1.4);
    run(&mut track, piece, CLARINET, &[4, 2, 1, 0], [0.13, 0.4], 0.6);
    run(&mut track, piece, BASS, &[-3, -5, -6, -7], [0.13, 0.4], 0.6);
    finished(track, 1.1, 0.7)
}

/// A fanfare up the tonic chord.
pub(super) fn exit(piece: &Piece, random: &mut Random) -> Track {
    let mut track = Track::silent(4.0);
    run(&mut track, piece, piece.guest, &[0, 2, 4, 7, 9, 11, 14], [0.08, 0.6], 0.7);
    run(&mut track, piece, MUSIC_BOX, &[7, 9, 11, 14, 11, 16, 14], [0.08, 0.6], 0.4);
    for degree in [-7, 0, 2, 4] {
        track.add(0.3, &STRINGS.play(piece.key.note(degree), 0.7), 0.22);
    }
    track.add(0.48, &Drum::Cymbal.hit(random), 0.8);
    finished(track, 1.7, 0.7)
}

/// Notes so many seconds apart, of which the last is held for longer.
fn run(
    track: &mut Track,
    piece: &Piece,
    instrument: Instrument,
    degrees: &[i32],
    [apart, last]: [f32; 2],
    gain: f32,
) {
    for (index, &degree) in degrees.iter().enumerate() {
        let held = if index + 1 == degrees.len() { last } else { apart * 0.8 };
        track.add(index as f32 * apart, &instrument.play(piece.key.note(degree), held), gain);
    }
}

/// Placed in a small room, and faded out to last `seconds`.
fn finished(mut track: Track, seconds: f32, peak: f32) -> Track {
    let echoes = reverb::echoes(&track, 0.7);
    track.add(0.0, &echoes.0, 0.08);
    track.0.truncate(samples(seconds));
    let (gain, count) = (peak / track.peak(), track.0.len() as f32);
    for (index, sample) in track.0.iter_mut().enumerate() {
        *sample *= gain * (3.0 * (1.0 - index as f32 / count)).min(1.0);
    }
    track
}
