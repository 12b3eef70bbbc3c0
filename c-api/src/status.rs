//! How a call went, and the message that goes with a failure.

use std::cell::Cell;
use std::ffi::c_char;

use evoforge::ErrorKind;

/// How a call went. Later versions may add failures, so test against `EVO_STATUS_OK`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EvoStatus {
    /// Success.
    Ok = 0,
    /// A null pointer, text that is not UTF-8, an unknown name or a value out of range was passed.
    InvalidArgument = 1,
    /// Data is broken, cut short or not of the expected format.
    Malformed = 2,
    /// Data is past one of the limits.
    TooLarge = 3,
    /// Data comes from a later release.
    NewerFormat = 4,
    /// Two genomes differ in species or encoding, so they do not cross.
    Incompatible = 5,
    /// The species does not grow what was asked for.
    Unsupported = 6,
    /// A file could not be read or written, or a thread could not be started.
    Io = 7,
    /// A bug in Evoforge was caught. Your handles remain valid.
    Internal = 8,
    /// The action is not possible as things stand, such as watering an empty pot.
    InvalidState = 9,
    /// Your array has too little room. The message says how much it needs.
    ShortBuffer = 10,
    /// A task has not finished yet.
    Pending = 11,
    /// A task was cancelled before it began, or your fitness function ended a search's step.
    Cancelled = 12,
}

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Failure {
    status: EvoStatus,
    message: String,
}

impl Failure {
    pub fn argument(message: String) -> Self {
        Self { status: EvoStatus::InvalidArgument, message }
    }

    pub fn index(name: &str, index: usize, count: usize) -> Self {
        Self::argument(format!("`{name}` is {index}, and must be less than {count}"))
    }

    pub fn new(status: EvoStatus, message: String) -> Self {
        Self { status, message }
    }

    /// Makes this the thread's last error.
    pub fn record(self) -> EvoStatus {
        let mut text = [0; MESSAGE_BYTES];
        let message = self.message.replace('\0', " ");
        // The cause comes last, after a path of any length.
        let kept =
            &message[message.ceil_char_boundary(message.len().saturating_sub(MESSAGE_BYTES - 1))..];
        text[..kept.len()].copy_from_slice(kept.as_bytes());
        LAST_ERROR.set(text);
        self.status
    }
}

impl From<evoforge::Error> for Failure {
    fn from(error: evoforge::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidArgument => EvoStatus::InvalidArgument,
            ErrorKind::Malformed => EvoStatus::Malformed,
            ErrorKind::TooLarge => EvoStatus::TooLarge,
            ErrorKind::NewerFormat => EvoStatus::NewerFormat,
            ErrorKind::Incompatible => EvoStatus::Incompatible,
            ErrorKind::Unsupported => EvoStatus::Unsupported,
            ErrorKind::Io => EvoStatus::Io,
            ErrorKind::InvalidState => EvoStatus::InvalidState,
            _ => EvoStatus::Internal,
        };
        Self { status, message: error.to_string() }
    }
}

const MESSAGE_BYTES: usize = 1024;

thread_local! {
    /// Of a fixed size, since a destructor would keep the library from being unloaded.
    static LAST_ERROR: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// The cause of the latest failure on this thread, or "" if there has been none. Never NULL.
///
/// The text is valid until the next failure on this thread. A success leaves it as it is.
#[unsafe(no_mangle)]
pub extern "C" fn evo_last_error() -> *const c_char {
    LAST_ERROR.with(|text| text.as_ptr().cast())
}
