//! Word lists: reading people's files, and the built-in themes.
//!
//! This crate is internal; the promised API is the `puzzleforge` crate's.

mod entries;
mod read;
pub mod themes;

pub use entries::{Collector, Reading, TypedEntry, TypedList, fold_accents};
pub use read::{Layout, Options, Selector, decode, read};
