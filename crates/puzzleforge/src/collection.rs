//! A book's puzzles, made or loaded, with all that is needed to print them.

use puzzleforge_core::Puzzle;
use puzzleforge_print::{Chapter, Design};
use serde::{Deserialize, Serialize};

use crate::Recipe;

/// A book's puzzles and its settings.
pub struct Collection {
    pub(crate) seed: u64,
    /// The print settings as they were given, for saving.
    pub(crate) book: Recipe,
    pub(crate) design: Design,
    pub(crate) parts: Vec<Part>,
    pub(crate) puzzles: Vec<Puzzle>,
    /// Whether it comes from the `grid` command, which makes a card and not a book.
    pub(crate) is_lone_grid: bool,
    pub(crate) warnings: Vec<String>,
}

/// A run of puzzles under one title. The parts' counts add up to the count of puzzles.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Part {
    pub title: Option<String>,
    pub count: usize,
    pub puzzles_per_page: usize,
}

impl Part {
    pub fn untitled(count: usize) -> Self {
        Self { title: None, count, puzzles_per_page: 1 }
    }
}

impl Collection {
    /// Whether KDP's rules apply.
    pub(crate) fn is_book(&self) -> bool {
        !self.design.worksheet && !self.is_lone_grid
    }

    pub(crate) fn chapters(&self) -> Vec<Chapter<'_>> {
        let mut rest = &self.puzzles[..];
        let chapters = self.parts.iter().map(|part| Chapter {
            title: part.title.as_deref(),
            puzzles: rest.split_off(..part.count).unwrap_or_default(),
            per_page: part.puzzles_per_page,
        });
        chapters.collect()
    }
}
