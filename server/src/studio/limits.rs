//! What the studio takes from a visitor. [`Settings`](super::Settings) has the totals.

/// Candidates on show, as in Yoon and Kim's evolver.
pub const CANDIDATES: usize = 12;
/// Steps that a bench can undo, if they fit in [`BREEDER_BYTES`].
pub const UNDO_STEPS: usize = 20;
/// Bytes in a stored breeder.
pub const BREEDER_BYTES: usize = 512 << 10;
/// Bytes in a share code.
pub const CODE_BYTES: usize = 32 << 10;
/// Pixels along a side of a photo.
pub const PHOTO_SIDE: u32 = 1024;
/// Photos of one visitor. One more takes the place of the oldest.
pub const OWN_PHOTOS: i64 = 8;
/// Items in a mod.
pub const SET_SIZE: usize = 24;
/// Characters in a room's name.
pub const ROOM_NAME_CHARS: usize = 40;
/// Voters that a room can wait for.
pub const QUORUM: i64 = 100;
/// Votes for one candidate.
pub const VOTES: i64 = 1000;
/// Votes for one candidate from one address, which a whole class may share.
pub const VOTES_FROM_ADDRESS: i64 = 30;
/// Entries in the gallery, and past ones that a room keeps for it.
pub const GALLERY: i64 = 24;
