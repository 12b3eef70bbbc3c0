//! One entity, and the motions that take it from cell to cell.

use evoforge::internal::mix;

use super::grid::beside;
use super::space::{CELL, Point, cell_of, centre, in_cells, offset, steps_between};
use super::{Cell, Grid, Motion};

/// Steps around the start that no entity enters, so that a level never opens with a death.
pub(crate) const SANCTUARY: u32 = 4;
/// Steps from its home within which a chaser gives chase.
const TERRITORY: u32 = 6;
/// Steps within which an entity sees the player.
const SIGHT: u32 = 5;
const PATROL_STEPS: u8 = 6;
const CIRCLE_STEPS: u8 = 2;
const HOP_STEPS: u8 = 2;
/// Ticks of warning before a charge, and of rest after a charge or a hop.
const WIND_UP: u8 = 14;
const REST: u8 = 30;

/// Something in a level other than the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entity {
    pub(super) type_index: u8,
    pub(super) is_present: bool,
    pub(super) point: Point,
    home: Cell,
    target: Cell,
    heading: u8,
    /// Steps left of the present leg.
    leg: u8,
    /// Ticks left of standing still.
    pause: u8,
    dice: u64,
}

/// What an entity goes by when it chooses its next cell.
pub(super) struct Surroundings<'a> {
    pub grid: &'a Grid,
    pub start: Cell,
    pub player: Cell,
}

impl Entity {
    pub(super) fn new(type_index: usize, home: Cell) -> Self {
        let dice = mix(u64::from(home[0]) << 24 | u64::from(home[1]) << 8 | type_index as u64);
        Self {
            type_index: type_index as u8,
            is_present: true,
            point: centre(home),
            home,
            target: home,
            heading: (dice % 4) as u8,
            leg: 0,
            pause: 0,
            dice,
        }
    }

    /// Which of the level's [types](crate::Level::entity_types()) it is.
    pub fn type_index(&self) -> usize {
        self.type_index.into()
    }

    /// Whether it has been neither collected nor destroyed.
    pub fn is_present(&self) -> bool {
        self.is_present
    }

    /// Where it is, in cells. The middle of the first cell is (0.5, 0.5).
    pub fn position(&self) -> [f32; 2] {
        in_cells(self.point)
    }

    pub(super) fn cell(&self) -> Cell {
        cell_of(self.point)
    }

    pub(super) fn advance(&mut self, motion: Motion, speed: i32, around: &Surroundings) {
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        if self.point == centre(self.target) {
            let Some(heading) = self.choose(motion, around) else { return };
            self.heading = heading as u8 % 4;
            self.target = beside(self.target, heading);
        }
        let is_rushing = matches!(motion, Motion::Charge | Motion::Hop);
        let stride = (if is_rushing { speed * 2 } else { speed }).min(CELL / 2);
        let [x, y] = offset(self.point, centre(self.target)).map(|gap| gap.clamp(-stride, stride));
        self.point = [self.point[0] + x, self.point[1] + y];
    }

    /// The heading of the next step, or none to stay.
    fn choose(&mut self, motion: Motion, around: &Surroundings) -> Option<usize> {
        let (here, ahead) = (self.target, usize::from(self.heading));
        let is_open = |heading: &usize| {
            let next = beside(here, *heading);
            around.grid.is_solid(next) && steps_between(next, around.start) > SANCTUARY
        };
        let first_open =
            |turns: [usize; 4]| turns.map(|turn| ahead + turn).into_iter().find(is_open);
        let best_by = |cost: &dyn Fn(Cell) -> i64| {
            let open = [0, 1, 3, 2].map(|turn| ahead + turn).into_iter().filter(is_open);
            open.min_by_key(|&heading| cost(beside(here, heading)))
                .filter(|&heading| cost(beside(here, heading)) < cost(here))
        };
        let from_player = |cell: Cell| squared_distance(cell, around.player);
        let sees_player = steps_between(here, around.player) <= SIGHT;
        match motion {
            Motion::Still => None,
            Motion::Wander => self.wander(first_open),
            Motion::Patrol | Motion::Circle => {
                let (steps, turns) = match motion {
                    Motion::Patrol => (PATROL_STEPS, [2, 1, 3, 0]),
                    _ => (CIRCLE_STEPS, [1, 2, 3, 0]),
                };
                let goes_on = self.leg > 0 && is_open(&ahead);
                self.leg = if goes_on { self.leg } else { steps } - 1;
                if goes_on { Some(ahead) } else { first_open(turns) }
            }
            Motion::FollowWall => {
                let behind_right = beside(beside(here, ahead + 2), ahead + 1);
                let rounds_corner = !around.grid.is_solid(behind_right);
                first_open(if rounds_corner { [1, 0, 3, 2] } else { [0, 3, 2, 1] })
            }
            Motion::Chase if steps_between(self.home, around.player) <= TERRITORY => {
                best_by(&from_player)
            }
            Motion::Chase => best_by(&|cell| squared_distance(cell, self.home)),
            Motion::Flee if sees_player => best_by(&|cell| -from_player(cell)),
            Motion::Flee => None,
            Motion::Charge | Motion::Hop if self.leg > 0 => {
                self.leg -= 1;
                let next = Some(ahead).filter(|_| self.leg > 0).filter(is_open);
                if next.is_none() {
                    (self.leg, self.pause) = (0, REST);
                }
                next
            }
            Motion::Charge => {
                let is_in_line = here[0] == around.player[0] || here[1] == around.player[1];
                let heading = (is_in_line && sees_player).then(|| best_by(&from_player))??;
                (self.heading, self.pause) = (heading as u8 % 4, WIND_UP);
                self.leg = SIGHT as u8 + 1;
                None
            }
            Motion::Hop => {
                self.leg = HOP_STEPS;
                let turn = self.roll(4);
                first_open([turn, turn + 1, turn + 2, turn + 3])
            }
        }
    }

    fn wander(&mut self, first_open: impl Fn([usize; 4]) -> Option<usize>) -> Option<usize> {
        first_open(match self.roll(6) {
            0 => [1, 0, 3, 2],
            1 => [3, 0, 1, 2],
            2 | 3 => [0, 1, 3, 2],
            _ => [0, 3, 1, 2],
        })
    }

    fn roll(&mut self, sides: u64) -> usize {
        self.dice = mix(self.dice);
        (self.dice % sides) as usize
    }
}

fn squared_distance(a: Cell, b: Cell) -> i64 {
    let [x, y] = [0, 1].map(|axis| i64::from(a[axis].abs_diff(b[axis])));
    x * x + y * y
}
