//! The HTTP interface, on SQLite and on a real PostgreSQL.

#![cfg(feature = "flowers")]

mod accounts;
mod benchmark;
mod gardening;
mod giving;
mod harness;
mod hosting;
mod http;
mod player;
mod postgres;
mod refusing;
mod stored;
mod studio;
mod trading;
