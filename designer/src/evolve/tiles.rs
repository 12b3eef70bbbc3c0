//! The library of tiles that levels are made of.

use crate::game::TILE;
use crate::play::Ground;

pub(super) type Tile = [[Ground; TILE]; TILE];

/// Every drawing in each of its eight turns and mirror images, after one tile that is empty.
pub(super) static LIBRARY: [Tile; 1 + DRAWINGS.len() * 8] = library();

const fn library() -> [Tile; 1 + DRAWINGS.len() * 8] {
    let mut tiles = [[[Ground::Empty; TILE]; TILE]; 1 + DRAWINGS.len() * 8];
    let mut at = 0;
    while at < DRAWINGS.len() * 8 * TILE * TILE {
        let (tile, row, column) = (at / (TILE * TILE), at / TILE % TILE, at % TILE);
        let x = if tile & 1 == 0 { column } else { TILE - 1 - column };
        let y = if tile & 2 == 0 { row } else { TILE - 1 - row };
        let (x, y) = if tile & 4 == 0 { (x, y) } else { (y, x) };
        tiles[1 + tile][row][column] = match DRAWINGS[tile / 8][y][x] {
            b'#' => Ground::Solid,
            b'O' => Ground::Scenery,
            _ => Ground::Empty,
        };
        at += 1;
    }
    tiles
}

/// `#` is ground and `O` scenery. Ways leave by the middle of a side, so that tiles join, and are
/// at least two cells wide, so that the player can pass a danger.
const DRAWINGS: &[[&[u8; TILE]; TILE]] = &[
    // Plaza
    [
        b"...####...",
        b".########.",
        b".#OO#####.",
        b"##OO######",
        b"##########",
        b"##########",
        b"########O#",
        b".########.",
        b".O#######.",
        b"...####...",
    ],
    // Crossing
    [
        b"...####...",
        b"...####...",
        b"..######..",
        b"##########",
        b"####OO####",
        b"####OO####",
        b"##########",
        b"..######..",
        b"...####...",
        b"...####...",
    ],
    // Fork
    [
        b"..........",
        b"..OO#.....",
        b".#OO####O.",
        b"##########",
        b"##########",
        b"##########",
        b"##########",
        b"..######..",
        b"...####...",
        b"...####...",
    ],
    // Court
    [
        b"..........",
        b"..#OO##...",
        b".##OO####.",
        b"##########",
        b"##########",
        b"######OO##",
        b"######OO##",
        b".########.",
        b"..######..",
        b"...####...",
    ],
    // Road
    [
        b"..........",
        b"......OO..",
        b"..####OO#.",
        b"##########",
        b"##########",
        b"##########",
        b"##########",
        b".#OO##....",
        b"..OO#.....",
        b"..........",
    ],
    // Bridge
    [
        b"..........",
        b"..........",
        b"O#......#O",
        b"###....###",
        b"##########",
        b"##########",
        b"###....###",
        b"O#......#O",
        b"..........",
        b"..........",
    ],
    // Pond
    [
        b"..######..",
        b".########.",
        b"####..####",
        b"###....###",
        b"###....###",
        b"###...####",
        b"##########",
        b".######OO.",
        b"..#####OO.",
        b"..........",
    ],
    // Slalom
    [
        b"..........",
        b"..######..",
        b".########.",
        b"###OO#####",
        b"###OO#####",
        b"#####..###",
        b"####....##",
        b".OO.....O#",
        b".OO.......",
        b"..........",
    ],
    // Grove
    [
        b"..........",
        b".OO####OO.",
        b".OO####OO.",
        b"##########",
        b"##########",
        b"##########",
        b"##########",
        b".###OO###.",
        b"..##OO##..",
        b"..........",
    ],
    // Bend
    [
        b"..........",
        b".....OO...",
        b"...##OO#..",
        b"########..",
        b"#########.",
        b"#########.",
        b"#######OO.",
        b"..#####OO.",
        b"...####...",
        b"...####...",
    ],
    // Terrace
    [
        b"...OO##...",
        b"..#OO####.",
        b".########O",
        b"##########",
        b"####OO####",
        b"####OO####",
        b"##########",
        b".########.",
        b"..######..",
        b"...####...",
    ],
    // Ledge
    [
        b"..........",
        b"..#####...",
        b".#######O.",
        b"#########.",
        b"####..###.",
        b"###....##.",
        b"##.....##.",
        b".....####.",
        b"...#####..",
        b"...####...",
    ],
    // Headland
    [
        b"..........",
        b"...#OO#...",
        b"..##OO##..",
        b".########.",
        b".########.",
        b".O#######.",
        b".#######O.",
        b"..######..",
        b"...####...",
        b"...####...",
    ],
    // Arena
    [
        b"..........",
        b".OO####OO.",
        b".OO####OO.",
        b".########.",
        b".########.",
        b".########.",
        b".########.",
        b".########.",
        b"..######..",
        b"...####...",
    ],
];
