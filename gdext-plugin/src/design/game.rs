use std::io;

use evoforge_designer::{Game, Level, limits};
use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::global::{Error, error_string};
use godot::prelude::*;

use super::play::EvoPlay;
use crate::convert::{file, state};
use crate::report::{Fallible, attempt};

/// A designed game with all its files, checked and in memory. It never changes.
///
/// An `EvoGameDesigner` makes one, and an `EvoGamePlayer` plays one. It holds no scripts, so players
/// can exchange its folder.
///
/// ```gdscript
/// var game := EvoGame.load("user://games/lighthouse")
/// if game:
///     print(game.get_title(), " has ", game.get_level_count(), " levels")
/// else:
///     $Message.text = EvoGenome.get_last_error()
/// ```
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct EvoGame {
    game: Game,
}

#[godot_api]
impl EvoGame {
    /// Reads a game's folder. If that is missing or damaged, it logs why and gives null.
    #[func]
    fn load(folder: GString) -> Option<Gd<Self>> {
        let game = Game::read_with(|name: &str| read(&folder.path_join(name)));
        attempt(|| Ok(game.map_err(|error| format!("{folder}: {error}"))?)).map(Self::wrap)
    }

    /// Writes its folder. If it cannot, it logs why.
    #[func]
    fn save(&self, folder: GString) -> Error {
        let saved = attempt(|| Ok(self.game.save(file::writable(&folder)?)?));
        saved.map_or(Error::FAILED, |()| Error::OK)
    }

    /// What it is called.
    #[func]
    fn get_title(&self) -> GString {
        (&self.game.plan().title).into()
    }

    /// How many levels it has.
    #[func]
    fn get_level_count(&self) -> i64 {
        self.game.plan().levels.len() as i64
    }

    /// The designer's choices and its reasons, for people to read.
    #[func]
    fn get_account(&self) -> GString {
        (&self.game.account()).into()
    }

    /// A new copy of what `game.json` says.
    #[func]
    fn get_plan(&self) -> VarDictionary {
        state::to_dictionary(&self.game.to_json())
    }

    /// The bytes of a file that the plan names. For any other name it logs an error and gives none.
    #[func]
    fn get_file(&self, name: GString) -> PackedByteArray {
        let missing = || format!("the game has no file \"{name}\"");
        let bytes = attempt(|| Ok(self.game.file(&name.to_string()).ok_or_else(missing)?));
        bytes.map(PackedByteArray::from).unwrap_or_default()
    }

    /// The simulated player's winning inputs for a level, one for each `EvoPlay.tick()`. Levels
    /// count from 0.
    #[func]
    fn get_solution(&self, level: i64) -> PackedVector2Array {
        let level = attempt(|| self.level(level));
        let inputs = level.iter().flat_map(|level| level.solution.inputs());
        inputs.map(|input| Vector2::from_array(input.direction())).collect()
    }

    /// A fresh try at a level, or null if there is no such level.
    #[func]
    fn play(&self, level: i64) -> Option<Gd<EvoPlay>> {
        attempt(|| self.level(level)).map(EvoPlay::begin)
    }
}

impl EvoGame {
    pub fn wrap(game: Game) -> Gd<Self> {
        Gd::from_object(Self { game })
    }

    fn level(&self, index: i64) -> Fallible<&Level> {
        let levels = &self.game.plan().levels;
        let level = usize::try_from(index).ok().and_then(|index| levels.get(index));
        let last = levels.len().saturating_sub(1);
        Ok(level.ok_or_else(|| format!("there is no level {index}: they are 0 to {last}"))?)
    }
}

/// Reading stops just past the limit, which the caller reports.
fn read(path: &GString) -> io::Result<Vec<u8>> {
    let Some(mut file) = FileAccess::open(path, ModeFlags::READ) else {
        let error = FileAccess::get_open_error();
        let is_missing = error == Error::ERR_FILE_NOT_FOUND || !FileAccess::file_exists(path);
        let kind = if is_missing { io::ErrorKind::NotFound } else { io::ErrorKind::Other };
        return Err(io::Error::new(kind, error_string(error.ord().into()).to_lower().to_string()));
    };
    let length = file.get_length().min(limits::ASSET_BYTES as u64 + 1);
    Ok(file.get_buffer(length as i64).to_vec())
}
