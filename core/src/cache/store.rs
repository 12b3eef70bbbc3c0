use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Usage;
use super::key::Key;

/// More than an entry takes in the maps and in the allocator's records.
const ENTRY_BYTES: usize = 512;
/// An entry may take one part in this many of the capacity, so that it cannot push out all the others.
const FEWEST_ENTRIES: usize = 4;

type Shared = Arc<dyn Any + Send + Sync>;

/// Content within a bound on its bytes. What was used longest ago goes first.
pub(super) struct Store {
    pub usage: Usage,
    entries: BTreeMap<Arc<Key>, Entry>,
    by_last_use: BTreeMap<u64, Arc<Key>>,
    /// Counts uses.
    clock: u64,
}

struct Entry {
    content: Shared,
    bytes: usize,
    last_use: u64,
}

impl Store {
    pub const fn new(capacity: usize) -> Self {
        let usage = Usage { capacity, bytes: 0, hits: 0 };
        Self { usage, entries: BTreeMap::new(), by_last_use: BTreeMap::new(), clock: 0 }
    }

    pub fn get(&mut self, key: &Key) -> Option<Shared> {
        let entry = self.entries.get_mut(key)?;
        let key = self.by_last_use.remove(&entry.last_use)?;
        self.clock += 1;
        entry.last_use = self.clock;
        self.by_last_use.insert(self.clock, key);
        self.usage.hits += 1;
        Some(entry.content.clone())
    }

    pub fn would_keep(&self, bytes: usize) -> bool {
        bytes + ENTRY_BYTES <= self.usage.capacity / FEWEST_ENTRIES
    }

    pub fn insert(&mut self, key: Key, content: Shared, bytes: usize) {
        if !self.would_keep(bytes) || self.entries.contains_key(&key) {
            return;
        }
        let (key, bytes) = (Arc::new(key), bytes + ENTRY_BYTES);
        self.shrink_to(self.usage.capacity - bytes);
        self.clock += 1;
        self.usage.bytes += bytes;
        self.by_last_use.insert(self.clock, key.clone());
        self.entries.insert(key, Entry { content, bytes, last_use: self.clock });
    }

    pub fn set_capacity(&mut self, bytes: usize) {
        self.usage.capacity = bytes;
        self.shrink_to(bytes);
    }

    pub fn clear(&mut self) {
        self.shrink_to(0);
    }

    fn shrink_to(&mut self, bytes: usize) {
        while self.usage.bytes > bytes
            && let Some((_, key)) = self.by_last_use.pop_first()
        {
            self.usage.bytes -= self.entries.remove(&key).map_or(0, |entry| entry.bytes);
        }
        if self.entries.is_empty() {
            // A map that was emptied piecemeal keeps its root.
            (self.entries, self.by_last_use) = Default::default();
        }
    }
}
