//! What a kind is asked to make, and how one try differs from another.

use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::fill::{Setup, Usage};
use puzzleforge_core::{Difficulty, Effort, Message, Result, Word, message};
use puzzleforge_print::Design;
use puzzleforge_words::bank;

use crate::Puzzle;

/// All that a kind needs to make a puzzle, but for a seed and a difficulty.
pub(crate) trait Spec: DynHash + Send + Sync {
    /// A puzzle that has passed its verifier. Its title and fact are set afterwards.
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle>;

    fn words(&self) -> &[Word] {
        &[]
    }

    /// Its grid, if a larger one would hold more of its words.
    fn grid(&self) -> Option<GridSize> {
        None
    }

    /// Whether it is filled from the bank, and so must know what the section's earlier puzzles used.
    fn draws_on_bank(&self) -> bool {
        false
    }

    /// How often a puzzle that repeats another is made again, before there are taken to be no more.
    fn most_repeats(&self) -> usize {
        60
    }

    /// What to change to get more puzzles that differ.
    fn more_variety(&self) -> Message {
        message!("raise "[size])
    }
}

/// `Hash` for a trait object.
pub(crate) trait DynHash {
    fn hash_into(&self, hasher: &mut dyn Hasher);
}

impl<T: Hash> DynHash for T {
    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

impl Hash for dyn Spec {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash_into(hasher);
    }
}

/// A grid of words, and the search that fills it.
#[derive(Debug, Clone, Copy, Hash)]
pub(crate) struct GridSize {
    pub size: usize,
    /// The size that it may grow to by itself.
    pub largest: usize,
    /// The largest size that may be asked for.
    pub limit: usize,
    /// The largest size that prints, or its size where that is given.
    pub printable: usize,
    /// Finds the largest size that prints on some pages.
    pub measure: fn(&Design) -> Result<usize>,
    /// Whether the grid is cut down to its letters, so that only a finished puzzle shows how large it is.
    pub is_trimmed: bool,
    pub effort: Effort,
    /// How many rows, and how many columns, it has fewer than its size, if it is not square.
    pub shortfall: [usize; 2],
}

impl GridSize {
    /// Its rows and columns at a size.
    pub fn sides(self, size: usize) -> [usize; 2] {
        self.shortfall.map(|fewer| size.saturating_sub(fewer).max(2))
    }

    /// The settings that give it a size.
    pub fn setting(self, size: usize) -> Message {
        match self.sides(size) {
            [rows, cols] if rows != cols => message!([rows = rows] " and " [cols = cols]),
            _ => message!([size = size]),
        }
    }

    /// The same grid at another size. It may still grow if this one may.
    pub fn starting_at(self, size: usize) -> Self {
        Self { size, largest: if self.largest > self.size { self.largest.max(size) } else { size }, ..self }
    }
}

/// One try at a puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub blocklist: &'a Blocklist,
    /// A message to hide.
    pub message: Option<&'a str>,
    /// A size of grid in place of the spec's.
    pub size: Option<usize>,
    /// Whether it is only a trial, made at the fast effort.
    pub is_trial: bool,
    /// How many tries before it only repeated other puzzles.
    pub repeats: usize,
    /// Puzzles of the same words, which it should not look like.
    pub unlike: &'a [&'a Puzzle],
    /// For a puzzle from the bank: what the earlier ones used, and a try at it that knew of fewer of them.
    pub usage: &'a Usage,
    pub draft: Option<&'a Puzzle>,
}

impl<'a> Attempt<'a> {
    /// A first try, which knows of no other puzzles.
    pub fn new(seed: u64, difficulty: Difficulty, blocklist: &'a Blocklist) -> Self {
        static NONE: LazyLock<Usage> = LazyLock::new(Usage::default);
        let (message, size, is_trial, repeats, unlike, draft) = Default::default();
        Self { seed, difficulty, blocklist, message, size, is_trial, repeats, unlike, usage: &NONE, draft }
    }

    /// The bank, and this try's rules for using it.
    pub fn setup(&self) -> Setup<'_> {
        Setup { bank: bank::for_filling(), usage: self.usage, difficulty: self.difficulty, blocklist: self.blocklist }
    }

    pub fn size_and_effort(&self, grid: &GridSize) -> (usize, Effort) {
        (self.size.unwrap_or(grid.size), if self.is_trial { Effort::Fast } else { grid.effort })
    }
}
