//! Ends a check that hoards memory, before the computer suffers.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::process::exit;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The exit code of a check that asked for too much.
pub const OUT_OF_MEMORY: i32 = 173;

/// The checks themselves need about a tenth of this.
pub const MOST_BYTES: usize = 128 << 20;

static BYTES: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Capped = Capped;

struct Capped;

pub fn bytes_in_use() -> usize {
    BYTES.load(Relaxed)
}

// SAFETY: each call goes to the system's allocator unchanged, or never returns.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let before = BYTES.fetch_add(layout.size(), Relaxed);
        // Only the call that crosses the line exits, since exiting may allocate.
        if before <= MOST_BYTES && layout.size() > MOST_BYTES - before {
            exit(OUT_OF_MEMORY);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}
