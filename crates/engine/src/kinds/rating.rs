//! What the kinds' ratings are built from.
//!
//! A rating is on Glicko's scale, where a player solves half the puzzles of their own rating. The weights in each are
//! reasoned guesses. They need only put puzzles in about the right order, since a server corrects them from play.

use puzzleforge_core::Difficulty;

/// The rating of an ordinary puzzle, and of a new player.
pub const MIDDLING: f64 = 1500.0;

/// How hard each word of a topic is said to be.
pub type Familiarity<'a> = &'a dyn Fn(&str) -> Option<Difficulty>;

/// The logarithm of an amount over the usual one.
pub(super) fn log_ratio(amount: usize, usual: f64) -> f64 {
    libm::log(amount.max(1) as f64 / usual)
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.sum::<f64>() / count as f64
}

/// What a word's familiarity adds.
pub(super) fn of_word(word: &str, familiarity: Familiarity) -> f64 {
    familiarity(word).map_or(0.0, |difficulty| -120.0 + 140.0 * f64::from(difficulty as u8))
}

/// The rating of a graded logic puzzle that has that many cells to settle, where `usual` is an ordinary count.
pub(super) fn of_logic(difficulty: Difficulty, cells: usize, usual: f64) -> f64 {
    MIDDLING + 330.0 * log_ratio(cells, usual) - 220.0 + 220.0 * f64::from(difficulty as u8)
}
