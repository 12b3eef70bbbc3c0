//! Which inputs get the costly uses. Growing one takes as long as reading hundreds.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

thread_local! {
    static IS_HURRIED: Cell<bool> = const { Cell::new(false) };
    static SEEN: RefCell<HashSet<u64>> = RefCell::default();
}

/// The same in every run, so that a fault repeats.
pub fn hash(what: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    what.hash(&mut hasher);
    hasher.finish()
}

/// From now on, this thread gives each costly use only its share of the inputs.
pub fn hurry() {
    IS_HURRIED.set(true);
}

/// Most changes leave what is read as it was, and using that again would show nothing.
pub fn is_new(what: impl Hash) -> bool {
    SEEN.with_borrow_mut(|seen| seen.insert(hash(what)))
}

/// Whether a costly use is made of `what`: always, unless in a [`hurry`].
pub fn is_due(one_in: u64, what: impl Hash) -> bool {
    !IS_HURRIED.get() || hash(what).is_multiple_of(one_in)
}
