//! Ctrl+C and SIGTERM, at which Godot would otherwise die without closing the world file.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
static HAS_COME: AtomicBool = AtomicBool::new(false);

extern "C" fn note(_signal: c_int) {
    HAS_COME.store(true, Ordering::Relaxed);
}

pub fn catch() {
    IS_CAUGHT.store(true, Ordering::Relaxed);
    handle_with(note as extern "C" fn(c_int) as libc::sighandler_t);
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// The handler must not outlive the library.
pub fn release() {
    if IS_CAUGHT.swap(false, Ordering::Relaxed) {
        handle_with(libc::SIG_DFL);
    }
}

fn handle_with(handler: libc::sighandler_t) {
    for signal in [libc::SIGINT, libc::SIGTERM] {
        // SAFETY: the handler is the default one, or only stores to an atomic.
        unsafe { libc::signal(signal, handler) };
    }
}
