//! What one request may ask for. Anything beyond is refused before the work begins.

/// Bytes in a request's body.
pub const BODY_BYTES: usize = 256 << 10;
/// Bytes in an uploaded picture.
pub const UPLOAD_BYTES: usize = 8 << 20;
/// Pixels along one side of a grown picture.
pub const PICTURE_SIDE: u32 = 1024;
/// Seconds from a request's headers to its answer.
pub const REQUEST_SECONDS: u64 = 60;
/// Seconds that requests in progress get to finish when the server stops.
pub const STOP_SECONDS: u64 = 10;
/// Jobs that may wait for a growing thread, and likewise for a password thread.
pub const WAITING_JOBS: usize = 64;
/// Connections that one instance opens to its database.
pub const CONNECTIONS: u32 = 10;
/// Characters in an account's name.
pub const NAME_CHARS: usize = 32;
/// Bytes in a password.
pub const PASSWORD_BYTES: std::ops::RangeInclusive<usize> = 8..=256;
/// Tokens that one account holds. Signing in once more ends the oldest.
pub const SESSIONS: i64 = 20;
/// Characters in a gift's message.
pub const MESSAGE_CHARS: usize = 280;
/// Bytes in the share code of a genome that was bred offline.
pub const CODE_BYTES: usize = 32 << 10;
/// Bytes in an `Idempotency-Key`.
pub const KEY_BYTES: usize = 64;
/// Seconds for which an `Idempotency-Key` is remembered.
pub const KEY_SECONDS: i64 = 24 * 60 * 60;
/// Entries on a page.
pub const PAGE: i64 = 100;
/// Relatives on each side of a family tree's focus.
pub const RELATIVES: usize = 60;

/// How often one address may do something.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// How many at once, after a rest.
    pub burst: u32,
    /// How many in the long run.
    pub per_minute: u32,
}

/// Requests of any kind.
pub const REQUESTS: Pace = Pace { burst: 600, per_minute: 6000 };
/// Requests that breed or grow.
pub const GROWTHS: Pace = Pace { burst: 200, per_minute: 1200 };
/// Uploaded pictures.
pub const UPLOADS: Pace = Pace { burst: 12, per_minute: 12 };
/// Votes in the studio's rooms.
pub const VOTES: Pace = Pace { burst: 60, per_minute: 300 };
/// Tries of a password, and new accounts.
pub const SIGN_INS: Pace = Pace { burst: 20, per_minute: 10 };
