//! Frees the core's cache when the library is unloaded, or the process ends.

use std::ffi::c_int;
use std::sync::Once;

unsafe extern "C" {
    /// Called from a shared library, it runs the function when that library is unloaded.
    safe fn atexit(function: extern "C" fn()) -> c_int;
}

extern "C" fn release() {
    evoforge::internal::release_cache();
}

/// Every call comes through here before it can grow anything.
pub fn prepare() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| _ = atexit(release));
}
