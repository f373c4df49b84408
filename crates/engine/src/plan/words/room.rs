//! What one puzzle of words holds.

use puzzleforge_core::Result;
use puzzleforge_print::Design;

use super::subject::WORD_LETTERS;
use crate::Sizing;
use crate::keys::Key;
use crate::plan::{Brief, GridSize, Planner};

/// What one puzzle holds.
pub(crate) struct Room {
    /// Its cells as it starts, and once it has grown as far as it may.
    pub cells: [usize; 2],
    /// How many of those are kept for a hidden message.
    pub reserved: usize,
    /// The share of the others that the words' letters may come to, and still all be placed.
    pub letters_per_cell: f32,
    /// The most letters in a word that has a fair chance as it starts.
    pub longest: usize,
    /// How many words it takes from each of a subject's topics, unless it is told.
    pub subject_words: usize,
    /// Its grid, if the words go in one.
    pub grid: Option<GridSize>,
}

/// A kind whose words go in a square grid.
pub(crate) struct GridKind {
    pub size: Key,
    /// The same as in a [`Room`].
    pub subject_words: usize,
    pub letters_per_cell: f32,
    /// The same as in a [`GridSize`].
    pub is_trimmed: bool,
    pub printable: fn(&Design) -> Result<usize>,
}

impl Planner<'_> {
    /// Whether a grid without a size is sized to its words.
    pub fn sizes_grids(&self) -> bool {
        self.run.sizing == Sizing::Growing || self.recipe.worksheet
    }

    /// A section's grid, and the room in it.
    pub fn grid(&self, brief: &Brief, kind: &GridKind) -> Result<(Room, GridSize)> {
        let (&GridKind { subject_words, letters_per_cell, is_trimmed, .. }, section) = (kind, brief.section);
        let (sizes, mut size): (_, usize) = (kind.size.range(), brief.get(&kind.size)?);
        // A subject's words are the program's choice, so it is for the program to make room for them.
        let grows = self.sizes_grids() || section.subject.is_some();
        // Only a size that is not given depends on the page.
        let is_free = !brief.has(&kind.size) && (grows || is_trimmed);
        let printable = if is_free { (kind.printable)(&brief.design)?.min(*sizes.end()) } else { size };
        if is_free && section.subject.is_some() {
            let letters = section.words_per_puzzle.unwrap_or(subject_words) as f32 * WORD_LETTERS;
            size = size.max((letters / letters_per_cell).sqrt().ceil() as usize).min(printable).max(*sizes.start());
        }
        let (largest, limit) = (if grows { printable.max(size) } else { size }, *sizes.end());
        let effort = section.effort.or(self.recipe.effort).unwrap_or_default();
        let grid = GridSize {
            size,
            largest,
            limit,
            printable,
            measure: kind.printable,
            is_trimmed,
            effort,
            shortfall: [0; 2],
        };
        let cells = [size * size, largest * largest];
        Ok((Room { cells, reserved: 0, letters_per_cell, longest: size, subject_words, grid: Some(grid) }, grid))
    }
}
