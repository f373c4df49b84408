//! Crosswords: one grid in which every run of two letters or more is a clued word.
//!
//! `freeform` lays a list of words out in a loose shape, and `newspaper` fills and clues a full, symmetric grid.

mod clues;
mod enumeration;
mod freeform;
pub mod newspaper;
mod verify;

use serde::{Deserialize, Serialize};

pub use self::freeform::{Draft, LOOKALIKE, Shares, Spec, choose, identity, lay_out, likeness};
pub(crate) use self::verify::is_one_piece;
pub use self::verify::verify;
use crate::{ClueSource, Difficulty, Error, Grid, Result, Skipped, Word, letters_of, runs};

/// A crossword, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Crossword {
    /// The heading of its page.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub title: String,
    /// A sentence printed with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fact: Option<String>,
    /// The difficulty that its words were chosen for, if they came from a pool.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The rules that its grid keeps.
    #[serde(default, skip_serializing_if = "GridStyle::is_freeform")]
    pub grid_style: GridStyle,
    /// Rows of cells, trimmed to the letters, and `None` where there is no letter.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<Option<String>>>))]
    pub grid: Grid,
    /// The clued words, by number, across before down.
    pub entries: Vec<Entry>,
    /// The words left out of the grid and of the clues.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub skipped: Vec<Skipped>,
    /// The cells that have a circle, each as its row and column from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<usize>>))]
    pub circled: Vec<[usize; 2]>,
    /// The cells that are shaded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<usize>>))]
    pub shaded: Vec<[usize; 2]>,
    /// Who made an imported puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// An imported puzzle's copyright notice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copyright: Option<String>,
}

/// The rules that a crossword's grid keeps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GridStyle {
    /// A list of words in a loose shape.
    #[default]
    Freeform,
    /// Symmetric, with every square in two answers of three letters or more.
    American,
    /// A symmetric lattice, with at least half of each answer's squares in two.
    British,
    /// Whatever its constructor made.
    Imported,
}

impl GridStyle {
    pub(crate) fn is_freeform(&self) -> bool {
        *self == Self::Freeform
    }
}

/// One clued word of a crossword.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Entry {
    /// Its letters in the grid.
    pub word: String,
    /// As it was typed.
    pub display: String,
    /// Its clue.
    pub clue: String,
    /// What wrote that clue, unless the author did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue_source: Option<ClueSource>,
    /// The row of its first letter, from 0.
    pub row: usize,
    /// The column of its first letter, from 0.
    pub col: usize,
    /// The way that it runs.
    pub dir: Orientation,
    /// The number in its first cell.
    pub number: usize,
    /// Whether it is one of a newspaper grid's theme answers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub theme: bool,
}

/// The way that a crossword's entry runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

/// A crossword that has just been made, if it passes its verifier. If not, the fault is the program's.
pub fn verified(puzzle: Crossword) -> Result<Crossword> {
    verify(&puzzle).map_err(Error::into_bug).map(|()| puzzle)
}

/// How many cells belong to two entries.
pub fn crossings(puzzle: &Crossword) -> usize {
    let letters: usize = puzzle.entries.iter().map(|entry| letters_of(&entry.word).count()).sum();
    letters - puzzle.grid.iter().flatten().flatten().count()
}

impl Crossword {
    /// A crossword with no title, and an entry with no clue for each of a grid's runs.
    #[doc(hidden)]
    pub fn unclued(grid: Grid, grid_style: GridStyle) -> Self {
        let entry = |run: runs::Run| {
            let ([row, col], dir) = (run.cells[0], if run.is_down() { Orientation::Down } else { Orientation::Across });
            let (word, clue) = (run.word, String::new());
            Entry { display: word.clone(), word, clue, clue_source: None, row, col, dir, number: 0, theme: false }
        };
        let mut entries = Vec::from_iter(runs::of(&grid).into_iter().map(entry));
        entries.sort_by_key(|entry| (entry.row, entry.col, entry.dir));
        for (number, sharing_a_cell) in (1..).zip(entries.chunk_by_mut(|a, b| (a.row, a.col) == (b.row, b.col))) {
            sharing_a_cell.iter_mut().for_each(|entry| entry.number = number);
        }
        let (title, fact, difficulty, skipped, circled, shaded, author, copyright) = Default::default();
        Self { title, fact, difficulty, grid_style, grid, entries, skipped, circled, shaded, author, copyright }
    }
}

impl Entry {
    /// Takes a word's printed form and its clue.
    #[doc(hidden)]
    pub fn describe(&mut self, word: Word) {
        (self.display, self.clue, self.clue_source) = (word.display, word.clue.unwrap_or_default(), word.clue_source);
    }
}
