//! Schroeder's reverberator: damped combs side by side, and then all-pass filters in a row.

use super::signal::{RATE, Track};

/// Primes, so that the echoes seldom coincide.
const COMBS: [usize; 6] = [601, 683, 769, 859, 947, 1039];
const ALL_PASSES: [usize; 3] = [277, 173, 67];

struct Delay {
    line: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { line: vec![0.0; length], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.line[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.line[self.at] = sample;
        self.at = if self.at + 1 == self.line.len() { 0 } else { self.at + 1 };
    }
}

/// The echoes alone of `dry`, in a room where they lose 60 dB in `seconds`.
pub(super) fn echoes(dry: &Track, seconds: f32) -> Track {
    let feedback = COMBS.map(|length| libm::exp10f(-3.0 * length as f32 / (seconds * RATE)));
    let (mut combs, mut all_passes) = (COMBS.map(Delay::new), ALL_PASSES.map(Delay::new));
    let mut damped = [0.0; COMBS.len()];
    dry.through(seconds * 1.5, |_, input| {
        // The offset keeps silence from decaying into denormals, which are slow.
        let (input, mut output) = (input + 1e-12, 0.0);
        for ((comb, damped), feedback) in combs.iter_mut().zip(&mut damped).zip(feedback) {
            *damped += (comb.oldest() - *damped) * 0.7;
            output += *damped;
            comb.push(input + *damped * feedback);
        }
        for delay in &mut all_passes {
            let (oldest, fed) = (delay.oldest(), output + 0.6 * delay.oldest());
            delay.push(fed);
            output = oldest - 0.6 * fed;
        }
        output
    })
}
