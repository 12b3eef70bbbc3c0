//! Percussion, and the beats that it plays.

use evoforge::internal::Random;

use super::signal::{burst, glide, struck};

#[derive(Clone, Copy)]
pub(super) enum Drum {
    Kick,
    Snare,
    Tom,
    Block,
    Hat,
    Shaker,
    Cymbal,
}

/// A bar for each drum in sixteenth notes: `x` is a hit, and `o` a soft one.
pub(super) type Beat = &'static [(Drum, &'static str)];

use Drum::{Block, Hat, Kick, Shaker, Snare, Tom};

pub(super) const ROCK: Beat =
    &[(Kick, "x.....o.x.o....."), (Snare, "....x.......x..."), (Hat, "x.o.x.o.x.o.x.o.")];
pub(super) const HEAVY: Beat =
    &[(Kick, "x.xo..x.x.xo..o."), (Snare, "....x.......x..o"), (Hat, "xoxoxoxoxoxoxoxo")];
pub(super) const DANCE: Beat =
    &[(Kick, "x...x...x...x..."), (Snare, "....o.......o..."), (Hat, "..x...x...x...xo")];
pub(super) const FUNK: Beat =
    &[(Kick, "x..o..x...x....."), (Snare, "....x....o..x..."), (Hat, "x.o.x.oox.o.x.oo")];
pub(super) const POLKA: Beat =
    &[(Kick, "x.......x......."), (Block, "....x.......x.o."), (Shaker, "x.o.x.o.x.o.x.o.")];
pub(super) const BOSSA: Beat =
    &[(Kick, "o.....o.o......."), (Block, "o.....o.....o..."), (Shaker, "x.o.x.o.x.o.x.o.")];
pub(super) const WAR: Beat =
    &[(Kick, "x.......x......."), (Tom, "x..o..x.x...o.oo"), (Snare, "............x...")];
pub(super) const HEART: Beat = &[(Kick, "x..o....x..o....")];
pub(super) const CLOCK: Beat = &[(Kick, "x.o............."), (Block, "o...o...o...o...")];
pub(super) const TOLL: Beat = &[(Tom, "x.............o.")];
pub(super) const BRUSH: Beat = &[(Kick, "o..............."), (Shaker, "....x...o.o.x...")];

impl Drum {
    pub fn hit(self, random: &mut Random) -> Vec<f32> {
        let skin = |seconds, low: f32, drop: f32| {
            glide(seconds, |time| (low + drop * libm::expf(-14.0 * time), struck(time)))
        };
        let scaled = |sound: Vec<f32>, gain: f32| sound.into_iter().map(move |at| at * gain);
        match self {
            Self::Kick => skin(0.26, 52.0, 110.0),
            Self::Tom => scaled(skin(0.5, 82.0, 60.0), 0.7).collect(),
            Self::Block => scaled(skin(0.06, 880.0, 200.0), 0.35).collect(),
            Self::Snare => {
                let wires = scaled(burst(0.2, 2600.0, 1.6, random), 1.2);
                wires.zip(skin(0.2, 175.0, 60.0)).map(|(wires, skin)| wires + 0.35 * skin).collect()
            }
            Self::Hat => scaled(burst(0.07, 8000.0, 0.8, random), 0.6).collect(),
            Self::Shaker => scaled(burst(0.11, 5800.0, 0.6, random), 0.4).collect(),
            Self::Cymbal => scaled(burst(1.6, 6500.0, 1.0, random), 0.35).collect(),
        }
    }
}
