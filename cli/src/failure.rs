//! Why a command stops, and with which exit status.

use std::fmt;
use std::process::ExitCode;

use evoforge::ErrorKind;

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub enum Failure {
    /// The command was right, but could not be carried out.
    Failed(String),
    /// The command itself must change.
    Usage(String),
    /// A search wrote the nearest that it found, which is less than was asked for.
    Unmet(String),
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Failed(_) | Self::Unmet(_) => ExitCode::from(1),
            Self::Usage(_) => ExitCode::from(2),
        }
    }
}

impl From<evoforge::Error> for Failure {
    fn from(error: evoforge::Error) -> Self {
        match error.kind() {
            ErrorKind::InvalidArgument => Self::Usage(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<evoforge_mods::Error> for Failure {
    fn from(error: evoforge_mods::Error) -> Self {
        if error.is_usage() {
            Self::Usage(error.to_string())
        } else {
            Self::Failed(error.to_string())
        }
    }
}

#[cfg(feature = "server")]
impl From<evoforge_server::StartError> for Failure {
    fn from(error: evoforge_server::StartError) -> Self {
        match error {
            evoforge_server::StartError::Usage(message) => Self::Usage(message),
            error => Self::Failed(error.to_string()),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(message) | Self::Usage(message) => f.write_str(message),
            Self::Unmet(summary) => {
                write!(f, "the goal was not met, so these are the nearest.\n{summary}")
            }
        }
    }
}
