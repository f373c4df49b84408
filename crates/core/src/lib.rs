//! The puzzles: a module for each kind, each with its spec, its puzzle, a generator and a verifier.
//!
//! Nothing here touches a file, the clock or the network, and every search counts steps, so a spec and a seed give
//! the same puzzle on any machine. This crate is internal; the promised API is the `puzzleforge` crate's.

pub mod blocklist;
pub mod calcudoku;
pub mod codeword;
pub mod crossword;
pub mod cryptogram;
mod diagnostic;
pub mod digits;
mod error;
pub mod fill;
pub mod fillin;
pub mod giveaway;
pub mod guard;
pub mod kakuro;
mod letter;
pub mod limits;
pub mod marks;
pub mod maze;
pub mod nonogram;
mod regions;
pub mod rng;
pub mod runs;
pub mod scramble;
mod settings;
pub mod silhouette;
mod skipped;
mod square;
pub mod starbattle;
pub mod sudoku;
mod word;
pub mod wordsearch;

pub use diagnostic::{Code, Diagnostic, Fix, Message, Warnings};
pub use error::{Blame, Error, Result};
pub use letter::{Grid, Letter, grid_form, letters_of, sort_key};
pub use settings::{Difficulty, Effort};
pub use skipped::{SkipReason, Skipped};
pub use word::{Clue, ClueSource, Direction, Word, WordList, WordSource};
