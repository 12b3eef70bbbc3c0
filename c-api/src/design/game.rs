use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

use evoforge::internal::quoted;
use evoforge_designer::{Game, Input, Level};

use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::pointers::{array, c_string, item, required, text, write_sized};
use crate::status::{EvoStatus, Failure};

/// A game, with every file of its folder. It never changes, so threads can share it.
pub struct EvoGame {
    pub game: Game,
    title: CString,
    file_names: Vec<CString>,
    levels: Vec<Arrays>,
}

/// What an `EvoLevelInfo` points to.
struct Arrays {
    hint: CString,
    cells: Vec<u8>,
    zones: Vec<u8>,
    solution: Vec<[f32; 2]>,
}

/// Open space, which nothing can enter.
pub const EVO_GROUND_EMPTY: u8 = 0;
/// Ground to walk on.
pub const EVO_GROUND_SOLID: u8 = 1;
/// Ground that scenery blocks.
pub const EVO_GROUND_SCENERY: u8 = 2;

/// A level. Its text and arrays are valid until the game is freed.
#[repr(C)]
pub struct EvoLevelInfo {
    /// What is new here, as a sentence or two for the player.
    pub hint: *const c_char,
    /// One of `EVO_GROUND_*` for each cell, row by row.
    pub cells: *const u8,
    /// For each cell, its index in the `zones` of the game's JSON.
    pub zones: *const u8,
    /// Inputs that win the level: for each tick, the two floats that `evo_play_tick` takes.
    pub solution: *const f32,
    /// The number of those ticks.
    pub solution_ticks: usize,
    /// Cells in a row.
    pub columns: u32,
    /// Rows of cells.
    pub rows: u32,
    /// The column and row where the player begins.
    pub start: [u32; 2],
    /// The column and row where the player must go.
    pub exit: [u32; 2],
}

impl From<Game> for EvoGame {
    fn from(game: Game) -> Self {
        let arrays = |level: &Level| {
            let (columns, rows) = (level.grid.width() as u16, level.grid.height() as u16);
            let cells = || (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row]));
            Arrays {
                hint: c_string(&level.hint),
                cells: cells().map(|cell| level.grid.at(cell) as u8).collect(),
                zones: cells().map(|cell| level.zone_at(cell) as u8).collect(),
                solution: level.solution.inputs().map(Input::direction).collect(),
            }
        };
        Self {
            title: c_string(&game.plan().title),
            file_names: game.files().map(|(name, _)| c_string(name)).collect(),
            levels: game.plan().levels.iter().map(arrays).collect(),
            game,
        }
    }
}

/// Reads a game's folder, and checks every file in it. Free the game with `evo_game_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_game_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoGame>>>,
) -> EvoStatus {
    // SAFETY: The header asks for a terminated string.
    boundary::produce(out, || Ok(Box::new(Game::load(unsafe { text(path, "path") }?)?.into())))
}

/// Writes a game's folder, whole or not at all.
///
/// It replaces an earlier game that has not been edited, and refuses a folder with anything else.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_game_save(game: Option<&EvoGame>, path: *const c_char) -> EvoStatus {
    // SAFETY: The header asks for a terminated string.
    boundary::run(|| Ok(required(game, "game")?.game.save(unsafe { text(path, "path") }?)?))
}

/// What it is called. The text is valid until the game is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_game_title(game: Option<&EvoGame>) -> *const c_char {
    boundary::get(|| Ok(required(game, "game")?.title.as_ptr()))
}

/// Its `game.json`, which names each texture, model and sound. Free it with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_game_to_json(
    game: Option<&EvoGame>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoBuffer::boxed(required(game, "game")?.game.to_json())))
}

/// The number of its files. They are counted from 0, in order of name.
#[unsafe(no_mangle)]
pub extern "C" fn evo_game_file_count(game: Option<&EvoGame>) -> usize {
    boundary::get(|| Ok(required(game, "game")?.file_names.len()))
}

/// A file's name, valid until the game is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_game_file_name(game: Option<&EvoGame>, index: usize) -> *const c_char {
    boundary::get(|| Ok(item(&required(game, "game")?.file_names, index, "index")?.as_ptr()))
}

/// A copy of one of its files, such as "map.png". Free it with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_game_file(
    game: Option<&EvoGame>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(name, "name") }?;
        let missing = || Failure::argument(format!("the game has no file {}", quoted(name)));
        required(game, "game")?.game.file(name).map(EvoBuffer::boxed).ok_or_else(missing)
    })
}

/// The number of its levels. They are counted from 0, in the order of play.
#[unsafe(no_mangle)]
pub extern "C" fn evo_game_level_count(game: Option<&EvoGame>) -> usize {
    boundary::get(|| Ok(required(game, "game")?.levels.len()))
}

/// Describes a level. `out_size` is `sizeof *out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_game_level(
    game: Option<&EvoGame>,
    level: usize,
    out: *mut EvoLevelInfo,
    out_size: usize,
) -> EvoStatus {
    boundary::run(|| {
        let game = required(game, "game")?;
        let arrays = item(&game.levels, level, "level")?;
        let level = &game.game.plan().levels[level];
        let info = EvoLevelInfo {
            hint: arrays.hint.as_ptr(),
            cells: array(&arrays.cells),
            zones: array(&arrays.zones),
            solution: array(&arrays.solution),
            solution_ticks: arrays.solution.len(),
            columns: level.grid.width() as u32,
            rows: level.grid.height() as u32,
            start: level.start.map(u32::from),
            exit: level.exit.map(u32::from),
        };
        // SAFETY: The header asks for `out_size` bytes.
        unsafe { write_sized(&info, out, out_size) }
    })
}

/// Frees a game. Its plays stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_game_free(game: Option<Box<EvoGame>>) {
    boundary::free(game);
}
