//! Every fixed limit of a world. Those that a host may choose are in [`Settings`](crate::Settings).

use std::ops::RangeInclusive;

/// Metres from a player to what they handle. A large artefact's scale is added.
pub const REACH: f32 = 12.0;
/// Metres a second at which the server follows a player's reported position.
pub const SPEED: f32 = 40.0;
/// Seconds for which unused speed and actions are saved up, to allow for a stalled connection.
pub const BURST_SECONDS: f64 = 3.0;
/// An artefact's scale.
pub const SCALE: RangeInclusive<f32> = 0.25..=8.0;
/// Metres from the origin along each axis.
pub const EXTENT: f32 = 100_000.0;
/// Metres along an artefact's longest side at scale 1.
pub const SIZE: RangeInclusive<f32> = 0.01..=100.0;
/// Metres around a joining player that are sent before anything else.
pub const SURROUNDINGS: f32 = 24.0;

/// Artefacts and lying seeds in a world.
pub const OBJECTS: usize = 200_000;
/// Starter seeds in a world.
pub const STARTERS: usize = 1024;
/// Seeds in an inventory.
pub const INVENTORY: usize = 64;
/// Glued artefacts that move as one.
pub const GROUP: usize = 128;
/// Metres between two bounding boxes that still count as contact.
pub const GLUE_GAP: f32 = 0.03;
/// Contributors that a lineage remembers: the latest.
pub const CONTRIBUTORS: usize = 32;
/// Players that a world remembers. Then one who never had a seed makes room.
pub const ACCOUNTS: usize = 4096;
/// Players online at once.
pub const PLAYERS: usize = 256;
/// Characters in the name that a player asks for.
pub const NAME_CHARS: usize = 24;
/// Characters in a line of chat. The server keeps none.
pub const CHAT_CHARS: usize = 240;

/// Bytes in a genome's compact form.
pub const GENOME_BYTES: usize = 32 << 10;
/// Bytes in the genomes of all artefacts and lying seeds, which every client keeps.
pub const WORLD_BYTES: usize = 256 << 20;
/// Bytes in a client's message.
pub const CLIENT_MESSAGE_BYTES: usize = 1200;
/// Bytes in a server's message.
pub const SERVER_MESSAGE_BYTES: usize = 64 << 10;
/// Messages a second from a client. One that sends more is dropped.
pub const MESSAGES_PER_SECOND: f64 = 400.0;
/// How many actions a planting counts as.
pub const PLANTING_COST: f64 = 4.0;
/// Lines of chat a second from a player, after the first [`CHAT_BURST`].
pub const CHAT_PER_SECOND: f64 = 1.0;
/// Lines of chat that a player may send at once.
pub const CHAT_BURST: f64 = 8.0;
/// Connections that have yet to say who they are.
pub const STRANGERS: usize = 256;
/// Seconds that they have for it.
pub const HELLO_SECONDS: f64 = 30.0;
/// Seconds between two reports of something that moves.
pub const MOTION_SECONDS: f64 = 0.05;
/// Bytes after which a chunk of the download ends.
pub const CHUNK_BYTES: usize = 12 << 10;
/// Chunks that may await their acknowledgement.
pub const WINDOW: usize = 8;
