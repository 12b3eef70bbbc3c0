//! Real servers and clients, joined by function calls.

mod crashes;
mod files;
mod glue;
mod guards;
mod identity;
mod joining;
mod rules;
mod stored;
mod table;
mod traffic;
