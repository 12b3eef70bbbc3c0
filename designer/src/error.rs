//! The designer fails with the core's errors, so every face reports them alike.

use evoforge::internal::error;
use evoforge::{Error, ErrorKind};

pub(crate) fn argument(message: impl Into<String>) -> Error {
    error(ErrorKind::InvalidArgument, message)
}

pub(crate) fn malformed(message: impl Into<String>) -> Error {
    error(ErrorKind::Malformed, message)
}

pub(crate) fn too_large(message: impl Into<String>) -> Error {
    error(ErrorKind::TooLarge, message)
}
