//! Word lists: reading people's files, the built-in themes and topics, and what a finder of topics must do.
//!
//! This crate is internal; the promised API is the `puzzleforge` crate's.

pub mod bank;
pub mod clues;
pub mod crosswords;
mod entries;
pub mod familiar;
mod fill_list;
pub mod library;
mod read;
pub mod themes;
pub mod topics;

pub use entries::{Collector, Reading, ReadingJson, TypedEntry, TypedList, fold_accents};
pub use fill_list::FillList;
pub use read::quotations::{self, Quotation};
pub use read::{Layout, Options, Selector, decode, read};
