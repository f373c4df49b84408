//! What a run reports.

use puzzleforge_core::{Skipped, WordSource};
use serde::Serialize;

/// What a run made. It serialises as the command line's JSON summary.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "_openapi", derive(utoipa::ToSchema), schema(description = "What was made."))]
#[non_exhaustive]
pub struct Summary {
    /// The seed, which makes the same book again.
    pub seed: u64,
    /// The PDF's count of pages, if there is one.
    #[cfg_attr(feature = "_openapi", schema(required))]
    pub pages: Option<usize>,
    /// The PDF's size, if there is one.
    #[cfg_attr(feature = "_openapi", schema(required))]
    pub bytes: Option<usize>,
    /// Whether there is a PDF with the 24 pages that a KDP paperback needs.
    pub minimum_paperback_24pages_met: bool,
    /// The files written. The library's functions write none.
    pub outputs: Vec<String>,
    /// Each puzzle, in order.
    pub puzzles: Vec<PuzzleSummary>,
    /// Whether it holds words or clues that a model wrote, which KDP asks about. The built-in themes' are.
    pub model_written: bool,
    /// What found each topic's words.
    pub topics: Vec<TopicSummary>,
    /// What the author should know: words dropped or skipped, guesses about a file, and broken KDP rules.
    pub warnings: Vec<String>,
}

/// A topic, and what found its words.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "_openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TopicSummary {
    /// The topic, as a title.
    pub topic: String,
    /// The source that answered.
    pub source: WordSource,
}

/// One puzzle in a [`Summary`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "_openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PuzzleSummary {
    /// The heading of its page.
    pub title: String,
    /// How many words its grid has: 0 for a maze or a sudoku.
    pub placed: usize,
    /// The words left out.
    pub skipped: Vec<Skipped>,
}
