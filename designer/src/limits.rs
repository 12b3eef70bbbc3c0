//! Every limit on what the designer reads. What it designs stays within them.

/// Characters in a theme.
pub const THEME_CHARS: usize = 200;
/// Characters in a title, a name or a hint.
pub const TEXT_CHARS: usize = 1000;
/// Bytes in `game.json`, or in a model's JSON.
pub const PLAN_BYTES: usize = 4 << 20;
/// Values in `game.json` or in a model's JSON, where an object or a list counts as ten.
pub const JSON_VALUES: usize = 1_000_000;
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
/// Pixels along one side of a game's picture. A user's larger texture is scaled down to it.
pub const PICTURE_SIDE: u32 = 2048;
/// Images in one model.
pub const MODEL_IMAGES: usize = 64;
/// Pixels in all of one model's textures.
pub const MODEL_PIXELS: usize = 2 * 4096 * 4096;
/// Indices, positions and other elements in all of one model's meshes, each time that it shows them.
pub const MODEL_ELEMENTS: usize = 8_000_000;
/// Nodes in one model.
pub const MODEL_NODES: usize = 1024;
/// Files and folders in a media folder, at any depth.
pub const MEDIA_ENTRIES: usize = 20_000;
/// Folders within folders in a media folder.
pub const MEDIA_DEPTH: usize = 16;
/// Bytes in a media folder's `tags.txt`.
pub const TAGS_BYTES: usize = 1 << 20;
/// Words in the tags of one file.
pub const TAGS_OF_FILE: usize = 64;
/// Bytes in a lexicon's file.
pub const LEXICON_BYTES: usize = 16 << 20;
