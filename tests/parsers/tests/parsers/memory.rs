//! An allocator that counts what each thread holds.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use evoforge::Compute;

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
    /// A bomb that goes off ends the test, and not the machine.
    pub static MOST_BYTES: Cell<isize> = const { Cell::new(4 << 30) };
}

/// Runs `allocate` unless it would take the thread past the cap.
fn counted(change: isize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let held = HELD.get().saturating_add(change);
    if held > MOST_BYTES.get() {
        return std::ptr::null_mut();
    }
    HELD.set(held);
    PEAK.set(PEAK.get().max(held));
    allocate()
}

// SAFETY: every call goes to the system's allocator unchanged, or fails as an allocator may.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        counted(layout.size() as isize, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        counted(layout.size() as isize, || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let change = size as isize - layout.size() as isize;
        // SAFETY: the caller's promises are passed on.
        counted(change, || unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(memory, layout) }
    }
}

/// What `work` gives on one thread, and the most MiB that it holds at once.
pub fn peak<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let before = HELD.get();
    PEAK.set(before);
    let result = Compute::default().with_threads(1).run(work);
    (result, (PEAK.get() - before) as f64 / f64::from(1 << 20))
}

#[test]
fn memory_that_was_given_back_still_counts() {
    let (_, mebibytes) = peak(|| std::hint::black_box(vec![1_u8; 3 << 20]).len());
    assert_eq!(mebibytes.round(), 3.0);
}
