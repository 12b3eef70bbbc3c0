//! A level's cells, and the ways through them.

use serde::{Deserialize, Serialize};

use crate::limits;

/// A cell as column and row, counted from the map's top left.
pub type Cell = [u16; 2];

/// East, south, west and north, so that one on is a right turn.
pub(crate) const HEADINGS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// Open space, which nothing can enter.
    Empty = 0,
    /// Ground to walk on.
    Solid = 1,
    /// Ground that scenery blocks.
    Scenery = 2,
}

/// The cells of a level. In JSON it is rows of numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Grid {
    width: usize,
    height: usize,
    /// With an empty border, so that every cell has four neighbours.
    padded: Vec<Ground>,
}

impl Grid {
    pub(crate) fn empty(width: usize, height: usize) -> Self {
        Self { width, height, padded: vec![Ground::Empty; (width + 2) * (height + 2)] }
    }

    /// Columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// What is at `cell`. Beyond the edges it is empty.
    pub fn at(&self, cell: Cell) -> Ground {
        self.padded[self.index(cell)]
    }

    /// Steps along the shortest way between two cells, if there is one.
    pub fn path_length(&self, from: Cell, to: Cell) -> Option<usize> {
        self.distances(from).to(to)
    }

    pub(crate) fn set(&mut self, cell: Cell, ground: Ground) {
        let index = self.index(cell);
        self.padded[index] = ground;
    }

    pub(crate) fn set_row(&mut self, start: Cell, grounds: &[Ground]) {
        let index = self.index(start);
        self.padded[index..][..grounds.len()].copy_from_slice(grounds);
    }

    pub(crate) fn is_solid(&self, cell: Cell) -> bool {
        self.at(cell) == Ground::Solid
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width as u16;
        (0..self.height as u16).flat_map(move |row| (0..width).map(move |column| [column, row]))
    }

    pub(crate) fn distances(&self, from: Cell) -> Distances {
        let mut distances = Distances::none(self);
        self.flood(self.index(from), &mut distances.steps, &mut Vec::new());
        distances
    }

    /// The largest stretch of solid ground, and how many solid cells there are in all.
    pub(crate) fn largest_island(&self) -> (Vec<Cell>, usize) {
        let mut steps = Distances::none(self).steps;
        let (mut largest, mut island, mut solid) = (Vec::new(), Vec::new(), 0);
        for index in 0..steps.len() {
            if self.padded[index] == Ground::Solid && steps[index] == FAR {
                self.flood(index, &mut steps, &mut island);
                solid += island.len();
                if island.len() > largest.len() {
                    std::mem::swap(&mut island, &mut largest);
                }
            }
        }
        let stride = self.width as u32 + 2;
        let cell = |index: u32| [(index % stride - 1) as u16, (index / stride - 1) as u16];
        (largest.into_iter().map(cell).collect(), solid)
    }

    /// Breadth first from `start`, leaving the cells reached in `queue`.
    fn flood(&self, start: usize, steps: &mut [u16], queue: &mut Vec<u32>) {
        queue.clear();
        if self.padded[start] == Ground::Solid {
            steps[start] = 0;
            queue.push(start as u32);
        }
        let (stride, mut done) = (self.width + 2, 0);
        while let Some(here) = queue.get(done).map(|&index| index as usize) {
            done += 1;
            for next in [here + 1, here + stride, here - 1, here - stride] {
                if self.padded[next] == Ground::Solid && steps[next] == FAR {
                    steps[next] = steps[here] + 1;
                    queue.push(next as u32);
                }
            }
        }
    }

    fn index(&self, cell: Cell) -> usize {
        padded_index(self.width, self.height, cell)
    }
}

/// A cell beyond the edges gives a corner of the border.
fn padded_index(width: usize, height: usize, cell: Cell) -> usize {
    let [column, row] = cell.map(usize::from);
    if column < width && row < height { (row + 1) * (width + 2) + column + 1 } else { 0 }
}

/// The cell beside `cell`. Past the top or the left it wraps to one that no grid has.
pub(crate) fn beside([column, row]: Cell, heading: usize) -> Cell {
    let [right, down] = HEADINGS[heading % 4];
    [column.wrapping_add(right as u16), row.wrapping_add(down as u16)]
}

const FAR: u16 = u16::MAX;

/// How many steps each cell is from one cell.
#[derive(Clone, Debug)]
pub(crate) struct Distances {
    width: usize,
    height: usize,
    steps: Vec<u16>,
}

impl Distances {
    fn none(grid: &Grid) -> Self {
        Self { width: grid.width, height: grid.height, steps: vec![FAR; grid.padded.len()] }
    }

    pub fn to(&self, cell: Cell) -> Option<usize> {
        let steps = self.steps[padded_index(self.width, self.height, cell)];
        (steps != FAR).then_some(steps.into())
    }
}

#[doc(hidden)]
impl TryFrom<Vec<Vec<u8>>> for Grid {
    type Error = String;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, String> {
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        if !(1..=limits::LEVEL_SIDE).contains(&width) || height > limits::LEVEL_SIDE {
            let most = limits::LEVEL_SIDE;
            return Err(format!("it is {width}×{height}, and each side takes 1 to {most} cells"));
        }
        let mut grid = Self::empty(width, height);
        for (row, numbers) in rows.iter().enumerate() {
            if numbers.len() != width {
                return Err(format!("row {row} has {} cells, and row 0 {width}", numbers.len()));
            }
            for (column, &number) in numbers.iter().enumerate() {
                let kinds = [Ground::Empty, Ground::Solid, Ground::Scenery];
                let ground = kinds.get(usize::from(number)).ok_or_else(|| {
                    format!("row {row} has a {number}; cells are 0 empty, 1 ground or 2 scenery")
                })?;
                grid.set([column as u16, row as u16], *ground);
            }
        }
        Ok(grid)
    }
}

#[doc(hidden)]
impl From<Grid> for Vec<Vec<u8>> {
    fn from(grid: Grid) -> Self {
        let row = |row| (0..grid.width as u16).map(|column| grid.at([column, row]) as u8).collect();
        (0..grid.height as u16).map(row).collect()
    }
}
