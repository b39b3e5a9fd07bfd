//! Makes WebAssembly's memory grow in a few large steps. The allocator asks only for what it lacks,
//! and before iOS 18 each growth copies the whole memory.

use std::cell::Cell;

const LEAST_STEP: usize = 1 << 20;

// Searches that run in turns share one memory, and a later search reuses what an earlier one grew.
thread_local! {
    /// The bytes in the pages of every search.
    static HELD: Cell<usize> = const { Cell::new(0) };
    /// The bytes that they may hold before the next step.
    static REACHED: Cell<usize> = const { Cell::new(LEAST_STEP) };
}

pub fn count_taken(bytes: usize) {
    HELD.set(HELD.get() + bytes);
}

pub fn count_freed(bytes: usize) {
    HELD.set(HELD.get().saturating_sub(bytes));
}

/// A large block is taken and freed at once, and so is there for the next pages.
#[inline]
pub fn keep_ahead(most: usize) {
    if cfg!(target_arch = "wasm32") && HELD.get() >= REACHED.get() {
        let held = HELD.get();
        // A search also holds a little outside its pages. With no room left for that, a full memory
        // would grow in many small steps, which cost the most to copy.
        let most = most.saturating_add(most / 100);
        let step = (held / 2).max(LEAST_STEP).min(most.saturating_sub(held));
        REACHED.set(held + step);
        let mut block = Vec::<u8>::new();
        // If the browser refuses so much, the pages take what there is.
        let _ = block.try_reserve_exact(step);
        std::hint::black_box(block);
    }
}
