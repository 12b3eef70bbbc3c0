//! Damaged and oversized input to every parser.

#![cfg(feature = "flowers")]

mod bombs;
#[cfg(unix)]
mod costs;
mod manual;
mod memory;
mod seeded;
