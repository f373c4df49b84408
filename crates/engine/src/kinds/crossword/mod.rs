//! Crosswords.

pub(super) mod constructing;
mod dealing;
mod figure;
mod ipuz;
mod newspaper;
pub(super) mod plan;
mod puz;
mod rating;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::crossword::{self, Crossword, Entry, GridStyle};
use puzzleforge_core::{Difficulty, Effort, Result, Skipped, Word, refusal};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Names, Phrase};
use serde_json::Value;

use super::{Answer, Content, Familiarity, LEVELS, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::keys::{Key, section};
use crate::plan::{Brief, Planner, Task};

pub(super) mod public {
    pub use puzzleforge_core::crossword::{Crossword, Entry, GridStyle, Orientation};
}

/// What a browser shows of a crossword beside its saved fields.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub(crate) struct CrosswordAids {
    /// For each entry, the lengths that follow its clue, such as “(3, 5)”, or nothing.
    enumerations: Vec<String>,
    /// Whether every cell without a letter is a black square, and not only those that letters surround.
    is_full: bool,
}

/// Whether a grid is a newspaper's solid rectangle. An imported one is, unless it is mostly empty.
fn is_full(puzzle: &Crossword) -> bool {
    match puzzle.grid_style {
        GridStyle::Freeform => false,
        GridStyle::Imported => 5 * puzzle.grid.iter().flatten().flatten().count() >= 3 * puzzle.cell_count(),
        _ => true,
    }
}

impl PuzzleKind for Crossword {
    const NAMES: Names = Names {
        one: Phrase::new("crossword", "Crossword"),
        several: Phrase::new("crosswords", "Crosswords"),
        how_to_play: Phrase::new("how_to_crossword", "Solve each clue and write its answer in the grid, one letter to a square, starting at the \
                square with the clue’s number. Answers run across or down, and share a letter where they \
                cross. If a clue has you stuck, try the ones that cross it.").or_simply("Look at a clue and say its word. Find its number in the grid. Write one letter in each box. Across words go to the right. Down words go down."),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of crosswords";
    const EXAMPLES: &[&str] = &[
        "--grid-style american --count 50 --difficulty easy --trim 8.5x11",
        "--grid-style british --size 13 --subject gardening",
        "--clues-file clues.csv --out book.pdf --out book.json",
        "--theme space --difficulty easy,medium,hard --trim 8.5x11",
        "--topic beekeeping --count 1",
        "--clues-file vocabulary.xlsx --worksheet --word-bank",
    ];
    const KEYS: &[&[Key]] = &[section::WORDS, plan::KEYS, section::READING];
    const BOOK_KEYS: &[&str] =
        &["effort", "strict", "block", "block_file", "allow_repeats", "word_bank", "grey_blocks", "case", "pictures"];

    type Aids = CrosswordAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        match brief.get(&plan::GRID_STYLE)? {
            GridStyle::Freeform => plan::tasks(planner, brief, plan::CROSSWORDS),
            _ => newspaper::tasks(planner, brief),
        }
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 4),
            (Easy, 6),
            (Easy, 9),
            (Medium, 9),
            (Medium, 12),
            (Medium, 16),
            (Hard, 13),
            (Hard, 17),
            (Hard, 23),
            (Hard, 30),
        ]
        .map(|(difficulty, words)| {
            Section::default().difficulty(difficulty).words_per_puzzle(words).effort(Effort::Fast)
        })
    }

    fn daily() -> Option<Section> {
        Some(Section::default().grid_style(GridStyle::American).size(5).difficulty(Difficulty::Easy))
    }

    fn example(&self) -> Section {
        Section::default().words([("cat", "It purrs"), ("cow", "It moos"), ("tiger", "Big striped hunter")]).size(5)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        match self.grid_style {
            GridStyle::Freeform => plan::remade(&self.grid, remake, self.difficulty.is_some(), plan::CROSSWORDS),
            GridStyle::Imported => Err(refusal!("it was imported, so only its clues can be changed")),
            _ => newspaper::remade(self, remake),
        }
    }

    fn aids(&self) -> Result<CrosswordAids> {
        let enumerations = self.entries.iter().map(|entry| self.enumeration(entry).unwrap_or_default()).collect();
        Ok(CrosswordAids { enumerations, is_full: is_full(self) })
    }
}

impl Content for Crossword {
    fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    fn cell_count(&self) -> usize {
        self.grid.iter().map(Vec::len).sum()
    }

    fn verify(&self) -> Result<()> {
        crossword::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        crossword::identity(self).hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::CrosswordFigure::new(self)))
    }

    fn rating(&self, familiarity: Familiarity) -> f64 {
        rating::of(self, familiarity)
    }

    fn rating_error(&self, rating: f64) -> f64 {
        if self.grid_style == GridStyle::Freeform { rating::error(self, rating) } else { 0.0 }
    }

    fn answers(&self) -> Vec<Answer<'_>> {
        let entries = self.entries.iter();
        entries
            .map(|Entry { word, display, clue, clue_source, .. }| Answer {
                word,
                display,
                clue: Some(clue),
                clue_source: *clue_source,
            })
            .collect()
    }

    fn chosen_words(&self) -> Vec<&str> {
        let chosen = self.entries.iter().filter(|entry| entry.theme || self.grid_style == GridStyle::Freeform);
        chosen.map(|entry| entry.word.as_str()).collect()
    }

    fn reword(&mut self, place: usize, word: Word) {
        self.entries[place].describe(word);
    }

    fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    fn fact(&self) -> Option<&str> {
        self.fact.as_deref()
    }

    fn set_fact(&mut self, fact: Option<String>) {
        self.fact = fact;
    }

    fn crossings_per_word(&self) -> Option<f64> {
        Some(crossword::crossings(self) as f64 / self.entries.len() as f64)
    }

    fn looks_like(&self, other: &Puzzle) -> bool {
        matches!(other, Puzzle::Crossword(other) if crossword::likeness(self, other) > crossword::LOOKALIKE)
    }

    fn ipuz(&self) -> Option<Value> {
        Some(ipuz::fields(self))
    }

    fn puz(&self, author: &str, copyright: &str) -> Option<Result<Vec<u8>>> {
        Some(puz::write(self, author, copyright))
    }
}
