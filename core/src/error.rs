use std::fmt;
use std::path::Path;

/// The result of anything that can fail in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for programs to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An unknown name or a value out of range was passed.
    InvalidArgument,
    /// Data is broken, cut short or not of the expected format.
    Malformed,
    /// Data is past one of the [`limits`](crate::limits).
    TooLarge,
    /// Data comes from a later release.
    NewerFormat,
    /// Two genomes differ in species or encoding, so they do not cross.
    Incompatible,
    /// The species does not grow what was asked for.
    Unsupported,
    /// The action is not possible as things stand, such as watering an empty pot.
    InvalidState,
    /// A file could not be read or written.
    Io,
}

/// A failure whose message names the cause and, where there is one, the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn argument(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    pub(crate) fn state(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidState, message)
    }

    pub(crate) fn no_such(what: &str, index: usize, count: usize) -> Self {
        Self::argument(match count {
            0 => format!("there is no {what} {index}: there are none"),
            _ => format!("there is no {what} {index}: they are numbered 0 to {}", count - 1),
        })
    }

    pub(crate) fn malformed(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Malformed, message)
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, message)
    }

    pub(crate) fn io(action: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Io, format!("cannot {action} {}: {cause}", path.display()))
    }

    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self::new(self.kind, format!("{place}: {}", self.message))
    }
}

/// A stranger's text made fit for a message: short, and free of control characters.
pub fn excerpt(text: &str, most_chars: usize) -> String {
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut short: String = text.chars().take(most_chars).map(printable).collect();
    if text.chars().nth(most_chars).is_some() {
        short.push('…');
    }
    short
}

/// A stranger's word or name, in quotes.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}

/// The item of this name in any letter case, or an error that lists the names.
pub(crate) fn find<T>(
    what: &str,
    name: &str,
    items: impl Iterator<Item = (&'static str, T)>,
) -> Result<T> {
    let mut known = Vec::new();
    for (candidate, item) in items {
        if candidate.eq_ignore_ascii_case(name.trim()) {
            return Ok(item);
        }
        known.push(candidate);
    }
    let (name, known) = (quoted(name), known.join(", "));
    Err(Error::argument(format!("there is no {what} {name}; this version has {known}")))
}
