//! What a run reports.

use puzzleforge_core::{Diagnostic, Skipped, WordSource};
use serde::Serialize;

use crate::{Collection, Puzzle};

/// What a run made. It serialises as the command line's JSON summary.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(description = "What was made."))]
#[non_exhaustive]
pub struct Summary {
    /// The seed, which makes the same book again.
    pub seed: u64,
    /// The count of the PDF's or the slides' pages, if there are any.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub pages: Option<usize>,
    /// The PDF's size, if there is one.
    #[cfg_attr(feature = "openapi", schema(required))]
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
    /// The same warnings as data.
    pub diagnostics: Vec<Diagnostic>,
}

#[doc(hidden)]
impl Summary {
    /// The summary of a collection that has no outputs yet.
    pub fn of(collection: &Collection) -> Self {
        let puzzle = |puzzle: &Puzzle| PuzzleSummary {
            title: puzzle.title().to_owned(),
            placed: puzzle.words().len(),
            skipped: puzzle.skipped().to_vec(),
        };
        Self {
            seed: collection.seed,
            pages: None,
            bytes: None,
            minimum_paperback_24pages_met: false,
            outputs: Vec::new(),
            puzzles: collection.puzzles.iter().map(puzzle).collect(),
            model_written: collection.is_model_written(),
            topics: collection.topics.clone(),
            warnings: collection.warnings.iter().map(Diagnostic::to_string).collect(),
            diagnostics: collection.warnings.clone(),
        }
    }

    /// Adds warnings.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = Diagnostic>) {
        for warning in warnings {
            self.warnings.push(warning.to_string());
            self.diagnostics.push(warning);
        }
    }

    /// Has its warnings spell those keys as a command's flags.
    #[must_use]
    pub fn with_flags(mut self, flags: &[String]) -> Self {
        self.warnings.clear();
        let diagnostics = std::mem::take(&mut self.diagnostics);
        self.warn(diagnostics.into_iter().map(|warning| warning.with_flags(flags)));
        self
    }
}

/// A topic, and what found its words.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TopicSummary {
    /// The topic, as a title.
    pub topic: String,
    /// The source that answered.
    pub source: WordSource,
}

/// One puzzle in a [`Summary`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PuzzleSummary {
    /// The heading of its page.
    pub title: String,
    /// How many words it has: 0 for a kind that has none.
    pub placed: usize,
    /// The words left out.
    pub skipped: Vec<Skipped>,
}
