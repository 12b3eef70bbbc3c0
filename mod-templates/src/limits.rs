//! Every limit on templates, on mods, and on the games' files that they are built from.

/// Bytes in a template's manifest.
pub const MANIFEST_BYTES: u64 = 1 << 20;
/// Bytes in one of a template's other files.
pub const FILE_BYTES: u64 = 64 << 20;
/// Instructions that filling one text may run, so that an endless loop ends in an error.
pub const FUEL: u64 = 50_000_000;
/// Bytes in one filled text.
pub const TEXT_BYTES: usize = 16 << 20;
/// Items of one kind in a mod, offspring included.
pub const ITEMS: usize = 2048;
/// Bytes in all of a mod's files.
pub const MOD_BYTES: usize = 2 << 30;
/// Blocks in the box around a mesh that is rebuilt from them.
pub const BLOCKS: f32 = 1_000_000.0;
/// Triangles in a TORCS track or an OpenArena map.
pub const TRIANGLES: usize = 4_000_000;
/// Squares of the ground that a track's triangles span, summed over the triangles. A square has a
/// side of 16 m or more.
pub const TRACK_COVER: usize = 32_000_000;
/// Visits to a track's triangles, and to what stands on it, while its town is planned.
pub const TRACK_VISITS: u64 = 1_000_000_000;
/// Bytes in the names of a value in TORCS's XML and of the sections around it.
pub const XML_PATH_BYTES: usize = 512;
/// Bytes that one file of a `.pk3` unpacks to.
pub const PACKED_BYTES: u64 = 256 << 20;
/// Bytes in all of OpenArena's shader scripts.
pub const SCRIPT_BYTES: u64 = 16 << 20;
/// Pixels in the textures of one map that are changed. The rest, which cover the least, stay.
pub const MAP_PIXELS: usize = 128_000_000;
