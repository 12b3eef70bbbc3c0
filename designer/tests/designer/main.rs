//! The designer through its public API.
