//! What was grown lately, so that growing it again costs only a copy.
//!
//! A genome's meshes, images and voxels are kept under its fingerprint and the style. There is one
//! cache for all threads. When it is full, what was used longest ago makes room.
//!
//! ```
//! use evoforge::{Genome, Species, Style, cache};
//!
//! cache::set_capacity(4 << 20);
//! let genome = Genome::random(Species::SWORD, 1);
//! assert_eq!(genome.to_mesh(&Style::new()), genome.to_mesh(&Style::new()));
//! assert_eq!(cache::usage().hits, 1);
//! ```

mod content;
mod key;
mod store;

use std::sync::{Mutex, MutexGuard, PoisonError};

use self::content::Content;
use self::key::Key;
use self::store::Store;
use crate::{Genome, Style, limits};

pub(crate) use key::Product;

static STORE: Mutex<Store> = Mutex::new(Store::new(limits::CACHE_BYTES));

/// How the cache stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// The most bytes that it may hold.
    pub capacity: usize,
    /// The bytes that it holds.
    pub bytes: usize,
    /// How many grows it has served.
    pub hits: u64,
}

/// Has the cache hold at most so many bytes, in place of [`limits::CACHE_BYTES`]. With 0 it is off.
///
/// Nothing larger than a quarter of the capacity is kept.
pub fn set_capacity(bytes: usize) {
    lock(&STORE).set_capacity(bytes);
}

/// Frees all that the cache holds. Its capacity stays.
pub fn clear() {
    lock(&STORE).clear();
}

/// How the cache stands now.
pub fn usage() -> Usage {
    lock(&STORE).usage
}

pub(crate) fn try_clear() {
    if let Ok(mut store) = STORE.try_lock() {
        store.clear();
    }
}

/// A copy of what `grow` gave for the same request, or else what it gives now.
pub(crate) fn serve<T: Content>(
    genome: &Genome,
    style: &Style,
    product: Product,
    grow: impl FnOnce() -> T,
) -> T {
    serve_from(&STORE, Key::new(genome, style, product), grow)
}

/// No lock is held while content grows or is copied. Two threads may thus both grow the same.
fn serve_from<T: Content>(store: &Mutex<Store>, key: Key, grow: impl FnOnce() -> T) -> T {
    let kept = lock(store).get(&key);
    if let Some(content) = kept.as_ref().and_then(|kept| kept.downcast_ref::<T>()) {
        return content.clone();
    }
    let content = grow();
    let bytes = size_of::<T>() + content.heap_bytes() + key.bytes();
    if lock(store).would_keep(bytes) {
        let copy = std::sync::Arc::new(content.clone());
        lock(store).insert(key, copy, bytes);
    }
    content
}

fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
