//! Every limit on what the designer reads. What it designs stays within them.

/// Characters in a theme.
pub const THEME_CHARS: usize = 200;
/// Characters in a title, a name or a hint.
pub const TEXT_CHARS: usize = 1000;
/// Bytes in `game.json`.
pub const PLAN_BYTES: usize = 4 << 20;
/// Bytes in one of a game's other files, or one of a media folder's.
pub const ASSET_BYTES: usize = 32 << 20;
/// Bytes in all of a game's files.
pub const GAME_BYTES: usize = 256 << 20;
/// Levels in a game.
pub const LEVELS: usize = 16;
/// Cells along one side of a level.
pub const LEVEL_SIDE: usize = 200;
/// Zones in a game.
pub const ZONES: usize = 16;
/// Entities of one type in a level.
pub const ENTITIES: usize = 256;
/// Ticks in a recording, which is an hour's play.
pub const RECORDING_TICKS: usize = 108_000;
