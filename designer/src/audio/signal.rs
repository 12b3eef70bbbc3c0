//! Samples, and the few things that every sound does with them.

use std::f32::consts::{PI, TAU};
use std::io::Cursor;

use evoforge::internal::Random;

/// Samples a second.
pub(super) const RATE: f32 = 22_050.0;

pub(super) fn samples(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// The sine of an angle in whole turns.
pub(super) fn sine(turns: f32) -> f32 {
    libm::sinf(TAU * (turns - turns.floor()))
}

/// What to multiply by at each sample, to fall to 1/e in `seconds`.
pub(super) fn decay(seconds: f32) -> f32 {
    libm::expf(-1.0 / (seconds * RATE))
}

/// The frequency of a MIDI note.
pub(super) fn hertz(note: i32) -> f32 {
    440.0 * libm::exp2f((note - 69) as f32 / 12.0)
}

/// A sine whose frequency and level are functions of how far through it is, from 0 to 1.
pub(super) fn glide(seconds: f32, shape: impl Fn(f32) -> (f32, f32)) -> Vec<f32> {
    let (count, mut phase) = (samples(seconds), 0.0_f32);
    let sample = |index| {
        let (frequency, level) = shape(index as f32 / count as f32);
        phase = (phase + frequency / RATE).fract();
        sine(phase) * level
    };
    (0..count).map(sample).collect()
}

/// Noise in a band, which starts at once and dies away.
pub(super) fn burst(seconds: f32, centre: f32, damping: f32, random: &mut Random) -> Vec<f32> {
    let mut filter = Filter::new(centre, damping);
    let count = samples(seconds);
    let sample = |index| filter.band(random.signed(1.0)) * struck(index as f32 / count as f32);
    (0..count).map(sample).collect()
}

/// The level of something that is hit, as `time` runs from 0 to 1.
pub(super) fn struck(time: f32) -> f32 {
    let left = 1.0 - time;
    (time * 100.0).min(1.0) * left * left * left
}

/// The level of something that swells and fades, as `time` runs from 0 to 1.
pub(super) fn swell(time: f32) -> f32 {
    4.0 * time * (1.0 - time)
}

/// A state-variable filter, integrated by trapezoids so that it is stable at any tuning.
pub(super) struct Filter {
    gain: f32,
    damping: f32,
    scale: f32,
    state: [f32; 2],
}

impl Filter {
    pub fn new(centre: f32, damping: f32) -> Self {
        let mut filter = Self { gain: 0.0, damping, scale: 0.0, state: [0.0; 2] };
        filter.tune(centre);
        filter
    }

    pub fn tune(&mut self, centre: f32) {
        self.gain = libm::tanf(PI * centre.min(RATE * 0.45) / RATE);
        self.scale = 1.0 / (1.0 + self.gain * (self.gain + self.damping));
    }

    pub fn band(&mut self, input: f32) -> f32 {
        self.step(input)[0] * self.damping
    }

    pub fn low(&mut self, input: f32) -> f32 {
        self.step(input)[1]
    }

    fn step(&mut self, input: f32) -> [f32; 2] {
        let band = self.scale * (self.state[0] + self.gain * (input - self.state[1]));
        let low = self.state[1] + self.gain * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        [band, low]
    }
}

/// A ring of samples. What runs past its end comes in at its start, so it loops with no seam.
#[derive(Clone)]
pub(super) struct Track(pub Vec<f32>);

impl Track {
    pub fn silent(seconds: f32) -> Self {
        Self(vec![0.0; samples(seconds)])
    }

    pub fn add(&mut self, seconds: f32, sound: &[f32], gain: f32) {
        let (mut at, mut rest) = (samples(seconds) % self.0.len(), sound);
        while !rest.is_empty() {
            let (now, later) = rest.split_at(rest.len().min(self.0.len() - at));
            self.0[at..].iter_mut().zip(now).for_each(|(sum, sample)| *sum += sample * gain);
            (at, rest) = (0, later);
        }
    }

    /// Adds `other` at the root-mean-square `level`.
    pub fn mix(&mut self, other: &Self, level: f32) {
        self.add(0.0, &other.0, level / other.level());
    }

    /// Runs each sample and its index through `process`. That hears the last `memory` seconds
    /// first, so it meets the start in the state that the end leaves it in.
    pub fn through(&self, memory: f32, mut process: impl FnMut(usize, f32) -> f32) -> Self {
        let indexed = || self.0.iter().copied().enumerate();
        for (index, sample) in indexed().skip(self.0.len().saturating_sub(samples(memory))) {
            process(index, sample);
        }
        Self(indexed().map(|(index, sample)| process(index, sample)).collect())
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(1e-6, |peak, sample| sample.abs().max(peak))
    }

    pub fn level(&self) -> f32 {
        let energy: f64 = self.0.iter().map(|&sample| f64::from(sample * sample)).sum();
        ((energy / self.0.len() as f64).sqrt() as f32).max(1e-6)
    }

    /// At the root-mean-square `level`, with nothing too low to hear and its peaks rounded off.
    pub fn mastered(&self, level: f32) -> Self {
        const KNEE: f32 = 0.55;
        const ROOM: f32 = 0.35;
        let mut drift = 0.0;
        let mut track = self.through(0.5, |_, sample| {
            drift += (sample - drift) * (TAU * 25.0 / RATE);
            sample - drift
        });
        let gain = level / track.level();
        for sample in &mut track.0 {
            *sample *= gain;
            if sample.abs() > KNEE {
                let over = libm::tanhf((sample.abs() - KNEE) / ROOM);
                *sample = (KNEE + ROOM * over).copysign(*sample);
            }
        }
        track
    }

    pub fn to_wav(&self) -> Vec<u8> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: RATE as u32,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut write = || {
            let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
            let mut block = writer.get_i16_writer(self.0.len() as u32);
            self.0.iter().for_each(|sample| block.write_sample((sample * 32_767.0).round() as i16));
            block.flush()?;
            writer.finalize()
        };
        write().expect("writing to memory succeeds");
        bytes.into_inner()
    }
}
