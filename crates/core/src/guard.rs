//! Running a library on a user's file, where damage could make the library panic.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// What the work gives, or `None` if it panics.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = catch_unwind(AssertUnwindSafe(work)).ok();
    IS_GUARDED.set(was_guarded);
    outcome
}

/// Whether a panic on this thread would be caught by [`guarded`], and so needs no report.
pub fn is_guarded() -> bool {
    IS_GUARDED.get()
}
