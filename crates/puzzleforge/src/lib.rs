//! Word searches, crosswords, sudoku and other puzzles, one at a time or as books ready for print.
//!
//! A [`Section`] says what puzzles to make, and a [`Recipe`] says how a book of them is set. Their fields are the
//! command line's flags, with underscores. Every puzzle passes a verifier before it is returned, and the same release,
//! words and seed give the same bytes on any machine.
//!
//! ```
//! use puzzleforge::{Recipe, Section, build_word_search_book};
//!
//! let section = Section::default().theme("ocean").count(12);
//! let book = build_word_search_book(&section, &Recipe::default().title("Under the Sea").seed(7))?;
//! assert!(book.pdf.starts_with(b"%PDF"));
//! assert_eq!(book.summary.pages, Some(24));
//! # Ok::<(), puzzleforge::Error>(())
//! ```
//!
//! | To get | Use |
//! |---|---|
//! | A book's PDF, its cover and its puzzles | [`build_book`], which gives a [`Book`] |
//! | Puzzles to save, load, set again or export | [`Collection`] |
//! | A proof mended, and every other puzzle as it was | [`Recipe::drop_puzzle`] and the three after it |
//! | One puzzle of any kind | [`generate`] |
//! | One puzzle or its key in any format | [`draw`] |
//! | Fonts, pictures and lists from bytes | [`Recipe::font_bytes`] and [`Recipe::attach`] |
//! | A constructor's pattern filled, or their crosswords as a book | [`fill_pattern`] and [`Collection::import`] |
//! | An error's code, key and fixes | [`Error::diagnostic`] |

mod books;
mod collection;
mod drawing;
mod error;
mod filling;
mod grid;
mod puzzles;

pub use books::{Book, build_book, build_crossword_book, build_maze_book, build_sudoku_book, build_word_search_book};
pub use collection::{Collection, File};
pub use drawing::{Drawing, Format, draw};
pub use error::{Error, Result};
pub use filling::fill_pattern;
pub use grid::generate_grid;
pub use puzzleforge_core::{
    ClueSource, Code, Diagnostic, Difficulty, Direction, Effort, Fix, Letter, SkipReason, Skipped, WordSource,
};
pub use puzzleforge_engine::public::*;
pub use puzzleforge_engine::{
    Kind, List, Lists, Puzzle, PuzzleSummary, Ramp, Recipe, Section, Summary, TextPage, TopicSummary, Word,
};
pub use puzzleforge_print::kdp::{Binding, Paper};
pub use puzzleforge_print::{Case, CoverStyle, Keys, Show, Style, WordPictures};
pub use puzzleforge_words::{Layout, Selector};
pub use puzzles::{generate, generate_crossword, generate_maze, generate_sudoku, generate_word_search};
