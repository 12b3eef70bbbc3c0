//! Why the server does not start, and why it refuses a request.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use evoforge::ErrorKind;
use serde::Serialize;
use utoipa::ToSchema;

use crate::extract::Json;

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The configuration must change.
    #[error("{0}")]
    Usage(String),
    /// It was right, but could not be carried out.
    #[error("{0}")]
    Failed(String),
}

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Error {
    #[serde(skip)]
    status: StatusCode,
    #[serde(skip)]
    retry_seconds: Option<u64>,
    /// For programs to branch on.
    code: &'static str,
    /// For people.
    message: String,
}

/// The body of every answer whose status is not a success.
#[derive(Serialize, ToSchema)]
pub(crate) struct Refusal {
    error: Error,
}

impl Error {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, retry_seconds: None, code, message: message.into() }
    }

    pub fn status(&self) -> StatusCode {
        self.status
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "invalid", message)
    }

    pub fn unauthorized(message: impl Into<String>) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", message)
    }

    pub fn not_found(message: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub fn conflict(message: impl Into<String>) -> Self {
        Self::state("conflict", message)
    }

    /// A conflict with a code of its own.
    pub fn state(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    }

    pub fn rate_limited(message: impl Into<String>, seconds: u64) -> Self {
        let error = Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message);
        Self { retry_seconds: Some(seconds), ..error }
    }

    pub fn busy(message: impl Into<String>) -> Self {
        let error = Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message);
        Self { retry_seconds: Some(1), ..error }
    }

    /// The cause goes to the log, and not to the client.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!("{cause}");
        let message = "the server failed; its log has the cause";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, Json(Refusal { error: self })).into_response()
    }
}

impl From<evoforge::Error> for Error {
    fn from(error: evoforge::Error) -> Self {
        match error.kind() {
            ErrorKind::TooLarge => Self::too_large(error.to_string()),
            ErrorKind::InvalidState => Self::conflict(error.to_string()),
            ErrorKind::Io => Self::internal(error),
            _ => Self::invalid(error.to_string()),
        }
    }
}

impl From<evoforge_mods::Error> for Error {
    fn from(error: evoforge_mods::Error) -> Self {
        let message = error.to_string();
        if error.is_usage() { Self::invalid(message) } else { Self::conflict(message) }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed | sqlx::Error::Io(_) => {
                tracing::warn!("database: {error}");
                Self::busy("the database does not answer; try again")
            }
            _ => Self::internal(format_args!("database: {error}")),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::internal(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}
