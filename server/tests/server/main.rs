//! The HTTP interface, on SQLite and on a real PostgreSQL.

mod harness;
mod hosting;
mod http;
mod postgres;
mod studio;
