//! Timing that holds up on a busy machine.

use std::time::{Duration, Instant};

const FEWEST_ROUNDS: usize = 3;

/// Does the piece of a job that has this number.
pub type Contender<'a> = Box<dyn FnMut(usize) + 'a>;

/// The seconds that each contender needs for all `pieces` of a job.
///
/// Contenders take turns for `duration`, and each is credited with its fastest time for each piece.
/// Timing a long job whole would flatter the quickest contender, which is the least often
/// interrupted.
pub fn race(contenders: &mut [Contender], pieces: usize, duration: Duration) -> Vec<f64> {
    race_in_pieces(contenders, &vec![pieces; contenders.len()], duration)
}

/// Like [`race`], where each contender divides the job into its own number of `pieces`.
pub fn race_in_pieces(
    contenders: &mut [Contender],
    pieces: &[usize],
    duration: Duration,
) -> Vec<f64> {
    let mut fastest = Vec::from_iter(pieces.iter().map(|&count| vec![Duration::MAX; count]));
    let end = Instant::now() + duration;
    for _ in (0..).take_while(|&round| round < FEWEST_ROUNDS || Instant::now() < end) {
        for (contender, fastest) in contenders.iter_mut().zip(&mut fastest) {
            // The second pass finds the caches and the heap as this contender left them.
            for piece in (0..fastest.len()).chain(0..fastest.len()) {
                let start = Instant::now();
                contender(piece);
                fastest[piece] = start.elapsed().min(fastest[piece]);
            }
        }
    }
    fastest.iter().map(|times| times.iter().sum::<Duration>().as_secs_f64()).collect()
}
