use std::path::PathBuf;

/// Why a world could not be opened, filled or saved.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Another server holds the file.
    #[error("the world {0:?} is in use; stop its server, or choose another file")]
    InUse(PathBuf),
    /// The file is something else.
    #[error("{0:?} is not an Evoforge world, and was left untouched; choose another file")]
    Foreign(PathBuf),
    /// A later release wrote the file.
    #[error(
        "the world {0:?} is in format {1}, and this version reads format {known}; update Evoforge \
         to open it",
        known = crate::FORMAT
    )]
    Newer(PathBuf, u32),
    /// The file fails its checks.
    #[error("the world {0:?} is damaged ({1}), and was left untouched; restore it from a backup")]
    Damaged(PathBuf, String),
    /// The system would not read or create the file.
    #[error("cannot open the world {0:?}: {1}")]
    Open(PathBuf, String),
    /// A write failed, and the server has stopped.
    #[error(
        "cannot save the world {0:?}: {1}; the server has stopped, and all that it confirmed is safe"
    )]
    Save(PathBuf, String),
    /// A setting or an argument is out of range.
    #[error("{0}")]
    Argument(String),
    /// The system has no randomness for a secret.
    #[error("the system gives no random numbers: {0}")]
    NoRandomness(String),
}
