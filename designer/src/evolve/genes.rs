//! The four parts of a design. Each is an array of numbers, so one crossover and one mutation
//! serve them all.

use evoforge::internal::Random;

use super::brief::{Behaviour, Brief};
use super::layout::Layout;
use super::tiles::LIBRARY;
use crate::art::ZONES;
use crate::game::TILE;
use crate::play::{Cell, Motion, Rule};

pub(super) type Genes = Vec<u16>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    /// Width and height in tiles, then a tile for each place in the frame.
    Level,
    /// A zone for each place in the frame.
    Zoning,
    /// The start, the exit and two counts, then a cell for each prize and each danger.
    Placement,
    /// For each type: a motion, a speed and two rules.
    Ruleset,
}

pub(super) const PARTS: [Part; 4] = [Part::Level, Part::Zoning, Part::Placement, Part::Ruleset];

const EMPTY_TILE_CHANCE: f32 = 0.25;
pub(super) const RULES_PER_TYPE: usize = 2;
const TYPE_GENES: usize = 2 + RULES_PER_TYPE;
/// Below the player's 100, so that a prize can be caught and a danger outrun.
const SPEEDS: [&[u8]; 2] = [&[25, 35, 45], &[45, 55, 65]];
const MOTIONS: [&[Motion]; 2] = {
    use Motion::*;
    [
        &[Still, Wander, Patrol, FollowWall, Circle, Flee, Hop],
        &[Wander, Patrol, FollowWall, Circle, Chase, Charge, Hop],
    ]
};

/// The first type gets the rules of what is collected and the second the rest, so that a player
/// can tell friend from foe by looks.
fn stock(type_index: usize) -> Vec<Rule> {
    Rule::ALL.iter().copied().filter(|rule| rule.is_collected() == (type_index == 0)).collect()
}

impl Part {
    /// Placements are drawn on `layout`'s ground, and the other parts need none.
    pub fn random(self, brief: &Brief, layout: Option<&Layout>, random: &mut Random) -> Genes {
        let length = match self {
            Self::Level => 2 + brief.frame * brief.frame,
            Self::Zoning => brief.frame * brief.frame,
            Self::Placement => 4 + usize::from(brief.counts[0].end() + brief.counts[1].end()),
            Self::Ruleset => 2 * TYPE_GENES,
        };
        (0..length).map(|index| self.draw(index, brief, layout, random)).collect()
    }

    /// A fresh value for the gene at `index`.
    pub fn draw(
        self,
        index: usize,
        brief: &Brief,
        layout: Option<&Layout>,
        random: &mut Random,
    ) -> u16 {
        let side = brief.frame * TILE;
        let gene = match (self, index) {
            (Self::Level, 0 | 1) => brief.frame - random.below(brief.frame.div_ceil(2)),
            (Self::Level, _) if random.chance(EMPTY_TILE_CHANCE) => 0,
            (Self::Level, _) => random.below(LIBRARY.len()),
            (Self::Zoning, _) => random.below(ZONES),
            (Self::Placement, 2 | 3) => {
                let count = &brief.counts[index - 2];
                usize::from(*count.start()) + random.below(count.len())
            }
            (Self::Placement, _) => match layout.and_then(|layout| layout.roomy_cell(random)) {
                Some([column, row]) => usize::from(row) * side + usize::from(column),
                None => random.below(side * side),
            },
            (Self::Ruleset, _) => random.below(match (index / TYPE_GENES, index % TYPE_GENES) {
                (type_index, 0) => MOTIONS[type_index].len(),
                (type_index, 1) => SPEEDS[type_index].len(),
                (type_index, _) => stock(type_index).len(),
            }),
        };
        gene as u16
    }
}

/// Where things begin.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Placement {
    pub start: Cell,
    pub exit: Cell,
    pub entities: [Vec<Cell>; 2],
}

impl Placement {
    pub fn of(genes: &[u16], brief: &Brief) -> Self {
        let side = (brief.frame * TILE) as u16;
        let cell = |gene: &u16| [gene % side, gene / side];
        let (prizes, dangers) = genes[4..].split_at((*brief.counts[0].end()).into());
        let first = |cells: &[u16], count: u16| cells[..count.into()].iter().map(cell).collect();
        let entities = [first(prizes, genes[2]), first(dangers, genes[3])];
        Self { start: cell(&genes[0]), exit: cell(&genes[1]), entities }
    }
}

pub(super) fn behaviours(genes: &[u16], brief: &Brief) -> [Behaviour; 2] {
    let of_type = |index: usize| {
        let gene = |offset: usize| usize::from(genes[index * TYPE_GENES + offset]);
        let stock = stock(index);
        let mut rules: Vec<Rule> = (2..TYPE_GENES).map(|offset| stock[gene(offset)]).collect();
        rules.sort();
        rules.dedup();
        Behaviour { motion: MOTIONS[index][gene(0)], speed: SPEEDS[index][gene(1)], rules }
    };
    brief.behaviours.clone().unwrap_or_else(|| [0, 1].map(of_type))
}
